// One thing that a player can do. Its row gives the key, the footer, the typed word and the help,
// and holds what it does. Both faces take all of those from here.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "ui/view/canvas.hpp"

namespace connect4::ui {

// Everything that can happen to a screen.

/// A character, or one of the named keys below, which lie beyond the end of Unicode.
using Key = char32_t;

namespace key {
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
inline constexpr Key control_u = 0x15;
inline constexpr Key left = 0x110000;
inline constexpr Key right = left + 1;
inline constexpr Key up = left + 2;
inline constexpr Key down = left + 3;
inline constexpr Key home = left + 4;
inline constexpr Key end = left + 5;
inline constexpr Key page_up = left + 6;
inline constexpr Key page_down = left + 7;
inline constexpr Key back_tab = left + 8;
}  // namespace key

struct Mouse {
  enum class Kind : std::uint8_t { Move, Click, RightClick, WheelUp, WheelDown };

  Kind kind;
  Point at;

  friend bool operator==(const Mouse&, const Mouse&) = default;
};

struct Paste {
  std::string text;

  friend bool operator==(const Paste&, const Paste&) = default;
};

/// What the terminal says of its background. It may come at any time, or never, and is no act of
/// the player's.
struct Background {
  bool is_light = false;

  friend bool operator==(const Background&, const Background&) = default;
};

using Event = std::variant<Key, Mouse, Paste, Background>;

// The row of keys at the foot of every screen. Each entry is also a button for the mouse.

/// How badly an entry is needed, when not all of them fit.
enum class Need : std::uint8_t { Spare, Handy, Usual, Main, Vital };

struct Prompt {
  std::string keys;
  std::string label;
  std::optional<Key> press;  ///< What a click on it does.
  Need need = Need::Usual;
};

void draw_footer(Canvas& canvas, std::vector<Prompt> prompts);
std::optional<Key> footer_key_at(Point point, Size window, std::vector<Prompt> prompts);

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

  bool is_called(std::string_view word) const {
    return !word.empty() && (name == word || letter == word);
  }
};

/// What is typed after an action's name. A key has none.
using Argument = std::string_view;

/// What an action does, with or without an argument. It throws std::runtime_error to refuse.
/// There are hundreds, and as std::function they took an eighth of this folder's time to compile.
class Deed {
 public:
  Deed() = default;
  template <class Work>
  requires requires(Work work) { work(); } || requires(Work work) {
    work(Argument());
  }
  Deed(Work work) : work_(static_cast<Runnable*>(new Held<Work>(std::move(work)))) {}

  void operator()(Argument argument) const { work_->run(argument); }

 private:
  struct Runnable {
    virtual ~Runnable() = default;
    virtual void run(Argument argument) const = 0;
  };

  template <class Work>
  struct Held final : Runnable {
    explicit Held(Work&& given) : work(std::move(given)) {}
    void run([[maybe_unused]] Argument argument) const override {
      if constexpr (requires { work(); }) {
        work();
      } else {
        work(argument);
      }
    }
    Work work;
  };

  std::shared_ptr<const Runnable> work_;
};

struct Action {
  Button button;
  Usage usage;
  Deed run;
  std::string_view objection;  ///< Why it cannot be done now, as a phrase.
  bool is_listed = true;       ///< In help and the footer, unless there is an objection.

  bool is_offered() const { return is_listed && objection.empty(); }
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
/// By its name or its letter; null for none.
const Action* action_named(const Actions& actions, std::string_view word);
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
bool is_mouse(const Event& event, Mouse::Kind kind);
inline bool is_pointer_move(const Event& event) {
  return is_mouse(event, Mouse::Kind::Move);
}
/// What the same key gives on an English keyboard, in lower case.
Key plain_key(Key key);
/// The column that a key of the number row chooses, from 0.
std::optional<int> column_for(const Event& event);

}  // namespace connect4::ui
