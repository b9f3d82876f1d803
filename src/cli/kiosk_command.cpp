// kiosk: the forced command of a shared account. The options are the administrator's; all that
// comes from a visitor is one request, matched against a fixed list.
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "club/acts.hpp"
#include "club/database.hpp"
#include "link/link.hpp"
#include "store/kiosk_store.hpp"

namespace connect4::cli {
namespace {

struct Caps {
  int players;
  int megabytes;
  int threads;
  int kilobytes;
  int idle_seconds;
  std::uintmax_t total_bytes = 0;

  /// A quarter of the store is the club's: half for its database, and half for that one's log.
  std::uintmax_t club_bytes() const { return total_bytes / 8; }
  store::Room room() const {
    return {players, static_cast<std::uintmax_t>(kilobytes) << 10, total_bytes / 4 * 3};
  }
};

Caps read_caps(const Arguments& arguments) {
  const auto cap = [&arguments](const char* option, int least, int usual) {
    return arguments.number(option, least, 1'000'000).value_or(usual);
  };
  Caps caps{cap("players", 1, 100), cap("memory", 64, 0), cap("threads", 1, 1),
            cap("disk", 52, 4096), cap("idle", 1, 1800)};
  caps.total_bytes = static_cast<std::uintmax_t>(cap("total", 32, 1024)) << 20;
  const std::uintmax_t each = caps.room().for_each;
  if (!arguments.has("total"))
    caps.total_bytes = std::max(caps.total_bytes, 2 * each * caps.players);
  if (caps.total_bytes < 2 * each) throw UsageError("--total must be at least twice --disk");
  return caps;
}

void limit_resources(const Caps& caps) {
  // Ctrl-\ would otherwise let a visitor fill the disk with core files.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const rlim_t bytes = static_cast<rlim_t>(caps.megabytes) << 20;
  const rlimit memory{bytes, bytes};
  if (caps.megabytes > 0) setrlimit(RLIMIT_DATA, &memory);
  club::Database::most_bytes = caps.club_bytes();
}

/// Moves the visitor's options into `arguments`, and returns the other words.
std::vector<std::string> visitors_request(Arguments& arguments) {
  const std::string request = os::environment_variable("SSH_ORIGINAL_COMMAND");
  std::vector<std::string> words;
  for (const std::string_view word : text::split(request, ' ')) {
    if (word == "--plain" || word == "--ascii" || word == "--unicode") {
      arguments.given[std::string(word.substr(2))];
    } else if (!word.empty() && !(words.empty() && word == "connect4")) {
      words.emplace_back(word);
    }
  }
  return words;
}

std::optional<Opening> opening_for(const std::vector<std::string>& words, bool is_for_one_game) {
  if (words.size() == 2 && words[0] == "join") return join_opening(words[1]);
  if (is_for_one_game) return std::nullopt;
  if (words.empty()) return &ui::Face::open_menu;
  if (words.size() > 1) return std::nullopt;
  if (words[0] == "club") return &ui::Face::enter_lobby;
  if (words[0] == "host") return &ui::Face::host;
  if (words[0] == "puzzle") return training_opening(model::Subject::Puzzles);
  if (words[0] == "learn") return training_opening(model::Subject::Lessons);
  return std::nullopt;
}

/// Many clients send no locale, and PAM puts the server's in place of one that is sent. Neither
/// says anything of the visitor's terminal, which nearly always speaks UTF-8.
void assume_utf8(bool is_asked_for) {
  std::string servers = "\n" + os::read_file("/etc/default/locale").value_or("") + "\n";
  std::erase(servers, '"');
  for (const std::string name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string value = os::environment_variable(name.c_str());
    const std::string line = std::string("\n").append(name).append("=").append(value) + "\n";
    if (is_asked_for || value.empty() || servers.find(line) != std::string::npos)
      unsetenv(name.c_str());
  }
  setenv("LANG", "C.UTF-8", 0);
}

/// sshd names the key only if root has told it to, so an invitation's line names it instead.
std::optional<std::string> visitors_key(const Arguments& arguments, const std::string& root) {
  if (arguments.has("key")) return arguments.text("key");
  const std::optional<std::string> key =
      store::key_in(os::read_file(os::environment_variable("SSH_USER_AUTH")).value_or(""));
  return key ? std::optional(store::lasting_key(root, *key)) : std::nullopt;
}

/// A member's keys share one folder. Until there is a club, each key has its own. Empty if the club
/// cannot be asked, since the key may be one that was dropped.
std::optional<club::Homes> homes_for(const std::string& key, const std::string& root,
                                     const std::string& folder) {
  const std::string credential = club::Identity::of_key(key).credential;
  try {
    if (!os::exists(folder) || !club::DatabaseFiles(club::Folder(folder)).was_ever_made()) {
      const bool is_lost = os::read_file(club_note_in(root)) == folder + "\n";
      return is_lost ? std::nullopt : std::optional(club::Homes{credential});
    }
    return club::Club(club::Folder(folder)).read([&credential](club::Act& act) {
      return homes_of(act, credential);
    });
  } catch (const club::Refused&) {
    return std::nullopt;
  }
}

/// The store has named its folders by bare keys since before there were clubs.
std::string folder_key(const std::string& home) {
  const std::string prefix = club::Identity::of_key("").credential;
  return home.starts_with(prefix) ? home.substr(prefix.size()) : home;
}

std::optional<store::Visit> begin_visit(const std::string& root, const store::Room& room,
                                        const std::optional<std::string>& key,
                                        const std::string& club) {
  try {
    const std::optional<club::Homes> homes = key ? homes_for(*key, root, club) : std::nullopt;
    if (!homes) return store::Visit::begin(root, room, std::nullopt);
    std::optional<store::Visit> visit = store::Visit::begin(root, room, folder_key(homes->own));
    for (const std::string& former : homes->former) {
      if (visit) visit->take_over(folder_key(former));
    }
    return visit;
  } catch (const os::FileError& error) {
    throw std::runtime_error("cannot use " + root + ": " + error.what());
  }
}

void limit_saves(play::Profile& profile, const store::Visit& visit) {
  os::before_writing = [&visit](const std::string& path, std::size_t bytes) {
    visit.require_room(path, bytes);
  };
  if (visit.is_store_full())
    profile.warnings.add("sorry, this server is full: you can play, but nothing new is saved");
  profile.resume_advice = visit.is_throwaway()
                              ? "Not kept: games are saved only for visitors with an SSH key."
                              : "Saved. Come back with the same SSH key to continue.";
}

void limit_friends(play::Profile& profile, const Arguments& arguments) {
  profile.friends = {.only_game = arguments.text("game").value_or(""),
                     .allows_talk = !arguments.has("no-talk")};
  if (arguments.has("address") || !os::environment_variable("SSH_CONNECTION").empty())
    profile.friends.invitations = [&arguments](bool) { return kiosk_invitations(arguments); };
  if (arguments.has("game")) profile.club.reset();
}

}  // namespace

int run_kiosk(const Arguments& arguments) {
  const Caps caps = read_caps(arguments);
  if (!arguments.operands.empty()) return run_kiosk_task(arguments);
  if (arguments.has_any({"open", "user"})) throw UsageError("--open and --user are for kiosk sshd");
  Arguments chosen = arguments;
  const std::vector<std::string> request = visitors_request(chosen);
  const std::string root = kiosk_store(arguments);
  const std::optional<std::string> key = visitors_key(arguments, root);
  const std::string club =
      std::filesystem::absolute(arguments.text("club").value_or(root + "/club"));
  if (const std::optional<StatusForm> form = status_requested(request)) {
    return key && os::exists(club) ? print_club_status(club, club::Identity::of_key(*key), *form)
                                   : exit_success;
  }
  const std::optional<Opening> opening = opening_for(request, arguments.has("game"));
  const bool is_relay = !request.empty() && request.back() == "relay";
  if (!opening && !is_relay) {
    complain(arguments.has("game") ? "you were invited to one game. Give the command: join CODE"
                                   : "this account only plays. Give no command, or one of: club, "
                                     "club status, host, join CODE, "
                                     "puzzle, learn");
    return exit_usage;
  }
  assume_utf8(chosen.has("unicode"));
  const std::optional<store::Visit> visit = begin_visit(root, caps.room(), key, club);
  if (!visit)
    throw std::runtime_error("sorry, every table is taken. Please try again in a few minutes");
  limit_resources(caps);
  const std::string identity =
      key ? link::key_identity(visit->id()) : link::home_identity(visit->id());
  if (is_relay) {
    link::relay(
        {identity, arguments.text("game").value_or(""), static_cast<unsigned>(caps.idle_seconds)});
    return exit_success;
  }
  const auto prepare = [&](play::Profile& profile) {
    profile.login_name.clear();
    profile.club = {club, true, key, club_note_in(root), !arguments.has("no-talk")};
    if (chosen.has("unicode")) profile.settings.ascii = false;
    limit_friends(profile, arguments);
    profile.identity = identity;
    profile.limits = {caps.threads, std::chrono::seconds(caps.idle_seconds)};
    limit_saves(profile, *visit);
    if (key && visit->is_throwaway() && !visit->is_store_full()) {
      profile.warnings.add("your saved games cannot be opened until the club here is mended");
      profile.resume_advice = "Not kept: nothing is saved until the club here is mended.";
    }
    return *opening;
  };
  try {
    return run_interactive(chosen, prepare, visit->folders());
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("sorry, that needs more memory than a player has here");
  }
}

}  // namespace connect4::cli
