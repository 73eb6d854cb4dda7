#include "assets/fields.h"

#include <cmath>

#include "text/strings.h"
#include "text/text.h"

namespace jumplab::engine {
namespace {

constexpr int max_depth = 16;

}  // namespace

Json parse_json(std::string_view bytes) {
  const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
    if (depth > max_depth) throw InputError("error.json_depth", {max_depth});
    return true;
  };
  try {
    return Json::parse(plain_text(bytes), limit_depth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    throw json_syntax_error(error.what());
  }
}

Field Field::child(const Json* value, const std::string& key) const {
  return {value, key, path_.empty() ? key : path_ + '.' + key};
}

Field Field::operator[](std::string_view key) const {
  if (is_given() && !value_->is_object()) refuse(text("field.object"));
  const std::string wanted = lower_case(key);
  for (const Field& entry : entries()) {
    if (lower_case(entry.key_) == wanted) return entry;
  }
  return child(nullptr, std::string(key));
}

std::vector<Field> Field::entries() const {
  std::vector<Field> fields;
  if (!is_given()) return fields;
  if (!value_->is_structured()) refuse(text("field.list"));
  fields.reserve(value_->size());
  for (const auto& entry : value_->items()) fields.push_back(child(&entry.value(), std::string(trim(entry.key()))));
  return fields;
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const Field& entry : entries()) {
    if (std::ranges::count(keys, lower_case(entry.key_)) == 0) entry.refuse(text("field.unknown", {join(keys)}));
  }
}

const Json& Field::given() const {
  if (!is_given()) refuse(text("field.missing"));
  return *value_;
}

std::string Field::words(const char* otherwise) const {
  if (!is_given() && otherwise != nullptr) return otherwise;
  if (!given().is_string()) refuse(text("field.text"));
  return std::string(trim(value_->get_ref<const std::string&>()));
}

double Field::number(double low, double high, std::optional<double> otherwise) const {
  if (!is_given() && otherwise) return *otherwise;
  const double value = given().is_number() ? value_->get<double>() : low - 1;
  if (value < low || value > high) refuse(text("field.number", {low, high}));
  return value;
}

int Field::whole(int low, int high, std::optional<int> otherwise) const {
  const double value = number(low, high, otherwise);
  if (value != std::floor(value)) refuse(text("field.whole"));
  return static_cast<int>(value);
}

glm::ivec2 Field::pair(int low, int high, std::optional<glm::ivec2> otherwise) const {
  if (!is_given() && otherwise) return *otherwise;
  if (!given().is_array() || value_->size() != 2) refuse(text("field.pair"));
  const std::vector<Field> both = entries();
  return {both[0].whole(low, high), both[1].whole(low, high)};
}

bool Field::flag(bool otherwise) const {
  if (is_given() && !value_->is_boolean()) refuse(text("field.flag"));
  return is_given() ? value_->get<bool>() : otherwise;
}

void Field::refuse(const std::string& reason) const {
  throw InputError("error.field", {path_.empty() ? text("field.root") : quote(path_), reason});
}

}  // namespace jumplab::engine
