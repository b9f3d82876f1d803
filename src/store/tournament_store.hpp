// The tournaments played at this keyboard, a numbered file each. Their games are saved as others.
#pragma once

#include "connect4/rules.hpp"
#include "model/terms.hpp"
#include "model/tournament.hpp"
#include "os/files.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

/// Older ones are removed.
inline constexpr int most_tournaments = 20;

struct SavedTournament {
  model::Tournament tournament;
  Rules rules;
  model::Terms terms;
  std::string game;            ///< The id of its latest game; empty before that is first saved.
  bool awaits_result = false;  ///< That game has yet to be counted.
  int number = 0;              ///< 0 until it is first saved.
};

/// In the order of Format.
std::vector<std::string> format_names();
/// Throws BadValue.
model::Format read_format(std::string_view word);

std::string format_tournament(const SavedTournament& saved);
/// It has no number. Throws FileError.
SavedTournament parse_tournament(std::string_view bytes);

class TournamentStore {
 public:
  /// An empty folder means that there is no home.
  TournamentStore(const std::string& state_folder, Warnings& warnings)
      : folder_(state_folder.empty() ? "" : state_folder + "/tournaments"), warnings_(warnings) {}

  /// The one last taken up, or else the newest; null if there is none that can be read.
  const SavedTournament* current();
  /// Makes this one the current one, or with 0 the newest. Throws FileError.
  void take_up(int number);
  /// Makes it the current one, and writes it. It takes a new number if another copy of the program
  /// has changed its file, so that neither's results are lost.
  void save(SavedTournament saved);
  /// Writes what could not be written before.
  void retry();
  /// Whether this run has changed the current one, and all of that is on the disk.
  bool has_written() const { return has_written_; }
  /// The command that takes the current one up again.
  std::string resume_command() const;

 private:
  std::string path(int number) const;
  int newest() const;

  std::string folder_;
  Warnings& warnings_;
  std::optional<SavedTournament> current_;
  std::string on_disk_;  ///< The current one's file, as last read or written.
  bool has_looked_ = false;
  bool is_unsaved_ = false;
  bool has_written_ = false;
};

}  // namespace connect4::store
