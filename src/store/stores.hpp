// What a player has played: games, tournaments, studies and progress.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/rules.hpp"
#include "model/record.hpp"
#include "model/study.hpp"
#include "model/tournament.hpp"
#include "os/files.hpp"
#include "store/disk.hpp"
#include "store/values.hpp"

namespace connect4::store {

enum class GameFolder : std::uint8_t { Unfinished, Finished };

inline constexpr std::array game_folders = {GameFolder::Unfinished, GameFolder::Finished};

/// The ids in the file "latest". It only spares a search, so either may be empty or dangle.
struct Pointer {
  std::string game;  ///< The one to continue.
  std::string last;  ///< A finished game that was played after it.

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// Where saved games lie: a file each, under unfinished/ or finished/. A file named "latest" points
/// at the game to continue, so that starting up reads two files however many there are.
/// With an empty root, there is nothing to read and nothing can be written.
class GameFiles {
 public:
  explicit GameFiles(std::string root) : root_(std::move(root)) {}

  const std::string& root() const { return root_; }
  std::string folder(GameFolder place) const;
  std::string path(GameFolder place, const std::string& id) const;
  std::vector<std::string> ids(GameFolder place) const;
  std::vector<std::string> ids_last_written_first(GameFolder place) const;
  /// Newest first, with the `waiting` in place of their older states. Unusable files are left out
  /// with a warning. With `most`, it reads only so many of each folder's last written.
  std::vector<model::Summary> list(const std::vector<model::Summary>& waiting, Warnings& warnings,
                                   const std::stop_token& stop = {}, std::size_t most = 0) const;
  /// Empty if there is no such game.
  std::optional<GameFolder> folder_for(const std::string& id) const;
  /// Empty if there is no such game, or it cannot be read.
  std::string text_of(const std::string& id) const;

  /// Throws FileError, and then the game is as it was or wholly written.
  void put(GameFolder place, const std::string& id, std::string_view text) const;

  Pointer pointer() const;
  void point_at(const Pointer& wanted) const;

 private:
  std::string root_;
};

// The text of a saved game.

std::string format_record(const model::Record& record);
/// Throws FileError.
model::Record parse_record(std::string_view bytes);
/// As in "2026-12-25T05:46:52.123Z".
std::string timestamp_text(Timestamp time);
/// Throws BadValue.
Timestamp read_timestamp(const std::string& word);
/// The lines variant, size and connect.
std::string format_rules(const Rules& rules);
/// Throws FileError.
Rules read_rules(const Fields& fields);

/// A game and its tie to a file.
struct SavedGame {
  model::Record record;
  std::string id;       ///< Empty until it is first saved. Clear it to save as another game.
  std::string on_disk;  ///< The text as we last saved or saw it, to notice another copy's writes.

  bool is_over() const { return record.game.position().is_over(); }
};

/// The saved games. One that could not be written yet is found and listed like the others.
class GameStore {
 public:
  using Clock = std::function<Timestamp()>;
  using Lister = std::function<std::vector<model::Summary>(const std::stop_token&)>;

  GameStore(std::string folder, Disk& disk, Clock clock = calendar_time)
      : files_(std::move(folder)), disk_(disk), clock_(std::move(clock)) {}

  /// A note keeps the game's date, and leaves alone which game is continued next.
  enum class Change { Play, Note };

  /// Says whether the game is on the disk. If not, it waits in memory.
  ///
  /// The id changes if another copy of the program has changed the file, or if play goes on from a
  /// finished game, which is never rewritten: both games live on. If the new game then ends just as
  /// the finished one did, it becomes that one again.
  bool save(SavedGame& game, Change change = Change::Play);
  /// Writes a finished game that is kept elsewhere, with its own date, unless the id is taken.
  /// Nothing is lost if it cannot be written, so there is no warning.
  void keep_copy(const std::string& id, const model::Record& record);
  /// Whether the game's latest save has reached the disk.
  bool is_saved(const SavedGame& game) const;
  /// Clears the id, and removes the game unless it is finished or another copy has changed it.
  void discard(SavedGame& game);

  /// Empty if there is no such game. Throws FileError, with the file's name, if it is unusable.
  std::optional<SavedGame> load(const std::string& id) const;
  /// The same, with a warning in place of the error.
  std::optional<SavedGame> load_or_warn(const std::string& id);
  /// The last game played, finished or not.
  std::optional<SavedGame> latest();
  std::optional<SavedGame> latest_unfinished();
  /// The game with this id, or with none the latest unfinished one. Throws FileError.
  SavedGame find(const std::string& id);
  /// The newest game, finished or not, with this link.
  std::optional<SavedGame> find_link(const std::string& code, bool hosting);

  std::size_t count() const;
  std::size_t count_finished() const;
  /// Newest first. It reads every file; unusable ones are left out with a warning.
  std::vector<model::Summary> list();
  /// Does what list() does, without the warnings, on any thread, and may outlive the store.
  /// It returns nothing if it is stopped.
  Lister lister() const;

  Timestamp now() const { return clock_(); }

 private:
  struct Waiting {
    SavedGame game;
    std::string replaces;      ///< What the file should hold now; empty for a new game.
    bool has_no_room = false;  ///< It may never be saved, and so is not listed.
  };

  bool is_taken(const std::string& id) const;
  std::string unused_id() const;
  std::string id_to_save_under(const SavedGame& game) const;
  std::optional<SavedGame> finished_twin(const SavedGame& game) const;
  void write_waiting();
  void write(std::string id);
  std::optional<SavedGame> load_quietly(const std::string& id) const;
  std::optional<SavedGame> search_unfinished();
  std::vector<model::Summary> waiting_games() const;

  GameFiles files_;
  Disk& disk_;
  Clock clock_;
  std::map<std::string, Waiting> waiting_;
  // These two ids follow their games, if those are given new ones while being written.
  std::string last_played_;
  std::string last_saved_;
};

struct SavedTournament {
  model::Tournament tournament;
  Rules rules;
  model::Terms terms;
  std::string game;            ///< The id of its latest game; empty before that is first saved.
  bool awaits_result = false;  ///< That game has yet to be counted.
  int number = 0;              ///< 0 until it is first saved.
  std::string on_disk;         ///< Its file, as last read or written.
};

/// In the order of Format.
std::vector<std::string> format_names();
/// Throws BadValue.
model::Format read_format(std::string_view word);

std::string format_tournament(const SavedTournament& saved);
/// It has no number. Throws FileError.
SavedTournament parse_tournament(std::string_view bytes);

/// The tournaments played at this keyboard, a numbered file each. Their games are saved as others.
class TournamentStore {
 public:
  /// An empty folder means that there is no home.
  TournamentStore(const std::string& state_folder, Disk& disk)
      : folder_(state_folder.empty() ? "" : state_folder + "/tournaments"), disk_(disk) {}

  /// The one last taken up, or else the newest; null if there is none that can be read.
  const SavedTournament* current();
  /// Makes this one the current one, or with 0 the newest. Throws FileError.
  void take_up(int number);
  /// Reads what another copy of the program has done to the current one. It comes before a change.
  void refresh();
  /// Changes the current one, and writes it. If another copy has changed its file meanwhile, as
  /// during an outage, it takes a new number, so that neither's results are lost.
  void save(SavedTournament saved);
  /// Makes a new one the current one, and writes it.
  void begin(SavedTournament saved);
  /// Whether this run has changed the current one, and all of that is on the disk.
  bool has_written() const { return has_changed_ && !disk_.is_waiting(Kept::Tournaments); }
  /// The command that takes the current one up again.
  std::string resume_command() const;

 private:
  std::string path(int number) const;
  int newest() const;
  void write(SavedTournament& saved);

  std::string folder_;
  Disk& disk_;
  std::optional<SavedTournament> current_;
  std::vector<SavedTournament> set_aside_;  ///< Earlier ones that could not be written yet.
  bool has_looked_ = false;
  bool has_changed_ = false;
};

std::string format_study(const model::SavedStudy& saved);
/// It has no id. Throws FileError.
model::SavedStudy parse_study(std::string_view bytes);

/// The saved studies, a file each. One that could not be written yet is listed like the others.
class StudyStore {
 public:
  /// An empty folder means that there is no home.
  StudyStore(const std::string& state_folder, Disk& disk)
      : folder_(state_folder.empty() ? "" : state_folder + "/studies"), disk_(disk) {}

  /// The latest first. Damaged files are passed over with a warning.
  std::vector<model::SavedStudy> list();
  /// Empty if it is gone, or damaged.
  std::optional<model::SavedStudy> load(const std::string& id);
  /// The study gets a new id if it has none, or if another running copy has changed its lines, so
  /// that neither's are lost.
  void save(model::SavedStudy& study);
  /// Gives the study as it was, which save() would put back.
  std::optional<model::SavedStudy> remove(const std::string& id);

 private:
  std::string path(const std::string& id) const { return folder_ + "/" + id + ".study"; }
  std::optional<model::SavedStudy> read(const std::string& id);
  /// Gives the id that it has on the disk.
  std::string write(const model::SavedStudy& study);

  std::string folder_;
  Disk& disk_;
  std::map<std::string, model::SavedStudy> waiting_;
  std::string last_saved_;  ///< Its id, which may change when it is written.
};

/// Throws FileError.
std::set<std::string> parse_progress(std::string_view bytes);

/// Which puzzles and steps of lessons have been solved.
class Progress {
 public:
  Progress(std::string folder, Disk& disk) : folder_(std::move(folder)), disk_(disk) {}

  const std::set<std::string>& solved();
  bool has(const std::string& id) { return solved().contains(id); }
  /// Saves at once, together with whatever other running copies have added. An `outdated` id, which
  /// the new one makes needless, is dropped.
  void add(const std::string& id, const std::string& outdated = {});

 private:
  std::string path() const { return folder_ + "/progress"; }
  /// Says whether the file could be used, and so may be written.
  bool merge_file();

  std::string folder_;
  Disk& disk_;
  std::set<std::string> solved_;
  bool loaded_ = false;
};

// The files of a shared account: a place for each player there is room for, and a folder for each
// visitor. No name here is made from anything that a visitor typed.

/// The key in the text of sshd's SSH_USER_AUTH file, if the visitor logged in with one.
std::optional<std::string> key_in(std::string_view authentication);
/// The key by which the kiosk knows a visitor. For a certificate that is the key inside it, which
/// a renewal leaves the same.
std::string lasting_key(const std::string& root, const std::string& key);

/// The most that a kiosk takes. Sizes are in bytes.
struct Room {
  int places = 1;
  std::uintmax_t for_each = 4 << 20;
  std::uintmax_t for_all = 1 << 30;
};

/// One visit. The place is free again once this is destroyed or the program dies.
class Visit {
 public:
  /// Empty if all the places are taken. Throws FileError, as where locks, which count the players,
  /// do not work.
  static std::optional<Visit> begin(const std::string& root, const Room& room,
                                    const std::optional<std::string>& key);

  Visit(Visit&& other) noexcept = default;
  /// A throwaway visit leaves nothing behind. After a kill, the next to come or go tidies up.
  ~Visit();

  os::Folders folders() const { return {folder_, folder_}; }
  /// That of a visitor without a key, or of a newcomer to a full store.
  bool is_throwaway() const { return is_throwaway_; }
  bool is_store_full() const { return is_store_full_; }
  /// Throws NoRoom if a file of so many bytes would take the visitor past their room. One that
  /// does not grow always fits, so a game that was saved once can be played to its end.
  void require_room(const std::string& path, std::size_t bytes) const;
  /// Moves in the files that another key has saved. One whose name is taken here stays where it is.
  void take_over(const std::string& key) const;
  /// A short word for the visitor: the same at each visit with one key, and never that of another
  /// key in this kiosk. Without a key it is random.
  const std::string& id() const { return id_; }

 private:
  Visit() = default;

  void settle(const std::string& visitors, const std::string& key);

  std::unique_ptr<os::FileLock> place_;
  std::string places_;
  std::string folder_;
  std::string id_;
  std::uintmax_t allowance_ = 0;
  bool is_throwaway_ = true;
  bool is_store_full_ = false;
};

}  // namespace connect4::store
