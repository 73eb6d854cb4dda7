# The build steps that run on Node.js: cutting the font down, and assembling the site.
find_program(NODE node REQUIRED)
find_program(NPM npm REQUIRED)
if(NOT EXISTS "${PROJECT_SOURCE_DIR}/node_modules")
  execute_process(COMMAND "${NPM}" ci WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
endif()

function(jumplab_embed_font target name weight)
  set(script "${PROJECT_SOURCE_DIR}/scripts/font.mjs")
  set(font "${PROJECT_BINARY_DIR}/generated/${name}.ttf")
  add_custom_command(OUTPUT "${font}" COMMAND "${NODE}" "${script}" ${weight} "${font}" DEPENDS "${script}" VERBATIM)
  jumplab_embed(${target} ${name} "${font}")
endfunction()

# Links the target as an ES module, and builds the site around it in site/.
function(jumplab_site target)
  set_target_properties(${target} PROPERTIES SUFFIX .mjs)
  target_link_options(
    ${target} PRIVATE --no-entry -sENVIRONMENT=web -sFILESYSTEM=0 -sTEXTDECODER=1
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

  include("${PROJECT_SOURCE_DIR}/cmake/lean.cmake")
  jumplab_small_sdl(${target})
  jumplab_stubs(${target} "${PROJECT_SOURCE_DIR}/src/app/web/stubs.cpp")
  if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
    jumplab_sort_functions(${target})
  endif()
  target_link_options(${target} PRIVATE $<$<BOOL:${JUMPLAB_LTO}>:-flto>) # takes in the standard libraries too

  file(GLOB_RECURSE shell CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*")
  set(script "${PROJECT_SOURCE_DIR}/scripts/site.mjs")
  add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
    COMMAND "${NODE}" "${script}" "$<TARGET_FILE:${target}>" "${PROJECT_BINARY_DIR}/site" "${JUMPLAB_PACKED}/sounds.pcm"
    DEPENDS ${target} ${shell} "${script}" "${PROJECT_SOURCE_DIR}/assets/palette.json" "${JUMPLAB_PACKED}/sounds.pcm"
    VERBATIM)
  add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")
endfunction()
