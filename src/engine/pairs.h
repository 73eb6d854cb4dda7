// The loop under the systems that run for every sprite.
#pragma once

#include <entt/entity/registry.hpp>
#include <span>

namespace jumplab::engine {

// Calls `visit(first, second)` for each entity with both components, as a view would. Entities that
// were made alike lie in the same order in both pools, and then this looks nothing up.
// `visit` must not add or remove either component.
[[gnu::flatten]] void each_pair(auto& firsts, auto& seconds, auto&& visit) {
  constexpr std::size_t page = ENTT_PACKED_PAGE;
  const std::span first_owners(firsts.data(), firsts.size());
  const std::span second_owners(seconds.data(), seconds.size());
  const auto first_pages = firsts.raw();
  const auto second_pages = seconds.raw();
  for (std::size_t i = 0; i < first_owners.size(); ++i) {
    const bool in_step = i < second_owners.size() && second_owners[i] == first_owners[i];
    if (!in_step && !seconds.contains(first_owners[i])) continue;
    const std::size_t j = in_step ? i : seconds.index(first_owners[i]);
    visit(first_pages[i / page][i % page], second_pages[j / page][j % page]);
  }
}

}  // namespace jumplab::engine
