// The desktop's stand-in for the page: a title strip, messages, the clipboard and files.
#pragma once

#include <filesystem>

#include "app/app.h"

namespace jumplab {

class Desktop : public ui::Host {
 public:
  // Takes the title strip off the top of `box`.
  void show(App& app, ui::Rect& box);

  void notify(const std::string& message, ui::Tone tone) override;
  void dismiss() override { notice_.clear(); }
  void copy(const std::string& content, const std::string& done) override;
  std::string site() override { return site_address(); }
  void save_file(const std::string& name, const std::string& content) override;
  void pick_file() override;

  std::vector<std::string> read_all(const std::string& folder) override;
  void write(const std::string& folder, const std::string& key, const std::string& content) override;
  void remove(const std::string& folder, const std::string& key) override;

 private:
  void show_notice(ui::Rect box);

  std::string notice_;
  ui::Tone tone_ = ui::Tone::Info;
  Uint64 notice_since_ = 0;
};

}  // namespace jumplab
