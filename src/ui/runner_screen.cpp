#include "ui/runner_screen.h"

#include <ctime>

#include "core/random.h"
#include "game/bindings.h"
#include "text/strings.h"
#include "tuning/presets.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

using Phase = Runner::Phase;

constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

Rect to_rect(engine::Viewport box) { return {to_imgui(box.corner), to_imgui(box.corner + box.size)}; }

// Short enough to tell a friend.
std::uint32_t fresh_seed(std::uint32_t last) {
  Random random(std::time(nullptr) + static_cast<std::int64_t>(SDL_GetPerformanceCounter() >> 1U) + last);
  return static_cast<std::uint32_t>(random.between(1, 99'999));
}

// Wraps the words, and centres each line.
void draw_sentence(const char* id, Rect box, const std::string& words, Color color) {
  constexpr float line_height = 17;
  std::vector<std::string> lines;
  for (const std::string_view word : split_words(words)) {
    if (lines.empty() || text_width(lines.back() + ' ' + std::string(word)) > box.width()) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  Rect rows = Rect::around(box.center(), {box.width(), line_height * static_cast<float>(lines.size())});
  for (const std::string& line : lines)
    draw_text(rows.take_top(line_height), line, color, Font::Regular, Align::Center);
  place_label(id, box, words);
}

}  // namespace

RunnerScreen::RunnerScreen(Context& context) : context_(&context), seed_(fresh_seed(0)) {}

void RunnerScreen::enter() {
  const int lane = std::min(context_->chosen_lane, context_->own.session().lane_count() - 1);
  const NamedTuning current = context_->own.named(lane);
  if (std::exchange(last_from_playground_, current) != current) start(current, lane);
}

void RunnerScreen::pause() {
  if (game_) game_->pause();
}

void RunnerScreen::play(const Race& race, int lane) {
  RunnerGame game(race, lane, *context_->studio, *context_->host);
  if (game_) best_ = game_->runner().best();
  game_.emplace(std::move(game)).runner().remember_best(best_);
}

void RunnerScreen::open(const Race& race) {
  play(race, 0);
  challenge_ = race;
  named_ = race.named;
  lane_ = 0;
  seed_ = race.seed;
  last_from_playground_ =
      context_->own.named(std::min(context_->chosen_lane, context_->own.session().lane_count() - 1));
}

void RunnerScreen::start(const NamedTuning& named, int lane) {
  named_ = named;
  lane_ = lane;
  challenge_.reset();
  try {
    play({named_, seed_}, lane);
  } catch (const InputError& error) {
    if (game_) best_ = game_->runner().best();
    game_.reset();
    problem_ = error.what();
  }
}

void RunnerScreen::new_course() {
  seed_ = fresh_seed(seed_);
  start(named_, lane_);
}

void RunnerScreen::share() const {
  const Race race = game_ ? game_->runner().shared() : Race{named_, seed_};
  const bool has_ghost = std::ranges::any_of(race.inputs, [](const Stretch& stretch) { return stretch.ticks > 0; });
  context_->share(context_->host->site() + '#' + to_fragment(race), "race.jumplab",
                  text(has_ghost ? "notice.race_copied" : "notice.course_copied"));
}

bool RunnerScreen::show(Rect box, double now, float seconds) {
  const bool covered = is_menu_open();  // before the strip's own menu closes on Escape
  show_strip(box.take_bottom(box.height() < 300 ? 32 : 40));
  box.take_bottom(1);
  if (!game_) return show_problem(box);

  const std::optional<Choice> choice =
      game_->frame(now, seconds, {to_glm(box.min), glm::max(to_glm(box.size()), 16.0F)}, covered);
  show_words(*game_, box);
  if (choice == Choice::NewCourse) new_course();
  if (choice == Choice::Share) share();
  if (choice == Choice::Quit) start(named_, lane_);
  return choice != Choice::Quit;
}

void RunnerScreen::show_strip(Rect strip) {
  begin_area("runner.strip", strip, still);
  strip = strip.inset(8, strip.height() < 40 ? 3 : 6);
  const auto tool = [&](const std::string& label, Icon icon) {
    const Rect place = strip.take_left(std::min(button_width(label, icon), 150.0F));
    strip.take_left(5);
    return place;
  };
  const Rect corner = strip.take_right(44);
  const bool playing = game_ && game_->runner().phase() == Phase::Playing;
  if (button("runner.pause", corner, "", playing ? Emphasis::Normal : Emphasis::Disabled, Icon::Pause)) pause();

  const Rect chooser = tool(named_.name, Icon::ChevronDown);
  if (begin_menu("runner.tunings", chooser,
                 button("runner.tuning", chooser, named_.name, Emphasis::Normal, Icon::ChevronDown), 260)) {
    list_tunings();
    end_menu();
  }
  if (button("runner.course", tool(text("runner.new_course"), Icon::None), text("runner.new_course"))) new_course();
  const std::string course = text("runner.course_number", {seed_});
  if (text_width(course, Font::Small) < strip.width() - 12)
    draw_text(strip.inset(6, 0), course, colors().muted, Font::Small);
  end_area();
}

void RunnerScreen::list_tunings() {
  Lab& lab = context_->own;
  menu_heading(text("runner.from_playground"));
  for (int lane = 0; lane < lab.session().lane_count(); ++lane) {
    const NamedTuning named = lab.named(lane);
    if (menu_item(lane_id(lane, "run"), next_row(menu_row_height), named.name, look_of(lane).letter, named == named_))
      start(named, lane);
  }
  menu_heading(text("menu.presets"));
  for (const Preset& each : presets()) {
    if (menu_item("preset." + std::string(each.key), next_row(menu_row_height), each.named.name, {},
                  each.named == named_))
      start(each.named, 0);
  }
  if (named_ == lab.named(0) || !menu_command("runner.copy_tuning")) return;
  lab.load(0, named_);
  context_->chosen_lane = 0;
  last_from_playground_ = named_;
  context_->host->notify(text("notice.tuning_opened", {named_.name, look_of(0).letter}), Tone::Info);
}

// The one thing most worth saying of a run that is paused or over.
std::string RunnerScreen::verdict(const Runner& runner) {
  const Run& run = runner.run();
  const bool over = runner.phase() == Phase::Over;
  if (over && run.lane().state().status == Status::Finished) return text("runner.dead_end", {least_window});
  if (!runner.best_is_stored()) return text("runner.not_stored");
  if (const std::optional<Note>& miss = run.last_miss(); over && miss) return miss->words() + '.';
  if (const std::optional<Runner::Rival>& rival = runner.rival())
    return text(run.score() > rival->score ? "runner.ahead" : "runner.to_beat", {rival->score});
  return text(runner.is_new_best() ? "runner.best_yet" : "runner.best_is", {runner.best()});
}

void RunnerScreen::show_words(const RunnerGame& game, Rect view) const {
  begin_area("runner.view", view, still | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
  if (const std::optional<RunnerMenu>& menu = game.menu(); menu && menu->is_shown()) {
    draw_sentence("runner.verdict", to_rect(menu->fine_print()), verdict(game.runner()), colors().text);
    for (const auto& [choice, box] : menu->items()) place_label(key_of(choice), to_rect(box), text(key_of(choice)));
  } else if (game.runner().phase() == Phase::Ready) {
    const std::vector<engine::Binding>& bindings = context_->studio->engine->controls.bindings();
    const auto first_key = [&](Button button) {
      const std::string keys = describe(bindings, action_of(button), /*on_pad=*/false);
      return keys.substr(0, keys.find(", "));
    };
    const ImVec2 center = view.min + view.size() * ImVec2(0.5F, 0.3F) + ImVec2(0, 50);
    draw_sentence("runner.how", Rect::around(center, {view.width() - 32, 40}),
                  text("runner.how", {first_key(Button::Jump), first_key(Button::Left)}), colors().text);
  }
  end_area();
}

bool RunnerScreen::show_problem(Rect view) const {
  begin_area("runner.view", view, still);
  Rect card = Rect::around(view.center(), {std::min(view.width() - 32, 440.0F), 170});
  draw_text(card.take_top(28), text("runner.cannot_play"), colors().text, Font::Bold, Align::Center);
  const Rect below = card.take_bottom(34);
  draw_sentence("runner.problem", card, problem_, colors().muted);
  const std::string label = text("runner.back");
  const bool quits =
      button("runner.back", Rect::around(below.center(), {button_width(label) + 12, 34}), label, Emphasis::Strong);
  end_area();
  return !quits;
}

}  // namespace jumplab::ui
