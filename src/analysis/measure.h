// What a tuning really does, found by playing it on flat, endless ground.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sim/input.h"
#include "tuning/tuning.h"

namespace jumplab {

// In tiles, tiles per second and ticks. Tick 1 is the first that sees the input.
struct Measurements {
  std::optional<double> top_speed;
  std::optional<double> frames_to_top;
  std::optional<double> stop_distance;  // none without friction
  std::optional<double> full_jump_height;
  std::optional<double> tap_jump_height;    // jump held for one tick
  std::optional<double> full_jump_airtime;  // from the press through the landing
  std::optional<double> run_jump_height;
  std::optional<double> run_jump_distance;
  std::optional<double> widest_gap;     // between floors of one height, with the best possible timing
  std::optional<double> highest_ledge;  // whole tiles
  std::optional<double> airtime;        // full_jump_airtime in seconds
  std::optional<double> time_to_top;    // frames_to_top in seconds
};

// `extra` is held throughout.
Measurements measure(const Tuning& tuning, Buttons extra = {});

// Describes one field of Measurements, for the tables that list them all.
struct Figure {
  std::string_view key;
  std::optional<double> Measurements::* field;
  std::string_view unit;
  int decimals;

  std::string label() const;
  std::string format(const Measurements& measured) const;
};

std::span<const Figure> figures();

}  // namespace jumplab
