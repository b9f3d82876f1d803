// Saving and finding games, so that neither an outage nor a second running copy loses one.
#include <algorithm>
#include <filesystem>

#include "store/stores.hpp"
#include "text/text.hpp"

namespace connect4::store {
namespace {

/// Games that go on from the finished game ID are called ID-2, ID-3 and so on.
constexpr int most_copies = 99;

std::string copy_id(const std::string& relative, int number) {
  const std::string origin = relative.substr(0, relative.rfind('-'));
  return number == 1 ? origin : origin + "-" + std::to_string(number);
}

bool ends_alike(const model::Record& a, const model::Record& b) {
  const Position one = a.game.position();
  const Position two = b.game.position();
  return a.game.rules() == b.game.rules() && std::ranges::equal(a.game.moves(), b.game.moves()) &&
         one.outcome() == two.outcome() && one.ending() == two.ending() &&
         a.lineup.starter == b.lineup.starter && a.lineup.earlier == b.lineup.earlier;
}

// The folders of saved games, and the pointer to the latest.

constexpr int pointer_version = 1;
constexpr std::string_view game_extension = ".game";

/// Whether a game can have this id, which is both part of a path and printed as it is.
bool is_id(std::string_view id) {
  return !id.empty() && id.size() < 200 && id.find('/') == std::string_view::npos &&
         std::ranges::none_of(text::decode(id), text::is_control);
}

}  // namespace

// Saving: choose the id, put the game among those that wait, and write them all.

bool GameStore::save(SavedGame& game, Change change) {
  if (const std::optional<SavedGame> twin = finished_twin(game)) {
    discard(game);
    game.id = twin->id;
    game.on_disk = twin->on_disk;
    game.record.saved = twin->record.saved;
    game.record.lineup.helped = twin->record.lineup.helped;
    if (change == Change::Play) files_.point_at({last_played_ = game.id});
    disk_.retry();
    return is_saved(game);
  }
  last_saved_ = game.id = id_to_save_under(game);
  if (change == Change::Play) {
    game.record.saved = clock_();
    last_played_ = game.id;
  }
  const std::string before = std::exchange(game.on_disk, format_record(game.record));
  // If an earlier state is still waiting, the file holds what came before that one.
  waiting_.try_emplace(game.id, Waiting{game, before}).first->second.game = game;
  disk_.save(Kept::Games, files_.root(), [this] { write_waiting(); });
  game.id = last_saved_;
  // Moves the pointer on now, so that the next start need not.
  if (is_saved(game) && game.is_over()) search_unfinished();
  return is_saved(game);
}

/// The stored game that this one has gone on from, or another that did, if it ends the same way.
std::optional<SavedGame> GameStore::finished_twin(const SavedGame& game) const {
  if (!game.is_over()) return std::nullopt;
  std::optional<SavedGame> twin = load_quietly(game.id);
  if (twin && ends_alike(twin->record, game.record)) return twin;
  if (!is_taken(copy_id(game.id, 1))) return std::nullopt;
  for (int number = 1; number <= most_copies; ++number) {
    twin = load_quietly(copy_id(game.id, number));
    if (twin && ends_alike(twin->record, game.record)) return twin;
  }
  return std::nullopt;
}

std::string GameStore::id_to_save_under(const SavedGame& game) const {
  const std::optional<SavedGame> stored = load_quietly(game.id);
  if (!stored) return unused_id();
  if (!stored->is_over()) return stored->on_disk == game.on_disk ? game.id : unused_id();
  for (int number = 2; number <= most_copies; ++number) {
    if (!is_taken(copy_id(game.id, number))) return copy_id(game.id, number);
  }
  return unused_id();
}

bool GameStore::is_taken(const std::string& id) const {
  return waiting_.contains(id) || files_.folder_for(id);
}

std::string GameStore::unused_id() const {
  std::string id = random_word(8);
  while (is_taken(id)) id = random_word(8);
  return id;
}

/// A new game for which there is no room does not hold up the others.
void GameStore::write_waiting() {
  os::make_folder(files_.folder(GameFolder::Unfinished));
  std::exception_ptr failure;
  for (const auto& [id, waiting] : std::map(waiting_)) {
    try {
      write(id);
    } catch (const os::NoRoom&) {
      if (waiting_.contains(id)) waiting_.at(id).has_no_room = true;
      failure = std::current_exception();
    } catch (const os::FileError&) {
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  disk_.sweep(files_.folder(GameFolder::Unfinished), files_.root());
}

void GameStore::write(std::string id) {
  const auto [game, replaces, has_no_room] = waiting_.at(id);
  // The file's own lock tells whether a suspended copy was about to replace this very file.
  const os::FileLock file(files_.path(GameFolder::Unfinished, id), Duration(0));
  // An earlier try may have written the text, and failed to move it to its folder.
  const std::string found = files_.text_of(id);
  const bool is_ours =
      !files_.folder_for(id) || (!found.empty() && (found == replaces || found == game.on_disk));
  if (file.is_contested() || !is_ours) {
    const std::string old_id = std::exchange(id, unused_id());
    waiting_.erase(old_id);
    waiting_.emplace(id, Waiting{{game.record, id, game.on_disk}});
    if (last_played_ == old_id) last_played_ = id;
    if (last_saved_ == old_id) last_saved_ = id;
  }
  // The pointer goes first: if it is left dangling, the next start searches.
  if (id == last_played_) files_.point_at({id});
  files_.put(game.is_over() ? GameFolder::Finished : GameFolder::Unfinished, id, game.on_disk);
  waiting_.erase(id);
}

void GameStore::keep_copy(const std::string& id, const model::Record& record) {
  if (files_.root().empty() || is_taken(id)) return;
  try {
    os::make_folder(files_.folder(GameFolder::Unfinished));
    files_.put(GameFolder::Finished, id, format_record(record));
  } catch (const os::FileError&) {
    // The caller offers it again another time.
  }
}

bool GameStore::is_saved(const SavedGame& game) const {
  return !game.id.empty() && !waiting_.contains(game.id);
}

void GameStore::discard(SavedGame& game) {
  const std::string id = std::exchange(game.id, {});
  if (id.empty()) return;
  const os::FileLock turn(files_.root(), Duration(100));
  const std::optional<SavedGame> stored = load_quietly(id);
  if (!stored || stored->is_over() || stored->on_disk != game.on_disk) return;
  const auto waiting = waiting_.extract(id);
  if (!waiting || waiting.mapped().replaces == files_.text_of(id))
    os::remove_all(files_.path(GameFolder::Unfinished, id));
  if (waiting && waiting_.empty()) disk_.forget(Kept::Games);
}

// Finding one game.

std::optional<SavedGame> GameStore::load(const std::string& id) const {
  if (waiting_.contains(id)) return waiting_.at(id).game;
  for (const GameFolder place : game_folders) {
    try {
      if (const auto bytes = os::read_file(files_.path(place, id)))
        return SavedGame{parse_record(*bytes), id, *bytes};
    } catch (const os::FileError& error) {
      throw os::FileError(os::unusable(files_.path(place, id), error));
    }
  }
  return std::nullopt;
}

std::optional<SavedGame> GameStore::load_quietly(const std::string& id) const try {
  return load(id);
} catch (const os::FileError&) {
  return std::nullopt;
}

std::optional<SavedGame> GameStore::load_or_warn(const std::string& id) try {
  return load(id);
} catch (const os::FileError& error) {
  disk_.warnings.add(error.what());
  return std::nullopt;
}

std::optional<SavedGame> GameStore::latest() {
  if (waiting_.contains(last_played_)) return load(last_played_);
  const Pointer pointer = files_.pointer();
  std::optional<SavedGame> game = load_or_warn(pointer.game);
  std::optional<SavedGame> last = load_or_warn(pointer.last);
  // The pointer is only a hint, so the dates decide.
  if (last && (!game || last->record.saved >= game->record.saved)) return last;
  if (game) return game;
  // The newest game is all but sure to be among the last hundred written.
  const std::vector<model::Summary> newest = files_.list(waiting_games(), disk_.warnings, {}, 100);
  if (newest.empty()) return std::nullopt;
  files_.point_at({newest[0].id});
  return load_or_warn(newest[0].id);
}

std::optional<SavedGame> GameStore::latest_unfinished() {
  for (const model::Summary& waiting : waiting_games()) {
    if (!waiting.is_over()) return load(waiting.id);
  }
  std::optional<SavedGame> game = load_or_warn(files_.pointer().game);
  return game && !game->is_over() ? game : search_unfinished();
}

std::optional<SavedGame> GameStore::search_unfinished() {
  for (const std::string& id : files_.ids_last_written_first(GameFolder::Unfinished)) {
    std::optional<SavedGame> game = load_or_warn(id);
    if (!game || game->is_over()) continue;
    const Pointer old = files_.pointer();
    files_.point_at(
        {id, files_.folder_for(old.game) == GameFolder::Finished ? old.game : old.last});
    return game;
  }
  return std::nullopt;
}

SavedGame GameStore::find(const std::string& id) {
  if (auto game = id.empty() ? latest_unfinished() : load(id)) return std::move(*game);
  if (id.empty()) throw os::FileError("there is no unfinished game to resume");
  throw os::FileError("there is no saved game " + text::quote(id) +
                      "; 'connect4 games' lists them");
}

std::optional<SavedGame> GameStore::find_link(const std::string& code, bool hosting) {
  for (const model::Summary& game : lister()({})) {
    const model::Link* link = game.lineup.link();
    if (link && link->code == code && link->hosting == hosting) return load_or_warn(game.id);
  }
  return std::nullopt;
}

// Listing them all.

std::vector<model::Summary> GameStore::waiting_games() const {
  std::vector<model::Summary> games;
  for (const auto& [id, waiting] : waiting_) {
    if (!waiting.has_no_room) games.push_back(summary_of(id, waiting.game.record));
  }
  std::ranges::sort(games, model::is_newer);
  return games;
}

std::size_t GameStore::count() const {
  const auto is_new = [this](const model::Summary& game) { return !files_.folder_for(game.id); };
  return files_.ids(GameFolder::Unfinished).size() + files_.ids(GameFolder::Finished).size() +
         std::ranges::count_if(waiting_games(), is_new);
}

std::size_t GameStore::count_finished() const {
  return files_.ids(GameFolder::Finished).size() +
         std::ranges::count_if(waiting_games(), &model::Summary::is_over);
}

std::vector<model::Summary> GameStore::list() {
  return files_.list(waiting_games(), disk_.warnings);
}

GameStore::Lister GameStore::lister() const {
  return [files = files_, waiting = waiting_games()](const std::stop_token& stop) {
    Warnings unheard;
    return files.list(waiting, unheard, stop);
  };
}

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
