// Times solvers side by side, whole process, and prints a table for README.md.
#include <getopt.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "connect4/error.hpp"

namespace {

using connect4::Error;
using Seconds = std::chrono::duration<double>;

constexpr const char* solver_usage =
    "usage: solver [-c] [-p FOLDER] [-r RATIO] [-s SET]... NAME=COMMAND...\n"
    "Each command reads games and prints `GAME SCORE` lines; the first is compared with the rest.\n"
    "FOLDER holds files such as 7x6-end-easy.txt. Without it only the set `empty` is run.\n"
    "A SET on another board is named in full, as 9x5-middle-medium. -c counts processor time.\n"
    "A rival after the first is stopped once it is slower than an earlier rival, or has taken\n"
    "RATIO times as long as the first command.\n";

struct Entrant {
  std::string name;
  std::string command;
  bool by_processor_time;
};

struct TestSet {
  std::string name;
  std::string games;
  std::vector<int> scores;
};

/// The last word of each line.
std::vector<int> scores_in(const std::string& lines) {
  std::vector<int> scores;
  std::istringstream in(lines);
  for (std::string line; std::getline(in, line);) {
    scores.push_back(std::atoi(line.c_str() + (line.find_last_of(' ') + 1)));
  }
  return scores;
}

TestSet read_set(const std::filesystem::path& folder, const std::string& name) {
  if (name == "empty") return {name, "\n", {1}};
  const std::filesystem::path file =
      folder / ((std::isdigit(name[0]) != 0 ? "" : "7x6-") + name + ".txt");
  std::ifstream in(file);
  if (!in) throw Error("cannot read " + file.string());
  const std::size_t wanted = name == "begin-hard" ? 100 : 1000;
  TestSet set{name};
  std::string game;
  for (int score = 0; set.scores.size() < wanted && in >> game >> score;) {
    set.games += game + "\n";
    set.scores.push_back(score);
  }
  return set;
}

/// A file that vanishes when closed.
class Scratch {
 public:
  explicit Scratch(const std::string& text = {}) : file_(std::tmpfile()) {
    if (file_ == nullptr) throw Error("cannot make a temporary file");
    std::fputs(text.c_str(), file_);
    std::rewind(file_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::fclose(file_); }

  int descriptor() const { return fileno(file_); }
  std::string text() const {
    std::string text;
    std::rewind(file_);
    for (int c = 0; (c = std::fgetc(file_)) != EOF;) text += static_cast<char>(c);
    return text;
  }

 private:
  std::FILE* file_;
};

/// The shell becomes the command, so that stopping the one process stops the solver.
pid_t start(const std::string& command, const Scratch& input, const Scratch& output) {
  const std::string line = "exec " + command;
  const pid_t child = fork();
  if (child < 0) throw Error("cannot start a process");
  if (child > 0) return child;
  dup2(input.descriptor(), STDIN_FILENO);
  dup2(output.descriptor(), STDOUT_FILENO);
  execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
  _exit(127);
}

Seconds seconds_in(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

/// Empty if the limit came first. Throws if any score is wrong.
std::optional<Seconds> time_once(const Entrant& entrant, const TestSet& set, Seconds limit) {
  const Scratch input(set.games);
  const Scratch output;
  const auto began = std::chrono::steady_clock::now();
  const pid_t child = start(entrant.command, input, output);
  auto ended = std::async(std::launch::async, [child] {
    siginfo_t ignored{};
    waitid(P_PID, static_cast<id_t>(child), &ignored, WEXITED | WNOWAIT);
    return std::chrono::steady_clock::now();
  });
  const bool late = ended.wait_for(limit) == std::future_status::timeout;
  if (late) kill(child, SIGKILL);
  const Seconds taken = ended.get() - began;
  rusage used{};
  wait4(child, nullptr, 0, &used);
  if (late) return std::nullopt;
  if (scores_in(output.text()) != set.scores) throw Error(entrant.name + " fails " + set.name);
  return entrant.by_processor_time ? seconds_in(used.ru_utime) + seconds_in(used.ru_stime) : taken;
}

/// Short runs are noisy, so those get the best of three.
std::optional<Seconds> time_best(const Entrant& entrant, const TestSet& set, Seconds limit) {
  std::optional<Seconds> best = time_once(entrant, set, limit);
  for (int again = 0; again < 2 && best && *best < Seconds(1); ++again) {
    best = std::min(*best, time_once(entrant, set, limit).value_or(limit));
  }
  return best;
}

void race(const std::vector<Entrant>& entrants, const TestSet& set, double enough_ratio) {
  constexpr Seconds forever = std::chrono::hours(24);
  constexpr Seconds grace(8);
  const Seconds own = time_best(entrants.front(), set, forever).value_or(forever);
  std::printf("| %s | %.3f |", set.name.c_str(), own.count());
  Seconds fastest = forever;
  bool only_a_bound = false;
  for (std::size_t i = 1; i < entrants.size(); ++i) {
    std::fflush(stdout);
    const Seconds limit = i == 1 ? forever : std::max(std::min(fastest, own * enough_ratio), grace);
    const std::optional<Seconds> taken = time_best(entrants[i], set, limit);
    std::printf(taken ? " %.3f |" : " > %.0f |", taken.value_or(limit - Seconds(0.5)).count());
    if (taken.value_or(limit) < fastest) only_a_bound = !taken;
    fastest = std::min(fastest, taken.value_or(limit));
  }
  if (entrants.size() > 1) std::printf(only_a_bound ? " > %.1f |" : " %.1f |", fastest / own);
  std::printf("\n");
  std::fflush(stdout);
}

void print_heading(const std::vector<Entrant>& entrants) {
  std::string heading = "| Set, in seconds |";
  for (const Entrant& entrant : entrants) heading += " " + entrant.name + " |";
  if (entrants.size() > 1) heading += " Ratio to the fastest rival |";
  std::string rule = "|";
  for (auto n = std::ranges::count(heading, '|'); n > 1; --n) rule += "---|";
  std::printf("%s\n%s\n", heading.c_str(), rule.c_str());
}

void run_races(int argc, char** argv) {
  std::string folder;
  bool by_processor_time = false;
  double enough_ratio = 1e6;
  std::vector<std::string> names;
  for (int option = 0; (option = getopt(argc, argv, "cp:r:s:")) != -1;) {
    if (option == '?') throw Error("unknown option");
    if (option == 'c') by_processor_time = true;
    if (option == 'p') folder = optarg;
    if (option == 'r') enough_ratio = std::stod(optarg);
    if (option == 's') names.emplace_back(optarg);
  }
  if (names.empty() && !folder.empty()) {
    names = {"end-easy",     "middle-easy", "begin-easy", "middle-medium",
             "begin-medium", "begin-hard",  "empty"};
  }
  if (names.empty()) names = {"empty"};
  std::vector<Entrant> entrants;
  for (const std::string& word : std::vector<std::string>(argv + optind, argv + argc)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) throw Error("'" + word + "' is not NAME=COMMAND");
    entrants.push_back({word.substr(0, equals), word.substr(equals + 1), by_processor_time});
  }
  if (entrants.empty()) throw Error("name at least one solver");
  print_heading(entrants);
  for (const std::string& name : names) race(entrants, read_set(folder, name), enough_ratio);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run_races(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "solver: %s\n%s", error.what(), solver_usage);
    return 2;
  }
}
