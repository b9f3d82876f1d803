#include "store/disk_space.hpp"

#include <filesystem>

#include "os/files.hpp"
#include "store/game_files.hpp"

namespace connect4::store {

std::size_t blocks_for(std::size_t bytes) {
  constexpr std::size_t block = block_kilobytes << 10;
  return (bytes + block - 1) / block;
}

std::size_t blocks_in_use(const std::string& state_folder) {
  std::size_t blocks = GameFiles(state_folder).count();
  const std::string studies = state_folder + "/studies/";
  for (const std::string& name : os::list_folder(studies)) {
    std::error_code gone;
    const std::uintmax_t bytes = std::filesystem::file_size(studies + name, gone);
    if (!gone) blocks += blocks_for(bytes);
  }
  return blocks;
}

}  // namespace connect4::store
