// The club's commands that open no screen.
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "club/acts.hpp"
#include "club/listings.hpp"
#include "store/settings.hpp"
#include "store/stores.hpp"
#include "text/formats.hpp"
#include "text/text.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::cli {
namespace {

std::string whole_path(const std::string& path) {
  return std::filesystem::absolute(path).lexically_normal();
}

std::string club_of_kiosk(const std::string& store) try {
  const std::string noted = os::read_file(club_note_in(store)).value_or("");
  return noted.empty() ? std::filesystem::absolute(store + "/club").string()
                       : std::string(text::trim(noted));
} catch (const os::FileError& error) {
  throw std::runtime_error("cannot use " + store + ": " + error.what());
}

/// The store that `kiosk invite` has made for this account's friends, if it has.
std::optional<std::string> own_kiosk() {
  const std::string state = os::Folders::from_environment().state;
  return !state.empty() && os::exists(state + "/kiosk") ? std::optional(state + "/kiosk")
                                                        : std::nullopt;
}

std::optional<std::string> kiosk_store_of(const std::string& account) {
  const passwd* entry = getpwnam(account.c_str());
  if (entry == nullptr) return std::nullopt;
  return std::string(entry->pw_dir) + "/.local/state/connect4/kiosk";
}

/// The folder that --club names, or else the remembered one.
std::optional<std::string> chosen_club(const Arguments& arguments) {
  if (const std::optional<std::string> named = arguments.text("club")) {
    if (named->empty()) throw UsageError("--club needs a folder");
    return whole_path(*named);
  }
  store::Disk disk;
  const std::string folder =
      store::ConfigFile(os::Folders::from_environment().config, disk).load().club;
  return folder.empty() ? std::nullopt : std::optional(folder);
}

/// The same, or else the club of a kiosk: that of --store or --user, this account's, or for root
/// that of the account "play". Throws UsageError if there is none.
std::string administered_club(const Arguments& arguments) {
  if (arguments.has("club")) return *chosen_club(arguments);
  if (arguments.has("store")) return club_of_kiosk(kiosk_store(arguments));
  if (const std::optional<std::string> account = arguments.text("user")) {
    const std::optional<std::string> store = kiosk_store_of(*account);
    if (!store) throw UsageError("there is no account " + text::quote(*account));
    return club_of_kiosk(*store);
  }
  if (const std::optional<std::string> remembered = chosen_club(arguments)) return *remembered;
  if (const std::optional<std::string> own = own_kiosk()) return club_of_kiosk(*own);
  const std::optional<std::string> shared = geteuid() == 0 ? kiosk_store_of("play") : std::nullopt;
  if (shared && os::exists(*shared)) return club_of_kiosk(*shared);
  throw UsageError("name the club's folder with --club FOLDER, or its kiosk's account with --user");
}

/// Where the visitors of that club's kiosk have their files; empty if it is no kiosk's.
std::string visitors_folder(const Arguments& arguments) {
  namespace fs = std::filesystem;
  if (arguments.has("store")) return kiosk_store(arguments) + "/visitors";
  if (const std::optional<std::string> account = arguments.text("user")) {
    if (const auto store = kiosk_store_of(*account)) return *store + "/visitors";
  }
  const fs::path club = fs::canonical(administered_club(arguments));
  for (const std::string& store :
       {os::Folders::from_environment().state + "/kiosk", kiosk_store_of("play").value_or(""),
        club.parent_path().string()}) {
    // A store that has had no visitor yet is known by its name.
    const bool is_kiosk = os::exists(store + "/places") || store.ends_with("/connect4/kiosk");
    std::error_code missing;
    if (is_kiosk && access(store.c_str(), X_OK) == 0 &&
        fs::equivalent(club_of_kiosk(store), club, missing))
      return store + "/visitors";
  }
  return {};
}

using club::Waiting;

std::string counts_line(const std::vector<Waiting>& all) {
  const auto games = std::ranges::count(all, Waiting::Kind::Game, &Waiting::kind);
  const auto challenges = std::ssize(all) - games;
  std::vector<std::string> parts;
  if (games > 0) parts.push_back("Your turn in " + text::counted(games, "game") + ".");
  if (challenges > 0) parts.push_back(text::counted(challenges, "challenge") + " to answer.");
  return text::join(parts, " ") + "\n";
}

std::string long_line(const std::vector<Waiting>& all, Timestamp now) {
  const auto sentence = [now](const Waiting& each) {
    return (each.kind == Waiting::Kind::Game ? "Your turn against " + each.opponent
                                             : each.opponent + " challenges you") +
           (each.deadline ? ", " + ui::span_words(*each.deadline - now) + " left." : ".");
  };
  return text::join(text::words_for(all, sentence), " ") + "\n";
}

std::string json_lines(const std::vector<Waiting>& all) {
  std::string lines;
  for (const auto& [kind, opponent, deadline] : all) {
    lines += text::Json::object()
                 .add("type", kind == Waiting::Kind::Game ? "game" : "challenge")
                 .add("opponent", opponent)
                 .add("deadline", deadline ? store::timestamp_text(*deadline) : text::Json())
                 .line();
  }
  return lines;
}

club::Folder existing_club(const std::string& path) {
  club::Folder folder(path);
  if (!club::DatabaseFiles(folder).was_ever_made())
    throw club::Refused("there is no club in " + path);
  return folder;
}

club::Folder club_of(const Arguments& arguments) {
  return existing_club(administered_club(arguments));
}

club::Folder owned(club::Folder folder) {
  if (!folder.is_ours()) throw club::Refused("only the owner of " + folder.path() + " may do that");
  return folder;
}

/// The folder for a club that is to be made or put back. One that has had a club keeps its mode.
club::Folder folder_to_fill(const std::string& path, const std::string& group) {
  if (os::exists(path)) {
    const club::Folder folder(path);
    if (club::DatabaseFiles(folder).was_ever_made() || folder.has(club::DatabaseFiles::restoring))
      return owned(folder);
  }
  return club::Folder::create_with_parents(path, group);
}

void tell_of_kept(const std::optional<std::string>& kept) {
  if (kept) print("What was there before is kept in " + text::printable(*kept) + ".\n");
}

void tell_status(const Arguments& arguments) {
  // A login script runs for those who have never joined, too.
  if (const std::optional<std::string> path = chosen_club(arguments))
    print_club_status(*path, club::Identity::of_this_user(), arguments);
}

void create_club(const Arguments& arguments) {
  const std::optional<std::string> named =
      arguments.operands.size() > 1 ? arguments.operands[1] : arguments.text("club");
  if (!named) throw UsageError("club create needs a FOLDER");
  const std::string path = whole_path(*named);
  const std::string group = arguments.text("group").value_or("");
  if (os::exists(path) && club::DatabaseFiles(club::Folder(path)).has_content())
    throw club::Refused("there is a club in " + path + " already");
  const club::Folder folder = folder_to_fill(path, group);
  folder.require_local();
  if (const club::DatabaseFiles files(folder); files.was_ever_made()) {
    const os::FileLock turn = files.lock();
    tell_of_kept(files.replace());
  }
  const club::Club made(folder);
  print("Made a club in " + text::printable(path) +
        (group.empty()
             ? ".\nTo let a group's members in, make it with --group GROUP instead.\n"
             : ", for the group " + group +
                   ".\nIts members trust each other: any of them can change its files.\n") +
        "To go in: connect4 club --club " + text::printable(text::shell_word(path)) + "\n");
}

void list_members(const Arguments& arguments) {
  club::Club club(club_of(arguments));
  const std::set<club::MemberId> here = club.attendance().everyone();
  for (const auto& [standing, seen, keys] : club.read(club::roll)) {
    const auto& [person, rated, viewers] = standing;
    const bool is_here = here.contains(person.id);
    const long rating = std::lround(person.skill.rating);
    std::optional<std::string> last_seen;
    if (is_here || seen) last_seen = store::timestamp_text(is_here ? club.now() : *seen);
    const std::vector<std::string> credentials = text::words_for(
        keys, [](const club::MemberKey& key) { return text::printable(key.credential); });
    if (arguments.has("json")) {
      print(text::Json::object()
                .add("type", "member")
                .add("name", person.name)
                .add("rating", rating)
                .add("wins", rated.wins)
                .add("draws", rated.draws)
                .add("losses", rated.losses)
                .add("here", is_here)
                .add("last_seen", last_seen)
                .add("keys", credentials)
                .line());
      continue;
    }
    std::vector<std::string> cells = {text::table_cell(person.name),
                                      std::to_string(rating),
                                      std::to_string(rated.wins),
                                      std::to_string(rated.draws),
                                      std::to_string(rated.losses),
                                      is_here ? "here" : "away",
                                      text::table_cell(text::join(credentials, ", "))};
    if (arguments.has("long")) cells.push_back(last_seen.value_or("unknown"));
    print(text::join(cells, "\t") + "\n");
  }
}

void back_up_club(const Arguments& arguments) {
  back_up(club_of(arguments), arguments.operands[1], visitors_folder(arguments));
}

void restore_club(const Arguments& arguments) {
  const std::string& file = arguments.operands[1];
  if (!os::exists(file)) throw club::Refused("there is no file " + file);
  const club::Folder folder =
      folder_to_fill(administered_club(arguments), arguments.text("group").value_or(""));
  const bool is_anyone_in = !club::Attendance(folder).everyone().empty();
  const club::Restored restored = restore(folder, file, visitors_folder(arguments));
  print("Restored the club in " + text::printable(folder.path()) + ".\n");
  tell_of_kept(restored.kept);
  if (restored.left_out_visitors)
    print("The backup also holds a kiosk's saved games. To restore them, add --store FOLDER.\n");
  if (is_anyone_in) print("Those who are in the club must quit and come in again.\n");
}

/// Renames, removes or merges.
void change_member(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands;
  club::Club(owned(club_of(arguments))).write([&words](club::Act& act) {
    const club::Person member = member_named(act, words[1]);
    if (words[0] == "rename") rename_member(act, member, words[2]);
    if (words[0] == "remove") remove_member(act, member);
    if (words[0] == "merge") merge_members(act, member, member_named(act, words[2]));
  });
}

void check_club(const Arguments& arguments) {
  const std::vector<std::string> faults = club::Club(club_of(arguments)).read(club::audit);
  for (const std::string& fault : faults) complain(fault);
  if (!faults.empty()) throw Error("the check found " + text::counted(std::ssize(faults), "fault"));
  print("Every game agrees with its moves, and every rating with the games.\n");
}

struct ClubTask {
  std::string_view name;
  std::string_view operands;
  std::size_t least;
  std::size_t most;
  void (*run)(const Arguments&);
};

constexpr auto club_tasks = std::to_array<ClubTask>({
    {"status", "nothing more", 0, 0, tell_status},
    {"create", "a FOLDER", 0, 1, create_club},
    {"members", "nothing more", 0, 0, list_members},
    {"rename", "a NAME and a NEW-NAME", 2, 2, change_member},
    {"remove", "a NAME", 1, 1, change_member},
    {"merge", "a NAME and an OTHER", 2, 2, change_member},
    {"restore", "a FILE", 1, 1, restore_club},
    {"backup", "a FILE", 1, 1, back_up_club},
    {"check", "nothing more", 0, 0, check_club},
});

}  // namespace

std::string club_note_in(const std::string& store) {
  return store + "/club-path";
}

void print_club_status(const std::string& folder, const club::Identity& identity,
                       const Arguments& arguments) {
  if (!club::Folder(folder).has(club::DatabaseFiles::names[0])) return;
  club::Club club{club::Folder(folder)};
  const std::vector<Waiting> all = club.read([&identity](club::Act& act) {
    const std::optional<club::Person> member = member_with(act, identity);
    return member ? waiting_for(act, member->id) : std::vector<Waiting>();
  });
  if (all.empty()) return;
  print(arguments.has("json")   ? json_lines(all)
        : arguments.has("long") ? long_line(all, club.now())
                                : counts_line(all));
}

void adopt_club(const Arguments& arguments, play::Profile& profile) {
  std::optional<std::string> path = chosen_club(arguments);
  if (const std::optional<std::string> store = path ? std::nullopt : own_kiosk()) {
    path = club_of_kiosk(*store);
    // The owner may be there before any of their friends.
    if (!os::exists(club_note_in(*store))) const club::Club made(club::Folder::create(*path));
  }
  if (!path)
    throw UsageError(
        "name the club's folder with --club FOLDER; to make one, run connect4 club create FOLDER "
        "--group GROUP");
  const bool is_new = arguments.has("club") && !os::exists(*path);
  const club::Folder folder = is_new                  ? club::Folder::create(*path)
                              : arguments.has("club") ? club::Folder(*path)
                                                      : existing_club(*path);
  if (!club::DatabaseFiles(folder).was_ever_made()) {
    profile.warnings.add("there was no club in " + *path + ", so one has been made" +
                         (is_new ? ", for you alone" : ""));
  }
  const club::Club checked(folder);
  model::Settings settings = profile.settings;
  settings.club = *path;
  profile.choose(settings);
  profile.club = {*path};
}

std::vector<std::string> club_task_names() {
  return text::words_for(club_tasks, &ClubTask::name);
}

void run_club_task(const Arguments& arguments) {
  for (const ClubTask& task : club_tasks) {
    if (task.name != arguments.operands[0]) continue;
    const std::size_t count = arguments.operands.size() - 1;
    if (count < task.least || count > task.most)
      throw UsageError("club " + arguments.operands[0] + " takes " + std::string(task.operands));
    return task.run(arguments);
  }
  throw UsageError("unknown club command " + text::quote(arguments.operands[0]) + "; choose from " +
                   text::join(club_task_names(), ", "));
}

}  // namespace connect4::cli
