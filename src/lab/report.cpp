#include "lab/report.h"

#include <array>
#include <cinttypes>
#include <cmath>
#include <cstdio>

namespace jumplab {
namespace {

// The digits past these are the fixed-point format's, not the motion's.
double tidy(double value, double precision) { return std::round(value * precision) / precision + 0.0; }

Json report_lane(const Lane& leader, Hash of_all) {
  constexpr std::array outcomes = {"playing", "dead", "goal"};  // in the order of enum Status
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, of_all.value);
  return {
      {"ticks", leader.ticks()},     {"outcome", outcomes[static_cast<std::size_t>(leader.state().status)]},
      {"hash", hash.data()},         {"coins", leader.coins().size()},
      {"deaths", leader.deaths()},   {"saved", leader.tally().saved()},
      {"lost", leader.tally().lost},
  };
}

}  // namespace

Json report_motion(const Lane& lane) {
  const State& state = lane.state();
  const double tick_rate = lane.tick_rate();
  return {
      {"x", tidy(state.position.x.to_double(), 1e6)},
      {"y", tidy(state.position.y.to_double(), 1e6)},
      {"vx", tidy(state.velocity.x.to_double() * tick_rate, 1e5)},
      {"vy", tidy(state.velocity.y.to_double() * tick_rate, 1e5)},
      {"grounded", state.grounded},
  };
}

Json report_result(const Session& session) { return report_lane(session.lane(session.leader()), session.hash()); }

Json report_result(const Run& run) {
  Json json = report_lane(run.lane(), run.lane().hash());
  json["coins"] = run.score();
  json["distance"] = run.distance();
  return json;
}

Json report_measurements(const Measurements& measured) {
  Json json;
  for (const Figure& figure : figures()) {
    const std::optional<double>& value = measured.*figure.field;
    if (!value) {
      json[figure.key] = nullptr;
    } else {
      json[figure.key] = figure.decimals == 0 ? Json(std::lround(*value)) : Json(tidy(*value, 1e4));
    }
  }
  return json;
}

}  // namespace jumplab
