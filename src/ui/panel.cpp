#include "ui/panel.h"

#include "text/strings.h"
#include "ui/parameter_row.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

bool matches(const Parameter& entry, std::string_view search) {
  std::string words = std::string(entry.key) + ' ' + std::string(entry.label) + ' ' + std::string(entry.help);
  if (entry.switched_by) words.append(" ").append(parameter(*entry.switched_by).label);
  return lower_case(words).find(lower_case(trim(search))) != std::string::npos;
}

// A heading that folds what is under it.
void heading(const std::string& key, Rect row, bool& open) {
  if (sense(key, row).clicked) open = !open;
  row.take_left(Columns::margin - 3);
  draw_icon(row.take_left(14).center(), open ? Icon::ChevronDown : Icon::ChevronRight, colors().muted);
  draw_text(row.inset(4, 0), text(key), colors().text, Font::Bold);
}

Rect heading_row() {
  const Rect row = next_row(30);
  fill(Rect(row).take_top(1), colors().line);
  return row;
}

}  // namespace

void Panel::show(Context& context, Rect box) {
  const Columns columns(box, context.lane_count());
  show_head(context, columns, box.take_top(78));

  begin_area("panel", box);
  bool any = false;
  for (std::size_t group = 0; group < open_.size(); ++group)
    any |= show_group(context, columns, static_cast<Group>(group));
  if (!any)
    draw_text(next_row(40), text("panel.no_match", {quote(search_)}), colors().muted, Font::Regular, Align::Center);
  show_measured(context, columns);
  end_area();
}

void Panel::show_head(Context& context, const Columns& columns, Rect box) {
  begin_area("panel.head", box, ImGuiWindowFlags_NoScrollbar);
  box = box.inset(0, 6);
  Rect tools = box.take_top(28).inset(Columns::margin, 0);
  const auto history_button = [&](const char* id, bool possible, Icon icon) {
    return button(id, tools.take_right(30), "", possible ? Emphasis::Quiet : Emphasis::Disabled, icon);
  };
  if (history_button("redo", context.lab.can_redo(), Icon::Redo)) context.lab.redo();
  if (history_button("undo", context.lab.can_undo(), Icon::Undo)) context.lab.undo();
  tools.take_right(6);
  if (!search_.empty() && button("search.clear", tools.take_right(28), "", Emphasis::Quiet, Icon::Close))
    search_.clear();
  text_field("search", tools, search_, text("panel.search"));

  const Rect lanes = box.take_bottom(30);
  draw_text(columns.label(lanes), text("panel.tunings"), colors().muted);
  for (int lane = 0; lane < context.lane_count(); ++lane) {
    Rect cell = columns.cell(lanes, lane);
    cell.min.x -= 5;
    menu_.show(context, lane, cell);
  }
  end_area();
}

// Returns false when the search leaves nothing of the group.
bool Panel::show_group(Context& context, const Columns& columns, Group group) {
  const bool searching = !trim(search_).empty();
  std::vector<const Parameter*> rows;
  for (const Parameter& entry : parameters()) {
    if (entry.group != group || !has_own_row(entry)) continue;
    const Parameter& other_view = launch_view_of(entry);
    if (!searching) rows.push_back(launch_view_ ? &other_view : &entry);
    if (searching && matches(entry, search_)) rows.push_back(&entry);
    if (searching && &other_view != &entry && matches(other_view, search_)) rows.push_back(&other_view);
  }
  if (rows.empty()) return false;

  bool found_by_search = true;
  bool& open = searching ? found_by_search : open_[static_cast<std::size_t>(group)];
  Rect row = heading_row();
  if (group == Group::Jump && open && !searching) {
    const std::array views = {text("panel.by_height"), text("panel.by_launch")};
    const Rect box = row.take_right(236).inset(6, 4);
    launch_view_ = segments("jump_view", box, views, launch_view_ ? 1 : 0).value_or(launch_view_) == 1;
  }
  heading(std::string(key_of(group)), row, open);
  if (!open) return true;
  for (const Parameter* entry : rows) parameter_row(context, columns, *entry, expanded_);
  next_row(4);
  return true;
}

void Panel::show_measured(Context& context, const Columns& columns) {
  heading("panel.measured", heading_row(), measured_open_);
  if (!measured_open_) return;
  for (const Figure& figure : figures()) {
    const Rect row = next_row(22);
    draw_text(columns.label(row), figure.label(), colors().text, Font::Small);
    for (int lane = 0; lane < context.lane_count(); ++lane) {
      const std::string value = figure.format(context.measured(lane));
      Rect cell = columns.cell(row, lane);
      draw_text(cell.take_left(text_width(value) + 5), value, colors().text);
      if (context.measured(lane).*figure.field) draw_text(cell, figure.unit, colors().muted, Font::Small);
    }
  }
  next_row(8);
}

}  // namespace jumplab::ui
