#include "ui/play/session.hpp"

#include "connect4/notation.hpp"

namespace connect4::ui {

store::SavedGame new_game(const model::Settings& settings, std::uint64_t seed) {
  return new_game_from(Game(settings.rules()), settings, seed);
}

store::SavedGame new_game_from(const Game& game, const model::Settings& settings,
                               std::uint64_t seed) {
  const Seat mover = settings.rival_starts ? Seat::Two : Seat::One;
  const bool swapped = !settings.hotseat && game.position().to_move() == Player::Second;
  const model::Lineup lineup{
      .rival = settings.hotseat ? model::Rival() : settings.bot,
      .names = settings.names,
      .starter = swapped ? other(mover) : mover,
      .seed = seed,
      .helped = game.length() > 0,
  };
  return {{game, lineup}};
}

Rules rules_for(std::string_view written, const Rules& remembered, const Rules& asked) {
  return written.find("pos=") == std::string_view::npos ? remembered : asked;
}

store::SavedGame branch_of(const model::Record& record, int count) {
  model::Record branch{Game(record.game.rules()), record.lineup};
  for (const Move move : record.game.moves().first(static_cast<std::size_t>(count)))
    branch.game.play(move);
  branch.lineup.earlier = {};
  if (branch.lineup.link()) branch.lineup.rival = {};
  branch.lineup.helped = true;
  return {branch};
}

Session::Session(store::SavedGame saved, store::GameStore& store)
    : saved_(std::move(saved)), store_(&store), is_saved_(!saved_.id.empty()) {
  if (!is_saved_ && game().length() > 0 && !position().is_over()) save();
}

bool Session::bot_to_move() const {
  return lineup().bot() && !position().is_over() && seat_to_move() == Seat::Two;
}

Position Session::last_turn_of(Seat seat) const {
  int number = game().length();
  while (number > 0 && seat_after(number) != seat) --number;
  return game().position_after(number);
}

void Session::play(Move move) {
  saved_.record.game.play(move);
  save();
}

void Session::finish_setup() {
  saved_.record.game.finish_setup(lineup().seed);
  save();
}

bool Session::has_moved(Seat seat) const {
  for (int number = 0; number < game().length(); ++number) {
    if (seat_after(number) == seat) return true;
  }
  return false;
}

void Session::undo_move_of(Seat seat) {
  do {
    saved_.record.game.undo();
  } while (seat_to_move() != seat);
  saved_.record.lineup.helped = true;
  save();
}

bool Session::undo() {
  if (game().length() == 0) return false;
  const Seat seat = lineup().bot() ? Seat::One : seat_after(game().length() - 1);
  if (!has_moved(seat)) return false;
  undo_move_of(seat);
  return true;
}

void Session::resign(Seat seat) {
  saved_.record.game.resign(lineup().player_in(seat));
  save();
}

void Session::replace(const model::Record& record, Earlier earlier) {
  if (earlier == Earlier::Keep) saved_.id.clear();
  saved_.record = record;
  save();
}

bool Session::redo() {
  if (!saved_.record.game.redo()) return false;
  while (bot_to_move() && saved_.record.game.redo()) continue;
  save();
  return true;
}

void Session::note_help() {
  if (saved_.record.note_help() && is_saved_) save();
}

void Session::rematch() {
  model::Lineup next = lineup();
  next.earlier = lineup().score_with(position().outcome());
  next.starter = other(next.starter);
  next.seed += 1;
  next.helped = false;
  // A game without a move is not worth keeping, so the next one takes over its file.
  const bool unplayed =
      game().length() == 0 && game().undone_moves().empty() && !position().is_over();
  saved_.record = {Game(game().rules()), next};
  if (!unplayed) saved_.id.clear();
  is_saved_ = false;
  if (!saved_.id.empty() || next.earlier.games() > 0) save();
}

std::string parting_words(const Session& session, const std::string& resume_advice) {
  const bool resumable = session.is_saved() && !session.position().is_over();
  return "Moves: " + to_string(session.game()) + "\n" + (resumable ? resume_advice + "\n" : "");
}

}  // namespace connect4::ui
