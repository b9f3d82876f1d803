// The study's controller by itself.
#include <doctest/doctest.h>

#include "play/party.hpp"
#include "play/training.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;

namespace {

using play::StudyBoard;

/// The main line 4453, the side line 442, and the study standing after these moves.
model::SavedStudy forked_study(std::string_view moves) {
  model::Study study(parse_game("4453"));
  study.go_to(2);
  study.play(drop(1));
  study.follow(0);
  study.go_to(0);
  for (const char column : moves) study.play(drop(column - '1'));
  return {.study = study};
}

/// "44 of 4453 442": where the study stands, and its lines.
std::string shape_of(const model::Study& study) {
  std::string shape = to_string(study.game()) + " of";
  for (const model::Study::Line& line : study.lines()) shape += " " + to_string(line);
  return shape;
}

}  // namespace

TEST_CASE("what each act does to a study, and what is saved of it") {
  struct Row {
    std::string_view from;
    void (*act)(StudyBoard&);
    std::string_view shape;
    bool is_saved;
  };
  const auto grid = std::to_array<Row>({
      {"44", [](StudyBoard& at) { at.play(drop(4)); }, "445 of 4453 442", true},
      {"44", [](StudyBoard& at) { at.play(drop(1)); }, "442 of 4453 442", true},
      {"44", [](StudyBoard& at) { at.play(drop(6)); }, "447 of 4453 442 447", true},
      {"442", [](StudyBoard& at) { at.play(drop(0)); }, "4421 of 4453 4421", true},
      {"44", [](StudyBoard& at) { at.step_back(); }, "4 of 4453 442", false},
      {"", [](StudyBoard& at) { CHECK_THROWS(at.step_back()); }, " of 4453 442", false},
      {"44", [](StudyBoard& at) { CHECK_THROWS(at.play(drop(8))); }, "44 of 4453 442", false},
      {"4", [](StudyBoard& at) { at.go_to(max_moves); }, "4453 of 4453 442", false},
      {"4", [](StudyBoard& at) { at.follow(1); }, "442 of 4453 442", false},
      {"442", [](StudyBoard& at) { at.follow(0); }, "44 of 4453 442", false},
      {"442", [](StudyBoard& at) { at.make_main(); }, "442 of 442 4453", true},
      {"442", [](StudyBoard& at) { at.remove_line(); }, "44 of 4453", true},
      {"442", [](StudyBoard& at) { at.open({.study = model::Study()}); }, " of ", false},
  });
  for (const Row& row : grid) {
    INFO(row.shape);
    Party party;
    StudyBoard board(party.session, forked_study(row.from));
    row.act(board);
    CHECK(shape_of(board.study()) == row.shape);
    const std::vector<model::SavedStudy> saved = party.profile.studies.list();
    REQUIRE(saved.size() == (row.is_saved ? 1 : 0));
    if (row.is_saved) CHECK(shape_of(saved[0].study) == row.shape);
  }
}

TEST_CASE("playing on from a study keeps its colours, whoever moved first and is to move") {
  for (const model::Seat first : model::seats) {
    for (const char* moves : {"", "4", "44"}) {
      INFO(index(first), " ", moves);
      Party party;
      StudyBoard(party.session, {.study = model::Study(parse_game(moves), first, 2)}).play_on();
      REQUIRE(party.table().obey({play::Verb::Move, drop(0)}));
      CHECK(party.match().lineup().colour_of(Player::First) == first);
      CHECK(party.profile.games.latest()->record.lineup.colour_of(Player::First) == first);
      party.table().obey({play::Verb::NewGame});
      CHECK(party.match().lineup().colour_of(model::Seat::One) == model::Seat::One);
    }
  }
}
