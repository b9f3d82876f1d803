#include "store/game_store.hpp"

#include <algorithm>

#include "store/game_list.hpp"
#include "store/values.hpp"

namespace connect4::store {
namespace {

/// Games that go on from the finished game ID are called ID-2, ID-3 and so on.
constexpr int most_copies = 99;

std::string copy_id(const std::string& relative, int number) {
  const std::string origin = relative.substr(0, relative.rfind('-'));
  return number == 1 ? origin : origin + "-" + std::to_string(number);
}

bool is_finished(const SavedGame& game) {
  return game.record.game.position().is_over();
}

bool ends_alike(const model::Record& a, const model::Record& b) {
  const Position one = a.game.position();
  const Position two = b.game.position();
  return a.game.rules() == b.game.rules() && std::ranges::equal(a.game.moves(), b.game.moves()) &&
         one.outcome() == two.outcome() && one.ending() == two.ending() &&
         a.lineup.starter == b.lineup.starter && a.lineup.earlier == b.lineup.earlier;
}

/// The listed games, with the waiting ones in place of their older states.
std::vector<model::Summary> merged(std::vector<model::Summary> games,
                                   const std::vector<model::Summary>& waiting) {
  for (const model::Summary& game : waiting) {
    std::erase_if(games, [&game](const model::Summary& other) { return other.id == game.id; });
    games.insert(std::ranges::lower_bound(games, game, model::is_newer), game);
  }
  return games;
}

}  // namespace

std::string GameStore::id_for_copy(const std::string& origin) const {
  for (int number = 2; number <= most_copies; ++number) {
    if (!queue_.is_taken(copy_id(origin, number))) return copy_id(origin, number);
  }
  return queue_.unused_id();
}

std::optional<SavedGame> GameStore::finished_twin(const SavedGame& game) const {
  if (!is_finished(game)) return std::nullopt;
  std::optional<SavedGame> twin = load_quietly(game.id);
  if (twin && ends_alike(twin->record, game.record)) return twin;
  if (!queue_.is_taken(copy_id(game.id, 1))) return std::nullopt;
  for (int number = 1; number <= most_copies; ++number) {
    twin = load_quietly(copy_id(game.id, number));
    if (twin && ends_alike(twin->record, game.record)) return twin;
  }
  return std::nullopt;
}

bool GameStore::save(SavedGame& game, Change change) {
  if (const std::optional<SavedGame> twin = finished_twin(game)) {
    discard(game);
    game.id = twin->id;
    game.on_disk = twin->on_disk;
    game.record.saved = twin->record.saved;
    game.record.lineup.helped = twin->record.lineup.helped;
    if (change == Change::Play) queue_.note_played(game.id);
    if (change == Change::Play) files_.point_at({game.id});
    retry();
    return is_saved(game);
  }
  const std::optional<SavedGame> stored = load_quietly(game.id);
  if (stored && is_finished(*stored)) {
    game.id = id_for_copy(game.id);
  } else if (!stored || stored->on_disk != game.on_disk) {
    game.id = queue_.unused_id();
  }
  if (change == Change::Play) {
    game.record.saved = clock_();
    queue_.note_played(game.id);
  }
  const std::string replaces = std::exchange(game.on_disk, format_record(game.record));
  const GameFolder place = is_finished(game) ? GameFolder::Finished : GameFolder::Unfinished;
  queue_.add(game.id, {game.on_disk, place, replaces});
  game.id = queue_.write(game.id);
  if (!is_saved(game)) return false;
  retry();
  // Moves the pointer on now, so that the next start need not.
  if (place == GameFolder::Finished) search_unfinished();
  return true;
}

void GameStore::keep_copy(const std::string& id, const model::Record& record) {
  if (files_.root().empty() || queue_.is_taken(id) || queue_.is_full()) return;
  try {
    os::make_folder(files_.folder(GameFolder::Unfinished));
    files_.put(GameFolder::Finished, id, format_record(record));
  } catch (const os::FileError&) {
    // The caller offers it again another time.
  }
}

bool GameStore::is_saved(const SavedGame& game) const {
  return !game.id.empty() && !queue_.waiting().contains(game.id);
}

void GameStore::discard(SavedGame& game) {
  const std::string id = std::exchange(game.id, {});
  if (id.empty()) return;
  const os::FileLock turn(files_.root(), Duration(100));
  const std::optional<SavedGame> stored = load_quietly(id);
  if (!stored || is_finished(*stored) || stored->on_disk != game.on_disk) return;
  const auto waiting = queue_.waiting().find(id);
  if (waiting == queue_.waiting().end() || waiting->second.replaces == files_.text_of(id))
    os::remove_all(files_.path(GameFolder::Unfinished, id));
  queue_.forget(id);
}

std::optional<SavedGame> GameStore::load(const std::string& id) const {
  if (const auto waiting = queue_.waiting().find(id); waiting != queue_.waiting().end())
    return SavedGame{parse_record(waiting->second.text), id, waiting->second.text};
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

std::optional<SavedGame> GameStore::load_quietly(const std::string& id) const {
  try {
    return load(id);
  } catch (const os::FileError&) {
    return std::nullopt;
  }
}

std::optional<SavedGame> GameStore::load_or_warn(const std::string& id) {
  try {
    return load(id);
  } catch (const os::FileError& error) {
    warnings_.add(error.what());
    return std::nullopt;
  }
}

std::optional<SavedGame> GameStore::search_unfinished() {
  for (const std::string& id : files_.ids_last_written_first(GameFolder::Unfinished)) {
    std::optional<SavedGame> game = load_or_warn(id);
    if (!game || is_finished(*game)) continue;
    const Pointer old = files_.pointer();
    files_.point_at(
        {id, files_.folder_for(old.game) == GameFolder::Finished ? old.game : old.last});
    return game;
  }
  return std::nullopt;
}

std::optional<SavedGame> GameStore::latest_unfinished() {
  for (const model::Summary& waiting : waiting_games()) {
    if (!waiting.is_over()) return load(waiting.id);
  }
  std::optional<SavedGame> game = load_or_warn(files_.pointer().game);
  if (game && !is_finished(*game)) return game;
  return search_unfinished();
}

std::optional<SavedGame> GameStore::latest() {
  if (queue_.waiting().contains(queue_.last_played())) return load(queue_.last_played());
  const Pointer pointer = files_.pointer();
  std::optional<SavedGame> game = load_or_warn(pointer.game);
  std::optional<SavedGame> last = load_or_warn(pointer.last);
  // The first release plays on without clearing the pointer's second line.
  if (last && (!game || last->record.saved >= game->record.saved)) return last;
  if (game) return game;
  const std::vector<model::Summary> newest =
      merged(list_last_written(files_, warnings_), waiting_games());
  if (newest.empty()) return std::nullopt;
  files_.point_at({newest[0].id});
  return load_or_warn(newest[0].id);
}

SavedGame GameStore::find(const std::string& id) {
  if (auto game = id.empty() ? latest_unfinished() : load(id)) return std::move(*game);
  if (id.empty()) throw os::FileError("there is no unfinished game to resume");
  throw os::FileError("there is no saved game " + text::quote(id) +
                      "; 'connect4 games' lists them");
}

std::vector<model::Summary> GameStore::waiting_games() const {
  std::vector<model::Summary> games;
  for (const auto& [id, waiting] : queue_.waiting()) {
    const auto game = waiting.over_limit ? std::nullopt : load_quietly(id);
    if (game) games.push_back(summary_of(id, game->record));
  }
  std::ranges::sort(games, model::is_newer);
  return games;
}

std::optional<SavedGame> GameStore::find_link(const std::string& code, bool hosting) {
  for (const model::Summary& game : lister()({})) {
    const model::Link* link = game.lineup.link();
    if (link && link->code == code && link->hosting == hosting) return load_or_warn(game.id);
  }
  return std::nullopt;
}

std::size_t GameStore::count() const {
  const auto is_new = [this](const model::Summary& game) { return !files_.folder_for(game.id); };
  return files_.count() + std::ranges::count_if(waiting_games(), is_new);
}

std::size_t GameStore::count_finished() const {
  return files_.ids(GameFolder::Finished).size() +
         std::ranges::count_if(waiting_games(), &model::Summary::is_over);
}

std::vector<model::Summary> GameStore::list() {
  return merged(list_games(files_, warnings_), waiting_games());
}

GameStore::Lister GameStore::lister() const {
  return [files = files_, waiting = waiting_games()](const std::stop_token& stop) {
    Warnings unheard;
    std::vector<model::Summary> games = merged(list_games(files, unheard, stop), waiting);
    if (stop.stop_requested()) games.clear();
    return games;
  };
}

}  // namespace connect4::store
