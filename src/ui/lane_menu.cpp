#include "ui/lane_menu.h"

#include "formats/tuning_json.h"
#include "text/strings.h"
#include "tuning/presets.h"
#include "ui/lane_title.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

std::string file_name_for(std::string_view name) {
  std::string file = lower_case(name);
  std::ranges::replace_if(
      file, [](char letter) { return std::string_view(" ./\\:*?\"<>|").find(letter) != std::string_view::npos; }, '-');
  return file + ".json";
}

// Lays a menu's items out several to a row.
class MenuGrid {
 public:
  explicit MenuGrid(int columns) : columns_(columns) {}

  Rect next() {
    if (left_ == 0) {
      row_ = next_row(menu_row_height);
      left_ = columns_;
    }
    return row_.take_left(row_.width() / static_cast<float>(left_--));
  }

  bool command(const char* key) { return menu_item(key, next(), text(key)); }

 private:
  int columns_;
  int left_ = 0;
  Rect row_;
};

// Under the list is what there is to say of the preset being pointed at, or else of the lane's own.
void list_presets(Context& context, int lane) {
  menu_heading(text("menu.presets"));
  const Preset* described = find_preset(context.lab().named(lane).name);
  MenuGrid grid(2);
  float tallest = 0;
  for (const Preset& each : presets()) {
    const bool chosen = each.named == context.lab().named(lane);
    if (menu_item("preset." + std::string(each.key), grid.next(), each.named.name, {}, chosen))
      context.lab().load(lane, each.named);
    if (ImGui::IsItemHovered()) described = &each;
    tallest = std::max(tallest, paragraph_height(each.about(), ImGui::GetContentRegionAvail().x - 32));
  }
  const Rect plate = next_row(tallest + 16).inset(4, 2);  // of one height, so that the menu holds still
  fill(plate, colors().field, 6);
  const std::string about = described != nullptr ? described->about() : text("menu.point_at_preset");
  draw_paragraph(plate.inset(10, 0), about, colors().text);
  place_label("preset.about", plate, about);
}

void offer_files(Context& context, int lane) {
  const NamedTuning named = context.lab().named(lane);
  menu_heading(text("menu.json"));
  MenuGrid grid(3);
  if (grid.command("menu.download"))
    context.attempt([&] { context.host->save_file(file_name_for(named.name), tuning_to_json(named)); });
  if (grid.command("menu.copy")) context.host->copy(tuning_to_json(named), text("notice.tuning_copied"));
  if (grid.command("menu.open")) context.host->pick_file();
}

// Last in the menu, because the lane may be gone afterwards.
void offer_arranging(Context& context, int lane) {
  Lab& lab = context.lab();
  const int count = context.lane_count();
  const NamedTuning named = lab.named(lane);
  menu_heading(text("menu.lane"));
  MenuGrid grid(3);
  const Tuning& origin = context.shelf.origin_of(named.name);
  if (named.tuning != origin && grid.command("menu.reset")) lab.load(lane, {named.name, origin});
  for (int other = 0; other < count; ++other) {
    const std::string letter = look_of(other).letter;
    if (other != lane && menu_item("menu.swap." + letter, grid.next(), text("menu.swap", {letter})))
      lab.swap(lane, other);
  }
  if (count < max_lanes && grid.command("menu.duplicate")) lab.duplicate(lane);
  if (count > 1 && grid.command("menu.remove")) lab.remove(lane);
}

}  // namespace

void LaneMenu::show(Context& context, int lane, Rect box) {
  const std::string id = lane_id(lane, "menu");
  const bool clicked = button(id, box, "");
  Rect face = box;
  draw_badge(face.take_left(30).center(), lane);
  if (face.width() > 80) draw_icon(face.take_right(16).center() - ImVec2(3, 0), Icon::ChevronDown, colors().muted);
  draw_text(face, lane_name(context, lane), colors().text, Font::Bold);

  if (clicked) {
    context.chosen_lane = lane;
    context.shelf.refresh();
    name_ = context.lab().named(lane).name;
    if (find_preset(name_) != nullptr) name_.clear();
    doomed_.clear();
  }
  if (!begin_menu(id + ".open", box, clicked, 350)) return;
  list_presets(context, lane);
  list_saved(context, lane);
  offer_saving(context, lane);
  offer_files(context, lane);
  offer_arranging(context, lane);
  end_menu();
}

void LaneMenu::list_saved(Context& context, int lane) {
  menu_heading(text("menu.saved"));
  std::optional<std::string> to_delete;
  for (const NamedTuning& saved : context.shelf.tunings()) {
    Rect row = next_row(menu_row_height);
    const std::string id = "saved." + saved.name;
    if (doomed_ == saved.name) {
      const std::string sure = text("menu.delete");
      if (button(id + ".delete", row.take_right(button_width(sure)).inset(0, 2), sure, Emphasis::Strong))
        to_delete = saved.name;
    } else if (button(id + ".delete", row.take_right(menu_row_height), "", Emphasis::Quiet, Icon::Close)) {
      doomed_ = saved.name;
    }
    if (menu_item(id, row, saved.name, {}, saved == context.lab().named(lane))) context.lab().load(lane, saved);
  }
  if (to_delete) context.attempt([&] { context.shelf.remove(*to_delete); });

  for (const std::string& problem : context.shelf.problems()) {
    const std::string message = text("menu.unreadable", {problem});
    draw_paragraph(next_row(paragraph_height(message, 260) + 8).inset(8, 0), message, colors().danger);
  }
}

void LaneMenu::offer_saving(Context& context, int lane) {
  Rect row = next_row(36).inset(6, 4);
  const std::string label = text(context.shelf.find(trim(name_)) != nullptr ? "menu.replace" : "menu.save");
  const bool clicked = button("menu.save", row.take_right(button_width(label)), label, Emphasis::Strong);
  row.take_right(6);
  const bool entered = text_field("menu.name", row, name_, text("menu.name_hint"));
  if (!clicked && !entered) return;
  context.attempt([&] {
    const NamedTuning named{checked_name(name_), context.tuning(lane)};
    if (find_preset(named.name) != nullptr) throw InputError("error.name_is_preset", {quote(named.name)});
    context.shelf.save(named);
    context.lab().load(lane, named);
    context.host->notify(text("notice.saved", {quote(named.name)}), Tone::Info);
    ImGui::CloseCurrentPopup();
  });
}

}  // namespace jumplab::ui
