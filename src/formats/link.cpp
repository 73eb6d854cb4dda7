#include "formats/link.h"

#include <algorithm>
#include <utility>

#include "formats/bytes.h"
#include "formats/envelope.h"
#include "formats/tuning_bytes.h"
#include "level/level.h"
#include "text/text.h"

// Each writer stands next to its reader. docs/formats.md lists the fields.

namespace jumplab {
namespace {

constexpr int first_command_code = 128;

void write_scene(ByteWriter& out, const Scene& scene) {
  write_kind(out, scene.level.built_in ? LinkKind::BuiltInLevel : LinkKind::OwnLevel);
  out.string(scene.level.content);
  out.count(scene.lanes.size() - 1);
  Tuning previous = Tuning::all_off();
  for (const NamedTuning& lane : scene.lanes) {
    write_named_tuning(out, lane, previous);
    previous = lane.tuning;
  }
  out.count(scene.leader);
  out.count(scene.auto_rejoin);
}

Scene read_scene(ByteReader& in) {
  Scene scene;
  const LinkKind kind = read_kind(in);
  if (kind == LinkKind::Race) throw InputError("error.link_is_race");
  scene.level.built_in = kind == LinkKind::BuiltInLevel;
  scene.level.content = in.string();
  const int last_lane = in.count(max_lanes - 1);
  Tuning previous = Tuning::all_off();
  for (int lane = 0; lane <= last_lane; ++lane) {
    previous = scene.lanes.emplace_back(read_named_tuning(in, previous)).tuning;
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

std::string site_address() { return JUMPLAB_SITE; }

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
