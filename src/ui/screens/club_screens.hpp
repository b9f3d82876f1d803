// The club's lobby, its ladder, and the page of one member.
#pragma once

#include "ui/screens/club_list.hpp"

namespace connect4::ui {

/// Its top row is whatever waits for the player, so Enter alone plays.
class LobbyScreen : public ClubList {
 public:
  using ClubList::ClubList;

 private:
  std::string title() const override;
  std::vector<Row> read_rows() override;
  std::vector<Choice> choices() const override;
  Row challenge_row(const club::Challenge& challenge, const club::Lobby& lobby) const;
  std::vector<Row> challenge_rows(const club::Lobby& lobby);
  std::vector<Row> starting_rows(const club::Lobby& lobby) const;
  std::vector<Row> tournament_rows() const;
  std::vector<Row> missed_rows() const;

  std::vector<club::Notice> missed_ = context().club().take_missed();
  std::size_t challenges_shown_ = 100;
};

class LadderScreen : public ClubList {
 public:
  using ClubList::ClubList;

 private:
  std::string title() const override { return "The ladder"; }
  std::vector<Row> read_rows() override;
  std::vector<int> columns(int width) const override;
  std::vector<Choice> choices() const override;
  std::vector<std::string> header() const override {
    return {"", "Name", "Rating", "You v them", "Won-drawn-lost"};
  }
  std::string first_choice() const override { return visit().me().name; }
};

class MemberScreen : public ClubList {
 public:
  MemberScreen(Context& context, club::Person member)
      : ClubList(context), member_(std::move(member)) {}

 private:
  std::string title() const override;
  std::vector<Row> read_rows() override;

  club::Person member_;
};

}  // namespace connect4::ui
