// What the game costs on a pty at 80x24: bytes, wake-ups, start-up time and memory.
//
//   build/bench/terminal [RIVAL]    RIVAL is a curses program to time beside it
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "connect4/notation.hpp"
#include "store/stores.hpp"
#include "support/games.hpp"
#include "support/pty.hpp"

using namespace connect4;
using namespace testing;

namespace {

using Clock = std::chrono::steady_clock;

/// Longer than the pause between any two frames.
constexpr int quiet_milliseconds = 250;

std::size_t bytes_until_quiet(Pty& pty) {
  std::size_t total = pty.read(2000);
  while (const std::size_t more = pty.read(quiet_milliseconds)) total += more;
  return total;
}

long status_field(Pty& pty, const std::string& name) {
  const std::string status = contents_of("/proc/" + std::to_string(pty.child().id()) + "/status");
  return std::stol(status.substr(status.find("\n" + name) + name.size() + 2));
}

void report_bytes(const char* what, const Words& options,
                  std::initializer_list<std::string_view> runs) {
  std::vector<std::size_t> sizes;
  for (const std::string_view keys : runs) {
    const Home home;
    Pty pty(home, options);
    bytes_until_quiet(pty);
    for (const char key : keys) {
      pty.type({&key, 1});
      sizes.push_back(bytes_until_quiet(pty));
    }
  }
  std::ranges::sort(sizes);
  std::printf("%-28s median %5zu bytes, most %5zu\n", what, sizes[sizes.size() / 2], sizes.back());
}

/// What the last of the keys costs.
std::size_t bytes_of_drop(const std::string& moves) {
  const Home home;
  Pty pty(home, {"--hotseat", "--moves", moves.substr(0, moves.size() - 1)});
  bytes_until_quiet(pty);
  pty.type(moves.substr(moves.size() - 1));
  return bytes_until_quiet(pty);
}

/// A winning drop less the drop before it, so the dimming and the end card are counted too.
void report_celebration(const std::string& moves) {
  if (!winner(parse_game(moves).position().outcome())) throw std::runtime_error("not a win");
  const std::size_t whole = bytes_of_drop(moves);
  std::printf("a win with disc %2zu: %5zu bytes, %5zu more than the drop before\n", moves.size(),
              whole, whole - bytes_of_drop(moves.substr(0, moves.size() - 1)));
}

void report_clock(const char* what, const char* clock, int seconds_before) {
  constexpr int seconds = 8;
  const Home home;
  Pty pty(home, {"--hotseat", "--no-animation", "--clock", clock});
  bytes_until_quiet(pty);
  pty.type("4");
  const Clock::time_point start = Clock::now();
  const auto bytes_until = [&](int second) {
    std::size_t total = 0;
    while (Clock::now() < start + std::chrono::milliseconds(1000 * second + 500))
      total += pty.read(20);
    return total;
  };
  bytes_until(seconds_before);
  std::printf("%-28s %zu bytes a second\n", what, bytes_until(seconds_before + seconds) / seconds);
}

void report_idle_and_memory() {
  const Home home;
  Pty pty(home, {"--hotseat"});
  pty.expect("help");
  pty.type(drawn_game.substr(0, 41));
  bytes_until_quiet(pty);
  const long before = status_field(pty, "voluntary_ctxt_switches");
  const std::size_t sent = pty.read(5000);
  std::printf("idle for 5 s: %zu bytes, %ld wake-ups\n", sent,
              status_field(pty, "voluntary_ctxt_switches") - before);
  std::printf("hot-seat game: %.1f MB resident at most\n",
              static_cast<double>(status_field(pty, "VmHWM")) / 1024);
}

/// From starting the process to the last byte of its first frame.
double first_frame_milliseconds(const Words& command, const Home& home) {
  const Clock::time_point start = Clock::now();
  Pty pty(command, {{"HOME", home.path()}});
  Clock::time_point last = start;
  for (int wait = 2000; pty.read(wait) > 0; wait = quiet_milliseconds) last = Clock::now();
  if (pty.child().status()) throw std::runtime_error(command[0] + " did not start");
  return std::chrono::duration<double, std::milli>(last - start).count();
}

void fill_with_games(const Home& home, int count) {
  for (int i = 0; i < count; ++i) {
    const bool finished = i % 2 == 0;
    const model::Record record{parse_game(drawn_game.substr(0, finished ? 42 : 20))};
    home.write(std::string(".local/state/connect4/") + (finished ? "finished/" : "unfinished/") +
                   std::to_string(i) + ".game",
               store::format_record(record));
  }
}

void report_start_up(const char* rival) {
  const Home empty;
  const Home crowded;
  fill_with_games(crowded, 10'000);
  struct Contender {
    const char* name;
    Words command;
    const Home& home;
    std::vector<double> times;
  };
  std::vector<Contender> contenders = {{"menu", connect4_command(), empty},
                                       {"game", connect4_command({"--hotseat"}), empty},
                                       {"menu, 10,000 games", connect4_command(), crowded}};
  if (rival != nullptr) contenders.push_back({rival, {rival}, empty});
  constexpr std::size_t rounds = 31;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (Contender& c : contenders) c.times.push_back(first_frame_milliseconds(c.command, c.home));
  }
  for (Contender& c : contenders) {
    std::ranges::sort(c.times);
    std::printf("first frame, %-20s median %5.2f ms, %.2f times the menu's\n", c.name,
                c.times[rounds / 2], c.times[rounds / 2] / contenders[0].times[rounds / 2]);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  report_bytes("moving the selection", {"--hotseat", "--moves", "444335542153"}, {"hhhllllllhhh"});
  report_bytes("a drop", {"--hotseat", "--no-animation"}, {drawn_game, "11224455"});
  report_bytes("a drop, animated", {"--hotseat"}, {drawn_game, "112244553"});
  report_celebration("112244553");
  report_celebration("211131416572345677654327654322345677654321");
  report_clock("a running clock", "5+0", 0);
  report_clock("a clock's last seconds", "20s", 10);
  report_idle_and_memory();
  report_start_up(argc > 1 ? argv[1] : nullptr);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
