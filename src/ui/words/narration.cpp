#include "ui/words/narration.hpp"

#include <array>

#include "connect4/notation.hpp"
#include "store/values.hpp"

namespace connect4::ui {
namespace {

using model::Lineup;
using model::Seat;

bool is_you(const Lineup& lineup, Seat seat) {
  // A friend can choose any name at all.
  return !lineup.link() && lineup.name(seat) == "You";
}

std::string pop_words(const Position& before, Move move) {
  const std::string column = "column " + std::to_string(move.column + 1);
  return (keeps_disc(before, move) ? "kept a disc from " : "popped ") + column;
}

}  // namespace

bool keeps_disc(const Position& position, Move move) {
  return move.kind == MoveKind::Pop && position.effects(move).front().kind == Effect::Kind::Kept;
}

std::string disc_name(MoveKind kind) {
  switch (kind) {
    case MoveKind::Anvil: return "anvil";
    case MoveKind::Bomb: return "bomb";
    case MoveKind::Wall: return "wall";
    case MoveKind::Double: return "double";
    default: return {};
  }
}

char disc_letter(MoveKind kind) {
  // A 2 for the double, whose letter in the notation would pass for seat one's mark.
  return kind == MoveKind::Double ? '2' : text::capitalised(disc_name(kind))[0];
}

std::string cell_words(Cell cell) {
  return "column " + std::to_string(cell.column + 1) + " row " + std::to_string(cell.row + 1);
}

std::string rules_words(const Rules& rules) {
  const Variant& variant = rules.variant();
  std::string words(variant.title);
  if (variant.resizable) words += " " + store::size_text(rules.size());
  if (rules.connect() != variant.connect) words += ", line of " + std::to_string(rules.connect());
  return words;
}

std::string lineup_words(const Lineup& lineup) {
  return lineup.name(Seat::One) + " v " + lineup.name(Seat::Two);
}

std::string headline_words(const Position& position, const Lineup& lineup) {
  if (position.outcome() == Outcome::Draw) return "It's a draw.";
  if (const auto seat = lineup.winning_seat(position.outcome())) {
    return is_you(lineup, *seat) ? "You win!" : lineup.name(*seat) + " wins!";
  }
  const Seat seat = lineup.seat_of(position.to_move());
  const bool yours = lineup.link() ? lineup.link()->seat() == seat
                                   : is_you(lineup, seat) || (lineup.bot() && seat == Seat::One);
  return yours ? "Your move." : lineup.name(seat) + " to move.";
}

std::string ending_words(const Position& position) {
  static constexpr std::array lengths = {"Three", "Four", "Five", "Six"};
  switch (position.ending()) {
    case Ending::None: return {};
    case Ending::Line:
      return lengths[static_cast<std::size_t>(position.rules().connect() - min_connect)] +
             std::string(" in a line.");
    case Ending::DiscsKept:
      return text::counted(position.supply(*winner(position.outcome())).kept, "disc") + " kept.";
    case Ending::FullBoard: return "No slot is left.";
    case Ending::DrawTaken: return "The board is full.";
    case Ending::Repetition: return "A draw by repetition: the same board came up three times.";
    case Ending::Resignation: return "By resignation.";
    case Ending::OutOfTime: return "On time.";
    case Ending::Agreement: return "By agreement.";
    case Ending::Forfeit: return "By forfeit.";
    case Ending::MoveLimit: return "No result in " + text::counted(max_moves, "move") + ".";
  }
  return {};
}

std::string move_words(const Game& game, int number, const Lineup& lineup) {
  const Position before = game.position_after(number - 1);
  const Move move = game.moves()[static_cast<std::size_t>(number - 1)];
  const std::string who = lineup.name(lineup.seat_of(before.to_move())) + " ";
  if (move.kind == MoveKind::TakeDraw) return who + "took the draw";
  if (move.kind == MoveKind::Pop) return who + pop_words(before, move);
  const std::string disc =
      move.kind == MoveKind::Drop ? "" : "the " + disc_name(move.kind) + " in ";
  return who + "played " + disc + "column " + std::to_string(move.column + 1);
}

std::string supply_words(const Supply& supply) {
  if (supply.kept_goal > 0) {
    return std::to_string(supply.kept) + " of " + std::to_string(supply.kept_goal) + " kept";
  }
  if (supply.discs_left) return text::counted(*supply.discs_left, "disc") + " left";
  std::vector<std::string> names;
  names.reserve(supply.specials.size());
  for (const MoveKind kind : supply.specials) names.push_back(disc_name(kind));
  return text::join(names, " ");
}

std::string score_words(const model::Score& score, const Lineup& lineup) {
  std::vector<std::string> parts;
  parts.reserve(3);
  for (const Seat seat : model::seats) {
    parts.push_back(lineup.name(seat) + " " + std::to_string(score.wins[index(seat)]));
  }
  if (score.draws > 0) parts.push_back(std::to_string(score.draws) + " tied");
  return text::join(parts, ", ");
}

std::vector<std::string> rounds(const Game& game, int count) {
  std::vector<std::string> result;
  Player previous = Player::Second;
  for (int number = 0; number < count; ++number) {
    const Player mover = game.position_after(number).to_move();
    if (result.empty() || (mover == Player::First && previous != mover)) result.emplace_back();
    result.back() += to_string(game.moves()[static_cast<std::size_t>(number)]);
    previous = mover;
  }
  return result;
}

}  // namespace connect4::ui
