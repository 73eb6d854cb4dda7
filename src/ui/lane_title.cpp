#include "ui/lane_title.h"

#include "text/strings.h"
#include "tuning/presets.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

Color plate() { return faded(colors().panel, 0.9F); }

// Takes a plate from one end of the row, if there is room for it.
bool add_plate(Rect& row, const std::string& id, const std::string& words, Align side, Color color, Color background) {
  const float width = text_width(words, Font::Small) + 16;
  if (width > row.width()) return false;
  const Rect box = side == Align::Left ? row.take_left(width + 5) : row.take_right(width + 5);
  const Rect face = Rect::around(box.center() + ImVec2(side == Align::Left ? -2.5F : 2.5F, 0), {width, 22});
  fill(face, background, 6);
  draw_text(face, words, color, Font::Small, Align::Center);
  place_label(id, face, words);
  return true;
}

void show_name(Context& context, int lane, Rect& row) {
  const bool leads = context.lab().session().leader() == lane;
  const std::string name = lane_name(context, lane);
  const std::string role = context.lane_count() == 1 ? "" : text(leads ? "lane.leads" : "lane.follows");
  const float role_width = role.empty() ? 0 : text_width(role, Font::Small) + 8;
  Rect box = row.take_left(text_width(name, Font::Bold) + role_width + 40);
  row.take_left(5);

  const Pointer pointer = sense(lane_id(lane, "lead"), box);
  if (pointer.clicked && !leads) context.lab().lead(lane);
  fill(box, pointer.hovered && !leads ? colors().field : plate(), 7);
  draw_badge(box.take_left(28).center(), lane);
  box = box.inset(2, 0);
  const std::string shown_role = pointer.hovered && !leads ? text("lane.lead") : role;
  draw_text(box.take_right(role_width + 4), shown_role, leads || pointer.hovered ? colors().lane(lane) : colors().muted,
            Font::Small, Align::Center);
  draw_text(box, name, colors().text, Font::Bold);
}

}  // namespace

std::string lane_name(const Context& context, int lane) {
  const NamedTuning named = context.lab().named(lane);
  const bool stored = context.shelf.find(named.name) != nullptr || find_preset(named.name) != nullptr;
  return stored && named.tuning != context.shelf.origin_of(named.name) ? named.name + '*' : named.name;
}

void show_lane_title(Context& context, int lane, Rect& view, bool with_score) {
  Rect row = view.take_top(30).inset(0, 1);
  show_name(context, lane, row);

  // These must be seen, so they go on to another row rather than be left out. There they keep to the
  // right, because the camera keeps the character to the left.
  const auto insist = [&](const char* id, const std::string& words, Color color, Color background) {
    if (add_plate(row, lane_id(lane, id), words, Align::Left, color, background)) return;
    row = view.take_top(25);
    row.max.x = std::max(row.max.x, row.min.x + text_width(words, Font::Small) + 16);
    add_plate(row, lane_id(lane, id), words, with_score ? Align::Right : Align::Left, color, background);
  };
  const std::vector<std::string> mistakes = mistakes_in(context.tuning(lane));
  if (!mistakes.empty()) {
    const std::vector<std::string_view> words(mistakes.begin(), mistakes.end());
    insist("mistake", text("lane.mistake", {join(words)}), colors().on_accent, colors().danger);
  }
  const double asked = context.tuning(lane)[Param::JumpHeight];
  const double reached = context.measured(lane).full_jump_height.value_or(0);
  const bool height_is_the_point = context.experiment != nullptr && context.experiment->is_about_height;
  if (context.tuning(lane).is_on(Param::UseJump) &&
      (height_is_the_point || std::abs(reached - asked) > asked * 0.005)) {
    insist("height", text("lane.height", {format_fixed(asked, 2), format_fixed(reached, 2)}), colors().text, plate());
  }

  const Lane& shown = context.lab().session().lane(lane);
  const Tally& tally = shown.tally();
  if (tally.saved() + tally.lost > 0) {
    add_plate(row, lane_id(lane, "tally"), text("lane.tally", {tally.saved(), tally.lost}),
              with_score ? Align::Right : Align::Left, colors().muted, plate());
  }
  if (!with_score || context.experiment != nullptr) return;
  add_plate(row, lane_id(lane, "score"), text("lane.score", {shown.coins().size(), shown.deaths()}), Align::Right,
            colors().muted, plate());
}

}  // namespace jumplab::ui
