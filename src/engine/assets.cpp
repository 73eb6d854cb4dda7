#include "engine/assets.h"

#include <cstring>
#include <limits>

#include "assets/metadata.h"
#include "engine/texture.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab::engine {

void Assets::load(std::string_view index, std::string_view atlas) {
  const auto texture = std::make_shared<const Texture>(decode_png(atlas), Texture::Filter::Smooth);
  const Json document = parse_json(index);
  constexpr int most = std::numeric_limits<int>::max();
  for (const Field& metadata : Field(document)["sheets"].entries()) {
    const std::vector<Field> frames = metadata["packed"].entries();
    Sheet sheet = read_sheet(metadata, static_cast<int>(frames.size()));
    for (const Field& frame : frames) {
      const auto at = [numbers = frame.entries()](std::size_t i) {
        return glm::ivec2(numbers[i].whole(-most, most), numbers[i + 1].whole(-most, most));
      };
      sheet.frames.push_back({at(0), at(2), at(4)});
    }
    sheet.texture = texture;
    add(std::move(sheet));
  }
  for (const Field& sound : Field(document)["sounds"].entries()) {
    sounds_[sound.key()] = {{},
                            static_cast<std::size_t>(sound["first"].whole(0, most)),
                            static_cast<std::size_t>(sound["count"].whole(0, most)),
                            static_cast<float>(sound["volume"].number(0, 1))};
  }
  ++revision_;
}

void Assets::load_sounds(std::string_view samples) {
  std::vector<std::int16_t> values(samples.size() / 2);
  std::memcpy(values.data(), samples.data(), values.size() * 2);
  samples_ = std::make_shared<const std::vector<std::int16_t>>(std::move(values));
}

const Sheet& Assets::add(Sheet sheet) {
  Sheet& place = sheets_[sheet.name];
  return place = std::move(sheet);
}

const Sheet& Assets::sheet(std::string_view name) const {
  const auto found = sheets_.find(name);
  if (found == sheets_.end()) throw InputError("error.no_asset", {quote(name)});
  return found->second;
}

std::vector<const Sheet*> Assets::sheets_for(std::string_view entity) const {
  std::vector<const Sheet*> found;
  for (const auto& [name, sheet] : sheets_) {
    if (sheet.entity == entity)
      found.insert(std::ranges::upper_bound(found, sheet.parallax, {}, &Sheet::parallax), &sheet);
  }
  return found;
}

Sound Assets::sound(std::string_view name) const {
  const auto found = sounds_.find(name);
  if (found == sounds_.end()) throw InputError("error.no_asset", {quote(name)});
  Sound sound = found->second;
  if (samples_ && sound.first + sound.count <= samples_->size()) sound.samples = samples_;
  return sound;
}

}  // namespace jumplab::engine
