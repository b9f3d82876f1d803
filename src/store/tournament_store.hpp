// The tournaments played at this keyboard, a numbered file each. Their games are saved as others.
#pragma once

#include "connect4/rules.hpp"
#include "model/terms.hpp"
#include "model/tournament.hpp"
#include "store/disk.hpp"

namespace connect4::store {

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

}  // namespace connect4::store
