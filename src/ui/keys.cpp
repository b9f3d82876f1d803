#include "ui/keys.hpp"

#include <algorithm>
#include <array>

#include "connect4/position.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::ui {
namespace {

constexpr std::u32string_view english_digits = U"1234567890";
// The same keys without Shift on French, Belgian, Czech and Slovak keyboards. Where two disagree,
// the first one counts.
constexpr std::array<std::u32string_view, 7> number_rows = {
    english_digits, U"&é\"'(-è_çà", U"&é\"'(§è!çà", U"+ěščřžýáíé",
    U"+ľščťžýáíé",  U"١٢٣٤٥٦٧٨٩٠",  U"۱۲۳۴۵۶۷۸۹۰"};

// The keys of a to z on Russian and Ukrainian keyboards, and on Greek ones, in either case.
constexpr std::array<std::u32string_view, 6> letter_rows = {
    U"фисвуапршолдьтщзйкыегмцчня", U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ", U"фисвуапршолдьтщзйкіегмцчня",
    U"αβψδεφγηιξκλμνοπqρστθωςχυζ", U"ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠQΡΣΤΘΩWΧΥΖ", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

using play::Verb;

constexpr std::array left_keys = {key::left, U'h'};
constexpr std::array right_keys = {key::right, U'l'};
constexpr std::array drop_keys = {key::enter, U' ', key::down, U'j'};
constexpr std::array pop_keys = {U'p', key::up, U'k'};

constexpr std::u32string_view view(std::span<const Key> keys) {
  return {keys.data(), keys.size()};
}

constexpr auto binding_table = std::to_array<Binding>({
    {Action::Left, view(left_keys), "Left, h", "aim", "Choose the column to the left"},
    {Action::Right, view(right_keys), "Right, l", "aim", "Choose the column to the right"},
    {Action::Drop, view(drop_keys), "Enter, Space, Down, j", "drop", "Drop there"},
    {Action::DropAt, english_digits, "1-9, 0", "play", "Drop in that column at once"},
    {Action::Pop, view(pop_keys), "p, Up, k", "pop", "Pop the chosen column"},
    {Action::NextDisc, U"\t", "Tab", "disc", "Choose a special disc"},
    {Action::TakeDraw, U"=", "=", "take the draw", "Take the draw on a full board"},
    {Action::Fill, U"f", "f", "fill", "Fill the board at random", Verb::Fill},
    {Action::Undo, U"u", "u", "undo", "Undo", Verb::Undo},
    {Action::Redo, U"r", "r", "redo", "Redo", Verb::Redo},
    {Action::Hint, U"i", "i", "hint", "Hint", Verb::Hint},
    {Action::ShowMe, U"w", "w", "show me", "Show me the best line", Verb::ShowMe},
    {Action::Analyse, U"a", "a", "analysis", "Analysis on or off", Verb::Analyse},
    {Action::Review, U"v", "v", "review", "Review the game", Verb::Review},
    {Action::NewGame, U"n", "n", "new game", "New game or rematch", Verb::NewGame},
    {Action::Copy, U"y", "y", "copy", "Copy the game"},
    {Action::Resign, U"x", "x", "resign", "Resign; press it twice", Verb::Resign},
    {Action::OfferDraw, U"d", "d", "offer a draw", "Offer a draw", Verb::OfferDraw},
    {Action::Adjourn, U"o", "o", "adjourn", "Offer to adjourn, which stops both clocks",
     Verb::Adjourn},
    {Action::Claim, U"m", "m", "claim the win", "Claim the win from an opponent who has left",
     Verb::Claim},
    {Action::Say, U"s", "s", "say", "Say something to your opponent"},
    {Action::Pause, U"z", "z", "pause", "Pause, with the board hidden", Verb::Pause},
    {Action::StepUp, U"t", "t", "next level", "Try the bot suggested after a game", Verb::StepUp},
    {Action::Practise, U"g", "g", "practise", "Practise what lost the game, or these rules"},
    {Action::Handicap, U"e", "e", "handicaps", "Handicaps, at one keyboard"},
    {Action::Bell, U"b", "b", "bell", "Bell on or off, against a friend"},
    {Action::Club, U"c", "c", "club", "Go to the club"},
    {Action::Help, U"?", "?", "help", "Help"},
    {Action::Menu, U"\x1b", "Esc", "menu", "Back to the menu"},
    {Action::Quit, U"q", "q", "quit", "Quit; the game is saved"},
    {Action::Repaint, U"\x0c", "Ctrl-L", "repaint", "Repaint the screen"},
});

struct NamedKey {
  Key key;
  std::string_view name;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {key::enter, "enter"},
    {' ', "space"},
    {key::tab, "tab"},
    {key::escape, "esc"},
    {key::backspace, "backspace"},
    {key::left, "←"},
    {key::right, "→"},
    {key::home, "home"},
    {key::end, "end"},
    {key::page_up, "pgup"},
    {key::page_down, "pgdn"},
});

std::string key_name(Key pressed) {
  const auto named = std::ranges::find(named_keys, pressed, &NamedKey::key);
  return named != named_keys.end() ? std::string(named->name) : text::encode(pressed);
}

Key key_named(std::string_view name) {
  const auto named = std::ranges::find(named_keys, name, &NamedKey::name);
  return named != named_keys.end() ? named->key : static_cast<Key>(name.front());
}

}  // namespace

std::span<const Binding> bindings() {
  return binding_table;
}

const Binding& binding_of(Action action) {
  return *std::ranges::find(binding_table, action, &Binding::action);
}

Key plain_key(Key key) {
  // An input method for Chinese or Japanese sends full-width forms.
  if (key >= U'！' && key <= U'～') key -= U'！' - U'!';
  if (key == U'　') return ' ';
  for (const std::u32string_view row : letter_rows) {
    if (const std::size_t at = row.find(key); at != std::u32string_view::npos) return 'a' + at;
  }
  return key;
}

std::optional<int> column_for(Key key) {
  for (const std::u32string_view row : number_rows) {
    if (const std::size_t at = row.find(plain_key(key)); at != std::u32string_view::npos)
      return static_cast<int>(at);
  }
  return std::nullopt;
}

std::string column_keys(const Rules& rules) {
  return rules.width() == 10 ? "1-9,0" : "1-" + std::to_string(rules.width());
}

bool can_only_pop(const Position& position) {
  const std::vector<Move> moves = position.legal_moves();
  return !moves.empty() &&
         std::ranges::count(moves, MoveKind::Pop, &Move::kind) == std::ssize(moves);
}

bool is_key(const Event& event, Key key) {
  return std::holds_alternative<Key>(event) && plain_key(std::get<Key>(event)) == key;
}

bool is_among(const Event& event, std::string_view names) {
  return std::ranges::any_of(text::split(names, ' '), [&event](std::string_view name) {
    return !name.empty() && is_key(event, key_named(name));
  });
}

bool only_points(const Event& event) {
  if (const auto* mouse = std::get_if<Mouse>(&event)) return mouse->kind == Mouse::Kind::Move;
  return action_for(event) == Action::Left || action_for(event) == Action::Right;
}

std::optional<Action> action_for(const Event& event) {
  if (!std::holds_alternative<Key>(event)) return std::nullopt;
  const Key key = std::get<Key>(event);
  if (column_for(key)) return Action::DropAt;
  for (const Binding& binding : binding_table) {
    if (binding.keys.find(plain_key(key)) != std::u32string_view::npos) return binding.action;
  }
  return std::nullopt;
}

bool applies(Action action, const Rules& rules) {
  switch (action) {
    case Action::Pop: return rules.allows(MoveKind::Pop);
    case Action::NextDisc: return !Position(rules).supply(Player::First).specials.empty();
    case Action::TakeDraw: return rules.allows(MoveKind::TakeDraw);
    case Action::Fill: return Position(rules).in_setup();
    default: return true;
  }
}

Prompt prompt_for(Action action, Need need, std::string_view label) {
  const Binding& binding = binding_of(action);
  return {action == Action::Left ? "←→" : key_name(binding.keys[0]),
          std::string(label.empty() ? binding.label : label), binding.keys[0], need};
}

Prompt prompt_for(const play::ActionRow& row, Need need) {
  const std::string_view first = row.keys.substr(0, row.keys.find(' '));
  return {std::string(first), std::string(row.label), key_named(first), need};
}

}  // namespace connect4::ui
