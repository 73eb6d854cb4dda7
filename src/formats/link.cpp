#include "formats/link.h"

#include <algorithm>
#include <utility>

#include "formats/bytes.h"
#include "formats/envelope.h"
#include "formats/tuning_json.h"
#include "level/level.h"
#include "text/text.h"
#include "tuning/measured_games.h"

// Each writer stands next to its reader. docs/formats.md lists the fields.

namespace jumplab {
namespace {

constexpr std::size_t mask_bits = 7;  // so that a mask is one byte
constexpr int first_command_code = 128;

Param param_numbered(std::uint64_t number) {
  if (number >= param_count) throw InputError("error.link_newer_content");
  return static_cast<Param>(number);
}

// Only the values that differ from `base`, in groups that each open with a mask. A switch that
// differs has only one value left, so its bit says it all.
void write_tuning(ByteWriter& out, const Tuning& tuning, const Tuning& base) {
  std::size_t end = param_count;
  while (end > 0 && tuning[param_numbered(end - 1)] == base[param_numbered(end - 1)]) --end;
  out.count((end + mask_bits - 1) / mask_bits);
  for (std::size_t first = 0; first < end; first += mask_bits) {
    unsigned mask = 0;
    std::vector<double> values;
    for (std::size_t i = first; i < std::min(first + mask_bits, param_count); ++i) {
      const Param id = param_numbered(i);
      if (tuning[id] == base[id]) continue;
      mask |= 1U << (i - first);
      if (parameter(id).unit != Unit::Switch) values.push_back(tuning[id]);
    }
    out.count(mask);
    for (const double value : values) out.decimal(value);
  }
}

Tuning read_tuning(ByteReader& in, Tuning tuning) {
  const auto groups = static_cast<std::size_t>(in.count(127));
  for (std::size_t first = 0; first < groups * mask_bits; first += mask_bits) {
    const std::uint64_t mask = in.number();
    for (std::size_t bit = 0; bit < mask_bits; ++bit) {
      if ((mask >> bit & 1U) == 0) continue;
      const Param id = param_numbered(first + bit);
      tuning.set(id, parameter(id).unit == Unit::Switch ? 1 - tuning[id] : in.decimal());
    }
  }
  return tuning;
}

// What a lane may be stored against: the off values, the lane before it, or a measured game.
Tuning base_numbered(std::uint64_t number, const Tuning& previous) {
  if (number < 2) return number == 0 ? Tuning::all_off() : previous;
  if (number - 2 >= measured_games().size()) throw InputError("error.link_newer_content");
  return measured_games()[static_cast<std::size_t>(number - 2)];
}

std::size_t shortest_base(const Tuning& tuning, const Tuning& previous) {
  std::vector<std::size_t> sizes;
  for (std::size_t number = 0; number < 2 + measured_games().size(); ++number) {
    ByteWriter trial;
    write_tuning(trial, tuning, base_numbered(number, previous));
    sizes.push_back(trial.bytes().size());
  }
  return static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin());
}

void write_scene(ByteWriter& out, const Scene& scene) {
  out.count(scene.level.built_in);
  out.string(scene.level.content);
  out.count(scene.lanes.size() - 1);
  Tuning previous = Tuning::all_off();
  for (const NamedTuning& lane : scene.lanes) {
    const std::size_t base = shortest_base(lane.tuning, previous);
    out.string(lane.name);
    out.count(base);
    write_tuning(out, lane.tuning, base_numbered(base, previous));
    previous = lane.tuning;
  }
  out.count(scene.leader);
  out.count(scene.auto_rejoin);
}

Scene read_scene(ByteReader& in) {
  Scene scene;
  scene.level.built_in = in.count(1) == 1;
  scene.level.content = in.string();
  const int last_lane = in.count(max_lanes - 1);
  Tuning previous = Tuning::all_off();
  for (int lane = 0; lane <= last_lane; ++lane) {
    std::string name = checked_name(in.string());
    const Tuning base = base_numbered(in.number(), previous);
    previous = read_tuning(in, base);
    scene.lanes.push_back({std::move(name), previous});
  }
  scene.leader = in.count(last_lane);
  scene.auto_rejoin = in.count(1) == 1;
  return scene;
}

// Nearly every action is a change of buttons, so those take one byte: the buttons themselves.
void write_action(ByteWriter& out, const Action& action) {
  if (action.act == Act::Hold) return out.count(static_cast<int>(action.value));
  out.count(first_command_code + static_cast<int>(action.act));
  out.count(action.lane);
  out.count(static_cast<int>(action.param));
  out.decimal(action.value);
}

void read_action(ByteReader& in, Action& action, int last_lane) {
  const int code = in.count(2 * first_command_code);
  if (code < first_command_code) {
    action.value = code;
    return;
  }
  if (code - first_command_code >= static_cast<int>(Act::Count)) throw InputError("error.link_newer_content");
  action.act = static_cast<Act>(code - first_command_code);
  action.lane = static_cast<std::uint8_t>(in.count(last_lane));
  action.param = param_numbered(in.number());
  action.value = in.decimal();
  if (action.act == Act::Hold || action.value > Level::max_cells) throw InputError("error.link_malformed");
}

// Times go first, all together, because they compress better away from the rest.
void write_times(ByteWriter& out, const auto& entries) {
  out.count(entries.size());
  int previous = 0;
  for (const auto& entry : entries) out.count(entry.time_ms - std::exchange(previous, entry.time_ms));
}

void read_times(ByteReader& in, auto& entries, int duration_ms) {
  entries.resize(
      static_cast<std::size_t>(in.count(static_cast<int>(std::min<std::size_t>(in.bytes_left(), max_actions)))));
  int time_ms = 0;
  for (auto& entry : entries) entry.time_ms = time_ms += in.count(duration_ms - time_ms);
}

}  // namespace

std::string to_fragment(const Recording& recording) {
  ByteWriter out;
  write_scene(out, recording.start);
  out.count(recording.duration_ms);
  write_times(out, recording.actions);
  for (const Action& action : recording.actions) write_action(out, action);
  write_times(out, recording.checks);
  for (const Check& check : recording.checks) out.number(check.hash.value);
  return seal(out.bytes());
}

std::string to_link(const Recording& recording) { return JUMPLAB_SITE "#" + to_fragment(recording); }

Recording parse_link(std::string_view link) {
  const std::string payload = unseal(link);
  ByteReader in(payload);
  Recording recording{read_scene(in)};
  const std::uint64_t duration_ms = in.number();
  if (duration_ms > max_recording_ms) throw InputError("error.too_long", {max_recording_hours});
  recording.duration_ms = static_cast<int>(duration_ms);

  const int last_lane = static_cast<int>(recording.start.lanes.size()) - 1;
  read_times(in, recording.actions, recording.duration_ms);
  for (Action& action : recording.actions) read_action(in, action, last_lane);
  read_times(in, recording.checks, recording.duration_ms);
  for (Check& check : recording.checks) check.hash.value = in.number();
  if (in.bytes_left() > 0) throw InputError("error.link_newer_content");
  return recording;
}

}  // namespace jumplab
