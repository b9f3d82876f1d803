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
#include "store/stores.hpp"
#include "store/values.hpp"
#include "ui/activities/activity.hpp"

namespace connect4::cli {
namespace {

struct Caps {
  store::Room room;
  std::uintmax_t club_bytes;
  int megabytes;
  int threads;
  int idle_seconds;
};

Caps read_caps(const Arguments& arguments) {
  const auto cap = [&arguments](const char* option, int least, int usual) {
    return arguments.number(option, least, 1'000'000).value_or(usual);
  };
  const int players = cap("players", 1, 100);
  const auto each = static_cast<std::uintmax_t>(cap("disk", 52, 4096)) << 10;
  auto total = static_cast<std::uintmax_t>(cap("total", 32, 1024)) << 20;
  if (!arguments.has("total")) total = std::max(total, 2 * each * players);
  if (total < 2 * each) throw UsageError("--total must be at least twice --disk");
  // A quarter of the store is the club's: half for its database, and half for that one's log.
  const store::Room room{players, each, total / 4 * 3};
  return {room, total / 8, cap("memory", 64, 0), cap("threads", 1, 1), cap("idle", 1, 1800)};
}

void limit_resources(const Caps& caps) {
  // Ctrl-\ would otherwise let a visitor fill the disk with core files.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const rlim_t bytes = static_cast<rlim_t>(caps.megabytes) << 20;
  const rlimit memory{bytes, bytes};
  if (caps.megabytes > 0) setrlimit(RLIMIT_DATA, &memory);
  club::Database::most_bytes = caps.club_bytes;
}

/// Moves the visitor's options into `arguments`, and returns the other words, one space apart.
std::string visitors_request(Arguments& arguments) {
  std::string request;
  for (const std::string& word :
       store::words_of(os::environment_variable("SSH_ORIGINAL_COMMAND"))) {
    if (word == "--plain" || word == "--ascii" || word == "--unicode" ||
        (request == "club status" && (word == "--long" || word == "--json"))) {
      arguments.given[word.substr(2)];
    } else if (!word.empty() && !(request.empty() && word == "connect4")) {
      request.append(request.empty() ? "" : " ").append(word);
    }
  }
  return request;
}

/// Null for a request that is not allowed.
Opening opening_for(const std::string& request, bool is_for_one_game) {
  const std::vector<std::string> words = store::words_of(request);
  if (words.size() == 2 && words[0] == "join") return join_opening(words[1]);
  if (is_for_one_game) return nullptr;
  if (request.empty()) return &ui::Face::open_menu;
  if (request == "club") return &ui::Face::enter_lobby;
  if (request == "host") return &ui::Face::host;
  if (request == "puzzle") return training_opening(model::Subject::Puzzles);
  if (request == "learn") return training_opening(model::Subject::Lessons);
  if (request == "learn perfect") return ui::open_perfect;
  return nullptr;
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
                                        const std::string& club) try {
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
  if (!arguments.operands.empty()) {
    run_kiosk_task(arguments);
    return exit_success;
  }
  if (arguments.has_any({"open", "user"})) throw UsageError("--open and --user are for kiosk sshd");
  Arguments chosen = arguments;
  const std::string request = visitors_request(chosen);
  const std::string root = kiosk_store(arguments);
  const std::optional<std::string> key = visitors_key(arguments, root);
  const std::string club =
      std::filesystem::absolute(arguments.text("club").value_or(root + "/club"));
  if (request == "club status") {
    if (key && os::exists(club)) print_club_status(club, club::Identity::of_key(*key), chosen);
    return exit_success;
  }
  Opening opening = opening_for(request, arguments.has("game"));
  const bool is_relay = (" " + request).ends_with(" relay");
  if (!opening && !is_relay) {
    complain(arguments.has("game") ? "you were invited to one game. Give the command: join CODE"
                                   : "this account only plays. Give no command, or one of: club, "
                                     "club status, host, join CODE, puzzle, learn, learn perfect");
    return exit_usage;
  }
  assume_utf8(chosen.has("unicode"));
  const std::optional<store::Visit> visit = begin_visit(root, caps.room, key, club);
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
    return opening;
  };
  try {
    return run_interactive(chosen, prepare, visit->folders());
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("sorry, that needs more memory than a player has here");
  }
}

}  // namespace connect4::cli
