// Properties of every format at every size, over seeded results.
#include "model/tournament.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "connect4/error.hpp"

using namespace connect4;
using namespace connect4::model;

namespace {

using Happened = TournamentEvent::Kind;

constexpr std::array every_format = {Format::RoundRobin, Format::Knockout, Format::WinnerStays};

struct Dice {
  std::uint64_t state;

  int roll(int sides) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state >> 33) % static_cast<unsigned>(sides));
  }
};

std::vector<std::string> people(int count) {
  std::vector<std::string> names;
  for (char letter = 'A'; std::ssize(names) < count; ++letter) names.emplace_back(1, letter);
  return names;
}

void for_every_size(const std::function<void(int)>& check) {
  for (int size = fewest_entrants; size <= most_entrants; ++size) {
    CAPTURE(size);
    check(size);
  }
}

/// Plays the game that is due, and gives its pairing as it was before.
Pairing play_one(Tournament& tournament, Dice& dice) {
  const Pairing pairing = tournament.to_play().front();
  const Seat seat = dice.roll(2) == 0 ? Seat::One : Seat::Two;
  tournament.apply({dice.roll(5) == 0 ? Happened::Draw : Happened::Win, pairing.side(seat),
                    pairing.side(other(seat))});
  return pairing;
}

std::vector<Pairing> play_out(Tournament& tournament, Dice dice) {
  std::vector<Pairing> games;
  while (!tournament.is_over()) games.push_back(play_one(tournament, dice));
  return games;
}

/// By entrant: the games that they started, less those that they did not.
std::map<Entrant, int> surplus_starts(const std::vector<Pairing>& games) {
  std::map<Entrant, int> surplus;
  for (const Pairing& game : games) {
    ++surplus[game.side(game.next_starter())];
    --surplus[game.side(other(game.next_starter()))];
  }
  return surplus;
}

/// "AB" is A beating B, and "A=B" a draw.
Tournament after(int size, std::initializer_list<std::string_view> results) {
  Tournament tournament(Format::RoundRobin, people(size));
  for (const std::string_view result : results)
    tournament.apply({result[1] == '=' ? Happened::Draw : Happened::Win, result.front() - 'A',
                      result.back() - 'A'});
  return tournament;
}

void come_or_go(Tournament& tournament, Dice& dice) {
  const std::size_t before = tournament.events().size();
  const std::string name(1, static_cast<char>('A' + dice.roll(20)));
  const std::optional<Entrant> known = tournament.find(name);
  try {
    tournament.apply(known && !tournament.has_left(*known)
                         ? TournamentEvent{Happened::Remove, *known}
                         : TournamentEvent{.kind = Happened::Add, .name = name});
  } catch (const Error&) {
    REQUIRE(tournament.events().size() == before);
    REQUIRE((tournament.format() == Format::Knockout ||
             std::ssize(tournament.entrants()) == most_entrants));
  }
}

}  // namespace

TEST_CASE("in a round robin everyone meets once, starts half their games, and gets a rest") {
  for_every_size([](int size) {
    Tournament tournament(Format::RoundRobin, people(size));
    CHECK(tournament.length() == size * (size - 1) / 2);
    const std::vector<Pairing> games = play_out(tournament, {1});
    std::set<std::set<Entrant>> met;
    for (const Pairing& game : games) met.insert({game.sides[0], game.sides[1]});
    CHECK(met.size() == games.size());
    CHECK(std::ssize(games) == tournament.length());
    for (const auto& [entrant, surplus] : surplus_starts(games))
      CHECK(std::abs(surplus) == (size + 1) % 2);
    int twice_running = 0;
    for (std::size_t at = 1; at < games.size(); ++at)
      twice_running +=
          games[at].seat_of(games[at - 1].sides[0]) || games[at].seat_of(games[at - 1].sides[1]);
    // With three or four, no order does better.
    CHECK(twice_running == (size < 5 ? 2 : 0));
  });
}

TEST_CASE("a knockout leaves one unbeaten, and gives nobody two byes") {
  for_every_size([](int size) {
    Tournament tournament(Format::Knockout, people(size), 0, 7);
    std::set<int> rounds;
    for (const Placing& placing : standings_of(tournament))
      rounds.insert(rounds_from(placing.slot));
    CHECK(*rounds.rbegin() - *rounds.begin() <= 1);

    const std::vector<Pairing> games = play_out(tournament, {2});
    CHECK(std::ssize(tournament.pairings()) == size - 1);
    REQUIRE(winners_of(tournament).size() == 1);
    for (const Placing& placing : standings_of(tournament))
      CHECK(placing.results.wins[1] == (placing.place == 1 ? 0 : 1));
    for (const auto& [entrant, surplus] : surplus_starts(games)) CHECK(std::abs(surplus) <= 2);
  });
}

TEST_CASE("byes are drawn by lot") {
  std::array<int, 5> byes{};
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    for (const Placing& placing : standings_of(Tournament(Format::Knockout, people(5), 0, seed)))
      byes[static_cast<std::size_t>(placing.entrant)] += rounds_from(placing.slot) == 2;
  }
  for (const int count : byes) CHECK(std::abs(count - 300) < 45);
}

TEST_CASE("a level knockout pairing is replayed from the other side until it is won") {
  for (const int best_of : {0, 2}) {
    Tournament tournament(Format::Knockout, people(4), best_of);
    const auto [one, two] = tournament.to_play().front().sides;
    for (int game = 0; game < 3; ++game) {
      const Pairing pairing = tournament.to_play().front();
      CHECK(pairing.side(pairing.next_starter()) == (game % 2 == 0 ? one : two));
      tournament.apply({Happened::Draw, one, two});
    }
    tournament.apply({Happened::Win, two, one});
    CHECK(tournament.bracket().at(2) == two);
  }
}

TEST_CASE("the winner stays on against whoever has waited longest, and everyone plays twice") {
  for_every_size([](int size) {
    Tournament tournament(Format::WinnerStays, people(size));
    Dice dice{3};
    std::vector<Pairing> games;
    while (!tournament.is_over()) {
      const std::optional<Entrant> challenger = tournament.next_challenger();
      games.push_back(play_one(tournament, dice));
      CHECK(challenger.has_value() != tournament.is_over());
      if (tournament.is_over()) break;
      const Pairing last = *tournament.latest();
      const Pairing next = tournament.to_play().front();
      CHECK(next.seat_of(*challenger));
      if (last.winner) CHECK(next.seat_of(last.side(*last.winner)));
    }
    CHECK(std::ssize(games) == 2 * size);
    for (const Placing& placing : standings_of(tournament)) CHECK(placing.results.games() >= 2);
    for (const auto& [entrant, surplus] : surplus_starts(games)) CHECK(std::abs(surplus) <= 2);
  });
}

TEST_CASE("whoever comes and goes, a tournament ends with a winner, and replays from its events") {
  for (const Format format : every_format) {
    for_every_size([format](int size) {
      Dice dice{static_cast<std::uint64_t>(size)};
      Tournament tournament(format, people(size), size % 4, dice.state);
      for (int changes = 8; !tournament.is_over();) {
        const Pairing due = tournament.to_play().front();
        for (const Entrant entrant : due.sides) REQUIRE_FALSE(tournament.has_left(entrant));
        if (dice.roll(3) == 0 && changes-- > 0) {
          come_or_go(tournament, dice);
        } else {
          play_one(tournament, dice);
        }
      }
      CHECK_FALSE(winners_of(tournament).empty());
      CHECK(std::ssize(tournament.pairings()) == tournament.length());
      int half_points = 0;
      for (const Placing& placing : standings_of(tournament)) half_points += placing.half_points();
      CHECK(half_points == 2 * tournament.length());

      Tournament copy(format, tournament.first_names(), tournament.best_of(), tournament.seed());
      for (const TournamentEvent& event : tournament.events()) copy.apply(event);
      CHECK(winners_of(copy) == winners_of(tournament));
    });
  }
}

TEST_CASE("a late arrival gets to play, and does not disturb the game on the board") {
  for (const Format format : every_format) {
    for (int size = fewest_entrants; size < most_entrants; ++size) {
      Tournament tournament(format, people(size));
      const Pairing playing = tournament.to_play().front();
      tournament.apply({Happened::Begin, playing.sides[0], playing.sides[1]});
      tournament.apply({.kind = Happened::Add, .name = "Late"});
      CHECK(tournament.to_play().front().sides == playing.sides);
      std::set<Entrant> met;
      for (const Pairing& game : play_out(tournament, {4})) {
        if (const auto seat = game.seat_of(size)) met.insert(game.side(other(*seat)));
      }
      CHECK(std::ssize(met) >= (format == Format::RoundRobin ? size : 1));
    }
  }
}

TEST_CASE("whoever leaves keeps their results, forfeits the rest, and may come back") {
  Tournament tournament = after(4, {"AB"});
  tournament.apply({Happened::Remove, 0});
  CHECK(tournament.to_play().size() == 3);
  for (const Placing& placing : standings_of(tournament))
    CHECK(placing.half_points() == (placing.entrant == 1 ? 0 : 2));
  tournament.apply({.kind = Happened::Add, .name = "a"});
  CHECK(tournament.to_play().size() == 5);

  tournament.apply({Happened::Remove, 3});
  CHECK(standings_of(tournament).size() == 3);
  CHECK(tournament.length() == 3);
}

TEST_CASE("those level on points are parted by the games between them, or else share") {
  CHECK(winners_of(after(4, {"BA", "AC", "AD", "BC", "DB", "CD"})) == std::vector{1});
  CHECK(winners_of(after(3, {"AB", "BC", "CA"})) == std::vector{0, 1, 2});
  const Tournament shared = after(3, {"A=B", "AC", "BC"});
  CHECK(winners_of(shared) == std::vector{0, 1});
  CHECK(standings_of(shared).back().place == 3);
  CHECK(winners_of(after(3, {"AB", "AC"})).empty());
}

TEST_CASE("a tournament refuses names and results that cannot be, in words") {
  const auto with = [](const std::vector<std::string>& names) {
    return Tournament(Format::Knockout, names);
  };
  CHECK_THROWS_WITH(with(people(2)), "a tournament needs at least 3 people");
  CHECK_THROWS_WITH(with(people(17)), "a tournament is for at most 16 people");
  CHECK_THROWS_WITH(with({"A", " ", "C"}), "a name cannot be blank");
  CHECK_THROWS_WITH(with({"A", "\u3000\u200b", "C"}), "a name cannot be blank");
  CHECK_THROWS_WITH(with({"Zoë", "B", "ZOË"}), doctest::Contains("Zoë is already in"));
  CHECK_THROWS_WITH(after(3, {"AB", "BA"}), "those two are not due to play");
  CHECK_THROWS_WITH(after(3, {"AA"}), "those two are not due to play");

  Tournament final_left = with(people(4));
  for (int semi = 0; semi < 2; ++semi) {
    const auto [one, two] = final_left.to_play().front().sides;
    final_left.apply({Happened::Win, one, two});
  }
  CHECK_THROWS_WITH(final_left.apply({.kind = Happened::Add, .name = "Late"}),
                    doctest::Contains("too late"));
}
