#include "assets/aseprite.h"

#include "assets/fields.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab::engine {
namespace {

constexpr int side = Image::max_side;
constexpr int max_frames = 2048;
constexpr std::size_t max_megabytes = 2;

Frame read_frame(const Field& field, glm::ivec2 image_size) {
  const Field box = field["frame"];
  const Field trim = field["spriteSourceSize"];
  const Frame frame{{box["x"].whole(0, side), box["y"].whole(0, side)},
                    {box["w"].whole(1, side), box["h"].whole(1, side)},
                    {trim["x"].whole(-side, side, 0), trim["y"].whole(-side, side, 0)}};
  if (field["rotated"].flag(false)) field["rotated"].refuse(text("field.rotated"));
  if (frame.corner.x + frame.size.x > image_size.x || frame.corner.y + frame.size.y > image_size.y)
    box.refuse(text("field.outside", {image_size.x, image_size.y}));
  return frame;
}

Animation read_tag(const Field& tag, std::span<const Animation::Step> all) {
  const int last = static_cast<int>(all.size()) - 1;
  const int from = tag["from"].whole(0, last);
  const int to = tag["to"].whole(from, last);
  const std::string direction = lower_case(tag["direction"].words("forward"));
  const std::initializer_list<std::string_view> directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
  if (std::ranges::count(directions, direction) == 0) tag["direction"].refuse(text("field.one_of", {join(directions)}));

  // Aseprite writes how often a tag repeats as text, and only when it is not for ever.
  Animation animation{tag["name"].words(), {all.begin() + from, all.begin() + to + 1}, tag["repeat"].words("") != "1"};
  std::vector<Animation::Step>& steps = animation.steps;
  if (direction.ends_with("reverse")) std::ranges::reverse(steps);
  if (direction.starts_with("pingpong")) {
    for (int back = to - from - 1; back > 0; --back) steps.push_back(steps[static_cast<std::size_t>(back)]);
  }
  return animation;
}

}  // namespace

bool looks_like_aseprite(std::string_view json) {
  const std::string start = lower_case(json.substr(0, 256));
  const std::size_t key = start.find("\"frames\"");
  const std::size_t value = key == std::string::npos ? key : start.find_first_not_of(": \t\r\n", key + 8);
  return (value != std::string::npos && (start[value] == '{' || start[value] == '[')) ||
         json.find("\"spriteSourceSize\"") != std::string::npos;
}

Drawing read_aseprite(std::string_view json, Image image) {
  if (json.size() > max_megabytes << 20U) throw InputError("error.file_size", {"The JSON file", max_megabytes});
  const Json document = parse_json(json);
  const Field root(document);
  const Field size = root["meta"]["size"];
  if (size.is_given() && glm::ivec2(size["w"].whole(1, 1 << 16), size["h"].whole(1, 1 << 16)) != image.size)
    size.refuse(text("field.other_image", {image.size.x, image.size.y}));

  const std::vector<Field> frames = root["frames"].entries();
  const std::vector<Field> tags = root["meta"]["frameTags"].entries();
  if (frames.empty()) root["frames"].refuse(text("field.missing"));
  if (frames.size() > max_frames) root["frames"].refuse(text("field.too_many", {max_frames}));
  if (tags.size() > max_frames) root["meta"]["frameTags"].refuse(text("field.too_many", {max_frames}));

  Sheet sheet;
  Animation all;
  for (const Field& frame : frames) {
    all.steps.push_back({static_cast<std::uint16_t>(sheet.frames.size()),
                         static_cast<float>(frame["duration"].number(1, 65535, 100) / 1000)});
    sheet.frames.push_back(read_frame(frame, image.size));
  }
  for (const Field& tag : tags) sheet.animations.push_back(read_tag(tag, all.steps));
  if (tags.empty()) sheet.animations.push_back(all);
  return {std::move(sheet), std::move(image)};
}

}  // namespace jumplab::engine
