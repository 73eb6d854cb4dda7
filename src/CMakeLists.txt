# One target to a folder. A folder may use only what is listed for it, and what those use.
add_library(jumplab_core INTERFACE)
target_include_directories(jumplab_core INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

jumplab_folder(text USES jumplab_core)
jumplab_folder(tuning USES jumplab_text)
jumplab_folder(level USES jumplab_core)
jumplab_folder(collision USES jumplab_level)
jumplab_folder(sim USES jumplab_collision jumplab_tuning)
jumplab_folder(analysis USES jumplab_sim)
jumplab_folder(formats USES jumplab_sim json zlib sodium)
jumplab_folder(lab USES jumplab_analysis jumplab_formats)

jumplab_embed(jumplab_formats stations_1 assets/levels/stations-1.txt)
target_compile_definitions(jumplab_formats PRIVATE "JUMPLAB_SITE=\"${JUMPLAB_SITE}\"")

if(EMSCRIPTEN)
  # The site is built for size, except where the ticks run.
  foreach(target IN ITEMS jumplab_collision jumplab_sim)
    target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel>:-O3>)
  endforeach()
else()
  add_executable(jumplab-cli cli/main.cpp cli/commands.cpp)
  target_link_libraries(jumplab-cli PRIVATE jumplab_lab cli11)
  jumplab_warnings(jumplab-cli)
endif()
