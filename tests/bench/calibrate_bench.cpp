// Plays the games that a file of pairings still lacks, and prints what the results say.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "bench/elo.hpp"
#include "bench/ladder.hpp"
#include "engine/bot/levels.hpp"

namespace {

using namespace connect4;
using ladder::Pairing;

constexpr const char* usage =
    "usage: calibrate FILE [VARIANT [WIDTH HEIGHT [CONNECT]]]\n"
    "Each line of FILE is CHALLENGER HOLDER GAMES, followed by the wins, draws and losses so far.\n"
    "The file is saved every few games, so a run can be stopped and begun again.\n";

std::vector<Pairing> load(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw Error("cannot read " + path);
  std::vector<Pairing> pairings;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    Pairing pairing;
    if (!(words >> pairing.challenger)) continue;
    const bool is_planned = words >> pairing.holder >> pairing.wanted && pairing.wanted > 0;
    const bool is_new = is_planned && (words >> std::ws).eof();
    if (!is_planned || (!is_new && !(words >> pairing.wins >> pairing.draws >> pairing.losses))) {
      throw Error("not a pairing: " + line);
    }
    pairings.push_back(pairing);
  }
  return pairings;
}

void save(const std::string& path, const std::vector<Pairing>& pairings) {
  std::ofstream file(path + ".new");
  for (const Pairing& pairing : pairings) {
    file << pairing.challenger << ' ' << pairing.holder << ' ' << pairing.wanted << ' '
         << pairing.wins << ' ' << pairing.draws << ' ' << pairing.losses << '\n';
  }
  if (!file.flush()) throw Error("cannot write " + path + ".new");
  std::filesystem::rename(path + ".new", path);
}

/// The seed comes from the names and the count, so a run that was stopped ends as any other.
void play_batch(const Rules& rules, Pairing& pairing) {
  constexpr int batch = 20;
  std::uint64_t seed = pairing.games();
  for (const char letter : pairing.challenger + ' ' + pairing.holder)
    seed = scramble(seed + letter);
  const ladder::Tally tally =
      ladder::play({rules, std::min(batch, pairing.wanted - pairing.games()), seed},
                   ladder::contestant(pairing.challenger), ladder::contestant(pairing.holder));
  pairing.wins += tally.wins;
  pairing.draws += tally.draws;
  pairing.losses += tally.losses;
}

void print_steps(const std::vector<Pairing>& pairings) {
  std::puts("| Bot | Against | Won-drawn-lost | Score |\n|---|---|---|---|");
  for (const Pairing& pairing : pairings) {
    if (!ladder::number_in(pairing.challenger) || !ladder::number_in(pairing.holder)) continue;
    std::printf("| %s | %s | %d-%d-%d | %.1f%% |\n", pairing.challenger.c_str(),
                pairing.holder.c_str(), pairing.wins, pairing.draws, pairing.losses,
                100 * pairing.share());
  }
}

/// What each rung, taken at its word, says of the other players.
void print_players(const std::vector<Pairing>& pairings, const ladder::Ratings& ratings) {
  std::multimap<double, std::string> by_rating;
  for (const auto& [name, rating] : ratings) by_rating.emplace(rating, name);
  std::puts("\n| Player | Fitted | Implied by each rung | Spread |\n|---|---|---|---|");
  for (const auto& [rating, name] : by_rating) {
    std::set<long> implied;
    std::string list;
    for (const Pairing& pairing : pairings) {
      const std::optional<int> rung = ladder::number_in(pairing.holder);
      if (pairing.challenger != name || !rung || ladder::number_in(name)) continue;
      if (pairing.share() == 0 || pairing.share() == 1) continue;
      const long value = std::lround(*rung + ladder::lead_for(pairing.share()));
      list += (list.empty() ? "" : ", ") + pairing.holder + ": " + std::to_string(value);
      implied.insert(value);
    }
    const std::string spread =
        implied.size() > 1 ? std::to_string(*implied.rbegin() - *implied.begin()) : "";
    std::printf("| %s | %.0f | %s | %s |\n", name.c_str(), rating, list.c_str(), spread.c_str());
  }
}

/// The focus at which each rung would fit its number, on a line through the nearest two measured.
void print_scale(const ladder::Ratings& ratings) {
  std::map<double, int> focus_by_rating;
  for (const auto& [name, rating] : ratings) {
    if (const auto rung = ladder::number_in(name)) focus_by_rating[rating] = bot::focus_at({*rung});
  }
  if (focus_by_rating.size() < 2) return;
  std::printf("\nThe fit suggests, for rung_focus in src/engine/bot/levels.hpp:");
  for (int rung = lowest_rating.value; rung <= highest_rating.value; rung += bot::rung_spacing) {
    auto above = focus_by_rating.upper_bound(rung);
    if (above == focus_by_rating.begin()) ++above;
    if (above == focus_by_rating.end()) --above;
    const auto below = std::prev(above);
    const double along = (rung - below->first) / (above->first - below->first);
    std::printf(" %.0f", std::lerp(below->second, above->second, along));
  }
  std::puts("");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 2 || argc == 4 || argc > 6) throw Error("wrong number of arguments");
    const Rules rules(
        argc > 2 ? argv[2] : "classic",
        argc > 4 ? std::optional(Size{std::stoi(argv[3]), std::stoi(argv[4])}) : std::nullopt,
        argc > 5 ? std::optional(std::stoi(argv[5])) : std::nullopt);
    std::vector<Pairing> pairings = load(argv[1]);
    for (Pairing& pairing : pairings) {
      while (pairing.games() < pairing.wanted) {
        play_batch(rules, pairing);
        save(argv[1], pairings);
      }
    }
    const ladder::Ratings ratings = ladder::fit(pairings);
    print_steps(pairings);
    print_players(pairings, ratings);
    print_scale(ratings);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "calibrate: %s\n%s", error.what(), usage);
    return 2;
  }
}
