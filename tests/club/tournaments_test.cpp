// Tournaments in the club, and their two faces.
#include "club/acts.hpp"

#include "club/premises.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Entrants : Premises {
  std::vector<Member> members;
  club::TournamentId id{};

  /// A, B, C and so on enter one that A has opened.
  void gather(int count, model::Format format, const club::ChallengeTerms& offer = {}) {
    for (char name = 'A'; std::ssize(members) < count; ++name) {
      members.push_back(enter({name}));
      if (name == 'A') id = members[0]->act(club::open_tournament, format, offer);
      if (name != 'A') members.back()->act(club::enter_tournament, id);
    }
  }

  void begin(int count, model::Format format, const club::ChallengeTerms& offer = {}) {
    gather(count, format, offer);
    members[0]->act(club::start_tournament, id);
  }

  club::ClubTournament now() const { return members[0]->read(club::tournament_numbered, id); }
  const Member& player(const club::PairedGame& game, std::size_t side) const {
    return members[static_cast<std::size_t>(game.sides[side])];
  }

  /// Whoever entered first wins.
  void decide(const club::PairedGame& game) const {
    play(player(game, 0), player(game, 1), game.id, "44");
    player(game, game.sides[0] > game.sides[1] ? 0 : 1)->act_in(game.id, club::resign);
  }

  void play_out() const {
    while (!now().games.empty()) decide(now().games.front());
  }

  void remove(const std::string& name) {
    open().write([&](club::Act& act) { remove_member(act, member_named(act, name)); });
  }

  void check_won_by(const std::string& winner) {
    CHECK(now().finished);
    CHECK(now().winners() == std::vector{winner});
    CHECK(open().read([](club::Act& act) { return club::audit(act); }).empty());
  }
};

club::ChallengeTerms on_the_clock() {
  return {.terms = {.clock = store::read_clock("2+3")}};
}

}  // namespace

TEST_CASE_FIXTURE(Entrants,
                  "a club tournament is opened, entered and started by the right people") {
  CHECK_REFUSED(
      enter("Z")->act(club::open_tournament, model::Format::WinnerStays, club::ChallengeTerms{}),
      "or a knockout");
  gather(2, model::Format::RoundRobin);
  CHECK(now().offer.days == club::usual_days);
  CHECK_REFUSED(
      members[0]->act(club::open_tournament, model::Format::Knockout, club::ChallengeTerms{}),
      "open already");
  CHECK_REFUSED(members[1]->act(club::enter_tournament, id), "entered already");
  CHECK_REFUSED(members[0]->act(club::start_tournament, id), "at least 3");
  const Member late = enter("C");
  CHECK_REFUSED(late->act(club::start_tournament, id), "not entered");
  late->act(club::enter_tournament, id);
  CHECK_REFUSED(late->act(club::start_tournament, id), "only A can start it");
  today += club::organisers_time;
  late->act(club::start_tournament, id);
  CHECK_REFUSED(enter("D")->act(club::enter_tournament, id), "has started");
}

TEST_CASE_FIXTURE(Entrants, "an open tournament passes to the next entrant, and lapses") {
  gather(2, model::Format::Knockout);
  members[0]->act(club::leave_tournament, id);
  CHECK(now().organiser().name == "B");
  today += club::challenge_life;
  CHECK(members[0]->read(club::list_tournaments, 1).empty());
  CHECK_REFUSED(members[0]->act(club::enter_tournament, id), "lapsed");
  remove("B");
  CHECK_REFUSED(now(), "no such tournament");
}

TEST_CASE_FIXTURE(Entrants, "with no clock, all of a round robin's games begin at once") {
  begin(4, model::Format::RoundRobin);
  CHECK(now().games.size() == 6);
  CHECK(occurrences(news(members[3]), "started") == 3);
  play_out();
  check_won_by("A");
  CHECK(contains(news(members[3]), "tournament"));
}

TEST_CASE_FIXTURE(Entrants, "on the clock, nobody has two games at once, and matches go on") {
  club::ChallengeTerms offer = on_the_clock();
  offer.terms.best_of = 3;
  begin(4, model::Format::RoundRobin, offer);
  const club::PairedGame first = now().games.front();
  while (!now().games.empty()) {
    for (const Member& member : members)
      CHECK(member->read_own(club::lobby_for).own_games.size() <= 1);
    decide(now().games.front());
  }
  CHECK(now().games_ended == 12);
  const club::ClubGame second =
      members[0]->read(club::game_numbered, *members[0]->read(club::game_numbered, first.id).next);
  CHECK(second.starter == model::Seat::Two);
  CHECK(second.earlier.games() == 1);
  check_won_by("A");
}

TEST_CASE_FIXTURE(Entrants, "a drawn game of a club knockout is replayed from the other side") {
  begin(5, model::Format::Knockout);
  const club::PairedGame drawn = now().games.front();
  for (const std::size_t side : {0U, 1U}) player(drawn, side)->act_in(drawn.id, club::offer_draw);
  const club::ClubGame replay =
      members[0]->read(club::game_numbered, *members[0]->read(club::game_numbered, drawn.id).next);
  CHECK(replay.waits_for(player(drawn, 1)->me().id));
  play_out();
  CHECK(now().games_ended == 5);
  check_won_by("A");
}

TEST_CASE_FIXTURE(Entrants, "in a tournament, an abort and running out of days are forfeits") {
  begin(3, model::Format::RoundRobin);
  const club::GameId aborted = now().games.front().id;
  members[0]->act_in(aborted, club::abort_game);
  CHECK(members[0]->read(club::game_numbered, aborted).ending == Ending::Forfeit);
  CHECK_FALSE(members[0]->read(club::game_numbered, aborted).counts());
  members.clear();
  today += std::chrono::days(club::usual_days);
  members.push_back(enter("A"));
  // A gave up against B, B never started against C, and C never against A.
  CHECK(now().winners().size() == 3);
}

TEST_CASE("whoever is removed, and whenever, a club tournament comes to its end") {
  for (const auto format : {model::Format::RoundRobin, model::Format::Knockout}) {
    for (const bool is_timed : {false, true}) {
      Entrants club;
      club.begin(5, format, is_timed ? on_the_clock() : club::ChallengeTerms{});
      club.remove("B");
      club.decide(club.now().games.front());
      club.remove("E");
      if (!club.now().finished) club.members[2]->act(club::leave_tournament, club.id);
      club.play_out();
      club.check_won_by("A");
    }
  }
}

TEST_CASE_FIXTURE(Entrants, "a merged member keeps the other's place, unless both have entered") {
  begin(4, model::Format::RoundRobin);
  const Member outsider = enter("Z");
  open().write([](club::Act& act) {
    merge_members(act, member_named(act, "Z"), member_named(act, "A"));
    leave_tournament(act, member_named(act, "C"), club::TournamentId{1});
    merge_members(act, member_named(act, "B"), member_named(act, "C"));
  });
  members[0]->update();
  CHECK(now().games.size() == 3);
  play_out();
  check_won_by("Z");
}

TEST_CASE_FIXTURE(Entrants, "on the clock, a game is claimed from someone who never turns up") {
  begin(3, model::Format::RoundRobin, on_the_clock());
  const club::GameId game = now().games.front().id;
  CHECK_REFUSED(members[0]->act_in(game, club::claim_win), "make your first move");
  members[0]->act_in(game, club::play_move, 0, drop(3));
  CHECK_REFUSED(members[0]->act_in(game, club::claim_win), "B is still here");
  members[1].reset();
  today += 1min;
  CHECK_REFUSED(members[0]->act_in(game, club::claim_win), "B has 4 minutes to turn up");
  today += 4min;
  members[0]->act_in(game, club::claim_win);
  // Those who are here play next.
  CHECK(now().games.front().sides == std::array{2, 0});
}

TEST_CASE_FIXTURE(Entrants, "line by line, a club tournament goes from opening to past winner") {
  today = calendar_time();
  const Home own;
  LineDriver ann(own);
  ann.profile.club = {home.path(), true, "Ann"};
  ann.type("club");
  ann.type("Ann");
  CHECK(contains(ann.type("enter"), "No tournament is open"));
  CHECK(contains(ann.type("tournament knockout"), "Tournament 1, Ann's knockout"));
  CHECK(contains(ann.type("retire"), "You have left"));
  CHECK(contains(ann.type("tournament"), "Tournament 2, Ann's round robin"));
  const std::array others = {enter("Bob"), enter("Cy")};
  for (const Member& other : others) other->act(club::enter_tournament, club::TournamentId{2});
  CHECK(contains(ann.type(""), "Cy has entered the tournament, which makes 3."));
  CHECK(contains(ann.type("start"), "The tournament has started."));
  CHECK(contains(ann.type("standings"), "Round robin, game 1 of 3."));
  for (const Member& other : others) {
    for (const club::ClubGame& game : other->read_own(club::lobby_for).own_games)
      other->act_in(game.id, club::resign);
  }
  CHECK(contains(ann.type(""), "Ann wins the tournament."));
  CHECK(contains(ann.type("standings"), "Past winners: Ann (tournament 2, "));
}

TEST_CASE_FIXTURE(Entrants, "on the full screen, the lobby leads to a tournament and its trophy") {
  today = calendar_time();
  const Home own;
  Driver ann(own);
  ann.profile.club = {home.path(), true, "Ann"};
  ann.type("cAnn\rt\r");
  ann.await("Ann's round robin");
  const std::array others = {enter("Bob"), enter("Cy")};
  for (const Member& other : others) other->act(club::enter_tournament, club::TournamentId{1});
  ann.await("3 entered");
  ann.go_to("Ann's round robin");
  ann.type("s");
  ann.await("Your move.");
  for (const club::ClubGame& game : others[0]->read_own(club::lobby_for).own_games)
    others[0]->act_in(game.id, club::resign);
  ann.await("standings");
  ann.type("n");
  CHECK(ann.shows("Round robin, game 3 of 3"));
  CHECK(ann.shows("Their turn."));
  others[1]->act_in(others[1]->read_own(club::lobby_for).own_games.at(0).id, club::resign);
  ann.await("Won  Drew  Lost");
  CHECK(ann.shows("Ann wins the tournament."));
  ann.type("\x1b");
  ann.choose({"Past winners"});
  CHECK(ann.shows("Round robin, 3 people"));
}

TEST_CASE_FIXTURE(Entrants, "someone with a bye is told that the tournament has begun") {
  gather(3, model::Format::Knockout);
  for (const Member& member : members) news(member);
  today += 1min;
  members[0]->act(club::start_tournament, id);
  const auto sides = now().games.at(0).sides;
  const auto idle = static_cast<std::size_t>(3 - sides[0] - sides[1]);
  CHECK(news(members[idle]) == "bye A");
  CHECK(news(members[idle]).empty());
  CHECK(news(player(now().games[0], 0)).starts_with("started"));
  open().write([](club::Act& act) { act.db.run("UPDATE members SET told = 0"); });
  CHECK(kinds_of(enter(members[idle]->me().name)->take_missed()) == "bye A");
}

TEST_CASE_FIXTURE(Entrants, "the ladder counts a forfeit with no moves in neither of its columns") {
  begin(3, model::Format::RoundRobin);
  members[1]->act(club::leave_tournament, id);
  for (const club::LadderEntry& entry : members[0]->read_own(club::ladder_for))
    CHECK(entry.viewers.games() + entry.rated.games() == 0);
}
