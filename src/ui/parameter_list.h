// The parameter table as rows of the panel: in groups, searched, or only where the lanes differ.
#pragma once

#include <bitset>

#include "ui/columns.h"
#include "ui/context.h"

namespace jumplab::ui {

// A heading that folds what is under it. Returns whether it is open.
bool fold(const std::string& key, bool& open, Rect row);
Rect fold_row();

class ParameterList {
 public:
  explicit ParameterList(Flags<Group> open) : open_(open) {}

  void show_all(Context& context, const Columns& columns, std::string_view search);
  void show_group(Context& context, const Columns& columns, Group group);
  void show_differences(Context& context, const Columns& columns);

 private:
  void show_rows(Context& context, const Columns& columns, const std::vector<const Parameter*>& rows);

  std::string_view expanded_;
  bool launch_view_ = false;
  Flags<Group> open_;
  std::bitset<param_count> differing_;
};

}  // namespace jumplab::ui
