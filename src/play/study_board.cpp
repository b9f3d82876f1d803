#include "play/study_board.hpp"

#include "play/new_games.hpp"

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
    : session_(session), adviser_(session.workers) {
  open(std::move(study));
}

void StudyBoard::open(model::SavedStudy study) {
  put_away();
  saved_ = std::move(study);
  moved();
  unsaved_ = has_moved_ = false;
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
  if (!position().in_setup()) throw Error("there is nothing to fill");
  Game filled = study().game();
  filled.finish_setup(session_.profile.take_seed());
  const auto moves = filled.moves().subspan(study().game().moves().size());
  for (const Move move : moves.first(moves.size() - 1)) {
    if (!saved_.study.play(move)) return play(move);
  }
  play(moves.back());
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
  require_side_line();
  saved_.study.remove_line();
  moved();
  save();
}

void StudyBoard::make_main() {
  require_side_line();
  saved_.study.make_main();
  save();
}

void StudyBoard::discard(const std::string& study_id) {
  if (study_id == id()) open({.study = model::Study(Game(position().rules()))});
  session_.profile.studies.remove(study_id);
}

void StudyBoard::play_on() {
  require_game_on();
  model::Settings settings = session_.profile.settings;
  settings.hotseat = settings.opponent_starts = settings.terms.fair_opening = false;
  const Game game = branch_of(record_, record_.game.length()).game;
  model::Record record = given_game(game, lineup_for(settings, session_.profile.take_seed()));
  session_.profile.adapt_bot(record);
  session_.start(record);
}

void StudyBoard::ask_for_hint() {
  require_game_on();
  wants_hint_ = true;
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
  if (advice) wants_hint_ = false;
  return advice;
}

void StudyBoard::require_game_on() const {
  if (position().is_over()) throw Error("the game is over here; go back a move first");
}

void StudyBoard::require_side_line() const {
  if (study().line() == 0) throw Error("this is the main line");
}

void StudyBoard::moved() {
  record_ = {study().game(), {.starter = study().starter()}};
  adviser_.forget();
  wants_hint_ = false;
  has_moved_ = true;
}

void StudyBoard::save() {
  saved_.saved = session_.profile.today();
  unsaved_ = !session_.profile.studies.save(saved_);
  has_moved_ = false;
}

/// A kept study opens again where it was left. One that was only looked at is not kept.
void StudyBoard::put_away() {
  if (unsaved_ || (has_moved_ && !id().empty())) save();
}

}  // namespace connect4::play
