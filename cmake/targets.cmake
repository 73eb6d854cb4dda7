# Compiler settings, and the helpers that declare our own targets.

# A fused multiply-add rounds differently, and only some processors have one.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions -Wno-version-check -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # CMake's own choice is -Os.
  add_compile_options($<$<CONFIG:MinSizeRel>:-Oz>)
  add_link_options($<$<CONFIG:MinSizeRel>:-Oz>)

  option(JUMPLAB_LTO "Optimise across source files: a smaller site, but a slower link" ON)
  # Without RTTI there is no dynamic_cast or typeid, but exceptions are still caught by type.
  add_compile_options($<$<BOOL:${JUMPLAB_LTO}>:-flto> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()
if(JUMPLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

function(jumplab_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
endfunction()

# jumplab_folder(NAME [USES targets...]): the library made of src/NAME's sources.
function(jumplab_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(jumplab_${name} STATIC ${sources})
  target_link_libraries(jumplab_${name} PUBLIC ${arg_USES})
  jumplab_warnings(jumplab_${name})
endfunction()

# jumplab_embed(TARGET NAME FILE): "embedded/NAME.h" then holds the file as jumplab::embedded::NAME.
function(jumplab_embed target name file)
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set(header "${PROJECT_BINARY_DIR}/generated/embedded/${name}.h")
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dfile=${file}" "-Dheader=${header}" -P
            "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS "${file}" "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${target} PRIVATE "${header}")
  target_include_directories(${target} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
endfunction()
