# One target to a folder. A folder may use only what is listed for it, and what those use.
add_library(jumplab_core INTERFACE)
target_include_directories(jumplab_core INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

jumplab_folder(text USES jumplab_core)
jumplab_folder(tuning USES jumplab_text)
jumplab_folder(level USES jumplab_text)
jumplab_folder(collision USES jumplab_level)
jumplab_folder(sim USES jumplab_collision jumplab_tuning)
jumplab_folder(analysis USES jumplab_sim)
jumplab_folder(shapes USES jumplab_core glm)
jumplab_folder(formats USES jumplab_sim json zlib sodium)
jumplab_folder(lab USES jumplab_analysis jumplab_formats)

foreach(level IN ITEMS stations moves terrain)
  jumplab_embed(jumplab_formats ${level}_1 assets/levels/${level}-1.txt)
endforeach()
target_compile_definitions(jumplab_formats PRIVATE "JUMPLAB_SITE=\"${JUMPLAB_SITE}\"")

foreach(target IN ITEMS jumplab_collision jumplab_sim)
  target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel,Release>:-O3>)
endforeach()

if(EMSCRIPTEN)
  # The site is built for size, except where the ticks run. Bulk memory instructions are slow on small structs.
  target_compile_options(jumplab_collision PRIVATE -fno-lto)
  target_compile_options(jumplab_sim PRIVATE -fno-lto -mno-bulk-memory-opt)
  set_source_files_properties(lab/feedback.cpp lab/lane.cpp lab/session.cpp lab/trace.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
else()
  add_executable(jumplab-cli cli/main.cpp cli/commands.cpp)
  target_link_libraries(jumplab-cli PRIVATE jumplab_lab cli11)
  jumplab_warnings(jumplab-cli)
endif()

if(JUMPLAB_WINDOW)
  jumplab_folder(assets USES jumplab_text sdl_gl glm json stb zlib)
  jumplab_folder(engine USES jumplab_assets entt)
  jumplab_folder(game USES jumplab_engine jumplab_lab)
  jumplab_folder(ui USES jumplab_game jumplab_shapes imgui)

  # The loops that run for every sprite are built as the simulation is.
  set(for_speed -O3 -fno-lto $<$<BOOL:${EMSCRIPTEN}>:-mno-bulk-memory-opt>)
  set_source_files_properties(engine/systems.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:MinSizeRel,Release>:${for_speed}>")

  include("${PROJECT_SOURCE_DIR}/cmake/assets.cmake")
  jumplab_embed_assets(jumplab_engine)
  jumplab_embed(jumplab_engine sprite_vert shaders/sprite.vert)
  jumplab_embed(jumplab_engine sprite_frag shaders/sprite.frag)
  jumplab_embed(jumplab_game palette assets/palette.json)
  include("${PROJECT_SOURCE_DIR}/cmake/node.cmake")
  jumplab_embed_font(jumplab_ui font_regular 400)
  jumplab_embed_font(jumplab_ui font_bold 600)

  if(EMSCRIPTEN)
    add_executable(jumplab app/app.cpp app/web/main.cpp app/web/sdl_no_blitters.cpp app/web/snapshot.cpp)
    jumplab_site(jumplab)
  else()
    add_executable(jumplab app/app.cpp app/desktop/main.cpp app/desktop/desktop.cpp app/desktop/asset_watch.cpp)
    target_compile_definitions(jumplab PRIVATE "JUMPLAB_ASSETS=\"${PROJECT_SOURCE_DIR}/assets\"")
    target_link_libraries(jumplab PRIVATE cli11)

    add_executable(catch "${PROJECT_SOURCE_DIR}/docs/examples/catch.cpp")
    target_link_libraries(catch PRIVATE jumplab_engine)
    jumplab_warnings(catch)
  endif()
  target_link_libraries(jumplab PRIVATE jumplab_ui)
  jumplab_warnings(jumplab)
endif()
