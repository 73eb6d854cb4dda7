# Every .cpp file here goes into one program, and scripts/bench reports each case that it registers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(jumplab-bench ${sources})
target_link_libraries(jumplab-bench PRIVATE jumplab_lab benchmark::benchmark)
target_compile_definitions(jumplab-bench PRIVATE "JUMPLAB_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
jumplab_warnings(jumplab-bench)

if(EMSCRIPTEN)
  set_target_properties(jumplab-bench PROPERTIES SUFFIX .mjs)
  target_link_options(jumplab-bench PRIVATE -sENVIRONMENT=web)

  add_executable(jumplab-sprites sprites/main.cpp)
  set_target_properties(jumplab-sprites PROPERTIES SUFFIX .mjs)
  target_link_libraries(jumplab-sprites PRIVATE jumplab_engine)
  target_compile_options(jumplab-sprites PRIVATE -O3 -fno-lto) # as the engine's systems are
  target_link_options(jumplab-sprites PRIVATE --no-entry -sENVIRONMENT=web)
  jumplab_warnings(jumplab-sprites)
endif()
