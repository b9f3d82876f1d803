// Prints how often players overlook each kind of danger.
#include "bench/oversights.hpp"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) {
  using namespace connect4;
  try {
    if (argc < 2) throw Error("give some players");
    const ladder::Traps traps = ladder::gather_traps(1000, 14);
    std::puts("| Player | Stack | Row | Diagonal | Far side | Slot above | Double threat | Deep |");
    std::printf("|---|---|---|---|---|---|---|---|\n| positions |");
    for (const auto& [sight, some] : traps) std::printf(" %zu |", some.size());
    for (int i = 1; i < argc; ++i) {
      const ladder::Contestant player = ladder::contestant(argv[i]);
      std::printf("\n| %s |", argv[i]);
      for (const auto& [sight, some] : traps) {
        const int tries = 1 + 2000 / static_cast<int>(some.size());
        std::printf(" %.0f |", ladder::blindness(player, some, tries));
      }
    }
    std::puts("");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "oversights: %s\nusage: oversights PLAYER...\n", error.what());
    return 2;
  }
}
