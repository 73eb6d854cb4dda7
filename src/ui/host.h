// What the interface needs from the page or the desktop around it.
#pragma once

#include <cstdint>
#include <string>

#include "formats/link.h"
#include "lab/storage.h"

namespace jumplab::ui {

enum class Tone : std::uint8_t { Info, Error };

class Host : public Storage {
 public:
  virtual void notify(const std::string& message, Tone tone) = 0;
  virtual void dismiss() = 0;

  // Shows `done` only if the clipboard really took it.
  virtual void copy(const std::string& content, const std::string& done) = 0;

  // A link's address, up to its '#'.
  virtual std::string site() = 0;
  std::string link_to(const Recording& recording) { return site() + '#' + to_fragment(recording); }

  virtual void save_file(const std::string& name, const std::string& content) = 0;

  // The file arrives later, if at all, through App::open.
  virtual void pick_file() = 0;
};

}  // namespace jumplab::ui
