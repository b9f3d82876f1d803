#include "store/progress.hpp"

#include "store/entries.hpp"
#include "text/words.hpp"

namespace connect4::store {
namespace {

constexpr int progress_version = 1;
constexpr std::size_t largest_progress = 4 << 20;

}  // namespace

std::set<std::string> parse_progress(std::string_view bytes) {
  const Fields fields(bytes, progress_version);
  std::set<std::string> solved;
  for (const Entry& entry : fields.entries()) {
    if (entry.key == "version") continue;
    if (entry.key != "solved") {
      throw os::FileError("line " + std::to_string(entry.line) + ": unknown key " +
                          text::quote(entry.key));
    }
    solved.insert(entry.value);
  }
  return solved;
}

bool Progress::merge_file() {
  loaded_ = true;
  try {
    const auto bytes = folder_.empty() ? std::nullopt : os::read_file(path(), largest_progress);
    if (bytes) solved_.merge(parse_progress(*bytes));
    return true;
  } catch (const os::FileError& error) {
    disk_.warnings.add(os::unusable(path(), error));
    return false;
  }
}

const std::set<std::string>& Progress::solved() {
  if (!loaded_) merge_file();
  return solved_;
}

void Progress::add(const std::string& id) {
  solved_.insert(id);
  disk_.save(Kept::Progress, folder_, [this] {
    if (!merge_file()) return;
    std::string text = number_entry("version", progress_version);
    for (const std::string& solved : solved_) text += format_entry("solved", solved);
    os::write_file(path(), text);
  });
}

}  // namespace connect4::store
