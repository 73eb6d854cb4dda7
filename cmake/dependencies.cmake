# Third-party libraries, pinned. A copy that scripts/setup left in .tools/sources is used instead of
# a download; it has the same version.
include(FetchContent)

# jumplab_fetch(NAME OWNER/REPOSITORY TAG [OWN_BUILD]) sets NAME_SOURCE_DIR. Without OWN_BUILD the
# library's own CMake files are passed over, and we compile only the parts that we use.
macro(jumplab_fetch name repository tag)
  string(TOUPPER ${name} upper)
  if(EXISTS "${PROJECT_SOURCE_DIR}/.tools/sources/${name}" AND NOT FETCHCONTENT_SOURCE_DIR_${upper})
    set(FETCHCONTENT_SOURCE_DIR_${upper} "${PROJECT_SOURCE_DIR}/.tools/sources/${name}")
  endif()
  set(subdirectory none)
  if("${ARGN}" STREQUAL OWN_BUILD)
    set(subdirectory .)
  endif()
  FetchContent_Declare(${name} URL https://github.com/${repository}/archive/${tag}.tar.gz SOURCE_SUBDIR ${subdirectory} SYSTEM)
  FetchContent_MakeAvailable(${name})
endmacro()

function(jumplab_header_library name folder)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${folder}")
endfunction()

function(jumplab_source_library name folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC "${folder}")
  target_compile_options(${name} PRIVATE -w)
endfunction()

jumplab_fetch(json nlohmann/json v3.12.0)
jumplab_header_library(json "${json_SOURCE_DIR}/include")

jumplab_fetch(zlib madler/zlib v1.3.1)
jumplab_source_library(zlib "${zlib_SOURCE_DIR}" adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c
                       trees.c uncompr.c zutil.c)
target_compile_definitions(zlib PRIVATE DYNAMIC_CRC_TABLE) # 9 KB of tables would not compress

# For base64url alone. A wrong buffer size aborts, as it does in the whole library.
jumplab_fetch(sodium jedisct1/libsodium 1.0.18-RELEASE)
jumplab_source_library(sodium "${sodium_SOURCE_DIR}/src/libsodium" sodium/codecs.c)
target_include_directories(sodium SYSTEM PUBLIC "${sodium_SOURCE_DIR}/src/libsodium/include"
                           PRIVATE "${sodium_SOURCE_DIR}/src/libsodium/include/sodium")
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE sodium_misuse=abort)

if(NOT EMSCRIPTEN)
  jumplab_fetch(cli11 CLIUtils/CLI11 v2.7.2)
  jumplab_header_library(cli11 "${cli11_SOURCE_DIR}/include")
endif()

jumplab_fetch(glm g-truc/glm 1.0.3)
jumplab_header_library(glm "${glm_SOURCE_DIR}")

if(JUMPLAB_WINDOW)
  jumplab_fetch(entt skypjack/entt v3.16.0)
  jumplab_header_library(entt "${entt_SOURCE_DIR}/src")
  target_compile_definitions(entt INTERFACE ENTT_NO_MIXIN) # no signals or groups: they cost code for each component

  add_library(sdl_gl INTERFACE)
  if(EMSCRIPTEN)
    target_compile_options(sdl_gl INTERFACE --use-port=sdl2)
    target_link_options(sdl_gl INTERFACE --use-port=sdl2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  else()
    find_package(SDL2 2.0.18 REQUIRED CONFIG)
    find_path(GLES_INCLUDE_DIR GLES3/gl3.h REQUIRED)
    find_library(GLES_LIBRARY GLESv2 REQUIRED)
    target_include_directories(sdl_gl SYSTEM INTERFACE "${GLES_INCLUDE_DIR}")
    target_link_libraries(sdl_gl INTERFACE SDL2::SDL2 "${GLES_LIBRARY}")
  endif()

  jumplab_fetch(imgui ocornut/imgui v1.90.1)
  jumplab_source_library(imgui "${imgui_SOURCE_DIR}" imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
                         backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp misc/cpp/imgui_stdlib.cpp)
  target_link_libraries(imgui PUBLIC sdl_gl)
  target_compile_definitions(
    imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
                 IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_KEYIO
                 ImDrawIdx=unsigned) # long plots need more than 65,536 vertices

  jumplab_fetch(stb nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234)
  set(stb_headers stb_image.h stb_image_write.h stb_rect_pack.h)
  jumplab_source_library(stb "${stb_SOURCE_DIR}" ${stb_headers})
  list(TRANSFORM stb_headers PREPEND "${stb_SOURCE_DIR}/")
  set_source_files_properties(${stb_headers} PROPERTIES LANGUAGE C)
  # PNG files are deflated by zlib, through a function in src/assets/image.cpp.
  file(CONFIGURE OUTPUT generated/stb_deflate.h CONTENT "unsigned char* jumplab_deflate(unsigned char*, int, int*, int);\n")
  target_compile_options(stb PRIVATE -include "${PROJECT_BINARY_DIR}/generated/stb_deflate.h")
  target_compile_definitions(
    stb PUBLIC STBI_WRITE_NO_STDIO STBI_NO_STDIO STBI_ONLY_PNG STBI_NO_LINEAR STBI_MAX_DIMENSIONS=4096 STBI_FAILURE_USERMSG
    PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STB_RECT_PACK_IMPLEMENTATION
            STBIW_ZLIB_COMPRESS=jumplab_deflate)
endif()

if(JUMPLAB_TESTS)
  set(BUILD_GMOCK OFF)
  set(INSTALL_GTEST OFF)
  jumplab_fetch(googletest google/googletest v1.16.0 OWN_BUILD)
endif()

if(JUMPLAB_BENCH)
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(BENCHMARK_ENABLE_INSTALL OFF)
  set(BENCHMARK_ENABLE_WERROR OFF)
  jumplab_fetch(benchmark google/benchmark v1.9.1 OWN_BUILD)
endif()
