// The playground without its window: everything that a person can do to the lanes, and undo.
//
// While play is live, an edit applies from now on. While it is paused or replaying, an edit changes
// the past instead: the recorded input is played again under the new value.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lab/frame_clock.h"
#include "lab/transport.h"

namespace jumplab {

class Lab {
 public:
  // Starts with the demo.
  Lab();

  // Throws InputError if the recording cannot be played.
  explicit Lab(Recording recording);

  // Plays up to `now`. Each change of buttons lands at its own moment within the frame, so the same
  // fingers give the same ticks at any frame rate. A press takes over from a pause or a replay.
  void frame(double now, std::span<const ButtonChange> changes);

  // The window is out of sight: play waits for it.
  void interrupt() { clock_.interrupt(); }

  // Opens a link or replay, or loads tuning JSON into `lane`. On InputError nothing has changed.
  void open(std::string_view content, int lane);

  // Edits made before the next finish_edit() are undone together, as one drag.
  void edit(int lane, const Tuning& tuning);
  void finish_edit() { editing_ = false; }
  void load(int lane, const NamedTuning& loaded);
  void undo() { travel(undo_, redo_); }
  void redo() { travel(redo_, undo_); }
  bool can_undo() const { return !undo_.empty(); }
  bool can_redo() const { return !redo_.empty(); }

  // These change the whole recording: a new lane has played all that its original has.
  void duplicate(int lane);
  void remove(int lane);
  void swap(int first, int second);

  void rejoin() { act({.act = Act::Rejoin}); }
  void go_to(int station) { act({.act = Act::GoTo, .value = static_cast<double>(station)}); }
  void lead(int lane) { change({{.act = Act::Lead, .lane = static_cast<std::uint8_t>(lane)}}); }
  void set_auto_rejoin(bool on) { change({{.act = Act::AutoRejoin, .value = on ? 1.0 : 0.0}}); }
  void toggle_pause();

  // Keeps the tunings, and starts a new recording.
  void change_level(const LevelSource& level);

  // Keeps the tunings and the station.
  void clear_recording();

  Transport& transport() { return transport_; }
  const Transport& transport() const { return transport_; }
  const Timeline& timeline() const { return transport_.timeline(); }
  const Session& session() const { return timeline().session(); }
  const LevelSource& level_source() const { return timeline().recording().start.level; }
  NamedTuning named(int lane) const;
  Mode mode() const { return transport_.mode(); }
  Buttons held() const { return held_; }
  bool is_demo() const { return origin_ == Origin::Demo; }
  bool falling_behind() const { return clock_.falling_behind(); }

  // The station that the leader last passed.
  int station() const;

  // What a link to this moment holds: the scene, and the recording too if it came by link.
  Recording shared() const;

  // Goes up whenever shared() may have changed.
  int revision() const { return revision_; }

 private:
  enum class Origin : std::uint8_t { Demo, Link, Played };

  struct Memento {
    std::vector<NamedTuning> lanes;
    // An edit to the past can be undone exactly, for as long as nothing more has been recorded.
    std::optional<Recording> recording;
    int take = 0;
    bool only_during_take = false;
    Micros time = 0;
    std::optional<TimeSpan> loop;
    Mode mode = Mode::Live;
    Origin origin = Origin::Played;
  };

  void play(double seconds);
  void act(const Action& action);
  void hold_buttons();
  void change(std::vector<Action> settings);
  void apply(int lane, const NamedTuning& named);
  void rearrange(const std::vector<int>& sources);
  std::vector<int> lane_order() const;
  void start_over(Timeline timeline, Origin origin);

  Memento tunings_memento() const;
  Memento whole_memento() const;
  void remember(Memento memento);
  void travel(std::vector<Memento>& from, std::vector<Memento>& to);
  void restore(Memento memento);

  Transport transport_;
  Origin origin_;
  FrameClock clock_;
  Buttons held_;
  bool editing_ = false;
  int take_ = 0;  // new whenever the recording is played on or replaced; undo brings an old one back
  int takes_ = 0;
  int revision_ = 0;
  std::vector<Tuning> tunings_at_revision_;
  std::vector<Memento> undo_;
  std::vector<Memento> redo_;
};

}  // namespace jumplab
