// The study's controller by itself, and what holds of every activity's table of actions.
#include <doctest/doctest.h>

#include <set>

#include "play/party.hpp"
#include "play/replay.hpp"
#include "play/reviewer.hpp"
#include "play/study_board.hpp"
#include "text/words.hpp"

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

/// The labels of the keys that are not on offer.
std::string refused_by(const play::Activity& activity) {
  std::vector<std::string> labels;
  for (const play::ActionRow& row : activity.actions()) {
    if (!activity.offers(row.request)) labels.emplace_back(row.label);
  }
  return text::join(labels, ", ");
}

/// "44 of 4453 442": where the study stands, and its lines.
std::string shape_of(const model::Study& study) {
  std::string shape = to_string(study.game()) + " of";
  for (const model::Study::Line& line : study.lines()) shape += " " + to_string(line);
  return shape;
}

}  // namespace

TEST_CASE("every action has help and a way to ask for it, and no word means two things") {
  for (const auto actions : {play::Training::all_actions(), play::Reviewer::all_actions(),
                             play::Replay::all_actions(), StudyBoard::all_actions()}) {
    std::set<std::string_view> words;
    for (const play::ActionRow& row : actions) {
      INFO(row.usage.meaning);
      CHECK_FALSE(row.usage.meaning.empty());
      CHECK_FALSE((row.usage.name.empty() && row.keys.empty()));
      CHECK(row.keys.empty() == row.label.empty());
      for (const std::string_view word : {row.usage.name, row.usage.letter})
        CHECK((word.empty() || words.insert(word).second));
    }
  }
}

TEST_CASE_FIXTURE(Party, "what a study refuses, in each state") {
  const auto refused_in = [this](const model::SavedStudy& study) {
    return refused_by(StudyBoard(session, study));
  };
  CHECK(refused_in({.study = model::Study()}) ==
        "fill, forward, next line, main line, make main, delete line");
  CHECK(refused_in(forked_study("44")) == "fill, main line, make main, delete line");
  CHECK(refused_in(forked_study("442")) == "fill, forward");
  CHECK(refused_in({.study = model::Study(Game(Rules("pop10")))}).starts_with("forward"));
  CHECK(refused_in({.study = model::Study(parse_game("1212121"))})
            .ends_with("delete line, hint, show me, play on"));
}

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
      {"442", [](StudyBoard& at) { at.open_new(); }, " of ", false},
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

TEST_CASE_FIXTURE(Party, "a replay stays within its game, and only an unfinished one goes on") {
  play::Replay finished(session, {{parse_game("1212121")}});
  finished.show(99);
  CHECK(finished.shown() == 7);
  CHECK(refused_by(finished) == "continue");
  CHECK(refused_by(play::Replay(session, {{parse_game("12")}})).empty());
}
