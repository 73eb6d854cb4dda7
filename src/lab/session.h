// All the lanes at one moment, under one input. A session is a plain value: copy it to keep the
// moment, and the same actions from there always give the same result.
//
// Lanes that differ soon drift apart, and then one input no longer suits them both. So one lane
// leads, and the others rejoin it: on request, when it respawns, and once everything has settled.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "formats/recording.h"
#include "lab/lane.h"

namespace jumplab {

class TickObserver {
 public:
  virtual void on_tick(int index, const Lane& lane, const LaneTick& tick) = 0;

 protected:
  ~TickObserver() = default;
};

class Session {
 public:
  // Long enough to see where each lane ended up.
  static constexpr Micros rejoin_delay = 700 * micros_per_ms;
  static constexpr Micros goal_delay = 2 * micros_per_second;

  // Throws InputError if the scene's level cannot be loaded.
  explicit Session(const Scene& scene);
  Session(const Scene& scene, std::shared_ptr<const Level> level);

  // Runs every tick that is due by `time`.
  void run_until(Micros time, TickObserver* observer = nullptr);

  // Takes effect now, whatever the action's own time says. Throws InputError for an impossible one.
  void apply(const Action& action);

  Micros now() const { return now_; }
  const Level& level() const { return *level_; }
  const std::shared_ptr<const Level>& shared_level() const { return level_; }
  std::span<const Lane> lanes() const { return lanes_; }
  const Lane& lane(int index) const { return lanes_[static_cast<std::size_t>(index)]; }
  int lane_count() const { return static_cast<int>(lanes_.size()); }
  int leader() const { return leader_; }
  bool auto_rejoin() const { return auto_rejoin_; }
  Buttons held() const { return held_; }

  // How long it has been since anything moved or any action came.
  Micros quiet_for() const { return now_ - last_change_; }

  // Covers every tick of every lane so far.
  Hash hash() const;

 private:
  void tick_lanes_due_now(TickObserver* observer);
  void rejoin();
  void go_to(std::size_t station);

  std::shared_ptr<const Level> level_;
  std::vector<Lane> lanes_;
  int leader_;
  bool auto_rejoin_;
  Buttons held_;
  Micros now_ = 0;
  Micros last_change_ = 0;
  Micros last_unsettled_ = 0;
  Micros last_leader_playing_ = 0;
};

}  // namespace jumplab
