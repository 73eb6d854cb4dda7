#include "ui/blind_panel.h"

#include "ui/columns.h"
#include "ui/lane_title.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr std::array round_counts = {BlindTest::fewest_rounds, 10, 20};

Rect padded_row(float height) { return next_row(height).inset(Columns::margin, 4); }

// Both tunings start from the same place, so neither has the easier part of the level.
void play_place(Context& context, BlindTest& test, int place) {
  Lab& lab = context.lab();
  lab.load(0, {text("blind.place", {place + 1}), test.try_place(place)});
  lab.go_to(lab.station());
}

void start(Context& context, std::array<int, 2> lanes, int rounds) {
  const Lab& own = context.own;
  const Random random(static_cast<std::int64_t>(SDL_GetPerformanceCounter()));
  // A duplicate keeps its original's name, so only the letters may tell the two apart.
  const auto candidate = [&](int lane) {
    return NamedTuning{text("blind.candidate", {look_of(lane).letter, lane_name(context, lane)}),
                       own.named(lane).tuning};
  };
  BlindTest& test = context.blind.emplace(std::array{candidate(lanes[0]), candidate(lanes[1])}, rounds, random);
  context.borrowed.emplace(Recording{{.level = own.level_source(), .lanes = {own.named(0)}}}).go_to(own.station());
  play_place(context, test, 0);
}

void show_round(Context& context, BlindTest& test) {
  draw_text(padded_row(36), text("blind.round", {test.played().size() + 1, test.rounds()}), colors().text, Font::Bold);
  paragraph_row(text("blind.how"), colors().muted);

  const auto halves = [](Rect row) {
    return std::array{row.take_left(row.width() / 2 - 4), row.take_right(row.width() - 8)};
  };
  const std::array try_boxes = halves(padded_row(56));
  const std::array pick_boxes = halves(padded_row(44));
  for (const int place : {0, 1}) {
    const std::string number = std::to_string(place + 1);
    const bool playing = test.place() == place;
    const std::string label = text(playing ? "blind.playing" : "blind.try", {number});
    if (button("blind.try." + number, try_boxes[place == 0 ? 0 : 1], label,
               playing ? Emphasis::Strong : Emphasis::Normal))
      play_place(context, test, place);
    if (!button("blind.pick." + number, pick_boxes[place == 0 ? 0 : 1], text("blind.pick", {number}),
                test.can_pick() ? Emphasis::Normal : Emphasis::Disabled))
      continue;
    test.pick(place);
    return test.finished() ? context.return_to_own_lanes() : play_place(context, test, 0);
  }
  // The row is always there, so that giving up never moves towards a pointer that is about to pick.
  draw_text(padded_row(28), test.can_pick() ? "" : text("blind.try_both"), colors().muted, Font::Small);
  next_row(40);
  if (button("blind.stop", padded_row(40), text("blind.stop"), Emphasis::Quiet)) context.return_to_own_lanes();
}

void show_verdict(Context& context, const BlindTest& test) {
  const int winner = test.picks_of(0) >= test.picks_of(1) ? 0 : 1;
  const std::string percent = test.p_value() < 0.001 ? "< 0.1" : format_number(100 * test.p_value(), 1);
  const std::string headline =
      test.beats_chance() ? text("blind.beats_chance", {test.candidate(winner).name}) : text("blind.no_preference");
  const Rect title = padded_row(36);
  draw_text(title, headline, test.beats_chance() ? colors().success : colors().text, Font::Bold);
  place_label("blind.verdict", title, headline);
  for (const int candidate : {0, 1}) {
    Rect row = next_row(22).inset(Columns::margin, 0);
    const std::string picks = text("blind.picks", {test.picks_of(candidate), test.rounds()});
    place_label("blind.picks." + std::to_string(candidate), row, picks);
    draw_text(row.take_right(text_width(picks)), picks, colors().text);
    draw_text(row, test.candidate(candidate).name, colors().text);
  }
  paragraph_row(text("blind.chance", {percent}), colors().text);

  const auto table_row = [](const std::array<std::string, 3>& cells, std::optional<int> picked) {
    Rect row = next_row(22).inset(Columns::margin, 0);
    draw_text(row.take_left(56), cells[0], colors().muted, Font::Small);
    const float width = row.width() / 2;
    for (const int place : {0, 1}) {
      draw_text(row.take_left(width), cells[place == 0 ? 1 : 2], picked == place ? colors().accent : colors().muted,
                picked == place ? Font::Bold : Font::Small);
    }
  };
  table_row({text("blind.round_heading"), text("blind.place", {1}), text("blind.place", {2})}, std::nullopt);
  for (int number = 1; const BlindTest::Round& round : test.played()) {
    table_row({std::to_string(number++), test.candidate(round.first).name, test.candidate(1 - round.first).name},
              round.picked == round.first ? 0 : 1);
  }
  paragraph_row(text("blind.key"), colors().muted);
  if (button("blind.again", padded_row(40), text("blind.again"))) context.blind.reset();
}

}  // namespace

void BlindPanel::show(Context& context) {
  if (!context.blind) return show_set_up(context);
  if (context.blind->finished()) return show_verdict(context, *context.blind);
  show_round(context, *context.blind);
}

void BlindPanel::show_set_up(Context& context) {
  paragraph_row(text("blind.intro"), colors().text);
  const int count = context.own.session().lane_count();
  if (count < 2) return paragraph_row(text("blind.needs_two"), colors().danger);

  std::vector<std::string> names;
  names.reserve(max_lanes);
  for (int lane = 0; lane < count; ++lane) {
    names.push_back(look_of(lane).letter + (count > 2 ? "" : "  " + lane_name(context, lane)));
  }
  const auto choose = [](const char* key, std::span<const std::string> options, int& chosen) {
    Rect row = padded_row(36);
    draw_text(row.take_left(70), text(key), colors().muted);
    chosen = segments(key, row, options, chosen).value_or(std::min(chosen, static_cast<int>(options.size()) - 1));
  };
  choose("blind.compare", names, lanes_[0]);
  choose("blind.with", names, lanes_[1]);
  std::vector<std::string> lengths;
  lengths.reserve(round_counts.size());
  for (const int rounds : round_counts) lengths.push_back(std::to_string(rounds));
  choose("blind.rounds", lengths, length_);

  const bool possible = lanes_[0] != lanes_[1];
  if (context.own.named(lanes_[0]).tuning == context.own.named(lanes_[1]).tuning) {
    paragraph_row(text(possible ? "blind.identical" : "blind.same_lane"), colors().danger);
  }
  if (button("blind.start", padded_row(44), text("blind.start"), possible ? Emphasis::Strong : Emphasis::Disabled)) {
    start(context, lanes_, round_counts[static_cast<std::size_t>(length_)]);
  }
}

}  // namespace jumplab::ui
