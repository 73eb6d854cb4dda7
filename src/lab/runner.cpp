#include "lab/runner.h"

#include <cmath>
#include <utility>

#include "lab/report.h"
#include "text/text.h"

namespace jumplab {
namespace {

constexpr const char* folder = "scores";

int stored_best(Storage& storage) {
  int best = 0;
  for (const std::string& content : storage.read_all(folder)) {
    const Json score = Json::parse(content, nullptr, /*allow_exceptions=*/false);
    if (!score.contains("best") || !score["best"].is_number_unsigned()) continue;
    const auto value = score["best"].get<std::uint64_t>();
    if (std::in_range<int>(value)) best = std::max(best, static_cast<int>(value));
  }
  return best;
}

}  // namespace

Runner::Runner(const Race& race, Storage& storage) : storage_(&storage), run_(race.named, race.seed) {
  remember_best(stored_best(storage));
  const Run friends = replay(race);
  if (friends.lane().ticks() == 0) return;
  rival_ = {race, friends.score(), friends.distance(), /*is_friend=*/true};
  ghost_.emplace(race);
}

void Runner::start() {
  if (phase_ == Phase::Ready) phase_ = Phase::Playing;
}

void Runner::pause() {
  if (phase_ == Phase::Playing) phase_ = Phase::Paused;
}

void Runner::resume() {
  if (phase_ == Phase::Paused) phase_ = Phase::Playing;
}

void Runner::retry() {
  keep_score();
  const bool better = !rival_ || std::pair(run_.score(), run_.distance()) > std::pair(rival_->score, rival_->distance);
  if (better && run_.distance() > 0 && !(rival_ && rival_->is_friend))
    rival_ = {run_.race(), run_.score(), run_.distance(), /*is_friend=*/false};

  run_ = Run(run_.race().named, run_.race().seed);
  if (rival_) ghost_.emplace(rival_->race);
  phase_ = Phase::Playing;
  held_ = {};
  seconds_ = 0;
  now_ = 0;
  best_before_ = best_;
  ++attempt_;
}

void Runner::play(double now, std::span<const ButtonChange> changes) {
  clock_.play(
      now, changes, [&](double seconds) { pass(seconds); },
      [&](Buttons held) {
        held_ = held;
        pass(0);
      });
}

void Runner::pass(double seconds) {
  if (phase_ != Phase::Playing) return;
  run_.hold(held_);
  seconds_ += seconds;
  now_ = std::llround(seconds_ * micros_per_second);
  run_.run_until(now_);
  if (ghost_) ghost_->run_until(now_);
}

void Runner::check_for_loss() {
  if (phase_ == Phase::Playing && run_.is_over()) phase_ = Phase::Over;
}

// Another tab may have done better since this one last looked.
void Runner::keep_score() {
  if (run_.score() <= best_) return;
  const int stored = stored_best(*storage_);
  best_ = std::max(run_.score(), stored);
  if (stored >= run_.score()) {
    best_before_ = stored;
    return;
  }
  try {
    storage_->write(folder, "best", Json{{"jumplab", 1}, {"best", best_}}.dump());
    best_is_stored_ = true;
  } catch (const InputError&) {
    best_is_stored_ = false;
  }
}

}  // namespace jumplab
