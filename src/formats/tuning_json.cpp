#include "formats/tuning_json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "text/strings.h"
#include "text/text.h"
#include "tuning/presets.h"
#include "tuning/settings.h"

namespace jumplab {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{64} * 1024;

Json to_json(const Parameter& entry, double value) {
  if (entry.unit == Unit::Switch) return value != 0;
  if (entry.unit == Unit::Choice) return format_value(entry, value);
  if (value == std::floor(value)) return static_cast<int>(value);
  return value;
}

// The object's members in file order, with keys in lower case and values as text.
std::vector<Setting> read_members(std::string_view json) {
  if (json.size() > max_file_bytes) throw InputError("error.tuning_file_size", {max_file_bytes / 1024});
  std::vector<Setting> members;
  std::set<std::string> seen;
  const auto on_event = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    using enum Json::parse_event_t;
    if (event == key) {
      members.push_back({lower_case(trim(parsed.get<std::string>())), {}});
      if (!seen.insert(members.back().key).second) throw InputError("error.json_twice", {quote(members.back().key)});
    } else if (depth == 0) {
      if (event != object_start && event != object_end) throw InputError("error.json_not_object");
    } else if (event == value) {
      members.back().value = parsed.is_string() ? parsed.get<std::string>() : parsed.dump();
      if (parsed.is_null() && members.back().key == "name") members.pop_back();  // no name, rather than "null"
    } else {
      throw InputError("error.json_nested", {quote(members.back().key)});
    }
    return true;
  };
  try {
    std::ignore = Json::parse(plain_text(json), on_event, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    throw json_syntax_error(error.what());
  }
  return members;
}

std::optional<std::string> take(std::vector<Setting>& members, std::string_view key) {
  const auto found = std::ranges::find(members, key, &Setting::key);
  if (found == members.end()) return std::nullopt;
  std::string value = found->value;
  members.erase(found);
  return value;
}

}  // namespace

std::string tuning_to_json(const NamedTuning& named) {
  Json json{{"jumplab", format_version}, {"name", named.name}};
  for (const Parameter& entry : parameters()) json[entry.key] = to_json(entry, named.tuning[entry.id]);
  return json.dump(2) + '\n';
}

NamedTuning parse_tuning_json(std::string_view json) {
  std::vector<Setting> members = read_members(json);
  const std::optional<std::string> version = take(members, "jumplab");
  const std::optional<std::string> base = take(members, "preset");
  const std::optional<std::string> name = take(members, "name");
  if (version && parse_number_for("jumplab", *version) > format_version) {
    throw InputError("error.file_too_new", {quote(*version), format_version});
  }

  // A saved file lists every parameter of its day, so any that it lacks came later and stays off.
  // A hand-written one lists only what it changes.
  const Tuning start = version && !base ? Tuning::all_off() : preset(base.value_or("default")).tuning;
  return {checked_name(name.value_or(text("tuning.unnamed"))), with_settings(start, members)};
}

bool looks_like_json(std::string_view bytes) {
  const std::string_view text = trim(plain_text(bytes));
  return text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
}

std::string checked_name(std::string_view name) {
  name = trim(name);
  if (name.empty() || name.size() > max_name_bytes) throw InputError("error.name_length", {max_name_bytes});
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) throw InputError("error.name_text");
  try {
    std::ignore = Json(name).dump();  // refuses bytes that are not UTF-8
  } catch (const Json::exception&) {
    throw InputError("error.name_text");
  }
  return std::string(name);
}

}  // namespace jumplab
