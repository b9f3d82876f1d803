// What the club's screens share: a list in sections, which changes while it is being looked at.
#pragma once

#include "play/clubhouse.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ClubList : public Screen {
 public:
  using Screen::Screen;
  ~ClubList() override;

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  Help help() const override;
  std::vector<Prompt> prompts() const override;
  bool outlasts_games() const override { return true; }
  bool waits_for_a_game() const override { return true; }

 protected:
  /// A key, and what it does. It throws std::runtime_error to refuse.
  struct Choice {
    Key key;
    std::string label;
    std::function<Transition()> run;
  };

  /// Without choices, it is a heading.
  struct Row {
    std::string identity;  ///< By which the selection follows it.
    std::vector<std::string> cells;
    std::string description;
    std::vector<Choice> choices;
    bool is_news = false;  ///< It cannot be chosen either, but is no heading.
  };

  club::Visit& visit() const { return context().club().enter(); }
  /// A choice that needs a name, and asks for one first if need be.
  Choice as_member(Key key, std::string label, std::function<Transition()> run) const;
  Choice challenge_choice(Key key, std::optional<club::Person> opponent) const;
  Row game_row(const club::ClubGame& game, const std::string& remark = {}) const;
  Row tournament_row(const club::ClubTournament& tournament) const;
  /// For a change of the screen's own, of which the club knows nothing.
  void read_again() { revision_.reset(); }
  /// Adds nothing if there are no rows.
  static void add_section(std::vector<Row>& rows, const std::string& heading,
                          std::vector<Row> more);

 private:
  virtual std::string title() const = 0;
  virtual std::vector<Row> read_rows() = 0;
  /// The width of each cell but the last, which takes what is left.
  virtual std::vector<int> columns(int width) const;
  /// The names of the columns, which stay in view.
  virtual std::vector<std::string> header() const { return {}; }
  /// Those that do not depend on the row.
  virtual std::vector<Choice> choices() const { return {}; }
  /// Where the selection starts, if not at the top.
  virtual std::string first_choice() const { return {}; }

  Rect list_area() const;
  int count() const { return static_cast<int>(rows_.size()); }
  const Row& row_at(int row) const { return rows_[row]; }
  std::vector<Choice> present_choices() const;
  void settle_on_a_row(int step);
  void skip_section(int step);

  std::vector<Row> rows_;
  std::optional<std::uint64_t> revision_;
  ListCursor cursor_;
  std::string chosen_;  ///< Until the player moves it, the selection stays at the top.
  std::string refusal_;
};

}  // namespace connect4::ui
