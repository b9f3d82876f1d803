#include "store/stores.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view throwaway_extension = ".games";
constexpr std::uintmax_t disk_block = 4096;

/// What a file of so many bytes takes on most file systems.
std::uintmax_t on_disk(std::uintmax_t bytes) {
  return std::max(disk_block, (bytes + disk_block - 1) / disk_block * disk_block);
}

/// That of a file, or of a folder and all in it.
std::uintmax_t space_taken(const std::string& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) return 0;
  std::uintmax_t bytes = on_disk(static_cast<std::uintmax_t>(status.st_size));
  if (!S_ISDIR(status.st_mode)) return bytes;
  for (const std::string& name : os::list_folder(path)) bytes += space_taken(fs::path(path) / name);
  return bytes;
}

/// Whether the store would stay within its room if everyone present used all of theirs.
bool has_room(const std::string& root, const Room& room, std::uintmax_t present) {
  // Only files can be refused, so each visitor's folders are counted before they are made.
  const std::uintmax_t folders = os::list_folder(root + "/visitors").size() * 6 * disk_block;
  return space_taken(root + "/visitors") + folders + present * room.for_each <= room.for_all;
}

std::uintmax_t count_present(const std::string& places) {
  return std::ranges::count_if(os::list_folder(places), [&places](const std::string& name) {
    return !name.ends_with(throwaway_extension) &&
           os::FileLock(places + "/" + name, {}).is_contested();
  });
}

/// Empty unless it is a certificate. That is a row of fields, each after its length in four bytes:
/// its type, a nonce, the fields of the key, and then what the authority says.
std::optional<std::string> key_inside(std::string_view certificate) {
  const std::size_t mark = certificate.find("-cert-v01@openssh.com ");
  if (mark == std::string_view::npos) return std::nullopt;
  std::string type(certificate.substr(0, mark));
  const bool is_token = type.starts_with("sk-");
  const int fields = (type.ends_with("ed25519") ? 1 : 2) + (is_token ? 1 : 0);
  if (is_token) type += "@openssh.com";
  const std::string bytes = text::from_base64(certificate.substr(certificate.find(' ') + 1));
  std::string key = std::string(3, '\0') + static_cast<char>(type.size()) + type;
  std::size_t at = 0;
  for (int field = -2; field < fields; ++field) {
    std::size_t length = 0;
    for (const unsigned char byte : bytes.substr(at, 4)) length = length << 8 | byte;
    if (at + 4 + length > bytes.size()) return std::nullopt;
    if (field >= 0) key += bytes.substr(at, 4 + length);
    at += 4 + length;
  }
  return type + " " + text::to_base64(key);
}

/// Removes the folders of keyless visitors who were killed before they could.
void sweep_dead_visits(const std::string& places) {
  for (const std::string& name : os::stems_in(places, throwaway_extension)) {
    const std::string place = fs::path(places) / name;
    if (const os::FileLock lock(place, {}); lock.is_held())
      os::remove_all(place + std::string(throwaway_extension));
  }
}

/// FNV-1a. It only spreads the keys out: each folder holds its whole key, which decides.
std::uint64_t hash_of(std::string_view key) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : key) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

/// The key's folder, or else the one that is free for it.
std::string place_for(const std::string& visitors, const std::string& key) {
  for (std::uint64_t number = hash_of(key);; ++number) {
    std::string folder = visitors + "/" + std::to_string(number);
    const std::optional<std::string> owner = os::read_file(folder + "/key");
    if (!owner || *owner == key + "\n") return folder;
  }
}

void move_missing(const fs::path& from, const fs::path& to) {
  for (const std::string& name : os::list_folder(from)) {
    std::error_code ignored;  // What cannot be moved now is tried again at the next visit.
    if (!os::exists(to / name)) {
      fs::rename(from / name, to / name, ignored);
    } else if (fs::is_directory(from / name, ignored)) {
      move_missing(from / name, to / name);
    }
  }
}

}  // namespace

std::optional<std::string> key_in(std::string_view authentication) {
  constexpr std::string_view method = "publickey ";
  for (const std::string_view line : text::split(authentication, '\n')) {
    if (line.starts_with(method)) return std::string(text::trim(line.substr(method.size())));
  }
  return std::nullopt;
}

std::string lasting_key(const std::string& root, const std::string& key) {
  const std::optional<std::string> inside = key_inside(key);
  if (!inside) return key;
  // Version 1 stored folders and members under whole certificates. The latest keeps its name.
  std::pair latest(fs::file_time_type::min(), *inside);
  for (const std::string& name : os::list_folder(root + "/visitors")) {
    const fs::path file = fs::path(root) / "visitors" / name / "key";
    const std::string owner(text::trim(os::read_file(file).value_or("")));
    if (key_inside(owner) == inside) latest = std::max(latest, {fs::last_write_time(file), owner});
  }
  return latest.second;
}

std::optional<Visit> Visit::begin(const std::string& root, const Room& room,
                                  const std::optional<std::string>& key) {
  Visit visit;
  visit.places_ = root + "/places";
  os::make_folder(visit.places_);
  // A sweep holds free places for a moment, when they must not look taken to another arrival.
  std::optional<os::FileLock> turn(std::in_place, visit.places_);
  sweep_dead_visits(visit.places_);
  for (int number = 1; !visit.place_; ++number) {
    if (number > room.places) return std::nullopt;
    const std::string name = visit.places_ + "/" + std::to_string(number);
    os::FileLock place(os::Descriptor(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)), {});
    if (place.is_contested()) continue;
    if (!place.is_held()) throw place.error();
    visit.place_ = std::make_unique<os::FileLock>(std::move(place));
    visit.folder_ = name + std::string(throwaway_extension);
  }
  os::remove_all(visit.folder_);  // Its visitor may have died since the sweep.
  const std::uintmax_t present = count_present(visit.places_);
  turn.reset();  // Measuring takes a while, and whoever comes meanwhile counts us as present.
  visit.is_store_full_ = !has_room(root, room, present);
  visit.allowance_ = visit.is_store_full_ ? 0 : room.for_each;
  visit.id_ = random_word(16);
  if (key) visit.settle(root + "/visitors", *key);
  return visit;
}

/// Moves into the key's own folder, unless that would be a new one in a full store.
void Visit::settle(const std::string& visitors, const std::string& key) {
  os::make_folder(visitors);
  const os::FileLock lock(visitors);
  const std::string folder = place_for(visitors, key);
  id_ = fs::path(folder).filename();
  if (!os::exists(folder + "/key")) {
    if (is_store_full_) return;
    os::make_folder(folder);
    os::write_file(folder + "/key", key + "\n");
  }
  folder_ = folder;
  is_throwaway_ = false;
}

void Visit::require_room(const std::string& path, std::size_t bytes) const {
  const std::uintmax_t had = space_taken(path);
  if (!path.starts_with(folder_ + "/") || on_disk(bytes) <= had) return;
  if (space_taken(folder_) - had + on_disk(bytes) > allowance_)
    throw os::NoRoom(is_store_full_ ? "this server is full" : "your space here is full");
}

void Visit::take_over(const std::string& key) const {
  if (is_throwaway_) return;
  const std::string visitors = fs::path(folder_).parent_path();
  const os::FileLock lock(visitors);
  move_missing(place_for(visitors, key), folder_);
}

Visit::~Visit() {
  if (!place_) return;
  if (is_throwaway()) os::remove_all(folder_);
  const os::FileLock turn(places_);
  if (!turn.is_contested()) sweep_dead_visits(places_);
}

}  // namespace connect4::store
