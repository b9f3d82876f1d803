// A large club under load, through a real sshd on loopback. A tenth of those present watch one
// game, and the rest play in pairs, on the clock. Each time is from a key to the first byte of the
// picture.
//
//   build/bench/club [PRESENT [MOVES]]
#include <algorithm>
#include <cstdio>
#include <future>

#include "bench/memory.hpp"
#include "club/acts.hpp"
#include "club/listings.hpp"
#include "engine/rules/random.hpp"
#include "store/values.hpp"
#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;
using Times = std::map<std::string, std::vector<double>>;

constexpr int all_members = 1000;
constexpr int finished_games = 100'000;
constexpr std::string_view drawn_game = "547125662261271266215743771576315353334444";

std::string name_of(int member) {
  return "member" + std::to_string(member);
}

std::string public_key(const Sshd& sshd, int member) {
  const std::string line = contents_of(sshd.key_file(name_of(member)) + ".pub");
  return line.substr(0, line.find(' ', line.find(' ') + 1));
}

/// The finished games are copies of one, shared out among the members.
void populate(club::Club& club, const Sshd& sshd, int present, int players) {
  club.write([&](club::Act& act) {
    std::vector<club::Person> members;
    for (int i = 0; i < all_members; ++i) {
      const std::string key = i < present ? public_key(sshd, i) : name_of(i);
      members.push_back(enrol(act, club::Identity::of_key(key), name_of(i)));
    }
    act.db.run(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)"
        " INSERT INTO games (one, two, offer, starter, wins1, wins2, draws, seed, given, moves,"
        " length, to_move, outcome, ending, moved, rated, finished)"
        " SELECT i % ?2 + 1, (i + 1 + i / ?2 * 7 % (?2 - 1)) % ?2 + 1, ?3, 0, 0, 0, 0, i, 0, ?4, "
        "42, 0, ?5, "
        "?6,"
        " ?7, 1, i FROM n",
        {finished_games, all_members, number_of(act.db, {}), drawn_game, Outcome::Draw,
         Ending::FullBoard, act.now});
    act.db.run("UPDATE members SET draws = ?, rating = 500 + id * 37 % 900",
               {2 * finished_games / all_members});
    // So that the first of each pair starts.
    for (int i = 0; i < players; i += 2) {
      const club::GameId id = start_game(act, {members[i], members[i + 1]},
                                         {.terms = {.clock = store::read_clock("10+5")}});
      act.db.run("UPDATE games SET starter = 0, to_move = 0 WHERE id = ?", {id});
    }
  });
}

/// People at their terminals, driven by one thread.
struct Party {
  std::vector<Pty*> terminals;
  Random random;
  Times times;

  /// Lets a person's pause for thought go by, and whatever is moving come to rest.
  void pause(int least, int most) {
    const Clock::time_point due = Clock::now() + Duration(least + random.below(most - least));
    for (std::size_t bytes = 1; bytes > 0 || Clock::now() < due;) {
      std::this_thread::sleep_for(150ms);
      bytes = 0;
      for (Pty* terminal : terminals) bytes += terminal->read();
    }
  }

  void note(const std::string& what, Pty& terminal, Clock::time_point start) {
    if (terminal.read(20'000) == 0) throw std::runtime_error("no answer: " + what);
    times[what].push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }

  void press(Pty& terminal, std::string_view key, const std::string& what) {
    const Clock::time_point start = Clock::now();
    terminal.type(key);
    note(what, terminal, start);
  }

  void look_around(Pty& terminal) {
    pause(0, 3000);
    press(terminal, "c", "lobby opens");
    terminal.expect("ladder");
    pause(500, 1500);
    press(terminal, "l", "ladder opens");
    terminal.expect("Rating");
    pause(500, 1500);
  }

  void play(int moves) {
    for (std::size_t at = 0; at < terminals.size(); ++at) {
      if (at < 2) look_around(*terminals[at]);
      terminals[at]->type("/" + name_of(first_member) + "\r");
      terminals[at]->expect("Playing");
      terminals[at]->type(at == 0 ? "\r" : "j\r");
      terminals[at]->expect("Classic 7x6");
    }
    for (int number = 0; number < moves; ++number) {
      pause(1000, 3000);
      const Clock::time_point start = Clock::now();
      terminals[number % 2]->type(drawn_game.substr(number, 1));
      note("move reaches the opponent", *terminals[1 - number % 2], start);
      for (std::size_t at = 2; at < terminals.size(); ++at)
        note("move reaches a watcher", *terminals[at], start);
    }
    pause(500, 1000);
  }

  int first_member = 0;
};

void report(Times& times) {
  for (auto& [what, each] : times) {
    std::ranges::sort(each);
    std::printf("%-26s median %5.1f ms, 99th percentile %5.1f ms, longest %5.1f ms (%zu)\n",
                what.c_str(), each[each.size() / 2], each[each.size() * 99 / 100], each.back(),
                each.size());
  }
}

void run_load(int present, int moves) {
  const int players = (present - present / 10) / 2 * 2;
  const Home home;
  const Sshd sshd(
      "ExposeAuthInfo yes\nAuthorizedKeysCommand /usr/bin/echo %t %k\nAuthorizedKeysCommandUser " +
      run({"id", "-un"}).out + "ForceCommand exec " + connect4_command()[0] +
      " kiosk --players 1000 --store " + home.path() + "\n");
  club::Club club(club::Folder::create(home.path() + "/club"));
  populate(club, sshd, present, players);
  std::vector<std::unique_ptr<Pty>> terminals;
  std::vector<Party> parties;
  for (int i = 0; i < present; ++i) {
    Pty& terminal = *terminals.emplace_back(
        std::make_unique<Pty>(sshd.login("", true, name_of(i)), Environment{}));
    terminal.expect("Play the bot");
    if (i < players && i % 2 == 0) parties.push_back({.random = Random(i), .first_member = i});
    (i < players ? parties.back() : parties.front()).terminals.push_back(&terminal);
    if (i >= players) terminal.type("c");
  }
  std::vector<std::future<void>> running;
  running.reserve(parties.size());
  for (Party& party : parties)
    running.push_back(std::async(std::launch::async, &Party::play, &party, moves));
  for (std::future<void>& each : running) each.get();
  Times times;
  for (const Party& party : parties) {
    for (const auto& [what, each] : party.times)
      times[what].insert(times[what].end(), each.begin(), each.end());
  }
  const int kept = club.read([](club::Act& act) {
    return *act.db.first<int>("SELECT sum(length) FROM games WHERE id > ?", {finished_games});
  });
  std::printf("%zu present, %d watching one game, of %d members with %d finished games\n",
              club.attendance().everyone().size(), present - players, all_members, finished_games);
  report(times);
  std::printf("%.1f MB a member; %d of %d moves kept\n", proportional_megabytes(home) / present,
              kept, players / 2 * moves);
}

}  // namespace

int main(int argc, char** argv) try {
  const auto argument = [&](int at, int usual) { return at < argc ? std::stoi(argv[at]) : usual; };
  run_load(std::clamp(argument(1, 200), 2, 500), std::clamp(argument(2, 20), 1, 41));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
