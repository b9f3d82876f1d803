#include "cli/club_place.hpp"

#include <pwd.h>
#include <unistd.h>

#include <filesystem>

#include "cli/hosting.hpp"
#include "store/settings.hpp"

namespace connect4::cli {
namespace {

std::string club_of_kiosk(const std::string& store) {
  try {
    const std::string noted = os::read_file(club_note_in(store)).value_or("");
    return noted.empty() ? std::filesystem::absolute(store + "/club").string()
                         : std::string(text::trim(noted));
  } catch (const os::FileError& error) {
    throw std::runtime_error("cannot use " + store + ": " + error.what());
  }
}

std::optional<std::string> kiosk_store_of(const std::string& account) {
  const passwd* entry = getpwnam(account.c_str());
  if (entry == nullptr) return std::nullopt;
  return std::string(entry->pw_dir) + "/.local/state/connect4/kiosk";
}

}  // namespace

std::string club_note_in(const std::string& store) {
  return store + "/club-path";
}

std::optional<std::string> chosen_club(const Arguments& arguments) {
  if (const std::optional<std::string> named = arguments.text("club")) {
    if (named->empty()) throw UsageError("--club needs a folder");
    return std::filesystem::absolute(*named).lexically_normal();
  }
  store::Disk disk;
  const std::string folder =
      store::ConfigFile(os::Folders::from_environment().config, disk).load().club;
  return folder.empty() ? std::nullopt : std::optional(folder);
}

std::string administered_club(const Arguments& arguments) {
  if (arguments.has("club")) return *chosen_club(arguments);
  if (arguments.has("store")) return club_of_kiosk(kiosk_store(arguments));
  if (const std::optional<std::string> account = arguments.text("user")) {
    const std::optional<std::string> store = kiosk_store_of(*account);
    if (!store) throw UsageError("there is no account " + text::quote(*account));
    return club_of_kiosk(*store);
  }
  if (const std::optional<std::string> remembered = chosen_club(arguments)) return *remembered;
  const std::string state = os::Folders::from_environment().state;
  if (!state.empty() && os::exists(kiosk_store(arguments)))
    return club_of_kiosk(kiosk_store(arguments));
  const std::optional<std::string> shared = geteuid() == 0 ? kiosk_store_of("play") : std::nullopt;
  if (shared && os::exists(*shared)) return club_of_kiosk(*shared);
  throw UsageError("name the club's folder with --club FOLDER, or its kiosk's account with --user");
}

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

}  // namespace connect4::cli
