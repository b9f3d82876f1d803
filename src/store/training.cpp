#include "store/stores.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::store {
namespace {

constexpr int study_version = 1;
constexpr std::size_t largest_study = 1 << 20;
constexpr int progress_version = 1;
constexpr std::size_t largest_progress = 4 << 20;

std::string line_key(std::size_t line) {
  return "line" + std::to_string(line + 1);
}

/// Plays a side line into the study, which must branch from the lines before it.
void add_line(model::Study& study, const Game& line) {
  const std::size_t before = study.lines().size();
  study.go_to(0);
  for (const Move move : line.moves().subspan(std::min(study.given(), line.length()))) {
    study.play(move);
  }
  if (study.lines().size() == before || !std::ranges::equal(study.lines().back(), line.moves())) {
    throw BadValue("the line does not branch from the others");
  }
}

}  // namespace

std::string format_study(const model::SavedStudy& saved) {
  const model::Study& study = saved.study;
  std::string text =
      "# A study of connect4; see connect4-files(5).\n" + number_entry("version", study_version) +
      format_rules(study.game().rules()) + number_entry("starter", index(study.starter()) + 1) +
      number_entry("given", study.given()) + number_entry("lines", study.lines().size());
  for (std::size_t line = 0; line < study.lines().size(); ++line) {
    text += format_entry(line_key(line), to_string(study.lines()[line]));
  }
  // The time comes last and has a fixed form, so a file cut short anywhere is seen to be.
  return text + number_entry("following", study.line() + 1) +
         number_entry("played", study.game().length()) +
         format_entry("saved", timestamp_text(saved.saved));
}

model::SavedStudy parse_study(std::string_view bytes) {
  const Fields fields(bytes, study_version);
  const auto number = [&fields](const std::string& key, auto least, auto most) {
    return fields.get(key, [&](std::string_view word) { return read_number(word, least, most); });
  };
  const Rules rules = read_rules(fields);
  const auto game_in = [&rules](std::string_view moves) { return parse_game(moves, rules); };
  const Game main_line = fields.get(line_key(0), game_in);
  model::Study study(main_line, model::seats[number("starter", 1U, 2U) - 1],
                     number("given", 0, main_line.length()));
  const std::size_t lines = number("lines", std::size_t{1}, model::most_study_lines);
  for (std::size_t line = 1; line < lines; ++line) {
    fields.get(line_key(line), [&](std::string_view moves) { add_line(study, game_in(moves)); });
  }
  study.follow(number("following", std::size_t{1}, lines) - 1);
  study.go_to(number("played", 0, max_moves));
  return {
      .study = study, .saved = fields.get("saved", read_timestamp), .lines_on_disk = study.lines()};
}

std::optional<model::SavedStudy> StudyStore::read(const std::string& id) try {
  const std::optional<std::string> bytes = os::read_file(path(id), largest_study);
  if (!bytes) return std::nullopt;
  model::SavedStudy study = parse_study(*bytes);
  study.id = id;
  return study;
} catch (const os::FileError& error) {
  disk_.warnings.add(os::unusable(path(id), error));
  return std::nullopt;
}

std::optional<model::SavedStudy> StudyStore::load(const std::string& id) {
  return waiting_.contains(id) ? waiting_.at(id) : read(id);
}

std::vector<model::SavedStudy> StudyStore::list() {
  std::vector<model::SavedStudy> studies;
  studies.reserve(waiting_.size());
  for (const auto& [id, study] : waiting_) studies.push_back(study);
  for (const std::string& id : os::stems_in(folder_, ".study")) {
    if (auto study = waiting_.contains(id) ? std::nullopt : read(id)) studies.push_back(*study);
  }
  std::ranges::sort(studies, std::greater{}, &model::SavedStudy::saved);
  return studies;
}

void StudyStore::save(model::SavedStudy& study) {
  if (study.id.empty()) study.id = random_word(8);
  // If an earlier state is still waiting, the file holds what came before that one.
  if (waiting_.contains(study.id)) study.lines_on_disk = waiting_.at(study.id).lines_on_disk;
  waiting_[last_saved_ = study.id] = study;
  disk_.save(Kept::Studies, folder_, [this] {
    for (const auto& [id, waiting] : std::map(waiting_)) {
      const std::string written = write(waiting);
      if (id == last_saved_) last_saved_ = written;
      waiting_.erase(id);
    }
  });
  study.id = last_saved_;
  study.lines_on_disk = study.study.lines();
}

std::string StudyStore::write(const model::SavedStudy& study) {
  const std::optional<model::SavedStudy> stored = read(study.id);
  const bool is_ours = stored ? stored->lines_on_disk == study.lines_on_disk
                              : study.lines_on_disk.empty() && !os::exists(path(study.id));
  // Having only looked through it is no reason for a second study.
  if (!is_ours && study.study.lines() == study.lines_on_disk) return study.id;
  std::string id = is_ours ? study.id : random_word(8);
  os::write_file(path(id), format_study(study));
  return id;
}

std::optional<model::SavedStudy> StudyStore::remove(const std::string& id) {
  std::optional<model::SavedStudy> study = load(id);
  if (!study) return std::nullopt;
  os::remove_all(path(id));
  waiting_.erase(id);
  // A study that was waiting for room may have it now.
  disk_.retry();
  study->lines_on_disk.clear();
  return study;
}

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

void Progress::add(const std::string& id, const std::string& outdated) {
  solved_.insert(id);
  disk_.save(Kept::Progress, folder_, [this, outdated] {
    if (!merge_file()) return;
    solved_.erase(outdated);
    std::string text = number_entry("version", progress_version);
    for (const std::string& solved : solved_) text += format_entry("solved", solved);
    os::write_file(path(), text);
  });
}

}  // namespace connect4::store
