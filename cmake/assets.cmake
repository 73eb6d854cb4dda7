# Packs assets/ with our own packer, and builds the result into a target. For the site, the packer is
# itself WebAssembly, and runs under Node.js.
set(JUMPLAB_PACKED "${PROJECT_BINARY_DIR}/generated/assets")

function(jumplab_embed_assets target)
  add_executable(jumplab-pack "${PROJECT_SOURCE_DIR}/src/pack/main.cpp")
  target_link_libraries(jumplab-pack PRIVATE jumplab_assets)
  jumplab_warnings(jumplab-pack)
  if(EMSCRIPTEN)
    set_target_properties(jumplab-pack PROPERTIES SUFFIX .cjs)
    target_link_options(jumplab-pack PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
  endif()

  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*")
  file(CONFIGURE OUTPUT "${JUMPLAB_PACKED}.list" CONTENT "${files}") # changes when a file is removed
  add_custom_command(
    OUTPUT "${JUMPLAB_PACKED}/index.json" "${JUMPLAB_PACKED}/atlas.png" "${JUMPLAB_PACKED}/sounds.pcm"
    COMMAND jumplab-pack "${PROJECT_SOURCE_DIR}/assets" "${JUMPLAB_PACKED}"
    DEPENDS jumplab-pack ${files} "${JUMPLAB_PACKED}.list"
    VERBATIM)
  jumplab_embed(${target} asset_index "${JUMPLAB_PACKED}/index.json")
  jumplab_embed(${target} asset_atlas "${JUMPLAB_PACKED}/atlas.png")
  jumplab_embed(${target} asset_sounds "${JUMPLAB_PACKED}/sounds.pcm")
endfunction()
