# Keeps the parts of libraries that the page never runs out of its download.

# jumplab_stubs(TARGET FILE): wherever FILE defines __wrap_NAME, the linker sends the calls of NAME there.
function(jumplab_stubs target file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" source)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+\\(" names "${source}")
  list(TRANSFORM names REPLACE "__wrap_(.+)\\(" "LINKER:--wrap=\\1")
  target_sources(${target} PRIVATE "${file}")
  target_link_options(${target} PRIVATE ${names})
endfunction()

# Emscripten builds SDL for speed. The parts that the page uses are built again here, for size. The
# linker meets them first, and takes anything else from Emscripten's copy, which has the same version.
function(jumplab_small_sdl target)
  jumplab_fetch(sdl2 libsdl-org/SDL release-2.32.0)
  set(patterns *.c atomic/*.c audio/SDL_audio.c audio/emscripten/*.c events/SDL_*.c joystick/*.c joystick/emscripten/*.c
               stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/SDL_clipboard.c video/SDL_egl.c
               video/SDL_rect.c video/SDL_video.c video/emscripten/*.c)
  list(TRANSFORM patterns PREPEND "${sdl2_SOURCE_DIR}/src/")
  file(GLOB sources ${patterns})
  add_library(small_sdl STATIC ${sources})
  target_include_directories(small_sdl PRIVATE "${sdl2_SOURCE_DIR}/include")
  target_compile_options(small_sdl PRIVATE -w -fwrapv-pointer) # as in Emscripten's build
  target_compile_definitions(small_sdl PRIVATE SDL_SENSOR_DISABLED)
  # This file reads numbers only to learn how much to log. When the answer is always 0, the optimiser drops the log.
  set_source_files_properties("${sdl2_SOURCE_DIR}/src/events/SDL_events.c"
                              PROPERTIES COMPILE_DEFINITIONS SDL_atoi=sdl_event_log_level)
  target_link_libraries(${target} PRIVATE small_sdl)
endfunction()

# gzip finds repeats only within 32 KB. Sorting the functions by name puts similar ones side by side,
# such as the instances of a template. The names are kept until then.
function(jumplab_sort_functions target)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features --enable-bulk-memory --enable-exception-handling --enable-nontrapping-float-to-int)
  set(wasm "$<TARGET_FILE_DIR:${target}>/${target}.wasm")
  target_link_options(${target} PRIVATE --profiling-funcs)
  add_custom_command(
    TARGET ${target} POST_BUILD
    COMMAND "${binaryen}/bin/wasm-opt" ${features} -Oz --reorder-functions-by-name --strip-debug "${wasm}" -o "${wasm}"
    VERBATIM)
endfunction()
