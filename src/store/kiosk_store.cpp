#include "store/kiosk_store.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>

#include "text/words.hpp"

namespace connect4::store {
namespace {

void remove_folder(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

/// FNV-1a. It only spreads the keys out: each folder holds its whole key, which decides.
std::uint64_t hash_of(std::string_view key) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : key) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

std::string folder_for(const std::string& visitors, const std::string& key) {
  os::make_folder(visitors);
  const os::FolderLock lock(visitors);
  for (std::uint64_t number = hash_of(key);; ++number) {
    std::string folder = visitors + "/" + std::to_string(number);
    const std::optional<std::string> owner = os::read_file(folder + "/key");
    if (!owner) {
      os::make_folder(folder);
      os::write_file(folder + "/key", key + "\n");
    }
    if (!owner || *owner == key + "\n") return folder;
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
  os::make_folder(root + "/places");
  for (int number = 1; number <= places; ++number) {
    const std::string name = root + "/places/" + std::to_string(number);
    os::Descriptor place(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!place) throw os::FileError(std::strerror(errno));
    if (flock(place.get(), LOCK_EX | LOCK_NB) != 0) continue;
    // The last visitor in this place may have been killed before it could tidy up.
    const std::string throwaway = name + ".games";
    remove_folder(throwaway);
    return Visit(std::move(place), key ? folder_for(root + "/visitors", *key) : throwaway, !key);
  }
  return std::nullopt;
}

Visit::~Visit() {
  if (place_ && throwaway_) remove_folder(folder_);
}

}  // namespace connect4::store
