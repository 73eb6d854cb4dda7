#include "ui/parameter_list.h"

#include "text/strings.h"
#include "ui/parameter_row.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

bool matches(const Parameter& entry, std::string_view search) {
  std::string words = std::string(entry.key) + ' ' + std::string(entry.label) + ' ' + std::string(entry.help);
  if (entry.switched_by) words.append(" ").append(parameter(*entry.switched_by).label);
  return lower_case(words).find(lower_case(search)) != std::string::npos;
}

// The values of a mechanic that no lane has on are left out, unless their row holds its switch.
bool is_in_use(const Context& context, const Parameter& entry) {
  if (!entry.switched_by || !has_own_row(parameter(*entry.switched_by))) return true;
  return std::ranges::any_of(context.lab().session().lanes(),
                             [&](const Lane& lane) { return lane.tuning().uses(entry.id); });
}

std::vector<const Parameter*> rows_where(auto&& wanted) {
  std::vector<const Parameter*> rows;
  for (const Parameter& entry : parameters()) {
    if (has_own_row(entry) && wanted(entry)) rows.push_back(&entry);
  }
  return rows;
}

}  // namespace

Rect fold_row() {
  const Rect row = next_row(30);
  fill(Rect(row).take_top(1), colors().line);
  return row;
}

bool fold(const std::string& key, bool& open, Rect row) {
  if (sense(key, row).clicked) open = !open;
  row.take_left(Columns::margin - 3);
  draw_icon(row.take_left(14).center(), open ? Icon::ChevronDown : Icon::ChevronRight, colors().muted);
  draw_text(row.inset(4, 0), text(key), colors().text, Font::Bold);
  return open;
}

void ParameterList::show_all(Context& context, const Columns& columns, std::string_view search) {
  if (search.empty()) {
    for (int group = 0; group < static_cast<int>(Group::Count); ++group)
      show_group(context, columns, static_cast<Group>(group));
    return;
  }
  std::vector<const Parameter*> rows;
  for (const Parameter* entry : rows_where([](const Parameter&) { return true; })) {
    const Parameter* other_view = launch_view_of(entry);
    if (matches(*entry, search)) rows.push_back(entry);
    if (other_view != entry && matches(*other_view, search)) rows.push_back(other_view);
  }
  if (rows.empty()) paragraph_row(text("panel.no_match", {quote(search)}), colors().muted);
  show_rows(context, columns, rows);
}

void ParameterList::show_group(Context& context, const Columns& columns, Group group) {
  bool open = open_.has(group);
  Rect row = fold_row();
  if (group == Group::Jump && open) {
    const std::array views = {text("panel.by_height"), text("panel.by_launch")};
    const int chosen = launch_view_ ? 1 : 0;
    launch_view_ = segments("jump_view", row.take_right(236).inset(6, 4), views, chosen).value_or(chosen) == 1;
  }
  const auto hides_a_difference = [&](const Parameter& entry) {
    return entry.group == group && lanes_differ_in(context, entry);
  };
  if (!open && std::ranges::any_of(parameters(), hides_a_difference)) {
    fill(row, colors().differs);
    fill(Rect(row).take_left(3), colors().coin);
  }
  open_ = fold(std::string(key_of(group)), open, row) ? open_ | Flags<Group>{group} : open_.without({group});
  if (!open) return;
  std::vector<const Parameter*> rows =
      rows_where([&](const Parameter& entry) { return entry.group == group && is_in_use(context, entry); });
  for (const Parameter*& entry : rows) entry = launch_view_ ? launch_view_of(entry) : entry;
  show_rows(context, columns, rows);
}

void ParameterList::show_differences(Context& context, const Columns& columns) {
  // A row must not vanish from under the pointer as its slider passes the other lane's value.
  if (!ImGui::IsAnyItemActive()) differing_.reset();
  const std::vector<const Parameter*> rows = rows_where([&](const Parameter& entry) {
    const auto index = static_cast<std::size_t>(entry.id);
    return differing_.set(index, differing_[index] || lanes_differ_in(context, entry))[index];
  });
  if (rows.empty()) paragraph_row(text(context.lane_count() > 1 ? "compare.same" : "compare.alone"), colors().muted);
  show_rows(context, columns, rows);
}

void ParameterList::show_rows(Context& context, const Columns& columns, const std::vector<const Parameter*>& rows) {
  for (const Parameter* entry : rows) parameter_row(context, columns, *entry, expanded_);
  next_row(4);
}

}  // namespace jumplab::ui
