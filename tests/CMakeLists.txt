# Tunings, levels and recordings that the tests and their tools share.
add_library(jumplab_samples STATIC unit/support/samples.cpp unit/support/games.cpp tools/random_recording.cpp)
target_include_directories(jumplab_samples PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" unit)
target_link_libraries(jumplab_samples PUBLIC jumplab_lab)
jumplab_warnings(jumplab_samples)

add_executable(random-replay tools/random_replay.cpp)
target_link_libraries(random-replay PRIVATE jumplab_samples)
jumplab_warnings(random-replay)

# jumplab_test_program(NAME FOLDER libraries...): the GoogleTest program made of FOLDER's tests.
function(jumplab_test_program name folder)
  # Compiling takes far longer than running, so the tests are built in batches and not optimised.
  # A batch shares one anonymous namespace: give helpers names that no other test file uses.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
  target_compile_options(${name} PRIVATE -O0)

  # Never built. It gives each test file its own entry in compile_commands.json, for clang-tidy and editors.
  add_library(${name}-by-file OBJECT EXCLUDE_FROM_ALL ${sources})

  foreach(target IN ITEMS ${name} ${name}-by-file)
    target_compile_definitions(${target} PRIVATE "JUMPLAB_TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"")
    target_link_libraries(${target} PRIVATE jumplab_samples ${ARGN} GTest::gtest_main)
    jumplab_warnings(${target})
  endforeach()
endfunction()

jumplab_test_program(jumplab-tests unit jumplab_shapes)
add_test(NAME unit COMMAND jumplab-tests --gtest_brief=1)

# It needs a display, so tests/desktop runs it on an X server of its own.
if(JUMPLAB_WINDOW)
  jumplab_test_program(jumplab-engine-tests engine jumplab_game)
endif()
