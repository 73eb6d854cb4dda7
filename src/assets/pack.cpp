#include "assets/pack.h"

#include <SDL.h>

#include <filesystem>
#include <map>
#include <set>

#include "assets/atlas.h"
#include "assets/metadata.h"
#include "text/files.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab::engine {
namespace {

namespace fs = std::filesystem;

// Sorted, so that every machine packs the same bytes.
std::set<fs::path> files_in(const std::string& folder, std::error_code& error) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) files.insert(entry->path());
  }
  return files;
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

auto naming(const fs::path& file, auto&& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError("error.in_file", {file.string(), error.what()});
  }
}

std::string samples_of(const std::string& wav) {
  SDL_AudioSpec spec{};
  Uint8* bytes = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(SDL_RWFromConstMem(wav.data(), static_cast<int>(wav.size())), 1, &spec, &bytes, &size) == nullptr)
    throw InputError("error.wav", {SDL_GetError()});
  std::string samples(reinterpret_cast<const char*>(bytes), size);
  SDL_FreeWAV(bytes);

  SDL_AudioCVT conversion;
  if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16LSB, 1, sound_rate) < 0)
    throw InputError("error.wav", {SDL_GetError()});
  samples.resize(samples.size() * static_cast<std::size_t>(conversion.len_mult));
  conversion.buf = reinterpret_cast<Uint8*>(samples.data());
  conversion.len = static_cast<int>(size);
  SDL_ConvertAudio(&conversion);
  return samples.erase(static_cast<std::size_t>(conversion.len_cvt));
}

bool is_metadata(const std::string& json) {
  try {
    const Json document = parse_json(json);
    return Field(document)["kind"].is_given();
  } catch (const InputError&) {
    return false;
  }
}

class Packer {
 public:
  void add(const fs::path& file, const fs::path& metadata_file) {
    const std::string bytes = read_file(file);
    const std::string json = read_file(metadata_file);
    const bool is_sound = extension_of(file) == ".wav";
    const std::string samples = is_sound ? naming(file, [&] { return samples_of(bytes); }) : "";
    Image image = is_sound ? Image{} : naming(file, [&] { return decode_png(bytes); });
    naming(metadata_file, [&] {
      const Json metadata = parse_json(json);
      if (is_sound) return add_sound(Field(metadata), samples);
      add_image(Field(metadata), std::move(image));
      index_["sheets"].push_back(metadata);
    });
  }

  Pack finish() {
    const Atlas atlas = pack_atlas(drawings_);
    for (std::size_t i = 0; i < atlas.sheets.size(); ++i) {
      for (const auto& [corner, size, offset] : atlas.sheets[i].frames)
        index_["sheets"][i]["packed"].push_back({corner.x, corner.y, size.x, size.y, offset.x, offset.y});
    }
    return {index_.dump(), encode_png(atlas.image), sounds_};
  }

 private:
  // Returns the name. A sound and an image may share one.
  static std::string claim(const Field& metadata, std::initializer_list<std::string_view> kinds,
                           std::set<std::string>& taken) {
    if (std::ranges::count(kinds, lower_case(metadata["kind"].words())) == 0)
      metadata["kind"].refuse(text("field.one_of", {join(kinds)}));
    for (const char* key : {"name", "entity"}) {
      if (metadata[key].words().empty()) metadata[key].refuse(text("field.missing"));
    }
    std::string name = lower_case(metadata["name"].words());
    if (!taken.insert(name).second) metadata["name"].refuse(text("field.taken"));
    return name;
  }

  void add_sound(const Field& metadata, const std::string& samples) {
    const std::string name = claim(metadata, {"sound"}, sound_names_);
    metadata.allow_only({"name", "kind", "entity", "volume"});
    index_["sounds"][name] = {
        {"first", sounds_.size() / 2}, {"count", samples.size() / 2}, {"volume", metadata["volume"].number(0, 1, 1)}};
    sounds_ += samples;
  }

  void add_image(const Field& metadata, Image image) {
    claim(metadata, {"image", "sheet", "font"}, sheet_names_);
    metadata.allow_only({"name", "kind", "entity", "scale", "frame", "gap", "offset", "pivot", "tint", "body",
                         "parallax", "fills_below", "animations", "characters"});
    std::vector<Frame> frames = read_grid(metadata, image.size);
    Sheet sheet = read_sheet(metadata, static_cast<int>(frames.size()));
    if (lower_case(metadata["kind"].words()) == "font" && sheet.characters.empty())
      metadata["characters"].refuse(text("field.missing"));
    sheet.frames = std::move(frames);
    drawings_.push_back({std::move(sheet), std::move(image)});
  }

  Json index_ = Json::object();
  std::vector<Drawing> drawings_;
  std::string sounds_;
  std::set<std::string> sheet_names_;
  std::set<std::string> sound_names_;
};

}  // namespace

Pack pack_folder(const std::string& folder) {
  std::error_code error;
  const std::set<fs::path> files = files_in(folder, error);
  if (error) throw InputError("error.file_read", {folder, error.message()});
  const auto stem_of = [](fs::path path) { return lower_case(path.replace_extension().string()); };
  std::map<std::string, fs::path> metadata_files;
  for (const fs::path& file : files) {
    if (extension_of(file) == ".json") metadata_files[stem_of(file)] = file;
  }

  const std::set<std::string> unreadable = {".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".mp3", ".ogg", ".flac"};
  Packer packer;
  for (const fs::path& file : files) {
    if (unreadable.contains(extension_of(file))) throw InputError("error.asset_format", {file.string()});
    if (extension_of(file) != ".png" && extension_of(file) != ".wav") continue;
    const auto metadata = metadata_files.extract(stem_of(file));
    if (!metadata) throw InputError("error.asset_alone", {file.string(), file.stem().string() + ".json"});
    packer.add(file, metadata.mapped());
  }
  // Other JSON, such as a palette, is none of our business.
  for (const auto& [stem, file] : metadata_files) {
    if (is_metadata(read_file(file)))
      throw InputError("error.asset_alone", {file.string(), file.stem().string() + ".png or .wav"});
  }
  return packer.finish();
}

std::string folder_stamp(const std::string& folder) {
  std::error_code ignored;
  std::string stamp;
  for (const fs::path& file : files_in(folder, ignored))
    stamp += file.string() +
             std::to_string(static_cast<long long>(fs::last_write_time(file, ignored).time_since_epoch().count()));
  return stamp;
}

}  // namespace jumplab::engine
