// Reads JSON that people write. Whatever is missing, misspelt or out of range is refused by the name of its field.
#pragma once

#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace jumplab::engine {

using Json = nlohmann::ordered_json;

// Throws InputError, naming the line. Comments are allowed.
Json parse_json(std::string_view bytes);

// A value somewhere in a document, which may be absent. Every read throws InputError.
class Field {
 public:
  explicit Field(const Json& document) : value_(&document) {}

  // Letter case and stray spaces in keys do not matter.
  Field operator[](std::string_view key) const;

  bool is_given() const { return value_ != nullptr; }
  const std::string& key() const { return key_; }

  // The entries of a list or an object, in the file's order. There are none if it is absent.
  std::vector<Field> entries() const;
  void allow_only(std::initializer_list<std::string_view> keys) const;

  // Without `otherwise`, the value must be there.
  std::string words(const char* otherwise = nullptr) const;
  double number(double low, double high, std::optional<double> otherwise = {}) const;
  int whole(int low, int high, std::optional<int> otherwise = {}) const;
  glm::ivec2 pair(int low, int high, std::optional<glm::ivec2> otherwise = {}) const;
  bool flag(bool otherwise) const;

  [[noreturn]] void refuse(const std::string& reason) const;

 private:
  Field(const Json* value, std::string key, std::string path)
      : value_(value), key_(std::move(key)), path_(std::move(path)) {}
  Field child(const Json* value, const std::string& key) const;
  const Json& given() const;

  const Json* value_;
  std::string key_;
  std::string path_;  // such as animations.run.frames
};

}  // namespace jumplab::engine
