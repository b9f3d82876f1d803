#include "ui/play/session.hpp"

#include "connect4/notation.hpp"

namespace connect4::ui {

store::SavedGame new_game(const store::Settings& settings, std::uint64_t seed) {
  return new_game_from(Game(settings.rules()), settings, seed);
}

store::SavedGame new_game_from(const Game& game, const store::Settings& settings,
                               std::uint64_t seed) {
  const Seat mover = settings.rival_starts ? Seat::Two : Seat::One;
  const bool swapped = !settings.hotseat && game.position().to_move() == Player::Second;
  const store::Lineup lineup{
      .bot = settings.hotseat ? std::nullopt : std::optional(settings.level),
      .names = settings.names,
      .starter = swapped ? other(mover) : mover,
      .seed = seed,
      .helped = game.length() > 0,
  };
  return {{game, lineup}};
}

store::SavedGame branch_of(const store::Record& record, int count) {
  store::Record branch{Game(record.game.rules()), record.lineup};
  for (const Move move : record.game.moves().first(static_cast<std::size_t>(count)))
    branch.game.play(move);
  branch.lineup.earlier = {};
  branch.lineup.helped = true;
  return {branch};
}

Session::Session(store::SavedGame saved, store::GameStore& store)
    : saved_(std::move(saved)), store_(&store), is_saved_(!saved_.id.empty()) {
  if (!is_saved_ && game().length() > 0 && !position().is_over()) save();
}

bool Session::is_bot_move(int number) const {
  return lineup().bot && lineup().seat_of(game().position_after(number).to_move()) == Seat::Two;
}

bool Session::bot_to_move() const {
  return !position().is_over() && is_bot_move(game().length());
}

Position Session::last_own_turn() const {
  int number = game().length();
  while (number > 0 && is_bot_move(number)) --number;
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

bool Session::can_undo() const {
  for (int number = 0; number < game().length(); ++number) {
    if (!is_bot_move(number)) return true;
  }
  return false;
}

bool Session::undo() {
  if (!can_undo()) return false;
  do {
    saved_.record.game.undo();
  } while (bot_to_move());
  saved_.record.lineup.helped = true;
  save();
  return true;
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
  store::Lineup next = lineup();
  next.earlier = lineup().score_with(position().outcome());
  next.starter = other(next.starter);
  next.seed += 1;
  next.helped = false;
  // A game without a move is not worth keeping, so the next one takes over its file.
  const bool unplayed = game().length() == 0 && game().undone_moves().empty();
  saved_.record = {Game(game().rules()), next};
  if (!unplayed) saved_.id.clear();
  is_saved_ = false;
  if (!saved_.id.empty() || next.earlier.games() > 0) save();
}

std::string parting_words(const Session& session) {
  const bool resumable = session.is_saved() && !session.position().is_over();
  return "Moves: " + to_string(session.game()) + "\n" +
         (resumable ? "Saved. To continue: connect4 --resume\n" : "");
}

}  // namespace connect4::ui
