// A recording, and a session at some moment of it. Only actions are stored: any moment is found
// again by simulating from the snapshot before it.
#pragma once

#include <span>
#include <vector>

#include "formats/input_script.h"
#include "lab/session.h"

namespace jumplab {

// A session, and its place in a recording's actions.
struct Playhead {
  Session session;
  std::size_t next_action = 0;

  void play_to(std::span<const Action> actions, Micros time, TickObserver* observer = nullptr);
};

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

  // Changes the past. Each of these Set, Lead or AutoRejoin actions takes effect at its own time,
  // which is not after now, and the later ones that would have overruled it are dropped.
  void rewrite(std::span<const Action> settings);

  // Lane i becomes what lane sources[i] was, past and all. Lanes may repeat, or be left out.
  void rearrange(std::span<const int> sources);

  // A change to the past loses the snapshots after now. This makes a few again: call it every frame.
  void prepare_snapshots();

  // The latest snapshot that is not after `time`, or the first.
  const Playhead& snapshot_before(Micros time) const;

  void rename(int lane, std::string name);

  const Session& session() const { return playhead_.session; }
  const Recording& recording() const { return recording_; }
  Micros now() const { return session().now(); }
  Micros end() const { return recording_.duration_ms * micros_per_ms; }

  // The scene as it stands now.
  Scene scene() const;

  // The recording with hashes to check it by, ready to be stored.
  Recording with_checks() const;

 private:
  void play_to(Playhead& playhead, Micros time);
  void replay_from(Micros time);

  Recording recording_;
  Playhead playhead_;
  std::vector<Playhead> snapshots_;  // at regular times, as far as has been played
};

// Turns a script that counts in the leader's ticks into a recording. Throws InputError if too long.
Recording record_script(Scene scene, std::span<const Stretch> script);

}  // namespace jumplab
