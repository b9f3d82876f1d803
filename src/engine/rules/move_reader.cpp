// Moves as people write them: parting a text into words, telling a game from what only looks like
// one, and playing the words.
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/rules/reading.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

// Parting a text into words.

bool is_word_part(char c) {
  return is_digit(c) || is_letter(c) || c == '=';
}

enum class Spelling : std::uint8_t { Standard, Letters, Cells, NotMoves };

/// "a4" is both a cell and an anvil, so only Letters and NotMoves are certain.
Spelling spelling_of(std::string_view word) {
  if (has_only(word, "abcdefghij")) return Spelling::Letters;
  if (has_any_of(word, "cdefghij"))
    return has_only(word, "abcdefghij0123456789") ? Spelling::Cells : Spelling::NotMoves;
  const bool is_standard = has_only(word, "0123456789=pabwx") && !is_letter(word.back());
  return is_standard ? Spelling::Standard : Spelling::NotMoves;
}

bool may_follow(std::string_view earlier, std::string_view word) {
  const Spelling before = spelling_of(earlier);
  const Spelling next = spelling_of(word);
  if (next == Spelling::NotMoves || before == next) return next != Spelling::NotMoves;
  return before != Spelling::Letters && next != Spelling::Letters &&
         is_one_of(earlier[0], "abcdefghij") && is_one_of(word[0], "abcdefghij");
}

bool is_known(std::string_view word) {
  return has_only(word, "abcdefghij0123456789") || spelling_of(word) == Spelling::Standard ||
         (word.size() == 2 && word[0] == 'o' && is_digit(word[1]));
}

struct Splitter : MoveWords {
  /// A last "1-0" is passed over unless it could be two moves.
  bool take_result(bool has_column_zero) {
    const std::string_view rest = text.substr(at);
    const bool is_win = rest == "1-0" || rest == "0-1";
    if (words.empty() || !(is_win || rest == "1/2-1/2" || rest == "*")) return false;
    if (is_win && has_column_zero && !has_any_of(words.back(), "cdefghij")) {
      if (text.find('-') < at) return false;
      fault = quoted(rest) + " looks like a result, not moves; leave it out";
      return true;
    }
    return rest == "*" ? is_one_of(text[at - 1], blanks) : text[at - 1] != '-';
  }

  /// Braces hold a remark, unless all that they hold could go on from the moves before.
  bool take_remark() {
    const std::size_t end = text[at] == '{' ? text.find_first_of("{}", at + 1) : text.size();
    if (end >= text.size() || text[end] == '{') return false;
    const std::string_view inside = text.substr(at + 1, end - at - 1);
    const auto parts = parts_of(inside, " \t\n,;-|\"'?!()[]");
    const auto goes_on = [&](auto word) {
      return may_follow(words.empty() ? parts[0] : words.back(), word);
    };
    // With no moves at all, it is more likely JSON than a remark on the empty board.
    const bool is_json = words.empty() && (end + 1 == text.size() || has_any_of(inside, "\""));
    if (is_json || std::ranges::all_of(parts, goes_on)) return false;
    at = end + 1;
    return true;
  }

  void note_unknown(std::size_t from) {
    while (from > 0 && is_one_of(text[from - 1], "([{\"'")) --from;
    if (unknown.empty()) unknown = text.substr(from);
  }

  /// As programming exercises write moves: "D_Red".
  void take_colour() {
    for (const std::string_view name : {"_red", "_yellow"}) {
      if (!text.substr(at).starts_with(name)) continue;
      if (std::exchange(colour, name) == name) fault = "the colours do not take turns";
      at += name.size();
    }
  }

  void take_word() {
    const std::size_t begin = at;
    while (at < text.size() && is_word_part(text[at])) ++at;
    const std::string_view word = text.substr(begin, at - begin);
    const char next = at < text.size() ? text[at] : ' ';
    const bool is_number =
        next == ':' || (next == '.' && at + 1 < text.size()) || (next == ')' && open_brackets == 0);
    if (!is_known(word)) note_unknown(begin);
    if (next == '_') take_colour();
    if (!fault.empty()) return;
    if (!is_number || !is_digit(word[0])) return words.push_back(word);
    ++at;
    // Each number must follow the moves of the one before, or else these are not numbers at all.
    const bool in_place = words.size() > words_at_number ? numbers > 0 : numbers == 0;
    if (!in_place || word != std::to_string(++numbers)) {
      is_score = numbers == 0 && next == '.' && text[at] == '0';
      fault = quoted(text.substr(begin, at - begin)) + " is out of place in a numbered list";
      // "12:30" and "4.4.5" are no lists at all.
      if (!is_score && numbers < 2 && !text.substr(at).starts_with(' ')) note_unknown(begin);
    }
    words_at_number = words.size();
  }

  void take_sign() {
    const bool begins_field = at == 0 || is_one_of(text[at - 1], " \t,;\"([|");
    const char c = text[at++];
    if (is_one_of(c, "([{)]}")) {
      open_brackets = std::max(0, open_brackets + (is_one_of(c, "([{") ? 1 : -1));
    } else if (c == '-' && begins_field && at < text.size() && is_digit(text[at])) {
      is_score = true;
      fault = "a negative number is not a move; is it a score?";
    } else if (!is_one_of(c, " \t\n,;-|\"'`?!#") && !(c == '.' && at == text.size())) {
      note_unknown(at - 1);
      at = text.size();
    }
  }

  std::string_view text;
  std::size_t at = 0;
  int open_brackets = 0;
  std::size_t words_at_number = 0;
  std::string_view colour;
};

// How the words are grouped.

std::string_view gap_after(const std::string_view& word) {
  return {word.data() + word.size(), (&word)[1].data()};
}

bool is_number(std::string_view word) {
  return has_only(word, digits);
}

Words first_line(Words words) {
  std::size_t count = std::min<std::size_t>(words.size(), 1);
  while (count < words.size() && !has_any_of(gap_after(words[count - 1]), "\n")) ++count;
  return words.first(count);
}

/// Whether each column's rows run on from the bottom, whichever end they are counted from.
bool obeys_gravity(Words pairs, std::size_t row_at, int height) {
  const int bottom = pairs[row_at][0] - '0';
  std::array<int, 10> discs{};
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    const int below = discs[pairs[at + 1 - row_at][0] - '0']++;
    if (pairs[at + row_at][0] - '0' != (bottom <= 1 ? bottom + below : bottom - below))
      return false;
  }
  return bottom <= 1 || bottom == height || bottom == height - 1;
}

// What each word means.

/// As OpenSpiel writes them: "x3 o3 x4".
bool are_players_named(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].size() != 2 || words[i][0] != "xo"[i % 2] || !is_digit(words[i][1])) return false;
  }
  return !words.empty();
}

/// In "9 10 1" it is. In "10" and "55 10", the standard form and its pairs, it is two moves.
bool is_ten_a_column(Words words) {
  const auto is_run = [](std::string_view word) {
    return !is_ten(word) && moves_in_word(word) > 1;
  };
  if (words.size() < 2 || std::ranges::any_of(words, is_run)) return false;
  if (std::all_of(words.begin(), words.end() - 1, is_ten))
    throw Error("'10' could be one move or two; write the tenth column as 0, with no spaces");
  return true;
}

Move take_standard(std::string_view& word, Numbering numbering, const Game& game) {
  const std::string_view written = word.substr(0, is_letter(word[0]) ? 2 : 1);
  std::optional<Move> move = parse_move(written);
  if (!move) throw Error(quoted(word) + " is not a move");
  word.remove_prefix(written.size());
  if (numbering == Numbering::FromZero && move->kind != MoveKind::TakeDraw) {
    move->column = written.back() - '0';
  } else if (written.back() == '0' && game.rules().width() < 10) {
    throw Lookalike(Lookalike::Kind::CountsFromZero, game.length() + 1, "there is no column 0");
  }
  return *move;
}

/// A column as "d", or a cell as "d1".
Move take_lettered(std::string_view& word, const Position& position) {
  const Move move = drop(word[0] - 'a');
  const std::string_view cell = word.substr(0, word.find_first_not_of(digits, 1));
  word.remove_prefix(cell.size());
  const std::string landing = cell[0] + std::to_string(position.height(move.column) + 1);
  if (cell.size() > 1 && cell != landing && position.is_legal(move))
    throw Error("a disc in that column lands on " + landing + ", not " + quoted(cell));
  return move;
}

}  // namespace

MoveWords split_moves(std::string_view text, bool has_column_zero) {
  Splitter splitter{{}, trimmed(text)};
  while (splitter.at < splitter.text.size() && splitter.fault.empty() &&
         !splitter.take_result(has_column_zero)) {
    if (splitter.take_remark()) continue;
    is_word_part(splitter.text[splitter.at]) ? splitter.take_word() : splitter.take_sign();
  }
  return splitter;
}

bool is_ten(std::string_view word) {
  return word == "10" || (word.size() == 3 && is_letter(word[0]) && word.ends_with("10"));
}

int moves_in_word(std::string_view word) {
  const auto columns = std::ranges::count_if(word, is_digit);
  return static_cast<int>(columns > 0 ? columns : std::ssize(word));
}

bool may_be_table_row(Words words) {
  words = first_line(words);
  const auto is_single = [](auto word) { return is_ten(word) || moves_in_word(word) == 1; };
  if (words.size() < 2 || std::ranges::all_of(words, is_single)) return false;
  std::vector<int> sizes(words.size());
  std::ranges::transform(words, sizes.begin(), moves_in_word);
  // "44 1" is how a game in pairs ends after three moves, but also a game and its score.
  if (words.size() == 2 && is_number(words[1]) && sizes[1] < std::min(sizes[0], 3)) return true;
  const bool has_fields = std::any_of(words.begin(), words.end() - 1, [](const auto& word) {
    return has_any_of(gap_after(word), ",;\t|");
  });
  const int longest = std::ranges::max(sizes);
  const auto lettered = std::ssize(words) - std::ranges::count_if(words, is_number);
  // Turns of several moves make uneven groups of their own.
  if (lettered > 1 || (lettered == 1 && (!has_fields || longest < 3))) return false;
  const bool is_even = std::count(sizes.begin(), sizes.end() - 1, longest) == std::ssize(sizes) - 1;
  return has_fields ? !is_even || longest > 2 : !is_even && (longest > 2 || words.size() <= 3);
}

bool may_be_several_games(Words words) {
  if (first_line(words).size() == words.size()) return false;
  for (Words line; !words.empty(); words = words.subspan(line.size())) {
    line = first_line(words);
    int moves = 0;
    for (const std::string_view word : line) moves += is_ten(word) ? 1 : moves_in_word(word);
    if (moves > 2) return true;
  }
  return false;
}

bool may_be_cells(Words words, int height) {
  if (words.size() < 4 || words.size() % 2 != 0) return false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_paired =
        at + 1 == words.size() || (gap_after(words[at]) == gap_after(words[0])) == (at % 2 == 0);
    if (!is_paired || words[at].size() != 1 || !is_number(words[at])) return false;
  }
  return obeys_gravity(words, 0, height) || obeys_gravity(words, 1, height);
}

void play_words(Words words, Numbering numbering, Game& game) {
  const bool has_letters = Referee(game.rules()).rule_set().is_drop_only();
  const bool from_one = numbering == Numbering::FromOne;
  const bool names_players =
      are_players_named(words) && (words.size() > 1 || (has_letters && !from_one));
  if (names_players && from_one)
    throw Lookalike(Lookalike::Kind::CountsFromZero, 1, "moves such as x3 o3 count columns from 0");
  const auto is_lettered = [has_letters](std::string_view word) {
    return has_letters && word[0] >= 'a' && word[0] < 'a' + max_side;
  };
  const bool has_tens = from_one && game.rules().width() == 10 && !words.empty() &&
                        !is_lettered(words[0]) && is_ten_a_column(words);
  for (std::string_view word : words) {
    if (names_players) word.remove_prefix(1);
    const std::string as_zero =
        has_tens && is_ten(word) ? std::string(word).erase(word.size() - 2, 1) : "";
    if (!as_zero.empty()) word = as_zero;
    while (!word.empty()) {
      const bool is_letter_here = is_lettered(word);
      const Move move = is_letter_here ? take_lettered(word, game.position())
                                       : take_standard(word, numbering, game);
      if (is_letter_here != is_lettered(words[0]))
        throw Error("columns are written both as letters and as digits");
      game.play(move);
    }
  }
}

}  // namespace connect4
