#include "ui/panel.h"

#include "text/strings.h"
#include "ui/exports.h"
#include "ui/measured_table.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr std::array tab_keys = {"tab.tune", "tab.compare", "tab.experiments", "tab.blind"};

Rect head_row(const char* id, Rect box) {
  begin_area(id, box, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  return box;
}

// Returns true when it is clicked.
bool experiment_card(const std::string& id, const std::string& title, const std::string& explanation, bool chosen) {
  const float width = ImGui::GetContentRegionAvail().x - 2 * Columns::margin;
  Rect card = next_row(32 + (chosen ? paragraph_height(explanation, width) + 8 : 0));
  const Pointer pointer = sense(id, card);
  if (chosen || pointer.hovered) fill(card, faded(colors().accent, chosen ? 0.1F : 0.05F));
  fill(Rect(card).take_top(1), colors().line);
  card = card.inset(Columns::margin, 0);
  Rect heading = card.take_top(32);
  draw_icon(heading.take_right(12).center(), Icon::Play, chosen ? colors().accent : colors().muted);
  draw_text(heading, title, chosen ? colors().accent : colors().text, Font::Bold);
  card.take_bottom(8);
  if (chosen) draw_paragraph(card, explanation, colors().text);
  return pointer.clicked;
}

}  // namespace

void Panel::show(Context& context, Rect box) {
  if (!context.is_blind()) show_tabs(context, box.take_top(38));
  if (context.experiment != nullptr || bench_) {
    const Rect row = head_row("panel.back", box.take_top(38)).inset(Columns::margin, 5);
    const char* key = bench_ ? "panel.leave_bench" : "panel.leave_experiment";
    if (button("leave", row, text(key), Emphasis::Strong)) {
      context.return_to_own_lanes();
      bench_.reset();
    }
    end_area();
  }
  if (tab_ != Tab::Blind && !bench_) show_lane_menus(context, box.take_top(40), Columns(box, context.lane_count()));

  // Each tab keeps its own scroll position.
  const Columns columns(box, context.lane_count());
  begin_area(bench_ ? "panel.bench" : tab_keys[static_cast<std::size_t>(tab_)], box, 0, "panel");
  if (bench_) {
    bench_->show_readings();
  } else if (tab_ == Tab::Tune) {
    list_.show_all(context, columns, trim(search_));
    show_measured(context, columns);
  } else if (tab_ == Tab::Compare) {
    show_comparison(context, columns);
  } else if (tab_ == Tab::Experiments) {
    show_experiments(context, columns);
  } else {
    blind_.show(context);
  }
  end_area();
}

void Panel::show_tabs(Context& context, Rect row) {
  row = head_row("panel.tabs", row);
  fill(row.take_bottom(1), colors().line);
  row = row.inset(4, 0);
  const auto history_button = [&](const char* id, bool possible, Icon icon) {
    const Emphasis emphasis = possible && !bench_ ? Emphasis::Quiet : Emphasis::Disabled;
    return button(id, row.take_right(28).inset(0, 5), "", emphasis, icon);
  };
  if (history_button("redo", context.lab().can_redo(), Icon::Redo)) context.lab().redo();
  if (history_button("undo", context.lab().can_undo(), Icon::Undo)) context.lab().undo();

  const Font face = row.width() < 270 ? Font::Small : Font::Regular;
  float words = 0;
  for (const char* key : tab_keys) words += text_width(text(key), face);
  const float padding = std::min(18.0F, (row.width() - words) / tab_keys.size());
  for (std::size_t index = 0; index < tab_keys.size(); ++index) {
    const Tab tab = static_cast<Tab>(index);
    Rect box = row.take_left(text_width(text(tab_keys[index]), face) + std::max(padding, 0.0F));
    const Pointer pointer = sense(tab_keys[index], box);
    draw_text(box, text(tab_keys[index]), tab == tab_ || pointer.hovered ? colors().text : colors().muted, face,
              Align::Center);
    if (tab == tab_) fill(box.take_bottom(2).inset(4, 0), colors().accent);
    if (!pointer.clicked) continue;
    tab_ = tab;
    bench_.reset();
    if (tab == Tab::Blind) context.return_to_own_lanes();
  }
  end_area();
}

void Panel::show_lane_menus(Context& context, Rect row, const Columns& columns) {
  row = head_row("panel.lanes", row).inset(0, 5);
  Rect label = columns.label(row);
  const bool room_for_more = context.lane_count() < max_lanes;
  const bool searchable = tab_ == Tab::Tune;
  const Rect add = searchable ? label.take_right(room_for_more ? 30 : 0) : label;
  if (searchable) {
    if (!search_.empty() && button("search.clear", label.take_right(22), "", Emphasis::Quiet, Icon::Close))
      search_.clear();
    label.take_right(4);
    text_field("search", label, search_, text("panel.search"));
  }
  const bool adds = room_for_more && button("add_lane", add, searchable ? "" : text("panel.add_lane"), Emphasis::Normal,
                                            searchable ? Icon::Plus : Icon::None);

  // A menu can add or remove a lane, so the count is read again each time.
  for (int lane = 0; lane < context.lane_count(); ++lane) {
    Rect cell = columns.cell(row, lane);
    cell.min.x -= 5;
    menu_.show(context, lane, cell);
  }
  if (adds) context.lab().duplicate(context.lane_count() - 1);
  end_area();
}

void Panel::show_measured(Context& context, const Columns& columns) {
  if (!fold("panel.measured", measured_open_, fold_row())) return;
  draw_measured_table(context, columns, next_row(measured_table_height()));
  export_buttons(context);
}

void Panel::show_comparison(Context& context, const Columns& columns) {
  if (fold("compare.differences", differences_open_, fold_row())) list_.show_differences(context, columns);
  show_measured(context, columns);
  if (fold("compare.presses", tally_open_, fold_row())) show_tally(context, columns);
}

void Panel::show_experiments(Context& context, const Columns& columns) {
  if (context.experiment == nullptr) paragraph_row(text("experiments.intro"), colors().muted);
  const Experiment* chosen = nullptr;
  for (const Experiment& experiment : experiments()) {
    const std::string id = "experiment." + std::string(experiment.key);
    if (experiment_card(id, experiment.title(), experiment.explanation(), &experiment == context.experiment))
      chosen = &experiment;
  }
  const bool opens_bench = experiment_card("experiment.bench", text("experiment.bench"), "", false);
  engine_list_.show_group(context, columns, Group::Engine);
  engine_list_.show_group(context, columns, Group::Mistakes);

  if (opens_bench) bench_.emplace();
  if (chosen == nullptr) return;
  context.experiment = chosen;
  context.borrowed.emplace(chosen->recording());
}

}  // namespace jumplab::ui
