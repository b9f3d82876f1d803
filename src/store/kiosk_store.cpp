#include "store/kiosk_store.hpp"

#include <fcntl.h>

#include <cstdint>
#include <filesystem>

#include "store/values.hpp"

namespace connect4::store {
namespace {

constexpr std::string_view throwaway_extension = ".games";

/// Removes the folders of keyless visitors who were killed before they could.
void sweep_dead_visits(const std::string& places) {
  for (const std::string& name : os::stems_in(places, throwaway_extension)) {
    const std::string place = std::filesystem::path(places) / name;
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

std::string folder_for(const std::string& visitors, const std::string& key) {
  os::make_folder(visitors);
  const os::FileLock lock(visitors);
  std::string folder = place_for(visitors, key);
  if (!os::exists(folder + "/key")) {
    os::make_folder(folder);
    os::write_file(folder + "/key", key + "\n");
  }
  return folder;
}

void move_missing(const std::filesystem::path& from, const std::filesystem::path& to) {
  for (const std::string& name : os::list_folder(from)) {
    if (name.starts_with('.')) continue;
    std::error_code ignored;  // What cannot be moved now is tried again at the next visit.
    if (!os::exists(to / name)) {
      std::filesystem::rename(from / name, to / name, ignored);
    } else if (std::filesystem::is_directory(from / name, ignored)) {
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

std::optional<Visit> Visit::begin(const std::string& root, int places,
                                  const std::optional<std::string>& key) {
  Visit visit;
  visit.places_ = root + "/places";
  os::make_folder(visit.places_);
  // A sweep holds free places for a moment, when they must not look taken to another arrival.
  const os::FileLock turn(visit.places_);
  sweep_dead_visits(visit.places_);
  for (int number = 1; number <= places; ++number) {
    const std::string name = visit.places_ + "/" + std::to_string(number);
    os::FileLock place(os::Descriptor(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)), {});
    if (place.is_contested()) continue;
    if (!place.is_held()) throw place.error();
    const std::string throwaway = name + std::string(throwaway_extension);
    os::remove_all(throwaway);  // Its visitor may have died since the sweep.
    visit.key_ = key;
    visit.folder_ = key ? folder_for(root + "/visitors", *key) : throwaway;
    visit.id_ = key ? std::filesystem::path(visit.folder_).filename().string() : random_word(16);
    visit.place_ = std::make_unique<os::FileLock>(std::move(place));
    return visit;
  }
  return std::nullopt;
}

void Visit::take_over(const std::string& key) const {
  const std::string visitors = std::filesystem::path(folder_).parent_path();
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
