#include "cli/club_admin.hpp"

#include <cmath>
#include <filesystem>

#include "cli/club_place.hpp"
#include "cli/club_status.hpp"
#include "cli/output.hpp"
#include "club/audit.hpp"
#include "club/backups.hpp"
#include "club/listings.hpp"
#include "club/merge.hpp"
#include "store/record.hpp"
#include "text/csv.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::cli {
namespace {

using club::Act;

std::string whole_path(const std::string& path) {
  return std::filesystem::absolute(path).lexically_normal();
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

int tell_status(const Arguments& arguments) {
  // A login script runs for those who have never joined, too.
  const std::optional<std::string> path = chosen_club(arguments);
  const StatusForm form = arguments.has("json")   ? StatusForm::Json
                          : arguments.has("long") ? StatusForm::Long
                                                  : StatusForm::Counts;
  return path ? print_club_status(*path, club::Identity::of_this_user(), form) : exit_success;
}

int create_club(const Arguments& arguments) {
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
  return exit_success;
}

int list_members(const Arguments& arguments) {
  club::Club club(club_of(arguments));
  const std::set<club::MemberId> here = club.attendance().everyone();
  for (const auto& [standing, seen, keys] : club.read(club::roll)) {
    const auto& [person, rated, viewers] = standing;
    const bool is_here = here.contains(person.id);
    const long rating = std::lround(person.skill.rating);
    std::optional<std::string> last_seen;
    if (is_here || seen) last_seen = store::timestamp_text(is_here ? club.now() : *seen);
    std::vector<std::string> credentials;
    credentials.reserve(keys.size());
    for (const club::MemberKey& key : keys) credentials.push_back(text::printable(key.credential));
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
  return exit_success;
}

int rename_member(const Arguments& arguments) {
  club::Club(owned(club_of(arguments))).write([&](Act& act) {
    rename_member(act, member_named(act, arguments.operands[1]), arguments.operands[2]);
  });
  return exit_success;
}

int remove_member(const Arguments& arguments) {
  club::Club(owned(club_of(arguments))).write([&](Act& act) {
    remove_member(act, member_named(act, arguments.operands[1]));
  });
  return exit_success;
}

int back_up_club(const Arguments& arguments) {
  back_up(club_of(arguments), arguments.operands[1], visitors_folder(arguments));
  return exit_success;
}

int restore_club(const Arguments& arguments) {
  const std::string& file = arguments.operands[1];
  if (!os::exists(file)) throw club::Refused("there is no file " + file);
  const club::Folder folder =
      folder_to_fill(administered_club(arguments), arguments.text("group").value_or(""));
  const bool is_anyone_in = !club::Attendance(folder).everyone_named_or_not().empty();
  const club::Restored restored = restore(folder, file, visitors_folder(arguments));
  print("Restored the club in " + text::printable(folder.path()) + ".\n");
  tell_of_kept(restored.kept);
  if (restored.left_out_visitors)
    print("The backup also holds a kiosk's saved games. To restore them, add --store FOLDER.\n");
  if (is_anyone_in) print("Those who are in the club must quit and come in again.\n");
  return exit_success;
}

int merge_two_members(const Arguments& arguments) {
  club::Club(owned(club_of(arguments))).write([&](Act& act) {
    merge_members(act, member_named(act, arguments.operands[1]),
                  member_named(act, arguments.operands[2]));
  });
  return exit_success;
}

int check_club(const Arguments& arguments) {
  const std::vector<std::string> faults = club::Club(club_of(arguments)).read(club::audit);
  for (const std::string& fault : faults) complain(fault);
  if (faults.empty()) print("Every game agrees with its moves, and every rating with the games.\n");
  return faults.empty() ? exit_success : exit_failure;
}

struct ClubTask {
  std::string_view name;
  std::string_view operands;
  std::size_t least;
  std::size_t most;
  int (*run)(const Arguments&);
};

constexpr auto club_tasks = std::to_array<ClubTask>({
    {"status", "nothing more", 0, 0, tell_status},
    {"create", "a FOLDER", 0, 1, create_club},
    {"members", "nothing more", 0, 0, list_members},
    {"rename", "a NAME and a NEW-NAME", 2, 2, rename_member},
    {"remove", "a NAME", 1, 1, remove_member},
    {"merge", "a NAME and an OTHER", 2, 2, merge_two_members},
    {"restore", "a FILE", 1, 1, restore_club},
    {"backup", "a FILE", 1, 1, back_up_club},
    {"check", "nothing more", 0, 0, check_club},
});

}  // namespace

void adopt_club(const Arguments& arguments, play::Profile& profile) {
  const std::optional<std::string> path = chosen_club(arguments);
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
  std::vector<std::string> names;
  names.reserve(club_tasks.size());
  for (const ClubTask& task : club_tasks) names.emplace_back(task.name);
  return names;
}

int run_club_task(const Arguments& arguments) {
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
