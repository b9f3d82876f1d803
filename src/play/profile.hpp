// Everything that belongs to the person playing: settings, saved games, and trouble with either.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "link/link.hpp"
#include "model/stats.hpp"
#include "os/files.hpp"
#include "os/time.hpp"
#include "store/settings.hpp"
#include "store/stores.hpp"

namespace connect4::play {

/// What an administrator may hold a player to.
struct Limits {
  int threads = 4;  ///< Searching at once.
  std::optional<std::chrono::seconds> idle;

  /// How long before an idle player is cut off they are warned.
  Duration idle_notice() const {
    return std::min<Duration>(std::chrono::minutes(1), Duration(*idle) / 2);
  }
};

/// An outside bot. It comes from the command line, and is never saved.
struct ProgramChoice {
  std::string command;
  Duration limit;
};

/// Where the club is, and as whom the player goes in: their Unix user, unless it is a kiosk's.
struct ClubDoor {
  std::string folder;
  bool is_kiosk = false;
  std::optional<std::string> key;
  /// A kiosk's file that says that it has made this club, so that it never makes it a second time.
  std::string note;
  bool allows_talk = true;
};

/// What a friend types before a game's code, and which friend.
struct Invitation {
  std::string heading;
  std::string command;
};

/// How friends come to a game that is hosted here, and how this player goes to theirs.
struct Hospitality {
  /// The likeliest first, for a game that lets keys in or for one that does not.
  std::function<std::vector<Invitation>(bool has_keys)> invitations = [](bool) {
    return std::vector<Invitation>{{"On this machine", "connect4 join"}};
  };
  /// Lets a game's invited keys in for a while, or shuts them out. Throws std::runtime_error.
  std::function<void(const model::Link&, bool is_open)> admit;
  std::vector<std::string> invited;  ///< For the next game to be hosted.
  /// Opened while ssh could still ask its questions, for the next game to be joined.
  std::unique_ptr<link::Tunnel> tunnel;
  std::string only_game;  ///< The name of the one that an invited visitor may play.
  bool allows_talk = true;
};

struct Profile {
  Profile(const os::Folders& folders, std::uint64_t first_seed,
          const model::Settings& defaults = {}, store::GameStore::Clock clock = calendar_time);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  /// The seed of a new series. Its games take the numbers after it, hence the wide step.
  std::uint64_t take_seed() { return std::exchange(seed, seed + 1'000'003); }
  Timestamp today() const { return games.now(); }
  /// The name that a friend sees.
  std::string own_name() const {
    return settings.own_name.empty() ? login_name : settings.own_name;
  }

  /// Changes the settings, and remembers the change.
  void choose(model::Settings chosen);
  void toggle(bool model::Settings::*flag);

  /// The first game of a series as the settings describe it, from the end of `given`.
  model::Record new_game(const Game& given);
  model::Record new_game() { return new_game(Game(settings.rules())); }
  /// Sets the strength of a game's bot, if it is the adaptive one.
  void adapt_bot(model::Record& record);
  /// Counted from every saved game, as History's are. Every hint asks, so the games are read again
  /// only once another has been finished.
  const model::Stats& stats();
  Rating coached_rating(const Rules& rules) { return stats().coached_rating(rules); }

  store::Disk disk;
  store::Warnings& warnings = disk.warnings;
  store::ConfigFile config;
  store::GameStore games;
  store::Progress progress;
  store::StudyStore studies;
  store::TournamentStore tournaments;
  model::Settings settings;
  std::uint64_t seed;
  Limits limits;
  std::optional<ProgramChoice> program;
  std::optional<ClubDoor> club;
  std::string login_name;  ///< What a friend sees, if no name has been chosen.
  /// The same at each of this person's logins, to tell them from others who share the Unix user.
  std::string identity;
  std::string resume_advice = "Saved. To continue: connect4 --resume";
  Hospitality friends;

 private:
  std::optional<std::pair<std::size_t, model::Stats>> counted_;  ///< With the games finished.
};

}  // namespace connect4::play
