#include "assets/metadata.h"

#include "assets/image.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab::engine {
namespace {

constexpr int side = Image::max_side;
constexpr int max_frames = 4096;

Animation read_animation(const Field& field, int frame_count) {
  field.allow_only({"frames", "durations", "loop"});
  const std::vector<Field> frames = field["frames"].entries();
  const std::vector<Field> durations = field["durations"].entries();
  if (frames.empty()) field["frames"].refuse(text("field.missing"));
  if (durations.size() != frames.size()) field["durations"].refuse(text("field.one_each", {frames.size()}));

  Animation animation{lower_case(field.key()), {}, field["loop"].flag(true)};
  animation.steps.reserve(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    animation.steps.push_back({static_cast<std::uint16_t>(frames[i].whole(0, frame_count - 1)),
                               static_cast<float>(durations[i].number(1, 65535) / 1000)});
  }
  return animation;
}

}  // namespace

Sheet read_sheet(const Field& metadata, int frame_count) {
  Sheet sheet{
      .name = lower_case(metadata["name"].words()),
      .entity = lower_case(metadata["entity"].words()),
      .tint = lower_case(metadata["tint"].words("")),
      .scale = static_cast<float>(metadata["scale"].number(1, side)),
      .body = metadata["body"].pair(1, side, glm::ivec2{}),
      .parallax = static_cast<float>(metadata["parallax"].number(0, 1, 0)),
      .fills_below = metadata["fills_below"].flag(false),
  };
  for (const Field& animation : metadata["animations"].entries())
    sheet.animations.push_back(read_animation(animation, frame_count));
  for (const Field& character : metadata["characters"].entries()) sheet.characters.push_back(character.words());
  if (std::cmp_greater(sheet.characters.size(), frame_count))
    metadata["characters"].refuse(text("field.too_many", {frame_count}));
  return sheet;
}

std::vector<Frame> read_grid(const Field& metadata, glm::ivec2 image_size) {
  const bool whole = lower_case(metadata["kind"].words()) == "image";
  const glm::ivec2 size = metadata["frame"].pair(1, side, whole ? std::optional(image_size) : std::nullopt);
  const glm::ivec2 gap = metadata["gap"].pair(0, side, glm::ivec2{});
  const glm::ivec2 first = metadata["offset"].pair(0, side, glm::ivec2{});
  const glm::ivec2 pivot = metadata["pivot"].pair(-side, side, size / 2);

  std::vector<Frame> frames;
  for (glm::ivec2 corner = first; corner.y + size.y <= image_size.y; corner.y += size.y + gap.y) {
    for (corner.x = first.x; corner.x + size.x <= image_size.x; corner.x += size.x + gap.x) {
      frames.push_back({corner, size, -pivot});
      if (frames.size() > max_frames) metadata["frame"].refuse(text("field.too_many", {max_frames}));
    }
  }
  if (frames.empty()) metadata["frame"].refuse(text("field.outside", {image_size.x, image_size.y}));
  return frames;
}

}  // namespace jumplab::engine
