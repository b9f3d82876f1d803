// Choosing what to play: a variant, a board size and a line length.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "connect4/types.hpp"

namespace connect4 {

namespace detail {
class Referee;
class RuleSet;
}  // namespace detail

struct Size {
  int width = 7;
  int height = 6;

  friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr int min_side = 4;
inline constexpr int max_side = 10;
inline constexpr int min_connect = 3;
inline constexpr int max_connect = 6;
/// A game that reaches this many moves without a result is a draw.
inline constexpr int max_moves = 1000;

/// What menus, options and help need to know about a rule set.
struct Variant {
  std::string_view name;     ///< As in options and files: "popout".
  std::string_view title;    ///< As shown to players: "Pop Out".
  std::string_view summary;  ///< One line.
  std::string_view text;     ///< The rules in full, a paragraph a line.
  Size size;                 ///< The usual board.
  int connect;               ///< The usual line length.
  bool resizable;            ///< Whether other sizes and line lengths are allowed.
  std::span<const MoveKind> move_kinds;
};

/// Every variant, classic first.
std::span<const Variant* const> variants();

/// A valid choice of rules.
class Rules {
 public:
  /// Classic, 7x6, four in a line.
  Rules();
  /// What is left out is as usual for the variant. Throws BadRules.
  explicit Rules(std::string_view variant, std::optional<Size> size = {},
                 std::optional<int> connect = {});

  const Variant& variant() const;
  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  int connect() const { return connect_; }
  bool allows(MoveKind kind) const;

  friend bool operator==(const Rules&, const Rules&) = default;

 private:
  friend class detail::Referee;

  const detail::RuleSet* rule_set_;
  Size size_;
  int connect_;
};

}  // namespace connect4
