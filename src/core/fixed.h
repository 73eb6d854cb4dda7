// Fixed-point numbers: the only arithmetic that the simulation uses, so that every machine gets
// the same bits. Products and quotients round toward zero, which makes left the mirror of right.
//
// 28 fraction bits resolve the gentlest gravity at 240 Hz to a thousandth of itself, and leave
// room for 34 billion tiles of running.
#pragma once

#include <compare>
#include <cstdint>

namespace jumplab {

struct Fixed {
  static constexpr int fraction_bits = 28;
  static constexpr std::int64_t unit = std::int64_t{1} << fraction_bits;

  std::int64_t raw = 0;

  static constexpr Fixed whole(std::int64_t value) { return {value * unit}; }

  static constexpr Fixed nearest(double value) {
    return {static_cast<std::int64_t>(value * unit + (value < 0 ? -0.5 : 0.5))};
  }

  constexpr double to_double() const { return static_cast<double>(raw) / unit; }
  constexpr int floor() const { return static_cast<int>(raw >> fraction_bits); }
  constexpr int sign() const { return static_cast<int>(raw > 0) - static_cast<int>(raw < 0); }

  // The distance down to the nearest whole number.
  constexpr Fixed fraction() const { return {raw & (unit - 1)}; }

  constexpr auto operator<=>(const Fixed&) const = default;
  constexpr Fixed operator-() const { return {-raw}; }
  constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
  constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
  constexpr Fixed operator*(int count) const { return {raw * count}; }
  constexpr Fixed operator/(int count) const { return {raw / count}; }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

  // `other` must be under 128 in size. Two products stand in for one of 128 bits.
  constexpr Fixed operator*(Fixed other) const { return {raw / unit * other.raw + raw % unit * other.raw / unit}; }

  // This number must be under 128 in size.
  constexpr Fixed operator/(Fixed other) const { return {raw * unit / other.raw}; }
};

inline constexpr Fixed zero{};
inline constexpr Fixed one = Fixed::whole(1);
inline constexpr Fixed smallest{1};

constexpr Fixed abs(Fixed value) { return value < zero ? -value : value; }

// Moves `value` toward `target` by at most `rate`, and never past it.
constexpr Fixed approach(Fixed value, Fixed target, Fixed rate) {
  if (abs(target - value) <= rate) return target;
  return value < target ? value + rate : value - rate;
}

}  // namespace jumplab
