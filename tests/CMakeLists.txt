# Tunings, levels and recordings that the tests and their tools share.
add_library(jumplab_samples STATIC unit/support/samples.cpp unit/support/games.cpp tools/random_recording.cpp)
target_include_directories(jumplab_samples PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" unit)
target_link_libraries(jumplab_samples PUBLIC jumplab_lab)
jumplab_warnings(jumplab_samples)

add_executable(random-replay tools/random_replay.cpp)
target_link_libraries(random-replay PRIVATE jumplab_samples)
jumplab_warnings(random-replay)

# Compiling takes far longer than running, so the tests are built in batches and not optimised.
# A batch shares one anonymous namespace: give helpers names that no other test file uses.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*_test.cpp)
add_executable(jumplab-tests ${sources})
set_target_properties(jumplab-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
target_compile_options(jumplab-tests PRIVATE -O0)

# Never built. It gives each test file its own entry in compile_commands.json, for clang-tidy and editors.
add_library(jumplab_tests_by_file OBJECT EXCLUDE_FROM_ALL ${sources})

foreach(target IN ITEMS jumplab-tests jumplab_tests_by_file)
  target_compile_definitions(${target} PRIVATE "JUMPLAB_TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"")
  target_link_libraries(${target} PRIVATE jumplab_samples jumplab_shapes GTest::gtest_main)
  jumplab_warnings(${target})
endforeach()

add_test(NAME unit COMMAND jumplab-tests --gtest_brief=1)
