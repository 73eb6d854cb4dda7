// Assertions about what a person is told.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "text/text.h"

namespace jumplab::test {

// Passes if `attempt` throws an InputError whose message contains `words`.
testing::AssertionResult refused(auto&& attempt, std::string_view words) {
  try {
    attempt();
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "expected \"" << words << "\" in: " << error.what();
  }
  return testing::AssertionFailure() << "accepted, instead of saying \"" << words << '"';
}

}  // namespace jumplab::test
