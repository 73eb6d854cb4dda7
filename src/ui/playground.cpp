#include "ui/playground.h"

#include "formats/tuning_json.h"
#include "text/strings.h"
#include "ui/lane_overlay.h"
#include "ui/toolbar.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr float divider = 2;
constexpr float least_above_plots = 170;  // for the toolbar and the lanes

// The panel stands beside the lanes in a wide window, and under them in a tall one.
Rect take_panel(Rect& box, int lanes, bool plots) {
  if (box.width() >= box.height() * (box.width() >= 600 ? 1.0F : 1.5F)) {
    const Rect panel = box.take_right(std::round(std::min(Columns::ideal_width(lanes), box.width() / 2)));
    box.take_right(divider);
    return panel;
  }
  const Rect panel = box.take_bottom(std::round(box.height() * (plots ? 0.2F : 0.36F)));
  box.take_bottom(divider);
  return panel;
}

// Views are stacked, so that distances line up, until that would make them too thin.
std::vector<Rect> split_among(Rect box, std::size_t count) {
  const bool in_pairs = box.height() / static_cast<float>(count) < 150 &&
                        box.width() > (count > 2 ? 1.4F : 2.5F) * box.height() && count > 1;
  const std::size_t rows = in_pairs ? (count + 1) / 2 : count;
  std::vector<Rect> views;
  for (std::size_t row = 0; row < rows; ++row) {
    Rect strip = box.take_top(std::round(box.height() / static_cast<float>(rows - row)));
    strip.take_bottom(divider);
    if (in_pairs && views.size() + 1 < count) {
      views.push_back(strip.take_left(std::round((strip.width() - divider) / 2)));
      strip.take_left(divider);
    }
    views.push_back(strip);
  }
  return views;
}

}  // namespace

void Playground::show(Rect box, float seconds) {
  handle_shortcuts();
  panel_.show(context_, take_panel(box, std::max(2, context_.lane_count()), context_.view.plots.value_or(false)));
  if (CollisionBench* bench = panel_.bench()) {
    worlds_.clear();
    return bench->show_stage(box);
  }
  show_timeline(box);
  if (box.height() > 0) {
    show_lanes(box, seconds);
  } else {
    worlds_.clear();
  }
  if (!ImGui::IsAnyItemActive()) context_.lab().finish_edit();
}

// The lanes come first: the timeline shows as much as leaves them room. Plots that are asked for in
// a window too low for both take the lanes' place.
void Playground::show_timeline(Rect& box) {
  using enum TimelineDock::Detail;
  const float height = box.height();
  const bool plots = context_.view.plots.value_or(height >= 850);
  if (!context_.is_blind()) {
    const auto without_plots = height >= 520 ? Bars : Overview;
    const auto detail = plots ? Plots : without_plots;
    const float wanted = TimelineDock::height(detail, context_.lane_count(), height);
    if (plots && height - wanted < least_above_plots) {
      toolbar(context_, box, plots);
      return dock_.show(context_, box.take_bottom(box.height()), detail);
    }
    dock_.show(context_, box.take_bottom(wanted), detail);
  }
  toolbar(context_, box, plots);
}

void Playground::handle_shortcuts() {
  const ImGuiIO& io = ImGui::GetIO();
  // A slider that is still held would put its value straight back, and cost the redo steps.
  if (io.WantTextInput || ImGui::IsAnyItemActive()) return;
  if (context_.is_blind() || !shows_lanes() || !(io.KeyCtrl || io.KeySuper)) return;
  if (ImGui::IsKeyPressed(ImGuiKey_Y) || (ImGui::IsKeyPressed(ImGuiKey_Z) && io.KeyShift)) return context_.lab().redo();
  if (ImGui::IsKeyPressed(ImGuiKey_Z)) context_.lab().undo();
}

// One world for each lane, or one for all of them.
void Playground::prepare_worlds() {
  const Session& session = context_.lab().session();
  std::vector<std::vector<int>> groups;
  for (int lane = 0; lane < session.lane_count(); ++lane) {
    if (groups.empty() || !context_.view.ghosts) groups.emplace_back();
    groups.back().push_back(lane);
  }
  if (worlds_.size() == groups.size() && worlds_.front().shows(groups.front(), session.level())) return;
  worlds_.clear();
  for (const std::vector<int>& lanes : groups) worlds_.emplace_back(lanes, session.shared_level(), *context_.studio);
}

void Playground::show_lanes(Rect box, float seconds) {
  prepare_worlds();
  const Session& session = context_.lab().session();

  // In a blind test, a zoom that suited the hidden tuning would give it away.
  const float wanted = tiles_to_show(context_.is_blind() ? context_.own.session() : session);
  if (tiles_high_ == 0) tiles_high_ = wanted;
  // Zooming during a drag would move the ground from under the pointer.
  if (!dragging_apex_) tiles_high_ = engine::chase(tiles_high_, wanted, wanted, seconds, 0.12F);

  const Shot shot{session,
                  context_.lab().mode() == Mode::Paused,
                  tiles_high_,
                  seconds,
                  static_cast<float>(context_.lab().transport().speed()),
                  /*audible=*/!context_.lab().is_demo()};
  const std::vector<Rect> views = split_among(box, worlds_.size());
  dragging_apex_ = false;
  for (std::size_t i = 0; i < worlds_.size(); ++i) {
    worlds_[i].update(shot, {to_glm(views[i].min), glm::max(to_glm(views[i].size()), 16.0F)});
    dragging_apex_ |= lane_overlay(context_, shot, worlds_[i], /*with_hint=*/i + 1 == worlds_.size());
  }
}

void Playground::draw_lanes() const {
  for (const LaneWorld& world : worlds_) world.draw();
}

void Playground::open(std::string_view content, bool announce) {
  const int lane = std::min(context_.chosen_lane, context_.own.session().lane_count() - 1);
  context_.own.open(content, lane);
  context_.return_to_own_lanes();
  panel_.close_bench();
  if (!announce) return;
  context_.host->notify(looks_like_json(content) ? text("notice.tuning_opened",
                                                        {quote(context_.lab().named(lane).name), look_of(lane).letter})
                                                 : text("notice.link_opened"),
                        Tone::Info);
}

}  // namespace jumplab::ui
