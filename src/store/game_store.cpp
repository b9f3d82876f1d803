#include "store/game_store.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <tuple>

#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/words.hpp"

namespace connect4::store {
namespace {

constexpr std::string_view extension = ".game";
constexpr int pointer_version = 1;

bool is_id(std::string_view id) {
  return !id.empty() && id.size() < 200 && std::ranges::none_of(id, [](char c) {
    return c == '/' || static_cast<unsigned char>(c) < ' ';
  });
}

void move_file(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) throw os::FileError(std::strerror(errno));
}

std::pair<time_t, long> modification_time(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return {status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

}  // namespace

Timestamp GameStore::system_time() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

std::string GameStore::folder(Shelf shelf) const {
  return folder_ + (shelf == Shelf::Finished ? "/finished" : "/unfinished");
}

std::string GameStore::path(Shelf shelf, const std::string& id) const {
  return folder(shelf) + "/" + id + std::string(extension);
}

std::vector<std::string> GameStore::ids(Shelf shelf) const {
  std::vector<std::string> found;
  if (folder_.empty()) return found;
  for (const std::string& name : os::list_folder(folder(shelf))) {
    if (name.ends_with(extension)) found.push_back(name.substr(0, name.size() - extension.size()));
  }
  return found;
}

std::optional<SavedGame> GameStore::load(const std::string& id) const {
  if (folder_.empty() || !is_id(id)) return std::nullopt;
  for (const Shelf shelf : {Shelf::Unfinished, Shelf::Finished}) {
    try {
      if (const auto bytes = os::read_file(path(shelf, id)))
        return SavedGame{parse_record(*bytes), id, *bytes};
    } catch (const os::FileError& error) {
      throw os::FileError(os::unusable(path(shelf, id), error));
    }
  }
  return std::nullopt;
}

std::optional<SavedGame> GameStore::load_or_warn(const std::string& id) {
  try {
    return load(id);
  } catch (const os::FileError& error) {
    warnings_.add(error.what());
    return std::nullopt;
  }
}

std::vector<model::Summary> GameStore::list() {
  std::vector<model::Summary> games;
  for (const Shelf shelf : {Shelf::Unfinished, Shelf::Finished}) {
    for (const std::string& id : ids(shelf)) {
      const std::optional<SavedGame> saved = load_or_warn(id);
      if (saved) games.push_back(summary_of(id, saved->record));
    }
  }
  std::ranges::sort(games, [](const model::Summary& a, const model::Summary& b) {
    return std::tie(a.saved, a.id) > std::tie(b.saved, b.id);
  });
  return games;
}

std::string GameStore::read_pointer() const {
  try {
    const Fields fields(os::read_file(folder_ + "/latest").value_or(""), pointer_version);
    return fields.get("game", [](const std::string& id) { return id; });
  } catch (const os::FileError&) {
    return {};  // The pointer only spares a search.
  }
}

void GameStore::write_pointer(const std::string& id) const {
  if (read_pointer() == id) return;
  try {
    os::write_file(folder_ + "/latest", format_entry("version", std::to_string(pointer_version)) +
                                            format_entry("game", id));
  } catch (const os::FileError&) {
    // A stale pointer would hide the newest game, whereas none only costs a search.
    unlink((folder_ + "/latest").c_str());
  }
}

std::optional<SavedGame> GameStore::search_unfinished() {
  std::vector<std::pair<std::pair<time_t, long>, std::string>> candidates;
  for (const std::string& id : ids(Shelf::Unfinished)) {
    candidates.emplace_back(modification_time(path(Shelf::Unfinished, id)), id);
  }
  std::ranges::sort(candidates, std::greater{});
  for (const auto& [time, id] : candidates) {
    std::optional<SavedGame> game = load_or_warn(id);
    if (!game || game->record.game.position().is_over()) continue;
    write_pointer(id);
    return game;
  }
  return std::nullopt;
}

std::optional<SavedGame> GameStore::latest_unfinished() {
  if (folder_.empty()) return std::nullopt;
  std::optional<SavedGame> game = load_or_warn(read_pointer());
  if (game && !game->record.game.position().is_over()) return game;
  return search_unfinished();
}

SavedGame GameStore::find(const std::string& id) {
  if (auto game = id.empty() ? latest_unfinished() : load(id)) return std::move(*game);
  if (id.empty()) throw os::FileError("there is no unfinished game to resume");
  throw os::FileError("there is no saved game " + text::quote(id) +
                      "; 'connect4 games' lists them");
}

std::optional<GameStore::Shelf> GameStore::shelf_if_unchanged(const SavedGame& game) const {
  if (game.id.empty()) return std::nullopt;
  try {
    for (const Shelf shelf : {Shelf::Unfinished, Shelf::Finished}) {
      if (os::read_file(path(shelf, game.id)) == game.on_disk) return shelf;
    }
  } catch (const os::FileError&) {
    return std::nullopt;  // Whatever is there now is not ours to replace.
  }
  return std::nullopt;
}

std::string GameStore::unused_id() const {
  while (true) {
    std::string id = random_word(8);
    const auto exists = [&](Shelf shelf) { return access(path(shelf, id).c_str(), F_OK) == 0; };
    if (!exists(Shelf::Unfinished) && !exists(Shelf::Finished)) return id;
  }
}

// A game is always written under unfinished/ and moved afterwards. Wherever the program is
// killed, there is exactly one whole file, and finished/ holds only finished games.
bool GameStore::write(SavedGame& game, Change change) {
  os::make_folder(folder(Shelf::Unfinished));
  const os::FolderLock lock(folder_);
  const std::optional<Shelf> shelf = lock.is_contested() ? std::nullopt : shelf_if_unchanged(game);
  if (!shelf && most_games_ &&
      ids(Shelf::Unfinished).size() + ids(Shelf::Finished).size() >= *most_games_) {
    warnings_.add(
        "sorry, your space for games here is full, so this one is not saved; play goes on");
    return false;
  }
  const std::string id = shelf ? game.id : unused_id();
  const std::string file = path(Shelf::Unfinished, id);
  if (shelf == Shelf::Finished) move_file(path(Shelf::Finished, id), file);

  if (change == Change::Play) game.record.saved = clock_();
  const std::string content = format_record(game.record);
  // The pointer goes first: if it is left dangling, the next start searches.
  if (change == Change::Play) write_pointer(id);
  os::write_file(file, content);
  game.id = id;
  game.on_disk = content;
  if (!game.record.game.position().is_over()) return true;
  os::make_folder(folder(Shelf::Finished));
  move_file(file, path(Shelf::Finished, id));
  // Moves the pointer on now, so that the next start need not.
  search_unfinished();
  return true;
}

bool GameStore::save(SavedGame& game, Change change) {
  if (folder_.empty()) {
    warnings_.cannot_save(folder_);
    return false;
  }
  try {
    return write(game, change);
  } catch (const os::FileError& error) {
    warnings_.cannot_save(folder_, error.what());
    return false;
  }
}

}  // namespace connect4::store
