#include "play/desk.hpp"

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

Desk::Desk(Room& room, model::SavedStudy study) : room_(room), adviser_(room.workers) {
  open(std::move(study));
}

void Desk::open(model::SavedStudy study) {
  put_away();
  saved_ = std::move(study);
  moved();
  unsaved_ = has_moved_ = false;
}

void Desk::open_and_keep(model::SavedStudy study) {
  open(std::move(study));
  save();
}

void Desk::play(Move move) {
  if (!saved_.study.play(move)) {
    throw Error("a study holds " + std::to_string(model::most_study_lines) +
                " lines; delete one to make room");
  }
  moved();
  save();
}

void Desk::fill() {
  if (!position().in_setup()) throw Error("there is nothing to fill");
  Game filled = study().game();
  filled.finish_setup(room_.profile.take_seed());
  const auto moves = filled.moves().subspan(study().game().moves().size());
  for (const Move move : moves.first(moves.size() - 1)) {
    if (!saved_.study.play(move)) return play(move);
  }
  play(moves.back());
}

void Desk::go_to(int length) {
  saved_.study.go_to(length);
  moved();
}

void Desk::follow(std::size_t line) {
  saved_.study.follow(line);
  moved();
}

void Desk::remove_line() {
  require_side_line();
  saved_.study.remove_line();
  moved();
  save();
}

void Desk::make_main() {
  require_side_line();
  saved_.study.make_main();
  save();
}

void Desk::discard(const std::string& study_id) {
  if (study_id == id()) open({.study = model::Study(Game(position().rules()))});
  room_.profile.studies.remove(study_id);
}

void Desk::play_on() {
  require_game_on();
  model::Settings settings = room_.profile.settings;
  settings.hotseat = settings.rival_starts = settings.terms.fair_opening = false;
  const Game game = branch_of(record_, record_.game.length()).game;
  model::Record record = given_game(game, lineup_for(settings, room_.profile.take_seed()));
  room_.profile.adapt_bot(record);
  room_.start(record);
}

void Desk::ask_for_hint() {
  require_game_on();
  wants_hint_ = true;
}

void Desk::interrupt() {
  adviser_.forget();
  wants_hint_ = analysing_ = false;
}

bool Desk::is_busy() const {
  return wants_hint_ || (analysing_ && !position().is_over() && !adviser_.is_done());
}

std::optional<Advice> Desk::update() {
  if (!is_busy()) return std::nullopt;
  adviser_.study(record_.game);
  adviser_.update();
  std::optional<Advice> advice = wants_hint_ ? adviser_.advice() : std::nullopt;
  if (advice) wants_hint_ = false;
  return advice;
}

void Desk::require_game_on() const {
  if (position().is_over()) throw Error("the game is over here; go back a move first");
}

void Desk::require_side_line() const {
  if (study().line() == 0) throw Error("this is the main line");
}

void Desk::moved() {
  record_ = {study().game(), {.starter = study().starter()}};
  adviser_.forget();
  wants_hint_ = false;
  has_moved_ = true;
}

void Desk::save() {
  saved_.saved = room_.profile.today();
  unsaved_ = !room_.profile.studies.save(saved_);
  has_moved_ = false;
}

/// A kept study opens again where it was left. One that was only looked at is not kept.
void Desk::put_away() {
  if (unsaved_ || (has_moved_ && !id().empty())) save();
}

}  // namespace connect4::play
