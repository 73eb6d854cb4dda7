// A recording, and a session at some moment of it. Only actions are stored: any moment is found
// again by simulating from the snapshot before it.
#pragma once

#include <span>
#include <vector>

#include "formats/input_script.h"
#include "lab/session.h"

namespace jumplab {

class Timeline {
 public:
  // Plays the recording through once, and rewinds. Throws InputError if it cannot be played, or if
  // it does not give the hashes stored in it.
  explicit Timeline(Recording recording);

  // Moves to any time from zero to the end, and carries out the recorded actions on the way.
  void seek(Micros time);

  // Plays on past the end, making the recording longer.
  void extend_to(Micros time);

  // Drops whatever comes after now. The recording ends, and now moves to, the next whole millisecond.
  void cut();

  // Cuts, and adds the action at the end.
  void record(Action action);

  // Changes the past: `lane` has had these values all along. Only those that differ from now change.
  void retune(int lane, const Tuning& tuning);

  void rename(int lane, std::string name);

  const Session& session() const { return session_; }
  const Recording& recording() const { return recording_; }
  Micros now() const { return session_.now(); }
  Micros end() const { return recording_.duration_ms * micros_per_ms; }

  // The scene as it stands now.
  Scene scene() const;

  // The recording with hashes to check it by, ready to be stored.
  Recording with_checks() const;

 private:
  struct Snapshot {
    Session session;
    std::size_t next_action;
  };

  void play_to(Micros time);

  Recording recording_;
  Session session_;
  std::size_t next_action_ = 0;
  std::vector<Snapshot> snapshots_;  // one every snapshot_interval, as far as has been played
};

// Turns a script that counts in the leader's ticks into a recording. Throws InputError if too long.
Recording record_script(Scene scene, std::span<const Stretch> script);

}  // namespace jumplab
