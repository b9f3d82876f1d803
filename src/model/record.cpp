#include "model/record.hpp"

#include <cstdlib>
#include <tuple>

#include "connect4/notation.hpp"
#include "text/text.hpp"

namespace connect4::model {

using namespace std::chrono_literals;

Clocks Clocks::full(const Terms& terms) {
  const TimeControls controls = terms.controls();
  return {controls, {controls[0].base, controls[1].base}};
}

Duration Clocks::left_after(Seat seat, Duration spent) const {
  return left[index(seat)] - (is_timed(seat) ? std::max(spent, Duration()) : Duration());
}

Duration Clocks::low_time(Seat seat) const {
  // With only a few seconds a move, the warning must not be on all the time.
  return std::min<Duration>(10s, controls[index(seat)].base / 2);
}

Clocks Clocks::after_turn(Seat seat) const {
  const TimeControl& control = controls[index(seat)];
  return with(seat, control.per_turn ? control.base : left[index(seat)] + control.increment);
}

Clocks Clocks::after_untimed_turn(Seat seat) const {
  return controls[index(seat)].per_turn ? after_turn(seat) : *this;
}

Clocks Clocks::after_taking_back(Seat seat) const {
  const Duration time = left[index(seat)];
  // An undo must not lose the game on the spot.
  const Duration least = std::min<Duration>(time, 1s);
  return with(seat, std::max(time - controls[index(seat)].increment, least));
}

Clocks Clocks::wound_up() const {
  Clocks clocks = *this;
  for (const Seat seat : seats) {
    const TimeControl& control = controls[index(seat)];
    if (control.per_turn || left[index(seat)] <= Duration())
      clocks.left[index(seat)] = control.base;
  }
  return clocks;
}

Clocks Clocks::with(Seat seat, Duration time) const {
  Clocks clocks = *this;
  clocks.left[index(seat)] = time;
  return clocks;
}

bool Series::is_decided() const {
  const int lead = std::abs(score.wins[0] - score.wins[1]);
  const int to_play = terms.best_of - score.games();
  return terms.best_of > 0 && (to_play <= 0 || lead > to_play);
}

std::optional<Seat> Series::leader() const {
  if (score.wins[0] == score.wins[1]) return std::nullopt;
  return score.wins[0] > score.wins[1] ? Seat::One : Seat::Two;
}

Series Series::after_game(std::optional<Seat> winner) const {
  Series next{terms, terms.head_start == HeadStart::None ? other(starter) : starter, score};
  next.score.add(winner);
  return next;
}

Series Series::after_unfinished_game() const {
  // Where turns to start are part of the terms, the game is played again.
  const bool is_replayed =
      terms.best_of > 0 || terms.fair_opening || terms.head_start != HeadStart::None;
  return {terms, is_replayed ? starter : other(starter), score};
}

std::optional<Seat> Lineup::own_seat() const {
  if (member() != nullptr) return member()->own_seat;
  if (std::holds_alternative<Hotseat>(opponent)) return std::nullopt;
  return link() != nullptr ? link()->seat() : Seat::One;
}

std::optional<Seat> Lineup::winning_seat(Outcome outcome) const {
  const std::optional<Player> player = winner(outcome);
  return player ? std::optional(seat_of(*player)) : std::nullopt;
}

std::string Lineup::name(Seat seat) const {
  const std::string& chosen = names[index(seat)];
  if (is_bot(seat)) {
    // The adaptive bot has no number until a game begins.
    if (bot()->adaptive && std::holds_alternative<Level>(bot()->strength)) return "Adaptive bot";
    const std::string strength = strength_text(bot()->strength);
    return std::holds_alternative<Level>(bot()->strength) ? text::capitalised(strength) + " bot"
                                                          : "Bot " + strength;
  }
  if (link() != nullptr && (chosen.empty() || names[0] == names[1]))
    return seat == Seat::One ? "Host" : "Guest";
  if (!chosen.empty()) return chosen;
  if (own_seat()) return own_seat() == seat ? "You" : "The program";
  return "Player " + std::to_string(index(seat) + 1);
}

Series Record::series() const {
  if (!is_scored()) return lineup.series().after_unfinished_game();
  return lineup.series().after_game(lineup.winning_seat(game.position().outcome()));
}

Summary summary_of(std::string id, const Record& record) {
  const Game& game = record.game;
  const Position position = game.position();
  return {std::move(id), game.rules(),  position.outcome(), position.to_move(), to_string(game),
          game.length(), record.lineup, record.saved,       position.ending()};
}

bool is_newer(const Summary& a, const Summary& b) {
  return std::tie(a.saved, a.id) > std::tie(b.saved, b.id);
}

}  // namespace connect4::model
