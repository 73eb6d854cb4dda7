// Where a frame's time goes. It reads the clock only while somebody is looking.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace jumplab::engine {

inline double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
}

class Profile {
 public:
  struct Entry {
    std::string_view name;
    double seconds = 0;  // in a frame, on average
    double sum = 0;
  };

  bool enabled = false;

  // Runs a system. `name` must outlive the profile. Runs under one name add up.
  void time(std::string_view name, auto&& system) {
    const double start = enabled ? seconds_now() : 0;
    system();
    if (enabled) add(name, seconds_now() - start);
  }

  // A browser's clock is too coarse for one frame, so the figures are averages over half a second.
  void end_frame(double seconds);

  void clear() { entries_.clear(); }

  // In the order that they first ran.
  const std::vector<Entry>& entries() const { return entries_; }
  double frames_per_second() const { return frames_per_second_; }

 private:
  void add(std::string_view name, double seconds);

  std::vector<Entry> entries_;
  double elapsed_ = 0;
  int frames_ = 0;
  double frames_per_second_ = 0;
};

}  // namespace jumplab::engine
