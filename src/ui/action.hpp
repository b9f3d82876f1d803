// One thing that a player can do. Its row gives the key, the footer, the typed word and the help,
// and holds what it does. Both faces take all of those from here.
#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/position.hpp"
#include "ui/event.hpp"
#include "ui/view/footer.hpp"

namespace connect4::ui {

/// How it is asked for on the full screen.
struct Button {
  std::string_view keys;  ///< By name, as "u backspace", or none. The footer shows the first.
  std::string label;      ///< Without one, it is not in the footer.
  Need need = Need::Usual;
};

/// How it is asked for line by line, and what it means in either face.
struct Usage {
  std::string_view name;  ///< Without one, it cannot be typed.
  std::string_view letter;
  std::string_view argument;  ///< In brackets if it may be left out.
  std::string_view meaning;
};

/// What is typed after an action's name. A key has none.
using Argument = std::string_view;

/// What an action does, with or without an argument. It throws std::runtime_error to refuse.
struct Deed : std::function<void(Argument)> {
  Deed() = default;
  template <std::invocable<Argument> Work>
  Deed(Work work) : function(std::move(work)) {}
  template <std::invocable Work>
  Deed(Work work) : function([work = std::move(work)](Argument) { work(); }) {}
};

struct Action {
  Button button;
  Usage usage;
  Deed run;
  std::string_view objection;  ///< Why it cannot be done now, as a phrase.
  bool is_listed = true;       ///< In help and the footer, unless there is an objection.

  bool is_offered() const { return is_listed && objection.empty(); }
  bool has_word(std::string_view word) const {
    return !word.empty() && (usage.name == word || usage.letter == word);
  }
};
using Actions = std::vector<Action>;

/// An action that has a key and no word.
inline Action on_key(std::string_view keys, std::string label, Deed run) {
  return {{keys, std::move(label)}, {}, std::move(run)};
}

inline std::string_view unless(bool is_allowed, std::string_view objection) {
  return is_allowed ? "" : objection;
}

template <class Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
  for (Item& item : more) items.push_back(std::move(item));
}

/// Of the actions that have this key, the first with no objection, or else any; null for none.
const Action* action_for(const Actions& actions, const Event& event);
Prompt prompt_of(const Button& button);
/// Those that are offered, and have a label.
std::vector<Prompt> prompts_of(const Actions& actions);

namespace keys {
inline constexpr std::string_view left = "← h";
inline constexpr std::string_view right = "→ l";
inline constexpr std::string_view drop = "enter space ↓ j";
inline constexpr std::string_view pop = "p ↑ k";
}  // namespace keys

/// Letters count in either case, so that Caps Lock does no harm, and on any keyboard.
bool is_key(const Event& event, Key key);
bool is_among(const Event& event, std::string_view names);
bool is_pointer_move(const Event& event);
/// What the same key gives on an English keyboard, in lower case.
Key plain_key(Key key);
/// The column that a key of the number row chooses, from 0.
std::optional<int> column_for(const Event& event);

}  // namespace connect4::ui
