#include "support/home.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "store/stores.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

namespace connect4::testing {

Home::Home() : Home(std::filesystem::temp_directory_path()) {}

Home::Home(const std::string& parent) : path_(parent + "/connect4-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

Home::~Home() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Home::write(const std::string& relative_path, std::string_view content) const {
  const std::filesystem::path file = path_ + "/" + relative_path;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

std::vector<std::string> Home::saved_games() const {
  store::Disk disk;
  std::vector<std::string> games;
  for (const model::Summary& game : store::GameStore(folders().state, disk).list()) {
    games.push_back(game.moves);
  }
  return games;
}

void Home::await_saved(const std::string& moves) const {
  wait_until(
      [&] {
        const std::vector<std::string> games = saved_games();
        return !games.empty() && games[0] == moves;
      },
      [&] { return "the game " + moves + "; saved are: " + text::join(saved_games(), " "); });
}

std::string contents_of(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

}  // namespace connect4::testing
