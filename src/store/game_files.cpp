// The folders of saved games, and the pointer to the latest.
#include "store/stores.hpp"

#include <algorithm>
#include <filesystem>

#include "text/text.hpp"

namespace connect4::store {
namespace {

constexpr int pointer_version = 1;
constexpr std::string_view game_extension = ".game";

/// Whether a game can have this id, which is both part of a path and printed as it is.
bool is_id(std::string_view id) {
  return !id.empty() && id.size() < 200 && id.find('/') == std::string_view::npos &&
         std::ranges::none_of(text::decode(id), text::is_control);
}

}  // namespace

std::string GameFiles::folder(GameFolder place) const {
  if (root_.empty()) return {};
  return root_ + (place == GameFolder::Finished ? "/finished" : "/unfinished");
}

std::string GameFiles::path(GameFolder place, const std::string& id) const {
  if (root_.empty() || !is_id(id)) return {};
  return folder(place) + "/" + id + std::string(game_extension);
}

std::vector<std::string> GameFiles::ids(GameFolder place) const {
  return os::stems_in(folder(place), game_extension);
}

std::vector<std::string> GameFiles::ids_last_written_first(GameFolder place) const {
  std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
  for (const std::string& id : ids(place)) {
    std::error_code gone;
    dated.emplace_back(std::filesystem::last_write_time(path(place, id), gone), id);
  }
  std::ranges::sort(dated, std::greater{});
  return text::words_for(dated, [](const auto& file) { return file.second; });
}

std::vector<model::Summary> GameFiles::list(const std::vector<model::Summary>& waiting,
                                            Warnings& warnings, const std::stop_token& stop,
                                            std::size_t most) const {
  std::vector<model::Summary> games = waiting;
  for (const GameFolder place : game_folders) {
    std::vector<std::string> listed = most > 0 ? ids_last_written_first(place) : ids(place);
    if (most > 0 && listed.size() > most) listed.resize(most);
    for (const model::Summary& game : waiting) std::erase(listed, game.id);
    for (const std::string& id : listed) {
      if (stop.stop_requested()) return {};
      const std::string file = folder(place) + "/" + id + std::string(game_extension);
      try {
        if (!is_id(id)) throw os::FileError("its name is too long, or is not plain text");
        if (const auto bytes = os::read_file(file))
          games.push_back(summary_of(id, parse_record(*bytes)));
      } catch (const os::FileError& error) {
        warnings.add(os::unusable(file, error));
      }
    }
  }
  std::ranges::sort(games, model::is_newer);
  return games;
}

std::optional<GameFolder> GameFiles::folder_for(const std::string& id) const {
  for (const GameFolder place : game_folders) {
    if (os::exists(path(place, id))) return place;
  }
  return std::nullopt;
}

std::string GameFiles::text_of(const std::string& id) const try {
  const std::optional<GameFolder> place = folder_for(id);
  return place ? os::read_file(path(*place, id)).value_or("") : "";
} catch (const os::FileError&) {
  return {};
}

// A game is always written under unfinished/ and moved afterwards. Wherever the program is
// killed, there is exactly one whole file, and finished/ holds only finished games.
void GameFiles::put(GameFolder place, const std::string& id, std::string_view text) const {
  const std::string file = path(GameFolder::Unfinished, id);
  if (folder_for(id) == GameFolder::Finished) os::move_file(path(GameFolder::Finished, id), file);
  os::write_file(file, text);
  if (place == GameFolder::Unfinished) return;
  os::make_folder(folder(place));
  os::move_file(file, path(place, id));
}

Pointer GameFiles::pointer() const {
  if (root_.empty()) return {};
  try {
    const Fields fields(os::read_file(root_ + "/latest").value_or(""), pointer_version);
    const auto id = [](const std::string& word) { return word; };
    return {fields.get("game", id), fields.get_or("last", id)};
  } catch (const os::FileError&) {
    return {};
  }
}

void GameFiles::point_at(const Pointer& wanted) const {
  if (root_.empty() || pointer() == wanted) return;
  try {
    os::write_file(root_ + "/latest",
                   number_entry("version", pointer_version) + format_entry("game", wanted.game) +
                       (wanted.last.empty() ? "" : format_entry("last", wanted.last)));
  } catch (const os::FileError&) {
    // A stale pointer would hide the newest game, whereas none only costs a search.
    os::remove_all(root_ + "/latest");
  }
}

}  // namespace connect4::store
