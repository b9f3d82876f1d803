#include "store/catalogue.hpp"

#include <tuple>

#include "os/files.hpp"
#include "store/record.hpp"

namespace connect4::store {

bool is_newer(const model::Summary& a, const model::Summary& b) {
  return std::tie(a.saved, a.id) > std::tie(b.saved, b.id);
}

std::vector<model::Summary> all_games(const Shelves& shelves, Warnings& warnings,
                                      const std::stop_token& stop) {
  std::vector<model::Summary> games;
  for (const Shelf shelf : both_shelves) {
    for (const std::string& id : shelves.ids(shelf)) {
      if (stop.stop_requested()) return {};
      try {
        if (const auto bytes = os::read_file(shelves.path(shelf, id)))
          games.push_back(summary_of(id, parse_record(*bytes)));
      } catch (const os::FileError& error) {
        warnings.add(os::unusable(shelves.path(shelf, id), error));
      }
    }
  }
  std::ranges::sort(games, is_newer);
  return games;
}

std::vector<model::Summary> newest_games(const Shelves& shelves, std::size_t most,
                                         Warnings& warnings) {
  std::vector<model::Summary> games = all_games(shelves, warnings, {});
  games.resize(std::min(most, games.size()));
  return games;
}

std::vector<model::Summary> games_with_code(const Shelves& shelves, const std::string& code) {
  Warnings unheard;
  std::vector<model::Summary> games = all_games(shelves, unheard, {});
  std::erase_if(games, [&code](const model::Summary& game) {
    return !game.lineup.link() || game.lineup.link()->code != code;
  });
  return games;
}

}  // namespace connect4::store
