#include "ui/parameter_row.h"

#include <algorithm>

#include "tuning/launch.h"
#include "tuning/settings.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr std::string_view speed_key = "launch_speed";
constexpr std::string_view gravity_key = "gravity";

bool is_launch_view(const Parameter& entry) { return entry.key == speed_key || entry.key == gravity_key; }

double value_of(const Parameter& entry, const Tuning& tuning) {
  if (entry.key == speed_key) return launch_of(tuning).speed;
  if (entry.key == gravity_key) return launch_of(tuning).gravity;
  return tuning[entry.id];
}

std::optional<Param> switch_in_row(const Parameter& entry) {
  if (entry.switched_by && !has_own_row(parameter(*entry.switched_by))) return entry.switched_by;
  return std::nullopt;
}

// Goes the way of `--set`, so a value that is given turns its mechanic on. Throws InputError.
void set_from_text(Context& context, int lane, const Parameter& entry, const std::string& value) {
  const Setting setting{std::string(entry.key), value};
  context.edit(lane, with_settings(context.tuning(lane), {&setting, 1}));
}

bool differs_between(const Parameter& entry, const Tuning& a, const Tuning& b) {
  if (a.uses(entry.id) != b.uses(entry.id)) return switch_in_row(entry).has_value();
  return a.uses(entry.id) && std::abs(value_of(entry, a) - value_of(entry, b)) > (is_launch_view(entry) ? 1e-3 : 0);
}

// What the asked value comes to in the simulation, in as many words as there is room for.
std::string aside_for(Context& context, int lane, const Parameter& entry, float room) {
  std::vector<std::string> wordings;
  if (entry.unit == Unit::Seconds && !entry.is_cosmetic()) {
    const int ticks = to_ticks(context.tuning(lane), context.tuning(lane)[entry.id]);
    wordings = {text(ticks == 1 ? "ticks.one" : "ticks.many", {ticks}), text("panel.ticks_short", {ticks})};
  } else if (entry.key == parameter(Param::JumpHeight).key) {
    const std::string height = format_fixed(context.measured(lane).full_jump_height.value_or(0), 2);
    wordings = {text("panel.reaches", {height}), text("panel.reaches_short", {height})};
  }
  const auto fits =
      std::ranges::find_if(wordings, [&](const std::string& words) { return text_width(words, Font::Small) <= room; });
  return fits == wordings.end() ? "" : *fits;
}

void number_cell(Context& context, int lane, const Parameter& entry, Rect cell) {
  const Tuning tuning = context.tuning(lane);
  const bool used = tuning.uses(entry.id);
  const double value = value_of(entry, tuning);
  Rect top = cell.take_top(21);
  top.take_top(3);

  if (const std::optional<Param> mechanic = switch_in_row(entry)) {
    if (toggle(lane_id(lane, parameter(*mechanic).key), top.take_left(toggle_width), used, colors().lane(lane))) {
      context.edit(lane, Tuning(tuning).set(*mechanic, used ? 0 : 1));
    }
  }

  int decimals = value < 100 ? 2 : 0;
  if (entry.unit == Unit::Seconds) decimals = 3;
  const std::string shown = used ? format_number(value, decimals) : text("panel.off");
  const std::string aside = used ? aside_for(context, lane, entry, top.width() - text_width(shown) - 12) : "";
  const std::string exact = format_number(value, is_launch_view(entry) ? 3 : 6);
  const std::string id = lane_id(lane, entry.key);
  if (const auto typed = typed_value(id + ".value", top, shown, aside, exact, used ? colors().text : colors().muted)) {
    context.host->dismiss();  // a complaint about the last try would seem to be about this one
    context.attempt([&] { set_from_text(context, lane, entry, *typed); });
  }

  if (const auto dragged =
          slider(id, cell, value, entry.range, used ? colors().lane(lane) : faded(colors().muted, 0.45F))) {
    try {
      set_from_text(context, lane, entry, format_number(*dragged));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // A launch that no height and rise time can give: the knob waits at the last one that could.
    }
  }
}

std::string choice_label(const Parameter& entry, double value) { return text("choice." + format_value(entry, value)); }

void choice_cell(Context& context, int lane, const Parameter& entry, Rect cell) {
  const std::string id = lane_id(lane, entry.key);
  const double current = context.tuning(lane)[entry.id];
  const bool clicked = button(id, cell, choice_label(entry, current), Emphasis::Normal, Icon::ChevronDown);
  if (!begin_menu(id + ".menu", cell, clicked, 220)) return;
  for (double value = 0; const std::string_view choice : entry.choices) {
    if (menu_item("choice." + std::string(choice), next_row(menu_row_height), choice_label(entry, value), {},
                  value == current)) {
      context.edit(lane, Tuning(context.tuning(lane)).set(entry.id, value));
    }
    ++value;
  }
  end_menu();
}

void switch_cell(Context& context, int lane, const Parameter& entry, Rect cell) {
  const bool on = context.tuning(lane).is_on(entry.id);
  if (toggle(lane_id(lane, entry.key), cell, on, colors().lane(lane), text(on ? "panel.on" : "panel.off"))) {
    context.edit(lane, Tuning(context.tuning(lane)).set(entry.id, on ? 0 : 1));
  }
}

// `tuning`, with the row's values taken from `source`.
Tuning with_row_of(const Tuning& source, Tuning tuning, const Parameter& entry) {
  std::vector<Param> ids{entry.id};
  if (is_launch_view(entry)) ids = {Param::JumpHeight, Param::TimeToApex};
  if (const std::optional<Param> mechanic = switch_in_row(entry)) ids.push_back(*mechanic);
  for (const Param id : ids) tuning.set(id, source[id]);
  return tuning;
}

// Likewise, but from a switch's row it takes the whole mechanic.
Tuning with_mechanic_of(const Tuning& source, Tuning tuning, const Parameter& entry) {
  for (const Parameter& other : parameters()) {
    if (other.switched_by == entry.id) tuning.set(other.id, source[other.id]);
  }
  return with_row_of(source, tuning, entry);
}

void copy_button(Context& context, int lane, const Parameter& entry, Rect cell) {
  const auto copied = [&](int other) { return with_mechanic_of(context.tuning(lane), context.tuning(other), entry); };
  bool changes_any = false;
  for (int other = 0; other < context.lane_count(); ++other) changes_any |= copied(other) != context.tuning(other);
  const std::string label =
      context.lane_count() == 2 ? text("panel.copy_to", {look_of(1 - lane).letter}) : text("panel.copy_to_all");
  if (!button(lane_id(lane, entry.key) + ".copy", cell, label, changes_any ? Emphasis::Normal : Emphasis::Disabled))
    return;
  for (int other = 0; other < context.lane_count(); ++other) context.edit(other, copied(other));
}

void details(Context& context, const Columns& columns, const Parameter& entry) {
  std::string help(entry.help);
  if (const std::optional<Param> mechanic = switch_in_row(entry)) help.append(" ").append(parameter(*mechanic).help);
  paragraph_row(help, colors().muted);

  const Rect row = next_row(32).inset(0, 4);
  if (entry.unit != Unit::Switch && entry.unit != Unit::Choice) {
    draw_text(columns.label(row), text("panel.range", {entry.range.min, entry.range.max}), colors().muted, Font::Small);
  }
  for (int lane = 0; lane < context.lane_count(); ++lane) {
    const NamedTuning named = context.lab().named(lane);
    const Tuning reset = with_row_of(context.shelf.origin_of(named.name), named.tuning, entry);
    const Emphasis emphasis = reset == named.tuning ? Emphasis::Disabled : Emphasis::Normal;
    if (button(lane_id(lane, entry.key) + ".reset", columns.cell(row, lane), text("panel.reset"), emphasis))
      context.edit(lane, reset);
  }
  if (context.lane_count() == 1) return;
  const Rect copies = next_row(32).inset(0, 4);
  for (int lane = 0; lane < context.lane_count(); ++lane) copy_button(context, lane, entry, columns.cell(copies, lane));
}

}  // namespace

bool has_own_row(const Parameter& entry) {
  return std::ranges::count(parameters(), std::optional(entry.id), &Parameter::switched_by) != 1;
}

bool lanes_differ_in(const Context& context, const Parameter& entry) {
  return std::ranges::any_of(context.lab().session().lanes(), [&](const Lane& lane) {
    return differs_between(entry, context.tuning(0), lane.tuning());
  });
}

const Parameter* launch_view_of(const Parameter* entry) {
  static const std::array words = {text("launch.speed"), text("launch.speed_help"), text("launch.gravity"),
                                   text("launch.gravity_help")};
  static const Parameter speed{Param::JumpHeight, speed_key, Group::Jump, Unit::Speed, {1, 100, 0.1, 2}, 0, 0, {},
                               words[0],          words[1],  {}};
  static const Parameter gravity{Param::TimeToApex, gravity_key, Group::Jump, Unit::Rate, {1, 500, 0.5, 3}, 0, 0, {},
                                 words[2],          words[3],    {}};
  if (entry->id == speed.id) return &speed;
  return entry->id == gravity.id ? &gravity : entry;
}

void parameter_row(Context& context, const Columns& columns, const Parameter& entry, std::string_view& expanded) {
  const bool is_number = entry.unit != Unit::Switch && entry.unit != Unit::Choice;
  const Rect row = next_row(is_number ? 38 : 30);
  const bool differs = lanes_differ_in(context, entry);
  if (differs) {
    fill(row, colors().differs);
    fill(Rect(row).take_left(3), colors().coin);
  }

  Rect label = columns.label(row).inset(0, 3);
  const Pointer pointer = sense("help." + std::string(entry.key), label);
  if (pointer.clicked) expanded = expanded == entry.key ? std::string_view{} : entry.key;
  const bool lit = pointer.hovered || expanded == entry.key;
  const Rect mark = Rect::around(Rect(label).take_right(14).center(), {14, 14});
  label.take_right(15);
  canvas().AddCircleFilled(mark.center(), 7, lit ? colors().accent : faded(colors().muted, 0.14F));
  draw_text(mark, "?", lit ? colors().on_accent : colors().muted, Font::Small, Align::Center);
  if (is_number) draw_text(label.take_bottom(14), symbol_of(entry.unit), colors().muted, Font::Small);
  draw_text(label, entry.label, colors().text, differs ? Font::Bold : Font::Regular);

  for (int lane = 0; lane < context.lane_count(); ++lane) {
    const Rect cell = columns.cell(row, lane);
    if (is_number) number_cell(context, lane, entry, cell);
    if (entry.unit == Unit::Switch) switch_cell(context, lane, entry, cell);
    if (entry.unit == Unit::Choice) choice_cell(context, lane, entry, cell.inset(0, 3));
  }
  if (expanded == entry.key) details(context, columns, entry);
}

}  // namespace jumplab::ui
