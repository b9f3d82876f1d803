#include "store/study_store.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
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
  return {.study = study, .saved = fields.get("saved", read_timestamp)};
}

std::vector<model::SavedStudy> StudyStore::list() {
  std::vector<model::SavedStudy> studies;
  for (const std::string& id : ids()) {
    try {
      const std::optional<std::string> bytes = os::read_file(path(id), largest_study);
      if (!bytes) continue;
      studies.push_back(parse_study(*bytes));
      studies.back().id = id;
      seen_[id] = *bytes;
    } catch (const os::FileError& error) {
      warnings_.add(os::unusable(path(id), error));
    }
  }
  std::ranges::sort(studies, std::greater{}, &model::SavedStudy::saved);
  return studies;
}

bool StudyStore::save(model::SavedStudy& study) {
  try {
    if (folder_.empty()) throw os::FileError("there is no home");
    os::make_folder(folder_);
    const os::FileLock lock(folder_);
    if (study.id.empty() || os::read_file(path(study.id), largest_study) != seen_[study.id]) {
      if (ids().size() >= most_studies) {
        throw os::FileError("it has " + std::to_string(most_studies) + " studies; delete one");
      }
      study.id = random_word(8);
    }
    const std::string bytes = format_study(study);
    os::write_file(path(study.id), bytes);
    seen_[study.id] = bytes;
    os::sweep_drafts(folder_);
    warnings_.saved_in(folder_);
    return true;
  } catch (const os::FileError& error) {
    warnings_.cannot_save(folder_, error.what());
    return false;
  }
}

void StudyStore::remove(const std::string& id) {
  if (seen_.erase(id) > 0) os::remove_all(path(id));
}

}  // namespace connect4::store
