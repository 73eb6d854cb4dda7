// The playground without its window: everything that a person can do to the lanes, and undo.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lab/frame_clock.h"
#include "lab/timeline.h"

namespace jumplab {

enum class Mode : std::uint8_t {
  Live,    // the player's input is played and recorded
  Replay,  // the recording plays, over and over, until a game key takes over
};

struct ButtonChange {
  double time = 0;  // seconds, on the same clock as frames
  Buttons held;
};

class Lab {
 public:
  // Starts with the demo.
  Lab();

  // Plays up to `now`. Each change of buttons lands at its own moment within the frame, so the same
  // fingers give the same ticks at any frame rate.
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

  void rejoin() { act({.act = Act::Rejoin}); }
  void go_to(int station) { act({.act = Act::GoTo, .value = static_cast<double>(station)}); }
  void lead(int lane) { act({.act = Act::Lead, .lane = static_cast<std::uint8_t>(lane)}); }
  void set_auto_rejoin(bool on) { act({.act = Act::AutoRejoin, .value = on ? 1.0 : 0.0}); }

  const Timeline& timeline() const { return timeline_; }
  const Session& session() const { return timeline_.session(); }
  const LevelSource& level_source() const { return timeline_.recording().start.level; }
  NamedTuning named(int lane) const;
  Mode mode() const { return mode_; }
  bool is_demo() const { return demo_; }
  bool falling_behind() const { return clock_.falling_behind(); }

  // The station that the leader last passed.
  int station() const;

  // What a link to this moment holds: the scene, and the recording too while a shared one plays.
  Recording shared() const;

  // Goes up whenever shared() may have changed.
  int revision() const { return revision_; }

 private:
  // What undo goes back to. The recording is there only if the change replaced it.
  struct Memento {
    std::vector<NamedTuning> lanes;
    std::optional<Recording> recording;
    Mode mode = Mode::Live;
  };

  void play(double seconds);
  void act(const Action& action);
  void apply(int lane, const NamedTuning& named);
  void replace(Timeline timeline, Mode mode);
  Memento memento(bool with_recording) const;
  void remember(bool with_recording);
  void travel(std::vector<Memento>& from, std::vector<Memento>& to);

  Timeline timeline_;
  FrameClock clock_;
  Mode mode_ = Mode::Replay;
  Buttons held_;
  double spare_micros_ = 0;
  bool demo_ = true;
  bool editing_ = false;
  int revision_ = 0;
  std::vector<Memento> undo_;
  std::vector<Memento> redo_;
};

}  // namespace jumplab
