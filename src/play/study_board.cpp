// The study board: moves in a study, what is deleted and brought back, and the coach beside it.
#include "play/training.hpp"

#include "play/match.hpp"

namespace connect4::play {

model::SavedStudy latest_study(Profile& profile) {
  std::vector<model::SavedStudy> studies = profile.studies.list();
  if (!studies.empty()) return std::move(studies.front());
  return {.study = model::Study(Game(profile.settings.rules()))};
}

model::SavedStudy study_of(const model::Record& record, int count) {
  model::Study study(record.game, record.lineup.colour_of(Player::First));
  study.go_to(count);
  return {.study = study};
}

model::SavedStudy study_of(const Reading& reading) {
  const int given = reading.is_order_invented() ? reading.game.length() : 0;
  return {.study = model::Study(reading.game, Seat::One, given)};
}

StudyBoard::StudyBoard(Session& session, model::SavedStudy study)
    : session_(session), adviser_(session.workers, session.profile, {.nudges_first = false}) {
  open(std::move(study));
}

void StudyBoard::open(model::SavedStudy study) {
  put_away();
  saved_ = std::move(study);
  moved();
  has_moved_ = false;
}

void StudyBoard::open_and_keep(model::SavedStudy study) {
  open(std::move(study));
  save();
}

void StudyBoard::play(Move move) {
  if (!saved_.study.play(move)) {
    throw Error("a study holds " + std::to_string(model::most_study_lines) +
                " lines; delete one to make room");
  }
  moved();
  save();
}

void StudyBoard::fill() {
  Game filled = study().game();
  filled.finish_setup(session_.profile.take_seed());
  const auto moves = filled.moves().subspan(study().game().moves().size());
  for (const Move move : moves.first(moves.size() - 1)) {
    if (!saved_.study.play(move)) return play(move);
  }
  play(moves.back());
}

void StudyBoard::step_back() {
  if (study().game().length() == study().given()) throw Error("this is the start");
  go_to(study().game().length() - 1);
}

void StudyBoard::go_to(int length) {
  saved_.study.go_to(length);
  moved();
}

void StudyBoard::follow(std::size_t line) {
  saved_.study.follow(line);
  moved();
}

void StudyBoard::remove_line() {
  std::vector<Deleted> deleted = std::move(deleted_);
  model::SavedStudy before = saved_;
  saved_.study.remove_line();
  moved();
  save();
  // Bringing the line back is one more change to the study as it is now saved.
  before.id = saved_.id;
  before.lines_on_disk = saved_.lines_on_disk;
  deleted.push_back({std::move(before), true});
  deleted_ = std::move(deleted);
}

void StudyBoard::make_main() {
  deleted_.clear();
  saved_.study.make_main();
  save();
}

void StudyBoard::discard(const std::string& study_id) {
  std::vector<Deleted> deleted = std::move(deleted_);
  const bool is_open = study_id == id();
  if (is_open) open({.study = model::Study(Game(position().rules()))});
  if (auto study = session_.profile.studies.remove(study_id))
    deleted.push_back({std::move(*study), is_open});
  deleted_ = std::move(deleted);
}

model::Study StudyBoard::restore() {
  std::vector<Deleted> deleted = std::move(deleted_);
  auto [study, was_open] = std::move(deleted.back());
  deleted.pop_back();
  session_.profile.studies.save(study);
  if (was_open) {
    has_moved_ = false;
    open(study);
  }
  deleted_ = std::move(deleted);
  return study.study;
}

void StudyBoard::play_on() {
  model::Settings settings = session_.profile.settings.for_way(model::Way::Bot);
  settings.choices().opponent_starts = settings.terms().fair_opening = false;
  const Game game = branch_of(record_, record_.game.length()).game;
  model::Record record = given_game(game, lineup_for(settings, session_.profile.take_seed()));
  record.lineup.swaps_colours = record.lineup.colour_of(Player::First) != study().starter();
  session_.profile.adapt_bot(record);
  session_.start(record);
}

void StudyBoard::interrupt() {
  adviser_.forget();
  wants_hint_ = analysing_ = false;
}

bool StudyBoard::is_busy() const {
  return wants_hint_ || (analysing_ && !position().is_over() && !adviser_.is_done());
}

std::optional<Advice> StudyBoard::update() {
  if (!is_busy()) return std::nullopt;
  adviser_.study(record_.game);
  adviser_.update();
  std::optional<Advice> advice = wants_hint_ ? adviser_.advice() : std::nullopt;
  if (advice) has_hinted_ = std::exchange(wants_hint_, false);
  return advice;
}

void StudyBoard::moved() {
  deleted_.clear();
  record_ = {study().game(), {.starter = study().starter()}};
  adviser_.forget();
  wants_hint_ = has_hinted_ = false;
  has_moved_ = true;
}

void StudyBoard::save() {
  saved_.saved = session_.profile.today();
  session_.profile.studies.save(saved_);
  has_moved_ = false;
}

/// A kept study opens again where it was left. One that was only looked at is not kept.
void StudyBoard::put_away() {
  if (has_moved_ && !id().empty()) save();
}

}  // namespace connect4::play
