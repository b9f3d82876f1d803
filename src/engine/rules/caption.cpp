#include "engine/rules/caption.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/drawn_line.hpp"
#include "engine/rules/game_text.hpp"

namespace connect4 {
namespace {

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

}  // namespace

Colours::Colours(char one, char other) : symbols_{one, other} {
  // Where 0 is a disc, as on CodinGame, the players count from 0.
  const std::string_view starters =
      is_one_of('1', {symbols_.data(), 2}) && (one == '0' || other == '0') ? "0" : "xr1";
  has_usual_starter_ = is_one_of(one, starters) != is_one_of(other, starters);
  if (!is_one_of(one, starters)) std::swap(symbols_[0], symbols_[1]);
}

bool Colours::are_usual_with(char slot) const {
  const auto is_usual = [](char c) { return is_picture(c) || is_one_of(c, "xoryb012"); };
  return (is_picture(slot) || is_one_of(slot, ".*0be")) &&
         std::ranges::all_of(symbols_, [&](char c) { return c == no_symbol || is_usual(c); });
}

/// One of `side_names`, or `no_symbol` for a word that names no side.
char Colours::name_for(std::string_view word, std::string_view before) const {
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
std::string Colours::outline_of(std::string caption) const {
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

Turn Colours::turn_in(std::span<const std::string> captions, char last) const {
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

}  // namespace connect4
