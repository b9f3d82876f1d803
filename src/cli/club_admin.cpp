#include "cli/club_admin.hpp"

#include <cmath>
#include <filesystem>

#include "cli/output.hpp"
#include "club/audit.hpp"
#include "club/listings.hpp"
#include "store/settings.hpp"
#include "text/unicode.hpp"

namespace connect4::cli {
namespace {

using club::Act;

std::string whole_path(const std::string& path) {
  return std::filesystem::absolute(path).lexically_normal();
}

/// The folder that --club names, or else the remembered one.
std::optional<std::string> chosen_club(const Arguments& arguments) {
  if (const std::optional<std::string> named = arguments.text("club")) {
    if (named->empty()) throw UsageError("--club needs a folder");
    return whole_path(*named);
  }
  store::Warnings warnings;
  const std::string folder =
      store::ConfigFile(os::Folders::from_environment().config, warnings).load().club;
  return folder.empty() ? std::nullopt : std::optional(folder);
}

club::Folder existing_club(const std::string& path) {
  club::Folder folder(path);
  if (!folder.has(club::Database::file_name)) throw club::Refused("there is no club in " + path);
  return folder;
}

club::Folder club_of(const Arguments& arguments) {
  const std::optional<std::string> path = chosen_club(arguments);
  if (!path) throw UsageError("name the club's folder with --club FOLDER");
  return existing_club(*path);
}

club::Folder own_club_of(const Arguments& arguments) {
  club::Folder folder = club_of(arguments);
  if (!folder.is_ours()) throw club::Refused("only the owner of " + folder.path() + " may do that");
  return folder;
}

int tell_status(const Arguments& arguments) {
  // A login script runs for those who have never joined, too.
  const std::optional<std::string> path = chosen_club(arguments);
  return path ? print_club_status(*path, club::Identity::of_this_user()) : exit_success;
}

int create_club(const Arguments& arguments) {
  const std::optional<std::string> named =
      arguments.operands.size() > 1 ? arguments.operands[1] : arguments.text("club");
  if (!named) throw UsageError("club create needs a FOLDER");
  const std::string path = whole_path(*named);
  const std::string group = arguments.text("group").value_or("");
  if (os::exists(path + "/" + std::string(club::Database::file_name)))
    throw club::Refused("there is a club in " + path + " already");
  const club::Club made(club::Folder::create(path, group));
  print("Made a club in " + text::printable(path) +
        (group.empty()
             ? ".\nTo let a group's members in, make it with --group GROUP instead.\n"
             : ", for the group " + group +
                   ".\nIts members trust each other: any of them can change its files.\n") +
        "To go in: connect4 club --club " + text::printable(path) + "\n");
  return exit_success;
}

int list_members(const Arguments& arguments) {
  club::Club club(club_of(arguments));
  const std::set<club::MemberId> here = club.attendance().everyone();
  for (const auto& [standing, credential] : club.read(club::roll)) {
    const auto& [person, rated, viewers] = standing;
    print(text::join({person.name, std::to_string(std::lround(person.skill.rating)),
                      std::to_string(rated.wins), std::to_string(rated.draws),
                      std::to_string(rated.losses), here.contains(person.id) ? "here" : "away",
                      text::printable(credential)},
                     "\t") +
          "\n");
  }
  return exit_success;
}

int rename_member(const Arguments& arguments) {
  club::Club(own_club_of(arguments)).write([&](Act& act) {
    rename_member(act, member_named(act, arguments.operands[1]).id, arguments.operands[2]);
  });
  return exit_success;
}

int remove_member(const Arguments& arguments) {
  club::Club(own_club_of(arguments)).write([&](Act& act) {
    remove_member(act, member_named(act, arguments.operands[1]));
  });
  return exit_success;
}

int back_up_club(const Arguments& arguments) {
  club::Club(club_of(arguments)).back_up(arguments.operands[1]);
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
  const club::Club checked(is_new ? club::Folder::create(*path) : club::Folder(*path));
  if (is_new)
    profile.warnings.add("there was no club in " + *path + ", so one has been made, for you alone");
  model::Settings settings = profile.settings;
  settings.club = *path;
  profile.choose(settings);
  profile.club = {*path};
}

int print_club_status(const std::string& folder, const club::Identity& identity) {
  if (!club::Folder(folder).has(club::Database::file_name)) return exit_success;
  const club::Waiting waiting = club::Club(club::Folder(folder)).read([&identity](Act& act) {
    const std::optional<club::Person> member = member_with(act, identity);
    return member ? waiting_for(act, member->id) : club::Waiting{};
  });
  std::vector<std::string> parts;
  if (waiting.games > 0)
    parts.push_back("Your turn in " + text::counted(waiting.games, "game") + ".");
  if (waiting.challenges > 0)
    parts.push_back(text::counted(waiting.challenges, "challenge") + " to answer.");
  if (!parts.empty()) print(text::join(parts, " ") + "\n");
  return exit_success;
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
