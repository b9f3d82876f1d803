// Reading games and boards from text, in steps: plain text, then a board's sketch or the words of
// moves, then a game. game_reader.cpp decides what a text is.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/game.hpp"
#include "connect4/notation.hpp"
#include "connect4/rules.hpp"
#include "connect4/types.hpp"
#include "engine/rules/geometry.hpp"

namespace connect4 {

[[noreturn]] inline void refuse_text(const std::string& why) {
  throw BadGame(0, why);
}

// Clears a written game of everything that only comes from how it was typed, saved or sent.

/// In plain text, a character that has no ASCII twin, such as an emoji.
constexpr bool is_picture(char c) {
  return (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x7f;
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return c >= 'a' && c <= 'z';
}

constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

constexpr bool has_any_of(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}

constexpr bool has_only(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

inline constexpr std::string_view blanks = " \t\n";
inline constexpr std::string_view digits = "0123456789";

/// A byte for each character of UTF-8, in lower case, and without NumPy's names of types. A red
/// disc becomes 'r', a yellow one 'y', a white one 'W', a black one 'K' and a blank square '.'.
/// Each other picture gets a byte of its own.
std::string plain_text(std::string_view text);
/// Also without the fences of a block of code.
std::string without_comments(std::string_view plain);
std::string_view trimmed(std::string_view plain, std::string_view edges = blanks);
/// The parts between separators, without empty ones.
std::vector<std::string_view> parts_of(std::string_view plain, std::string_view separators);
std::string joined(const std::vector<std::string>& parts);
/// The words of the list are parted by spaces.
bool is_listed(std::string_view word, std::string_view list);
/// Takes a number of up to three digits off the front, if it follows the prefix.
std::optional<int> take_number(std::string_view& text, std::string_view prefix = {});
/// A piece of plain text, short enough for a message.
std::string quoted(std::string_view plain);

/// The moves in a link such as https://connect4.gamesolver.org/?pos=4453, if the text is one.
std::optional<std::string_view> moves_in_link(std::string_view plain);

// The structure of JSON, and of what Python prints.

/// The item at the front: a string, all from a bracket to its partner, or a word.
std::string_view first_item(std::string_view text);
/// The items of a list, or an object's keys and values in turn. Brackets around all are taken off.
std::vector<std::string_view> items_of(std::string_view text);
/// Whether a bracket or a quote opens after the first bracket. It is quick, unlike items_of().
bool may_have_groups(std::string_view text);
/// Whether the text is one list of several lists or strings, or of objects.
bool is_list_of_groups(std::string_view text);
/// How many more square brackets and braces are opened than closed.
std::ptrdiff_t open_brackets(std::string_view text);
std::string_view unquoted(std::string_view item);

// The lines of a drawn board, before anything is known of what their symbols stand for.

/// Whether a line that is no row says something of whose turn it is.
bool names_turn(std::string_view line);
/// Whether it has words that follow a board, as "first wins" has.
bool is_status(std::string_view line);

inline constexpr char no_symbol = '\0';
inline constexpr char free_slot = '.';
inline constexpr char minus_one = 'M';
/// Symbols that make frames as well as cells.
inline constexpr std::string_view frame_signs = "-_*+=~#";

struct DrawnLine {
  explicit DrawnLine(std::string_view plain);

  /// Whether the two have as many cells, set out in the same way.
  bool is_shaped_like(const DrawnLine& other) const;
  /// The cells without the first and the last, which may be the row's number.
  std::string_view inner() const;
  bool is_numbering() const;
  bool is_ruled() const { return has_only(cells, frame_signs); }
  bool has_mostly(std::string_view symbols) const;

  std::string_view text;
  std::string cells;  ///< A character for each symbol: "-1", "2.0" and "[ ]" are one each.
  std::string words;  ///< The same, with a space where symbols do not touch.
  bool has_bars = false;
  bool may_be_row = false;         ///< Of some board.
  bool is_spaced = true;           ///< No two symbols touch.
  std::optional<int> last_played;  ///< The one cell in brackets.
};

bool is_comment(std::string_view text);
/// Whether two letters touch that are not both the usual discs.
bool has_word(std::string_view text);
/// Each once, in the order in which they come.
std::string symbols_in(std::string_view cells);
/// Whether the symbols are those of a game's moves, and so not of a board.
bool are_moves(std::string_view cells);

// Tells a game from what only looks like one, by how its words are grouped. People write moves
// singly or in even groups ("44 53 6"), while a table sets a long word beside short ones
// ("1,4453").

/// They point into one text, since what lies between them counts too.
using Words = std::span<const std::string_view>;

/// Whether the first line could be a row of a table.
bool may_be_table_row(Words words);
/// Whether there are several lines, and one has more than the two moves of a round.
bool may_be_several_games(Words words);
/// Whether they are pairs of digits that could each be the row and the column of a disc.
bool may_be_cells(Words words, int height);

/// "10", or "p10": one move where each is written apart and there is a tenth column.
bool is_ten(std::string_view word);
/// How many moves a word seems to hold.
int moves_in_word(std::string_view word);

// What is written around a game: "Pop Out 7x6:" and "Moves:" when we share one, a record's tags,
// and the name of a program's variable.

/// Takes a leading "Classic 8x8, line of 5:" off plain text. Throws BadGame if no such rules exist.
std::optional<Rules> take_named_rules(std::string_view& plain);
/// Without lines such as [Event "Club night"] at the top, or a leading "board =".
std::string_view without_heading(std::string_view plain);
/// What follows "Moves:" on the one line that starts so.
std::optional<std::string_view> labelled_moves(std::string_view plain);

/// A board as a text shows it, before anything is known of what its symbols mean.
struct Sketch {
  std::vector<std::string> rows;  ///< As written, with a character for each cell.
  std::vector<std::string> captions;
  char last_symbol = 0;  ///< Of a disc that is marked as the last one played, or as the winner's.
  std::optional<int> last_column;
  bool has_known_top = false;  ///< The form itself says which row is the top one.
  // What only JSON says:
  std::optional<std::string> variant;
  std::optional<Size> size;
  std::optional<int> connect;
  std::optional<std::string> moves;  ///< The real order, which the rows must agree with.

  Doubt doubt = Doubt::None;
  std::string fault;  ///< Why the text, though surely meant as a board, is none.
};

/// `plain` still has its comments. `usual` is the size of a board whose text has no rows.
std::optional<Sketch> find_board(std::string_view plain, Size usual);
/// The same for a board that is drawn a row a line.
std::optional<Sketch> find_drawing(std::string_view plain);

/// The rules take the sketch's size. Throws BadGame.
Reading read_sketch(Sketch sketch, const Rules& rules, RowOrder order);

/// A text parted into words of moves, without the numbers of a list, remarks and a result.
struct MoveWords {
  std::vector<std::string_view> words;  ///< They point into the text.
  int numbers = 0;                      ///< Of a numbered list.
  std::string fault;      ///< About the first thing that cannot be part of a game, where they stop.
  bool is_score = false;  ///< The fault is a number with a sign or a fraction, as a score may be.
  std::string_view unknown;  ///< The text from the first place that no form of moves has.
};

/// The text is plain and has no comments.
MoveWords split_moves(std::string_view text, bool has_column_zero);
/// Plays them, whichever way they name the columns. Throws Error, with the game left just before
/// the move at fault.
void play_words(Words words, Numbering numbering, Game& game);

/// "column 4 row 2"
std::string cell_text(Cell cell);

/// Finds an order of drops that reaches a board. `discs` are the first player's and the second's.
/// Throws BadGame.
Game game_with_discs(std::array<Bits, 2> discs, const Rules& rules,
                     std::optional<int> last_column = {});

}  // namespace connect4
