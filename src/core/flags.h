// A set of an enum's values, held in one word.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace jumplab {

template <typename Enum, typename Word = std::uint32_t>
struct Flags {
  Word bits = 0;

  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  static constexpr Flags from_bits(unsigned bits) {
    Flags flags;
    flags.bits = static_cast<Word>(bits);
    return flags;
  }

  constexpr void add(Enum value) { bits |= static_cast<Word>(1U << static_cast<unsigned>(value)); }
  constexpr bool has(Enum value) const { return (bits >> static_cast<unsigned>(value) & 1U) != 0; }
  constexpr bool has_any(Flags other) const { return (bits & other.bits) != 0; }
  constexpr bool empty() const { return bits == 0; }
  constexpr Flags without(Flags other) const { return from_bits(bits & ~unsigned{other.bits}); }
  constexpr Flags operator|(Flags other) const { return from_bits(bits | other.bits); }
  constexpr bool operator==(const Flags&) const = default;
};

}  // namespace jumplab
