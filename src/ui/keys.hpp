// The one table of game keys. Dispatch, the help screen and the footer read it, and a test holds
// the manual to it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "connect4/position.hpp"
#include "play/command.hpp"
#include "ui/event.hpp"
#include "ui/view/footer.hpp"

namespace connect4::ui {

enum class Action : std::uint8_t {
  Left,
  Right,
  Drop,
  DropAt,
  Pop,
  NextDisc,
  TakeDraw,
  Fill,
  Undo,
  Redo,
  Hint,
  ShowMe,
  Analyse,
  Review,
  NewGame,
  Copy,
  Resign,
  OfferDraw,
  Adjourn,
  Claim,
  Say,
  Pause,
  StepUp,
  Practise,
  Handicap,
  Bell,
  Club,
  Help,
  Menu,
  Quit,
  Repaint,
};

struct Binding {
  Action action;
  std::u32string_view keys;  ///< The footer shows the first.
  std::string_view names;    ///< The keys, as help and the manual list them.
  std::string_view label;    ///< A word for the footer.
  std::string_view meaning;
  std::optional<play::Verb> verb;  ///< What it asks of the table, if that is all that it does.
};

std::span<const Binding> bindings();
/// Letters count in either case, so that Caps Lock does no harm.
std::optional<Action> action_for(const Event& event);
bool is_key(const Event& event, Key key);
/// Whether it is one of the keys that a row of actions names.
bool is_among(const Event& event, std::string_view names);
/// Whether it only chooses a column.
bool only_points(const Event& event);
/// What the same key gives on an English keyboard, in lower case.
Key plain_key(Key key);
/// The column that a key of the number row chooses, from 0.
std::optional<int> column_for(Key key);
const Binding& binding_of(Action action);
/// "1-7": the keys that choose this board's columns.
std::string column_keys(const Rules& rules);
/// Whether choosing a column pops it, since it can mean nothing else.
bool can_only_pop(const Position& position);
/// Whether the action has any use under these rules.
bool applies(Action action, const Rules& rules);
/// The footer's entry for an action, under its usual label unless one is given.
Prompt prompt_for(Action action, Need need, std::string_view label = {});
Prompt prompt_for(const play::ActionRow& row, Need need);

}  // namespace connect4::ui
