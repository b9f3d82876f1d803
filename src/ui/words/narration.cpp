// Moves, results and the board in words.
#include <algorithm>
#include <array>

#include "connect4/coach.hpp"
#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/view/board.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::Lineup;
using model::Seat;

long long whole_seconds(Duration left) {
  return std::max<long long>(0, std::chrono::ceil<std::chrono::seconds>(left).count());
}

/// "2-1.", the greater first.
std::string lead_figures(const model::Score& score) {
  const auto [fewer, more] = std::ranges::minmax(score.wins);
  return std::to_string(more) + "-" + std::to_string(fewer) + ".";
}

struct Direction {
  Cell step;
  const char* name;
};

constexpr Direction across{{1, 0}, "Across"};
constexpr Direction upright{{0, 1}, "Upright"};
constexpr Direction rising{{1, 1}, "Rising to the right"};
constexpr Direction falling{{1, -1}, "Falling to the right"};

Cell moved(Cell cell, Direction direction, int steps) {
  return {cell.column + steps * direction.step.column, cell.row + steps * direction.step.row};
}

/// The unbroken run through the cell for which `belongs` holds.
template <class Belongs>
std::vector<Cell> run_through(Cell cell, Direction direction, Belongs belongs) {
  while (belongs(moved(cell, direction, -1))) cell = moved(cell, direction, -1);
  std::vector<Cell> run;
  for (; belongs(cell); cell = moved(cell, direction, 1)) run.push_back(cell);
  return run;
}

std::vector<Cell> whole_line(Size size, Cell cell, Direction direction) {
  return run_through(cell, direction, [size](Cell each) {
    return each.column >= 0 && each.column < size.width && each.row >= 0 && each.row < size.height;
  });
}

/// Free slots in a run are counted, so that a line is short to hear.
std::string owners_words(const model::Record& record, const std::vector<Cell>& cells) {
  const Position position = record.game.position();
  std::vector<std::string> parts;
  int free = 0;
  for (const Cell cell : cells) {
    const std::optional<Player> owner = position.at(cell);
    if (!owner && free > 0) parts.pop_back();
    free = owner ? 0 : free + 1;
    parts.push_back(owner ? record.lineup.name(record.lineup.seat_of(*owner))
                          : std::to_string(free) + " free");
  }
  return text::join(parts, ", ");
}

std::string cells_words(const std::vector<Cell>& cells) {
  return text::join(words_for_each(cells, cell_words), ", ") + ".";
}

}  // namespace

std::string join_filled(std::vector<std::string> parts, std::string_view separator) {
  std::erase(parts, "");
  return text::join(parts, separator);
}

std::string list_words(const std::vector<std::string>& items) {
  if (items.size() < 2) return text::join(items, "");
  return text::join({items.begin(), items.end() - 1}, ", ") + " and " + items.back();
}

bool is_you(const Lineup& lineup, Seat seat) {
  // Someone at another terminal can choose any name at all.
  return lineup.link() == nullptr && lineup.member() == nullptr && lineup.name(seat) == "You";
}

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
  return text::capitalised(disc_name(kind))[0];
}

std::string cell_words(Cell cell) {
  return "column " + std::to_string(cell.column + 1) + " row " + std::to_string(cell.row + 1);
}

std::string rules_words(const Rules& rules) {
  return store::rules_text(rules);
}

std::string terms_words(const Rules& rules, const model::Terms& terms) {
  return rules_words(rules) + (terms.clock ? ", clock " + store::clock_text(terms.clock) : "") +
         (terms.best_of > 0 ? ", best of " + std::to_string(terms.best_of) : "") +
         (terms.fair_opening ? ", fair opening" : "");
}

std::string lineup_words(const Lineup& lineup) {
  return lineup.name(Seat::One) + " v " + lineup.name(Seat::Two);
}

std::string marks_words(const Lineup& lineup) {
  return "x: " + lineup.name(lineup.colour_of(Seat::One)) +
         ". o: " + lineup.name(lineup.colour_of(Seat::Two)) + ".";
}

std::string headline_words(Outcome outcome, Player to_move, const Lineup& lineup) {
  if (outcome == Outcome::Draw) return "It's a draw.";
  if (const auto seat = lineup.winning_seat(outcome)) {
    return is_you(lineup, *seat) ? "You win!" : lineup.name(*seat) + " wins!";
  }
  const Seat seat = lineup.seat_of(to_move);
  const bool yours = lineup.own_seat() == seat || is_you(lineup, seat);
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
    case Ending::Aborted: return "There is no result.";
    case Ending::MoveLimit: return "No result in " + text::counted(max_moves, "move") + ".";
  }
  return {};
}

std::string deed_words(const Position& before, Move move) {
  const std::string column = "column " + std::to_string(move.column + 1);
  if (move.kind == MoveKind::TakeDraw) return "took the draw";
  if (move.kind == MoveKind::Pop)
    return (keeps_disc(before, move) ? "kept a disc from " : "popped ") + column;
  return move.kind == MoveKind::Drop ? "played " + column
                                     : "played the " + disc_name(move.kind) + " in " + column;
}

std::string last_move_words(const model::Record& record) {
  const Position before = record.game.position_after(record.game.length() - 1);
  return record.lineup.name(record.lineup.seat_of(before.to_move())) + " " +
         deed_words(before, record.game.moves().back()) + ".";
}

std::string turn_words(const model::Record& record, int count) {
  if (count <= record.lineup.given) return {};
  const Game& game = record.game;
  const Player mover = game.position_after(count - 1).to_move();
  std::vector<std::string> deeds;
  for (int done = count - 1; done >= record.lineup.given; --done) {
    const Position before = game.position_after(done);
    if (before.to_move() != mover) break;
    deeds.insert(deeds.begin(), deed_words(before, game.moves()[done]));
  }
  return record.lineup.name(record.lineup.seat_of(mover)) + " " + text::join(deeds, ", then ") +
         ".";
}

std::string continue_words(const model::Record& record) {
  const std::string rules = ", " + rules_words(record.game.rules()) + ", ";
  if (!record.game.position().is_over())
    return lineup_words(record.lineup) + rules + text::counted(record.game.length(), "move") + ".";
  Lineup next = record.lineup;
  next.earlier = record.score();
  return score_words(next.earlier, next) + rules + game_number_words(next) + ".";
}

std::string start_words(const Rules& rules) {
  const Position start(rules);
  if (start.in_setup())
    return "Play starts from a full board: pop discs out of your lines, and keep ten to win.";
  return start.height(0) > 0
             ? "The side columns start full, and their discs count in your lines of five."
             : "";
}

std::string reading_words(const Reading& reading) {
  if (reading.is_order_invented() && reading.doubt == Doubt::None)
    return "that is a board, so the order of its moves is invented";
  return std::string(to_string(reading.doubt));
}

std::string game_number_words(const Lineup& lineup) {
  const int best_of = lineup.terms.best_of;
  return "game " + std::to_string(lineup.earlier.games() + 1) +
         (best_of > 0 ? " of " + std::to_string(best_of) : "");
}

std::string match_words(const model::Record& record) {
  if (!record.series().is_decided()) return {};
  const std::optional<Seat> leader = record.series().leader();
  const std::string figures = ", " + lead_figures(record.score());
  if (!leader) return "The match is a tie" + figures;
  if (is_you(record.lineup, *leader)) return "That wins the match for you" + figures;
  return record.lineup.name(*leader) + " wins the match" + figures;
}

std::string match_headline(const model::Record& record) {
  const std::optional<Seat> leader = record.series().leader();
  if (!leader) return "Match tied.";
  return "Match to " + (is_you(record.lineup, *leader) ? "you" : record.lineup.name(*leader)) + "!";
}

std::string lead_words(const model::Record& record) {
  const Lineup& lineup = record.lineup;
  if (record.series().is_decided() || !lineup.is_series()) return {};
  const std::optional<Seat> leader = record.series().leader();
  if (!leader) return "Level at " + lead_figures(record.score());
  return lineup.name(*leader) + (is_you(lineup, *leader) ? " lead " : " leads ") +
         lead_figures(record.score());
}

std::string tally_figures(const model::Score& score) {
  if (score.games() == 0) return "-";
  return std::to_string(score.wins[0]) + "-" + std::to_string(score.draws) + "-" +
         std::to_string(score.wins[1]);
}

std::string clock_face(Duration left) {
  const long long seconds = whole_seconds(left);
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

std::string time_words(Duration left) {
  const long long seconds = whole_seconds(left);
  if (seconds < 60) return text::counted(seconds, "second");
  return text::counted(seconds / 60, "minute") +
         (seconds % 60 > 0 ? " " + text::counted(seconds % 60, "second") : "");
}

std::string supply_words(const Supply& supply) {
  if (supply.kept_goal > 0) {
    return std::to_string(supply.kept) + " of " + std::to_string(supply.kept_goal) + " kept";
  }
  if (supply.discs_left) return text::counted(*supply.discs_left, "disc") + " left";
  return text::join(words_for_each(supply.specials, disc_name), " ");
}

std::string score_words(const model::Score& score, const Lineup& lineup) {
  return lineup.name(Seat::One) + " " + std::to_string(score.wins[0]) + ", " +
         lineup.name(Seat::Two) + " " + std::to_string(score.wins[1]) +
         (score.draws > 0 ? ", " + std::to_string(score.draws) + " tied" : "");
}

std::string rules_guide(const Rules& rules) {
  return std::string(rules.variant().text) + "\nA line is " + std::to_string(rules.connect()) +
         " discs long. Row 1 is the bottom.\n";
}

std::string spaced_moves(std::span<const Move> moves, std::string_view space) {
  return text::join(words_for_each(moves, [](Move move) { return to_string(move); }), space);
}

std::string column_words(const model::Record& record, int column) {
  const Position position = record.game.position();
  std::vector<Cell> discs = whole_line(position.rules().size(), {column, 0}, upright);
  discs.resize(static_cast<std::size_t>(position.height(column)));
  return "Column " + std::to_string(column + 1) + ": " + owners_words(record, discs) +
         (discs.empty() ? "" : ", ") +
         text::counted(position.rules().height() - position.height(column), "free slot") + ".";
}

std::string row_words(const model::Record& record, int row) {
  return "Row " + std::to_string(row + 1) + ": " +
         owners_words(record, whole_line(record.game.rules().size(), {0, row}, across)) + ".";
}

std::string diagonals_words(const model::Record& record, Cell through) {
  std::vector<std::string> lines;
  for (const Direction direction : {rising, falling}) {
    const std::vector<Cell> cells = whole_line(record.game.rules().size(), through, direction);
    lines.push_back(direction.name + (" from " + cell_words(cells.front())) + ": " +
                    owners_words(record, cells) + ".");
  }
  return text::join(lines, "\n");
}

std::string board_words(const model::Record& record) {
  const Position position = record.game.position();
  std::vector<std::string> lines;
  std::vector<std::string> empty;
  for (int column = 0; column < position.rules().width(); ++column) {
    if (position.height(column) > 0) {
      lines.push_back(column_words(record, column));
    } else {
      empty.push_back(std::to_string(column + 1));
    }
  }
  if (lines.empty()) return "The board is empty.";
  if (!empty.empty()) lines.push_back("Empty: column " + text::join(empty, ", ") + ".");
  return text::join(lines, "\n");
}

std::string winning_words(const Position& position) {
  const std::vector<Cell> cells = position.winning_cells();
  const auto is_winning = [&cells](Cell cell) { return std::ranges::count(cells, cell) > 0; };
  std::vector<std::string> lines;
  for (const Direction direction : {across, upright, rising, falling}) {
    for (const Cell cell : cells) {
      const std::vector<Cell> run = run_through(cell, direction, is_winning);
      if (run.front() == cell && std::ssize(run) >= position.rules().connect())
        lines.push_back(direction.name + (", at " + cells_words(run)));
    }
  }
  if (lines.size() > 1) return std::to_string(lines.size()) + " lines. " + text::join(lines, " ");
  return cells.empty() ? "" : "At " + cells_words(cells);
}

std::string threats_words(const model::Record& record) {
  const Position position = record.game.position();
  std::string words;
  for (const model::Seat seat : model::seats) {
    for (const Cell cell : threats(position, record.lineup.player_in(seat))) {
      words +=
          "A winning slot for " + record.lineup.name(seat) + ": " + cell_words(cell) +
          (is_one_above_next(position, cell) ? "; a disc in that column gives it away.\n" : ".\n");
    }
  }
  return words;
}

std::string drawn_board(const model::Record& record) {
  return board_text(view_of(record.game, record.game.length(), record.lineup), true);
}

}  // namespace connect4::ui
