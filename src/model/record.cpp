#include "model/record.hpp"

#include <tuple>

#include "connect4/notation.hpp"
#include "text/words.hpp"

namespace connect4::model {

std::optional<Seat> Lineup::own_seat() const {
  if (const auto* member = std::get_if<Member>(&opponent)) return member->own_seat;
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
