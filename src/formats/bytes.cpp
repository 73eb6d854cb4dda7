#include "formats/bytes.h"

#include <cmath>
#include <utility>

#include "text/text.h"
#include "tuning/tuning.h"

namespace jumplab {
namespace {

constexpr unsigned more_follows = 0x80;
constexpr unsigned zero_counts = 8;  // a decimal is digits * 8 + how many zeros were dropped

}  // namespace

void ByteWriter::number(std::uint64_t value) {
  for (; value >= more_follows; value /= more_follows) bytes_ += static_cast<char>(value | more_follows);
  bytes_ += static_cast<char>(value);
}

void ByteWriter::decimal(double value) {
  auto digits = static_cast<std::uint64_t>(std::llround(value * Tuning::precision));
  unsigned zeros = 0;
  for (; digits % 10 == 0 && zeros + 1 < zero_counts; digits /= 10) ++zeros;
  number(digits * zero_counts + zeros);
}

void ByteWriter::string(std::string_view value) {
  count(value.size());
  bytes_ += value;
}

std::uint64_t ByteReader::number() {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    value |= std::uint64_t{byte % more_follows} << shift;
    if (byte < more_follows) return value;
  }
  throw InputError("error.link_malformed");
}

int ByteReader::count(int max) {
  const std::uint64_t value = number();
  if (std::cmp_greater(value, max)) throw InputError("error.link_malformed");
  return static_cast<int>(value);
}

double ByteReader::decimal() {
  const std::uint64_t packed = number();
  const std::uint64_t digits = packed / zero_counts;
  auto millionths = static_cast<double>(digits);
  for (std::uint64_t zeros = packed % zero_counts; zeros > 0; --zeros) millionths *= 10;
  return millionths / Tuning::precision;
}

std::string_view ByteReader::string() {
  const std::uint64_t size = number();
  if (size > rest_.size()) throw InputError("error.link_malformed");
  const std::string_view value = rest_.substr(0, static_cast<std::size_t>(size));
  rest_.remove_prefix(value.size());
  return value;
}

void write_kind(ByteWriter& out, LinkKind kind) { out.count(static_cast<int>(kind)); }

LinkKind read_kind(ByteReader& in) {
  const std::uint64_t number = in.number();
  if (number >= static_cast<std::uint64_t>(LinkKind::Count)) throw InputError("error.link_newer_content");
  return static_cast<LinkKind>(number);
}

}  // namespace jumplab
