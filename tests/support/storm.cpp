#include "support/storm.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/visit.hpp"
#include "engine/rules/random.hpp"
#include "support/home.hpp"
#include "support/storm_acts.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

namespace connect4::testing {
namespace {

/// What a player's process shares with the one that kills it.
struct Pulse {
  std::atomic<int> acts;
  std::atomic<bool> in_act;
  std::atomic<int> busy_refusals;
  std::atomic<int> longest_ms;
};

/// The club's time moves on with each act, so that running clocks are written down.
struct StormClock {
  std::atomic<Duration::rep> now;
  Duration::rep step;
};

template <class Shared>
Shared* share_with_children(std::size_t count) {
  return static_cast<Shared*>(mmap(nullptr, count * sizeof(Shared), PROT_READ | PROT_WRITE,
                                   MAP_SHARED | MAP_ANONYMOUS, -1, 0));
}

/// Nobody here lives for the minute that a claim takes.
void skip_waits_to_claim(const std::string& folder) {
  club::Club(club::Folder(folder)).write([](club::Act& act) {
    act.db.run("UPDATE games SET absent_for = ? WHERE absent IS NOT NULL",
               {Duration(club::absence_to_claim)});
  });
}

[[noreturn]] void be_a_player(const std::string& folder, int players, Random random, Pulse& pulse,
                              StormClock& clock) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const int receipts = open((folder + "/receipts").c_str(), O_WRONLY | O_APPEND | O_CREAT, 0600);
  const club::Calendar calendar = [&clock] { return Timestamp(Duration(clock.now)); };
  // At any moment some are away, and some are logged in twice.
  const auto come_in = [&] {
    const std::string name = "player" + std::to_string(random.below(players));
    return std::make_unique<club::Visit>(club::Folder(folder), club::Identity{name, name}, calendar,
                                         calendar);
  };
  for (std::unique_ptr<club::Visit> visit;; ++pulse.acts) {
    clock.now += clock.step;
    const Instant start = std::chrono::steady_clock::now();
    pulse.in_act = true;
    std::string receipt;
    try {
      if (!visit) visit = come_in();
      if (random.below(10) == 0) skip_waits_to_claim(folder);
      receipt = act_at_random(*visit, random, come_in);
      if (random.below(50) == 0) visit.reset();
    } catch (const club::Refused& refusal) {
      if (contains(refusal.what(), "busy")) ++pulse.busy_refusals;
      if (contains(refusal.what(), "database") || contains(refusal.what(), "damaged"))
        receipt = "fault 0 " + std::string(refusal.what());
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
    if (!is_kept(act, words[0], std::stoll(std::string(words[1])), detail))
      report.faults.push_back("lost: " + line);
    if (!seen.insert(words[0] == "accept" ? detail : line).second && words[0] != "rename")
      report.faults.push_back("twice: " + line);
    ++report.acts[std::string(words[0])];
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
      if (game.tournament || game.ending == Ending::Forfeit) continue;
      if (game.series().is_decided() == game.next.has_value()) {
        report.faults.push_back("a match went wrong after game " +
                                std::to_string(static_cast<std::int64_t>(game.id)));
      }
    }
  });
  if (!club.attendance().everyone().empty())
    report.faults.emplace_back("the dead are still present");
}

}  // namespace

StormReport run_storm(std::uint64_t seed, int processes, int kills) {
  const Home home;
  Random random(seed);
  auto* pulses = share_with_children<Pulse>(processes);
  auto* clock = share_with_children<StormClock>(1);
  clock->now = calendar_time().time_since_epoch().count();
  clock->step = 1000 / processes;
  std::vector<pid_t> ids(processes);
  const auto start = [&](int place) {
    const Random own(random.next());
    pulses[place].in_act = false;
    ids[place] = fork();
    if (ids[place] < 0) throw std::runtime_error("cannot fork");
    if (ids[place] == 0) be_a_player(home.path(), processes, own, pulses[place], *clock);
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
  munmap(pulses, processes * sizeof(Pulse));
  munmap(clock, sizeof(StormClock));
  inspect(home.path(), report);
  return report;
}

}  // namespace connect4::testing
