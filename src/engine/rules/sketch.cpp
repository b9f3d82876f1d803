// From a sketch to a game: whose turn the words around a board say it is, and then which symbol
// is the free slot and whose the discs are, by trying each way.
#include <algorithm>
#include <array>
#include <utility>

#include "engine/rules/reading.hpp"

namespace connect4 {
namespace {

struct Turn {
  enum Weight : std::uint8_t {
    Usual,    ///< Nothing is said, so X, red or 1 started if the counts are equal.
    Open,     ///< It could be either side's.
    Marked,   ///< "mark: 2" in JSON, which may only say who is looking.
    Likely,   ///< "Turn 3 (O)", which some programs print after that move.
    Certain,  ///< "O to move"
  };

  Weight weight = Usual;
  int side = 0;
};

/// In the outline of a caption: side 0, side 1, and a side that could be either.
constexpr std::string_view side_names = "ABC";

struct Phrases {
  Turn::Weight weight;
  bool has_moved;
  std::string_view list;  ///< '@' is the side, '#' a number, and '^' and '$' the line's ends.
};

constexpr auto phrases_table = std::to_array<Phrases>({
    {Turn::Certain, false,
     "@ to move|@ to play|@ s turn|@ s move|@ is next|@ moves next|next @|next move @|to move @ $|"
     "to play @ $"},
    {Turn::Likely, false,
     "turn @|turn # @ $|@ turn|@ your turn|@ your move|current @|^ move @|^ play @|"
     "waiting for @|@ pick|@ choose|@ enter"},
    {Turn::Likely, true,
     "last @|last move @|last turn @|previous turn @|@ played|@ moved|@ dropped"},
    {Turn::Marked, false, "mark @"},
});

bool has_phrase(const std::string& outline, std::string_view list, char side) {
  return std::ranges::any_of(parts_of(list, "|"), [&](std::string_view phrase) {
    std::string wanted = " " + std::string(phrase) + " ";
    std::ranges::replace(wanted, '@', side);
    return outline.find(wanted) != std::string::npos;
  });
}

/// The two kinds of disc on a board. Side 0 is the one that usually starts.
class Colours {
 public:
  Colours(char one, char other) : symbols_{one, other} {
    // Where 0 is a disc, as on CodinGame, the players count from 0.
    const std::string_view starters =
        is_one_of('1', {symbols_.data(), 2}) && (one == '0' || other == '0') ? "0" : "xr1";
    has_usual_starter_ = is_one_of(one, starters) != is_one_of(other, starters);
    if (!is_one_of(one, starters)) std::swap(symbols_[0], symbols_[1]);
  }

  char symbol(int side) const { return symbols_[side]; }
  bool are_usual_with(char slot) const {
    const auto is_usual = [](char c) { return is_picture(c) || is_one_of(c, "xoryb012"); };
    return (is_picture(slot) || is_one_of(slot, ".*0be")) &&
           std::ranges::all_of(symbols_, [&](char c) { return c == no_symbol || is_usual(c); });
  }

  /// `last` is the symbol of a disc that is marked as just played, if there is one.
  Turn turn_in(std::span<const std::string> captions, char last = no_symbol) const {
    // A mark on the board is surer than a caption, in which a name may pass for a colour.
    if (last != no_symbol) return {Turn::Certain, last == symbols_[0] ? 1 : 0};
    Turn turn{has_usual_starter_ ? Turn::Usual : Turn::Open};
    std::array<std::array<bool, 2>, 5> said{};
    for (const std::string& caption : captions) {
      const std::string outline = outline_of(caption);
      const auto names = [&outline](char side) { return is_one_of(side, outline); };
      if (names('A') != names('B') || names('C')) turn.weight = Turn::Open;
      if (outline.find(" was ") != std::string::npos) continue;
      for (const Phrases& phrases : phrases_table) {
        for (const int side : {0, 1}) {
          if (names(side_names[side]) && has_phrase(outline, phrases.list, side_names[side]))
            said[phrases.weight][phrases.has_moved ? 1 - side : side] = true;
        }
      }
    }
    for (const Turn::Weight weight : {Turn::Certain, Turn::Likely, Turn::Marked}) {
      const auto [first, second] = said[weight];
      if (first || second) return first == second ? Turn{Turn::Open} : Turn{weight, second ? 1 : 0};
    }
    return turn;
  }

 private:
  /// One of `side_names`, or `no_symbol` for a word that names no side.
  char name_for(std::string_view word, std::string_view before) const {
    const char symbol = word == "-1" ? minus_one : word.size() == 1 ? word[0] : no_symbol;
    const std::size_t own =
        symbol == no_symbol ? std::string::npos : std::string_view(symbols_.data(), 2).find(symbol);
    // A number is a side in "Player 2", but not in "Game 2", and may be either in "Turn 2".
    if (has_only(word, digits) && !is_listed(before, "^ player next mark"))
      return own < 2 && is_listed(before, "turn move play") ? 'C' : no_symbol;
    if (own < 2) return side_names[own];
    const bool is_known = has_usual_starter_ || symbols_[0] == no_symbol;
    if (is_listed(word, "x r 1 red first p1")) return is_known ? 'A' : 'C';
    if (is_listed(word, "o y 2 yellow second p2")) return is_known ? 'B' : 'C';
    if (!is_listed(word, "blue green orange purple brown black white")) return no_symbol;
    return symbols_[0] == 'r' && symbols_[1] != 'y' ? 'B' : 'C';
  }

  /// "Turn 3: Player 2 (O)" gives " ^ turn # B $ ".
  std::string outline_of(std::string caption) const {
    for (std::size_t at = 0; (at = caption.find("player", at)) != std::string::npos; at += 8)
      caption.replace(at, 6, " player ");
    std::string outline = " ^";
    std::string_view before = "^";
    for (const std::string_view word : parts_of(caption, " \t.,:;!?'\"`()[]{}<>*=_#/|+")) {
      const char side = name_for(word, std::exchange(before, word));
      if (side != no_symbol && is_one_of(outline.back(), side_names)) {
        // In "Player 1 (O)" the disc is the surer name.
        if (word[0] == symbols_[0] || word[0] == symbols_[1]) outline.back() = side;
      } else if (side != no_symbol) {
        outline += {' ', side};
      } else if (word != "player" && !has_only(word, "-")) {
        outline +=
            has_only(word, digits) ? " #" : " " + std::string(is_picture(word[0]) ? "?" : word);
      }
    }
    return outline + " $ ";
  }

  std::array<char, 2> symbols_;
  bool has_usual_starter_;
};

using Rows = std::vector<std::string>;

Rules rules_of(const Sketch& sketch, const Rules& usual) try {
  const Rules rules = sketch.variant ? Rules(*sketch.variant) : usual;
  Size size = sketch.size.value_or(rules.size());
  for (int y = 0; const std::string& row : sketch.rows) {
    if (++y == 1) size = {static_cast<int>(row.size()), static_cast<int>(sketch.rows.size())};
    if (std::ssize(row) == size.width) continue;
    refuse_text("the board's top row has " + std::to_string(size.width) + " cells, but row " +
                std::to_string(y) + " from the top has " + std::to_string(row.size()));
  }
  const bool is_usual = &rules.variant() == &usual.variant();
  return Rules(rules.variant().name, size,
               sketch.connect.value_or((is_usual ? usual : rules).connect()));
} catch (const BadRules& error) {
  refuse_text(error.what());
}

/// The cells of each symbol. There are at most three, the commonest first.
class Symbols {
 public:
  Symbols(const Rows& rows, const Geometry& geometry) {
    std::string cells = joined(rows);
    // Some boards have two looks for a free slot, such as an underscore on the bottom row alone.
    const std::string_view slots = symbols_in(cells).size() > 3 ? "_-*WK" : "_-";
    std::ranges::replace_if(
        cells, [slots](char c) { return is_one_of(c, slots); }, free_slot);
    all_ = symbols_in(cells);
    std::ranges::stable_sort(all_, {}, [&](char c) { return -std::ranges::count(cells, c); });
    for (int at = 0; const char c : cells) {
      const Cell cell{at % geometry.width(), geometry.height() - 1 - at / geometry.width()};
      if (all_.find(c) >= cells_.size())
        refuse_text(quoted({&c, 1}) + " in " + cell_text(cell) +
                    " is neither a disc nor a free slot");
      cells_[all_.find(c)] |= geometry.bit(cell);
      ++at;
    }
  }

  Bits cells_of(char symbol) const {
    const std::size_t at = all_.find(symbol);
    return at < cells_.size() ? cells_[at] : 0;
  }

  /// Those that no disc lies on, with `no_symbol` for a full board; or else the likeliest.
  std::string free_slots() const {
    if (is_one_of(free_slot, all_)) return {free_slot};
    const Bits board = cells_[0] | cells_[1] | cells_[2];
    std::string found;
    for (const char c : all_) {
      if (((cells_of(c) << 1) & board & ~cells_of(c)) == 0) found += c;
    }
    if (all_.size() == 2 && count(cells_of(all_[0])) <= count(cells_of(all_[1])) + 1)
      found += no_symbol;
    return found.empty() ? std::string{is_one_of('0', all_) ? '0' : all_[0]} : found;
  }

  Colours beside(char slot) const {
    std::string discs = all_;
    std::erase(discs, slot);
    discs.resize(2, no_symbol);
    return {discs[0], discs[1]};
  }

 private:
  std::string all_;
  std::array<Bits, 3> cells_{};
};

/// "X or O"
std::string either(char one, char other) {
  const auto name = [](char c) {
    return c == minus_one ? "-1" : std::string(1, is_letter(c) ? c - 'a' + 'A' : c);
  };
  const auto has_name = [](char c) { return c == minus_one || (c != no_symbol && !is_picture(c)); };
  return has_name(one) && has_name(other) ? name(one) + " or " + name(other) : "either of two";
}

/// Tries each free slot and each starter that the text leaves open. Exactly one must fit.
Reading reading_of(const Sketch& sketch, const Rules& rules) {
  const Symbols symbols(sketch.rows, Geometry(rules.size(), rules.connect()));
  std::optional<Reading> found;
  char found_slot = no_symbol;
  std::string refusal;
  for (const char slot : symbols.free_slots()) {
    const Colours colours = symbols.beside(slot);
    const std::array discs = {symbols.cells_of(colours.symbol(0)),
                              symbols.cells_of(colours.symbol(1))};
    const int lead = count(discs[0]) - count(discs[1]);
    const Turn turn = colours.turn_in(sketch.captions, sketch.last_symbol);
    const int starter = lead == 0 ? turn.side : lead > 0 ? 0 : 1;
    const bool is_open = lead == 0 && discs[0] != 0 && turn.weight == Turn::Open;
    const bool is_contradicted = lead != 0 && turn.side == starter;
    // So few discs fit almost any symbols, and a lone free slot may be a slip for a disc.
    const bool is_thin = count(discs[0] | discs[1]) < 3 || count(symbols.cells_of(slot)) == 1;
    Doubt doubt = is_thin && !colours.are_usual_with(slot) ? Doubt::Symbols : sketch.doubt;
    if (is_contradicted && turn.weight == Turn::Likely) doubt = Doubt::Turn;
    if (lead == 0 && turn.weight == Turn::Marked) doubt = Doubt::Mark;
    for (int first = starter; first <= starter + (is_open ? 1 : 0); ++first) {
      std::optional<Game> game;
      try {
        game = game_with_discs({discs[first % 2], discs[1 - first % 2]}, rules, sketch.last_column);
      } catch (const BadGame& error) {
        if (refusal.empty()) refusal = error.what();
        continue;
      }
      if (is_contradicted && turn.weight == Turn::Certain)
        refuse_text("the side that is said to be next has one disc more, so it has just moved");
      if (found && slot == found_slot)
        refuse_text("the side to move could be " + either(colours.symbol(0), colours.symbol(1)) +
                    "; say which, in a line such as 'X to move'");
      if (found)
        refuse_text("the symbol for a free slot could be " + either(found_slot, slot) +
                    "; X, O and . are always understood");
      found = {std::move(*game), TextForm::Board, doubt};
      found_slot = slot;
    }
  }
  if (!found) refuse_text(refusal);
  return *found;
}

/// The sketch's moves, if they lead to its rows.
Game game_played(const Sketch& sketch, const Rules& rules) {
  Game game = parse_game(*sketch.moves, rules);
  const Position position = game.position();
  for (int at = 0; const char c : joined(sketch.rows)) {
    const auto owner = position.at({at % rules.width(), rules.height() - 1 - at / rules.width()});
    if (!is_one_of(c, !owner ? ".0" : owner == Player::First ? "xr1" : "oy2M"))
      refuse_text("the moves here do not lead to the board that is given with them");
    ++at;
  }
  return game;
}

}  // namespace

bool names_turn(std::string_view line) {
  const std::string caption(line);
  return (has_word(line) || has_any_of(line, ":")) &&
         Colours('x', 'o').turn_in({&caption, 1}).weight != Turn::Usual;
}

bool is_status(std::string_view line) {
  return !is_digit(line[0]) && std::ranges::any_of(parts_of(line, " .,:!?*="), [](auto word) {
    return is_listed(word, "wins win draw moves move play turn next");
  });
}

Reading read_sketch(Sketch sketch, const Rules& rules, RowOrder order) {
  if (!sketch.fault.empty()) refuse_text(sketch.fault);
  if (order == RowOrder::BottomFirst && !sketch.has_known_top) std::ranges::reverse(sketch.rows);
  const Rules sized = rules_of(sketch, rules);
  if (sketch.moves) return {game_played(sketch, sized)};
  try {
    Reading reading = reading_of(sketch, sized);
    const bool is_expected = sized.size() == rules.size() || sized.size() == Size() || sketch.size;
    if (!is_expected && reading.doubt == Doubt::None) reading.doubt = Doubt::OwnSize;
    return reading;
  } catch (const BadGame& error) {
    if (order == RowOrder::BottomFirst || sketch.has_known_top) throw;
    std::ranges::reverse(sketch.rows);
    try {
      reading_of(sketch, sized);
    } catch (const BadGame&) {
      throw error;
    }
    throw Lookalike(
        Lookalike::Kind::UpsideDown, 0,
        error.what() + std::string("; is the board upside down? The top row comes first"));
  }
}

}  // namespace connect4
