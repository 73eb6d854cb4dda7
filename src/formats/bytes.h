// The few kinds of field that a link's payload is made of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace jumplab {

class ByteWriter {
 public:
  // Seven bits to a byte, low bits first; the top bit says that more follow.
  void number(std::uint64_t value);
  void count(std::integral auto value) { number(static_cast<std::uint64_t>(value)); }

  // A value in millionths, without its trailing zeros: 3.5 takes two bytes.
  void decimal(double value);

  void string(std::string_view value);

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

// Every read throws InputError when the bytes run out or make no sense.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t number();
  int count(int max);
  double decimal();
  std::string_view string();

  std::size_t bytes_left() const { return rest_.size(); }

 private:
  std::string_view rest_;
};

// A payload's first number. Links store these: add at the end, and never reorder.
enum class LinkKind : std::uint8_t { OwnLevel, BuiltInLevel, Race, Count };

void write_kind(ByteWriter& out, LinkKind kind);
LinkKind read_kind(ByteReader& in);

}  // namespace jumplab
