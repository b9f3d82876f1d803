// A member's own name and keys.
#pragma once

#include "ui/screens/club_list.hpp"

namespace connect4::ui {

class AccountScreen : public ClubList {
 public:
  using ClubList::ClubList;

 private:
  std::string title() const override;
  std::vector<Row> read_rows() override;
  std::vector<int> columns(int width) const override;
  Row code_row();

  std::string code_;
  std::size_t keys_at_code_ = 0;  ///< When there are more, the code has been used.
};

/// Links this key by a code from another, and says so. Throws std::runtime_error.
void link_by_code(Context& context, std::string_view code);

}  // namespace connect4::ui
