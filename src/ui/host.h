// What the interface needs from the page or the desktop around it.
#pragma once

#include <cstdint>
#include <string>

#include "formats/recording.h"
#include "lab/shelf.h"

namespace jumplab::ui {

enum class Tone : std::uint8_t { Info, Error };

class Host : public Storage {
 public:
  virtual void notify(const std::string& message, Tone tone) = 0;
  virtual void dismiss() = 0;

  // Shows `done` only if the clipboard really took it.
  virtual void copy(const std::string& content, const std::string& done) = 0;

  virtual std::string link_to(const Recording& recording) = 0;

  virtual void save_file(const std::string& name, const std::string& content) = 0;

  // The file arrives later, if at all, through Playground::open.
  virtual void pick_file() = 0;
};

}  // namespace jumplab::ui
