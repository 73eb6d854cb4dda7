#include "formats/envelope.h"

#include <sodium/utils.h>
#include <zlib.h>

#include <array>
#include <cstdio>

#include "text/strings.h"
#include "text/text.h"

namespace jumplab {
namespace {

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t checksum_length = 8;
constexpr std::size_t max_payload_mb = 64;
constexpr std::size_t max_payload_bytes = max_payload_mb * 1024 * 1024;
constexpr auto npos = std::string_view::npos;

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }
Bytef* room_in(std::string& text) { return reinterpret_cast<Bytef*>(text.data()); }

std::string checksum_of(std::string_view text) {
  std::array<char, checksum_length + 1> hex{};
  std::snprintf(hex.data(), hex.size(), "%08lx", crc32_z(0, bytes_of(text), text.size()));
  return hex.data();
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(room_in(packed), &size, bytes_of(bytes), bytes.size());
  packed.resize(size);
  return packed;
}

std::string inflated(std::string_view packed) {
  for (std::size_t room = 1024; room <= max_payload_bytes; room *= 4) {
    std::string bytes(room, '\0');
    uLongf size = room;
    const int result = uncompress(room_in(bytes), &size, bytes_of(packed), packed.size());
    if (result == Z_OK) return bytes.erase(size);
    if (result != Z_BUF_ERROR) throw InputError("error.link_malformed");
  }
  throw InputError("error.link_too_large", {max_payload_mb});
}

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64url), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), base64url);
  text.pop_back();
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(room_in(bytes), bytes.size(), text.data(), text.size(), nullptr, &size, nullptr, base64url) !=
      0) {
    throw InputError("error.link_malformed");
  }
  return bytes.erase(size);
}

std::string fragment_of(std::string_view link) {
  link = plain_text(link);
  if (const std::size_t hash = link.rfind('#'); hash != npos) link.remove_prefix(hash + 1);
  link = link.substr(0, link.find_last_not_of(" \t\r\n.,;!)]>\"'") + 1);
  std::string fragment;
  for (const std::string_view piece : split_words(link)) fragment += piece;
  return fragment;
}

}  // namespace

std::string seal(std::string_view payload, int version) {
  const std::string body = 'j' + std::to_string(version) + '.' + to_base64(deflated(payload));
  return body + '.' + checksum_of(body);
}

std::string unseal(std::string_view link) {
  if (link.size() > max_payload_bytes) throw InputError("error.link_too_large", {max_payload_mb});
  const std::string whole = fragment_of(link);
  const std::string_view fragment = whole;
  if (!fragment.starts_with('j')) throw InputError("error.not_a_link");

  const std::size_t first_dot = fragment.find_first_not_of("0123456789", 1);
  if (first_dot == npos) throw InputError("error.link_cut_off");
  const std::optional<double> version = parse_number(fragment.substr(1, first_dot - 1));
  if (!version || fragment[first_dot] != '.') throw InputError("error.not_a_link");
  if (*version > link_version) throw InputError("error.link_too_new", {*version, link_version});

  const std::size_t last_dot = fragment.rfind('.');
  const std::string_view checksum = fragment.substr(last_dot + 1);
  if (last_dot == first_dot || checksum.size() < checksum_length) throw InputError("error.link_cut_off");
  if (checksum != checksum_of(fragment.substr(0, last_dot))) throw InputError("error.link_damaged");
  return inflated(from_base64(fragment.substr(first_dot + 1, last_dot - first_dot - 1)));
}

}  // namespace jumplab
