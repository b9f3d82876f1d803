#include "store/study_store.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "store/disk_space.hpp"
#include "store/record.hpp"
#include "store/values.hpp"

namespace connect4::store {
namespace {

constexpr int study_version = 1;
constexpr std::size_t largest_study = 1 << 20;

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
      "# A study of connect4; see connect4(5).\n" + number_entry("version", study_version) +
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

std::optional<model::SavedStudy> StudyStore::load(const std::string& id) {
  try {
    const std::optional<std::string> bytes = os::read_file(path(id), largest_study);
    if (!bytes) return std::nullopt;
    model::SavedStudy study = parse_study(*bytes);
    study.id = id;
    return study;
  } catch (const os::FileError& error) {
    warnings_.add(os::unusable(path(id), error));
    return std::nullopt;
  }
}

std::vector<model::SavedStudy> StudyStore::list() {
  std::vector<model::SavedStudy> studies;
  for (const std::string& id : ids()) {
    if (std::optional<model::SavedStudy> study = load(id)) studies.push_back(std::move(*study));
  }
  std::ranges::sort(studies, std::greater{}, &model::SavedStudy::saved);
  return studies;
}

void StudyStore::require_room(const std::string& id, std::size_t bytes) const {
  const std::optional<std::string> old = os::read_file(path(id), largest_study);
  if (!old && ids().size() >= most_studies)
    throw os::FileError("it has " + std::to_string(most_studies) + " studies; delete one");
  const std::size_t had = old ? blocks_for(old->size()) : 0;
  const std::size_t needs = blocks_for(bytes);
  if (most_blocks_ && needs > had && blocks_in_use(state_folder_) + needs - had > *most_blocks_)
    throw os::FileError("your space for games and studies here is full");
}

bool StudyStore::save(model::SavedStudy& study) {
  try {
    if (folder_.empty()) throw os::FileError("there is no home");
    os::make_folder(folder_);
    const os::FileLock lock(folder_);
    const std::optional<model::SavedStudy> stored =
        study.id.empty() ? std::nullopt : load(study.id);
    const bool is_ours = stored ? stored->lines_on_disk == study.lines_on_disk
                                : study.lines_on_disk.empty() && !os::exists(path(study.id));
    // Having only looked through it is no reason for a second study.
    if (!is_ours && !study.id.empty() && study.study.lines() == study.lines_on_disk) return true;
    const std::string id = is_ours && !study.id.empty() ? study.id : random_word(8);
    const std::string bytes = format_study(study);
    require_room(id, bytes.size());
    os::write_file(path(id), bytes);
    study.id = id;
    study.lines_on_disk = study.study.lines();
    os::sweep_drafts(folder_);
    warnings_.saved_in(folder_);
    return true;
  } catch (const os::FileError& error) {
    warnings_.cannot_save(folder_, error.what());
    return false;
  }
}

std::optional<model::SavedStudy> StudyStore::remove(const std::string& id) {
  std::optional<model::SavedStudy> study = load(id);
  if (!study) return std::nullopt;
  os::remove_all(path(id));
  study->lines_on_disk.clear();
  return study;
}

}  // namespace connect4::store
