// The desktop's stand-in for the page: a title strip, messages, the clipboard and files.
#pragma once

#include <filesystem>

#include "ui/playground.h"

namespace jumplab {

class Desktop : public ui::Host {
 public:
  Desktop();

  // Takes the title strip off the top of `box`.
  void show(ui::Playground& playground, ui::Rect& box);

  void notify(const std::string& message, ui::Tone tone) override;
  void dismiss() override { notice_.clear(); }
  void copy(const std::string& content, const std::string& done) override;
  std::string link_to(const Recording& recording) override;
  void save_file(const std::string& name, const std::string& content) override;
  void pick_file() override;

  std::vector<std::string> read_all() override;
  void write(const std::string& key, const std::string& content) override;
  void remove(const std::string& key) override;

 private:
  std::filesystem::path path_of(const std::string& key) const;
  void show_notice(ui::Rect box);

  std::filesystem::path folder_;
  std::string notice_;
  ui::Tone tone_ = ui::Tone::Info;
  Uint64 notice_since_ = 0;
};

}  // namespace jumplab
