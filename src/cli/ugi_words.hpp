// The arguments of the Universal Game Interface's commands. Each reader throws Error or BadValue.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "connect4/bot.hpp"
#include "model/opponent_kind.hpp"

namespace connect4::cli::ugi {

using Words = std::span<const std::string_view>;

/// What setoption may change.
struct Options {
  model::Strength strength;
  const Variant* variant;
  Size size;
  int connect;
  std::uint64_t seed;

  /// A variant with a board of its own ignores the size.
  Rules rules() const;
  /// The "option name ..." lines.
  std::string lines() const;
  /// From "name NAME value VALUE".
  void set(Words words);
};

struct Setup {
  Game game;
  /// Player 1 is red, who in a FEN need not have started.
  Player player_one = Player::First;
};

/// From "startpos" or "fen FEN", and then "moves ...".
Setup read_position(Words words, const Rules& rules);

struct Go {
  SearchLimits limits;
  bool is_infinite = false;
};

Go read_go(Words words, bool is_player_one);

/// The landing cell, as in "f1", where every move is a drop. Elsewhere, the standard form.
std::string move_text(const Position& position, Move move);

}  // namespace connect4::cli::ugi
