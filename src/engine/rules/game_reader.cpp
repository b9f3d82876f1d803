// The one place that decides what a text is: a link, a board, a list of games, a table's row, or
// moves.
#include <algorithm>
#include <utility>

#include "connect4/notation.hpp"
#include "engine/rules/reading.hpp"

namespace connect4 {
namespace {

/// Moves may be listed singly or in pairs. Anything longer in brackets or quotes is a game.
bool is_game_list(std::string_view text, const Rules& rules) {
  text = trimmed(text);
  const auto is_game = [&rules](std::string_view item) {
    const MoveWords split = split_moves(item, true);
    item = unquoted(item);
    if (!split.unknown.empty() || !split.fault.empty())
      return find_board(item, rules.size()) || moves_in_link(item) || take_named_rules(item);
    int moves = 0;
    for (const std::string_view word : split.words) moves += is_ten(word) ? 1 : moves_in_word(word);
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
  bool is_labelled = false;
};

Syntax syntax_of(std::string_view written, const Rules& usual) {
  if (written.size() > max_game_text) throw BadGame(0, "the game is over 1 MB long");
  // Most games are in the standard form, which no board has.
  if (has_only(written, digits) && !has_only(written, "012"))
    return {TextForm::Moves, usual, std::string(written)};
  const std::string whole = plain_text(written);
  std::string_view plain = without_heading(whole);
  const Rules rules = take_named_rules(plain).value_or(usual);
  const std::optional<std::string_view> labelled = labelled_moves(plain);
  plain = labelled.value_or(plain);
  std::string text(without_heading(without_comments(plain)));
  if (const auto linked = moves_in_link(text)) return {TextForm::Link, rules, std::string(*linked)};
  if (std::optional<Sketch> sketch = find_board(plain, rules.size()))
    return {sketch->moves ? TextForm::Moves : TextForm::Board, rules, "", std::move(sketch)};
  return {is_game_list(text, rules) ? TextForm::GameList : TextForm::Moves,
          rules,
          std::move(text),
          {},
          labelled.has_value()};
}

[[noreturn]] void refuse_row(const std::string& why) {
  throw Lookalike(Lookalike::Kind::TableRow, 0, why);
}

/// Blames nothing, and quotes the place as it was written.
[[noreturn]] void refuse_unknown(const MoveWords& moves, std::string_view written) {
  std::string place = quoted(moves.unknown);
  const auto same = [](char a, char b) { return a == b || (is_letter(b) && a == b - 'a' + 'A'); };
  const auto found =
      std::search(written.begin(), written.end(), place.begin() + 1, place.end() - 1, same);
  if (found != written.end()) std::copy_n(found, place.size() - 2, place.begin() + 1);
  if (found == written.end() && place.size() == 3) place = "a special character";
  int number = 1;
  for (const std::string_view word : moves.words)
    number +=
        word.data() < moves.unknown.data() && has_only(word, digits) ? moves_in_word(word) : 0;
  throw BadGame(number, (number > 1 ? "move " + std::to_string(number) + ": " : "") +
                            "this is no known form of game or board; reading stopped at " + place +
                            "; one that works is the columns in order, as in 4453");
}

/// Refuses what is not moves, or could be something else as well.
void check_form(const MoveWords& moves, const Syntax& syntax, std::string_view written) {
  const std::string_view text = trimmed(syntax.moves);
  const bool is_row = moves.numbers == 0 && may_be_table_row(moves.words);
  // A word beside a game, as in "4453,win", is a field of a table.
  if (!moves.unknown.empty() &&
      !(is_row && has_only(moves.unknown, "abcdefghijklmnopqrstuvwxyz0123456789,;\t\n\" ")))
    refuse_unknown(moves, written);
  if (is_row)
    refuse_row(
        "this looks like a game and a score, or another row of a table, though without its gaps it "
        "could be moves");
  if (has_only(syntax.moves, ",;\t\" \n") && has_any_of(syntax.moves, ",;\t"))
    refuse_row("this looks like an empty row of a table");
  if (moves.numbers == 0 && may_be_cells(moves.words, syntax.rules.height()))
    throw BadGame(0,
                  "these pairs could be the row and column of each disc, or two moves each; give "
                  "the columns alone, as in 4453");
  // Lines are surely one game under a label, in one bracket, or in numbered rounds.
  const auto is_long = [](std::string_view word) {
    return word.size() > 2 && has_only(word, digits);
  };
  const bool is_one = syntax.is_labelled || first_item(text) == text ||
                      (moves.numbers > 0 && std::ranges::none_of(moves.words, is_long));
  if (!is_one && may_be_several_games(moves.words))
    throw BadGame(0,
                  "these lines could be one game, or a game each; join them, or give them to a "
                  "command that takes many");
}

Reading read_moves(const Syntax& syntax, Numbering numbering, std::string_view written) {
  const std::string& text = syntax.moves;
  const MoveWords moves =
      split_moves(text, numbering == Numbering::FromZero || syntax.rules.width() == 10);
  if (moves.words.size() != 1 || !moves.unknown.empty()) check_form(moves, syntax, written);
  Game game(syntax.rules);
  const auto placed = [&game](const Error& error) {
    return "move " + std::to_string(game.length() + 1) + ": " + error.what();
  };
  try {
    play_words(moves.words, numbering, game);
    if (moves.is_score) refuse_row(moves.fault);
    if (!moves.fault.empty()) throw Error(moves.fault);
    if (moves.words.empty() && std::ranges::count(text, '-') + std::ranges::count(text, '|') > 1)
      throw Error("a row of dashes or bars is not a move");
    if (moves.words.empty() && open_brackets(text) != 0) throw Error("this bracket has no partner");
  } catch (const Lookalike& error) {
    // "3 0" is a game and its score more often than it is counted from 0.
    const bool ends_in_zero = moves.words.size() == 2 && moves.words[1] == "0" && game.length() > 0;
    throw Lookalike(ends_in_zero ? Lookalike::Kind::TableRow : error.kind(), game.length() + 1,
                    placed(error));
  } catch (const Error& error) {
    throw BadGame(game.length() + 1, placed(error));
  }
  return {std::move(game), syntax.form};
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
    case Doubt::None: break;
    case Doubt::Turn: return "the side that is named has a disc more, so it must have just moved";
    case Doubt::Mark: return "the mark is taken for the side to move";
    case Doubt::Symbols: return "the symbols for discs are a guess; X, O and . are always known";
    case Doubt::Label: return "the row has one field too many, so the last is taken for a label";
    case Doubt::OwnSize: return "the board's size is taken from its rows";
  }
  return {};
}

Reading read_game(std::string_view text, const Rules& rules, Numbering numbering, RowOrder order) {
  const Syntax syntax = syntax_of(text, rules);
  if (syntax.sketch) return read_sketch(*syntax.sketch, syntax.rules, order);
  if (syntax.form == TextForm::GameList)
    throw BadGame(0, "this is a list of several games, where one is wanted");
  return read_moves(syntax, syntax.form == TextForm::Link ? Numbering::FromOne : numbering, text);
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
