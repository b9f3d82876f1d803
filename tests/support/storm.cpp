#include "support/storm.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>

#include "club/audit.hpp"
#include "club/listings.hpp"
#include "club/rows.hpp"
#include "club/visit.hpp"
#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"
#include "text/words.hpp"

namespace connect4::testing {
namespace {

/// What a player's process shares with the one that kills it.
struct Pulse {
  std::atomic<int> acts;
  std::atomic<bool> in_act;
  std::atomic<int> busy_refusals;
  std::atomic<int> longest_ms;
};

template <class Id>
std::string number_text(Id id) {
  return std::to_string(static_cast<std::int64_t>(id));
}

/// Does something at random. Gives "KIND GAME DETAIL" for what must never be lost or done twice.
std::string act_at_random(club::Visit& visit, Random& random) {
  const club::Lobby lobby = visit.lobby();
  const club::MemberId me = visit.me().id;
  if (!lobby.own_games.empty() && lobby.own_games[0].waits_for(me) && random.below(8) > 0) {
    const club::ClubGame& game = lobby.own_games[0];
    if (random.below(40) == 0) return visit.resign(game.id), "end " + number_text(game.id) + " -";
    if (random.below(10) == 0) return visit.offer_draw(game.id), "";
    const Move move = random.pick(game.game().position().legal_moves());
    visit.play(game.id, game.length, move);
    return "move " + number_text(game.id) + " " + game.moves + to_string(move);
  }
  if (lobby.own_games.size() > 3) return {};
  if (!lobby.challenges.empty()) {
    const club::ChallengeId id = lobby.challenges[0].id;
    return "start " + number_text(visit.accept(id)) + " " + number_text(id);
  }
  // Short games, so that many kills fall on results and ratings.
  visit.challenge({}, {Rules("classic", Size{4, 4}, 3), {.best_of = random.below(4)}});
  return {};
}

[[noreturn]] void be_a_player(const std::string& folder, int member, Random random, Pulse& pulse) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const int receipts = open((folder + "/receipts").c_str(), O_WRONLY | O_APPEND | O_CREAT, 0600);
  const std::string name = "player" + std::to_string(member);
  for (std::optional<club::Visit> visit;; ++pulse.acts) {
    const Instant start = std::chrono::steady_clock::now();
    pulse.in_act = true;
    std::string receipt;
    try {
      if (!visit) visit.emplace(club::Folder(folder), club::Identity{name, name});
      receipt = act_at_random(*visit, random);
      if (random.below(50) == 0) visit.reset();
    } catch (const club::Refused& refusal) {
      if (contains(refusal.what(), "busy")) ++pulse.busy_refusals;
      if (contains(refusal.what(), "database")) receipt = "fault 0 " + std::string(refusal.what());
    } catch (const std::exception& error) {
      receipt = "fault 0 " + std::string(error.what());
    }
    // A kill can cut a write short, so each receipt is framed.
    if (!receipt.empty()) os::write_all(receipts, "\n" + receipt + ";");
    pulse.in_act = false;
    const auto took = std::chrono::ceil<Duration>(std::chrono::steady_clock::now() - start);
    pulse.longest_ms = std::max<int>(pulse.longest_ms, took.count());
    usleep(random.below(2000));
  }
}

void check_receipts(club::Act& act, const std::string& path, StormReport& report) {
  std::set<std::string> seen;
  std::ifstream receipts(path);
  for (std::string line; std::getline(receipts, line);) {
    if (!line.ends_with(';')) continue;
    line.pop_back();
    const auto words = text::split(line, ' ');
    const std::string detail(words[2]);
    if (words[0] == "fault") {
      report.faults.push_back(line);
      continue;
    }
    const auto found = games_where(act.db, "g.id = ?", {std::stoll(std::string(words[1]))});
    const bool is_kept = !found.empty() && (words[0] != "end" || found[0].is_over()) &&
                         (words[0] != "move" || found[0].moves.starts_with(detail));
    if (!is_kept) report.faults.push_back("lost: " + line);
    if (!seen.insert(words[0] == "start" ? detail : line).second)
      report.faults.push_back("twice: " + line);
    report.moves += words[0] == "move" ? 1 : 0;
  }
}

void inspect(const std::string& folder, StormReport& report) {
  club::Club club{club::Folder(folder)};
  club.read([&](club::Act& act) {
    report.faults = audit(act);
    check_receipts(act, folder + "/receipts", report);
    report.finished_games = *act.db.first<int>("SELECT count(finished) FROM games");
    for (const club::ClubGame& game :
         games_where(act.db, "finished > 0 AND terms LIKE '%best-of%'")) {
      if (game.series().is_decided() == game.next.has_value())
        report.faults.push_back("a match went wrong after game " + number_text(game.id));
    }
  });
  if (!club.attendance().everyone().empty())
    report.faults.emplace_back("the dead are still present");
}

}  // namespace

StormReport run_storm(std::uint64_t seed, int processes, int kills) {
  const Home home;
  Random random(seed);
  const std::size_t bytes = sizeof(Pulse) * processes;
  auto* pulses = static_cast<Pulse*>(
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  std::vector<pid_t> ids(processes);
  const auto start = [&](int place) {
    const Random own(random.next());
    pulses[place].in_act = false;
    if ((ids[place] = fork()) < 0) throw std::runtime_error("cannot fork");
    // Some members are logged in twice.
    if (ids[place] == 0) be_a_player(home.path(), place % (processes * 3 / 4), own, pulses[place]);
  };
  const auto end = [&](int place) {
    kill(ids[place], SIGKILL);
    waitpid(ids[place], nullptr, 0);
  };
  for (int place = 0; place < processes; ++place) start(place);
  StormReport report;
  for (; report.kills < kills; ++report.kills) {
    const int witness = random.below(processes);
    const int acts = pulses[witness].acts + 2;
    wait_until([&] { return pulses[witness].acts >= acts; }, [] { return "a player"; });
    usleep(random.below(3000));
    const int victim = random.below(processes);
    end(victim);
    report.kills_in_acts += pulses[victim].in_act ? 1 : 0;
    start(victim);
  }
  for (int place = 0; place < processes; ++place) {
    end(place);
    report.busy_refusals += pulses[place].busy_refusals;
    report.longest_act_ms = std::max<int>(report.longest_act_ms, pulses[place].longest_ms);
  }
  munmap(pulses, bytes);
  inspect(home.path(), report);
  return report;
}

}  // namespace connect4::testing
