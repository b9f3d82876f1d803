// The one place that decides what a text is: a link, a board, a list of games, a table's row, or
// moves.
#include <algorithm>
#include <utility>

#include "connect4/notation.hpp"
#include "engine/rules/brackets.hpp"
#include "engine/rules/game_text.hpp"
#include "engine/rules/grouping.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/move_reader.hpp"
#include "engine/rules/sketch.hpp"
#include "engine/rules/splitter.hpp"

namespace connect4 {
namespace {

/// Moves may be listed singly or in pairs. Anything longer in brackets or quotes is a game.
bool is_game_list(std::string_view text) {
  text = trimmed(text);
  const auto is_game = [](std::string_view item) {
    int moves = 0;
    for (const std::string_view word : parts_of(item, " \t\n,;-[]()\"'"))
      moves += is_ten(word) ? 1 : moves_in_word(word);
    return moves > 2 || moves == 0;
  };
  return is_list_of_groups(text) && std::ranges::any_of(items_of(text), is_game);
}

/// All that syntax can say of a text.
struct Syntax {
  TextForm form;
  Rules rules;
  std::string moves;
  std::optional<Sketch> sketch;
};

Syntax syntax_of(std::string_view written, const Rules& usual) {
  if (written.size() > max_game_text) throw BadGame(0, "the game is over 1 MB long");
  const std::string whole = plain_text(written);
  std::string_view plain = whole;
  const Rules rules = take_named_rules(plain).value_or(usual);
  plain = labelled_moves(plain).value_or(plain);
  std::string text = without_comments(plain);
  if (const auto linked = moves_in_link(text)) return {TextForm::Link, rules, std::string(*linked)};
  if (std::optional<Sketch> sketch = find_board(plain, rules.size()))
    return {sketch->moves ? TextForm::Moves : TextForm::Board, rules, "", std::move(sketch)};
  return {is_game_list(text) ? TextForm::GameList : TextForm::Moves, rules, std::move(text)};
}

[[noreturn]] void refuse_row(const std::string& why) {
  throw Lookalike(Lookalike::Kind::TableRow, 0, why);
}

Reading read_moves(const Syntax& syntax, Numbering numbering) {
  const std::string& text = syntax.moves;
  const MoveWords moves =
      split_moves(text, numbering == Numbering::FromZero || syntax.rules.width() == 10);
  const Grouping grouping = moves.numbers > 0 ? Grouping() : grouping_of(moves.words, syntax.rules);
  if (grouping.is_table_row)
    refuse_row("this looks like a game and a score, or another row of a table");
  if (has_only(text, ",;\t\" \n") && has_any_of(text, ",;\t"))
    refuse_row("this looks like an empty row of a table");
  Game game(syntax.rules);
  const auto placed = [&game](const Error& error) {
    return "move " + std::to_string(game.length() + 1) + ": " + error.what();
  };
  try {
    play_words(moves.words, numbering, game);
    if (moves.is_score) refuse_row(moves.fault);
    if (!moves.fault.empty()) throw Error(moves.fault);
    if (moves.words.empty() && text.find("--") != std::string::npos)
      throw Error("a row of dashes is not a move");
    if (moves.words.empty() && open_brackets(text) != 0) throw Error("this bracket has no partner");
  } catch (const Lookalike& error) {
    // "3 0" is a game and its score more often than it is counted from 0.
    const bool ends_in_zero = moves.words.size() == 2 && moves.words[1] == "0" && game.length() > 0;
    throw Lookalike(ends_in_zero ? Lookalike::Kind::TableRow : error.kind(), game.length() + 1,
                    placed(error));
  } catch (const Error& error) {
    throw BadGame(game.length() + 1, placed(error));
  }
  return {std::move(game), syntax.form, grouping.doubt};
}

}  // namespace

TextForm form_of(std::string_view text, const Rules& rules) try {
  return syntax_of(text, rules).form;
} catch (const BadGame&) {
  return TextForm::Moves;
}

std::vector<std::string_view> games_in(std::string_view text, const Rules& rules) {
  if (!may_have_groups(text) || form_of(text, rules) != TextForm::GameList) return {};
  return items_of(text.substr(text.find_first_of("[(")));
}

std::string_view to_string(Doubt doubt) {
  switch (doubt) {
    case Doubt::None: return {};
    case Doubt::GameAndScore:
      return "all of this is read as moves, but it could be a game and a score";
    case Doubt::TableRow: return "all of this is read as moves, but it could be a row of a table";
    case Doubt::SeveralGames:
      return "these lines are read as one game, but each could be a game of its own";
    case Doubt::Turn:
      return "it is not clear whose turn it is on this board; add a line such as 'X to move'";
    case Doubt::Symbols:
      return "it is not clear which of this board's symbols are discs; X, O and . are always "
             "understood";
    case Doubt::Label:
      return "this row has one field more than the board has cells, so the last is taken for a "
             "label";
  }
  return {};
}

Reading read_game(std::string_view text, const Rules& rules, Numbering numbering, RowOrder order) {
  const Syntax syntax = syntax_of(text, rules);
  if (syntax.sketch) return read_sketch(*syntax.sketch, syntax.rules, order);
  if (syntax.form == TextForm::GameList)
    throw BadGame(0, "this is a list of several games, where one is wanted");
  return read_moves(syntax, syntax.form == TextForm::Link ? Numbering::FromOne : numbering);
}

Game parse_game(std::string_view text, const Rules& rules, Numbering numbering) {
  Game game = read_game(text, rules, numbering).game;
  if (game.rules() != rules) throw BadGame(0, "this game is for another board or other rules");
  return game;
}

std::optional<Rules> other_rules_for(std::string_view text, const Rules& rules) {
  const auto reads = [text](const Rules& tried) {
    try {
      return std::optional(read_game(text, tried).game.rules());
    } catch (const BadGame&) {
      return std::optional<Rules>();
    }
  };
  if (form_of(text, rules) == TextForm::Board)
    return rules.variant().resizable || reads(rules) ? std::nullopt : reads(Rules());
  if (reads(rules)) return std::nullopt;
  // Digits alone are in every variant, so a slip among them must not suggest another.
  const std::string moves = without_comments(plain_text(text));
  if (!has_any_of(moves, "abcdefghijpwx=")) return std::nullopt;
  for (const Variant* variant : variants()) {
    const bool keeps_board = variant->resizable && rules.variant().resizable;
    const auto found = reads(keeps_board ? Rules(variant->name, rules.size(), rules.connect())
                                         : Rules(variant->name));
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace connect4
