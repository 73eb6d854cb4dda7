// The runner's screen: the game, a strip to choose its tuning and course, and the sentences over it.
#pragma once

#include "game/runner_game.h"
#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

class RunnerScreen {
 public:
  explicit RunnerScreen(Context& context);

  // Call on coming to the screen. It takes up the playground's tuning if that has changed, unless a race is on.
  void enter();
  void pause();

  // Throws InputError if it cannot be played, and then nothing has changed.
  void open(const Race& race);

  // Plays, draws the game and builds the interface. Returns false when the player quits.
  bool show(Rect box, double now, float seconds);

  // Copies a link to the course, with the run on the screen as its ghost.
  void share() const;

  const std::optional<RunnerGame>& game() const { return game_; }

  // The race that came by link, for as long as it is being played.
  const std::optional<Race>& challenge() const { return challenge_; }

 private:
  void start(const NamedTuning& named, int lane);
  void play(const Race& race, int lane);
  void new_course();
  void show_strip(Rect strip);
  void list_tunings();
  void show_words(const RunnerGame& game, Rect view) const;
  bool show_problem(Rect view) const;
  static std::string verdict(const Runner& runner);

  Context* context_;
  std::optional<RunnerGame> game_;
  std::optional<Race> challenge_;
  std::optional<NamedTuning> last_from_playground_;
  NamedTuning named_;
  int lane_ = 0;
  std::uint32_t seed_ = 0;
  int best_ = 0;
  std::string problem_;
};

}  // namespace jumplab::ui
