#include "store/game_list.hpp"

#include <algorithm>

#include "store/record.hpp"

namespace connect4::store {
namespace {

void add_game(std::vector<model::Summary>& games, const std::string& folder, const std::string& id,
              Warnings& warnings) {
  const std::string path = folder + "/" + id + std::string(game_extension);
  try {
    if (!is_id(id)) throw os::FileError("its name is too long, or is not plain text");
    if (const auto bytes = os::read_file(path))
      games.push_back(summary_of(id, parse_record(*bytes)));
  } catch (const os::FileError& error) {
    warnings.add(os::unusable(path, error));
  }
}

}  // namespace

std::vector<model::Summary> list_games(const GameFiles& files, Warnings& warnings,
                                       const std::stop_token& stop) {
  std::vector<model::Summary> games;
  for (const GameFolder place : game_folders) {
    for (const std::string& id : files.ids(place)) {
      if (stop.stop_requested()) return games;
      add_game(games, files.folder(place), id, warnings);
    }
  }
  std::ranges::sort(games, model::is_newer);
  return games;
}

std::vector<model::Summary> list_last_written(const GameFiles& files, Warnings& warnings) {
  constexpr std::size_t most = 100;
  std::vector<model::Summary> games;
  for (const GameFolder place : game_folders) {
    std::vector<std::string> ids = files.ids_last_written_first(place);
    ids.resize(std::min(most, ids.size()));
    for (const std::string& id : ids) add_game(games, files.folder(place), id, warnings);
  }
  std::ranges::sort(games, model::is_newer);
  return games;
}

}  // namespace connect4::store
