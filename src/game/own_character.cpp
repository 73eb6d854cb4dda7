#include "game/own_character.h"

#include <utility>

#include "assets/aseprite.h"
#include "engine/texture.h"
#include "game/components.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab {
namespace {

using namespace engine;

// What artists call each pose, in the order of enum Pose. The first word is the best match.
constexpr std::array<std::string_view, pose_names.size()> tag_words = {
    "idle stand rest", "run walk move", "jump rise leap",  "fall drop",        "wall slide",
    "dash roll",       "climb ladder",  "skid turn brake", "cheer win victory"};

// Gives each pose the tag that is most like its name. Returns the pairs, in words.
std::string name_poses(Sheet& sheet) {
  const std::vector<Animation> tags = std::exchange(sheet.animations, {});
  std::string pairs;
  for (std::size_t pose = 0; pose < pose_names.size(); ++pose) {
    const Animation* best = nullptr;
    for (const std::string_view word : split_words(tag_words[pose])) {
      if (best != nullptr) break;
      for (const Animation& tag : tags) {
        const bool matches = lower_case(tag.name).find(word) != std::string::npos;
        if (matches && (best == nullptr || tag.name.size() < best->name.size())) best = &tag;
      }
    }
    if (best == nullptr && pose == 0) best = &tags.front();
    if (best == nullptr) continue;
    sheet.animations.emplace_back(*best).name = pose_names[pose];
    if (!best->name.empty())
      pairs += (pairs.empty() ? "" : ", ") + text("character.pair", {pose_names[pose], quote(best->name)});
  }
  return pairs;
}

// Aseprite does not say where the feet are. They are taken to be under the ink of the first idle frame.
void stand_on_feet(Sheet& sheet, const Image& atlas) {
  const Frame idle = sheet.frames[sheet.animations.front().steps.front().frame];
  const Frame ink = trimmed(idle, atlas, 0);
  if (atlas.at(ink.corner) == 0 && ink.size == glm::ivec2(1)) throw InputError("error.character_empty");
  sheet.body = {0, ink.size.y};
  for (Frame& frame : sheet.frames) frame.offset -= ink.offset + glm::ivec2(ink.size.x / 2, ink.size.y);
}

}  // namespace

bool CharacterDrop::takes(std::string_view content) { return is_png(content) || looks_like_aseprite(content); }

std::string CharacterDrop::take(std::string_view content, Studio& studio) {
  if (is_png(content)) {
    image_ = decode_png(content);
  } else {
    json_ = content;
  }
  if (!image_ || json_.empty()) return text(image_ ? "character.needs_json" : "character.needs_png");

  // Whatever comes of it, the next two files are a new pair.
  Image image = std::move(*image_);
  image_.reset();
  const Drawing drawing = read_aseprite(std::exchange(json_, {}), std::move(image));
  Atlas atlas = pack_atlas({&drawing, 1});
  Sheet& sheet = atlas.sheets.front();
  const std::string pairs = name_poses(sheet);
  stand_on_feet(sheet, atlas.image);
  sheet.name = "own character";
  sheet.texture = std::make_shared<const Texture>(
      std::move(atlas.image), sheet.body.y > 64 ? Texture::Filter::Smooth : Texture::Filter::PixelArt);
  studio.own_character = &studio.engine->assets.add(std::move(sheet));
  return pairs.empty() ? text("character.untagged") : text("character.loaded", {pairs});
}

}  // namespace jumplab
