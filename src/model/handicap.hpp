// What evens a game between unequal people at one keyboard. It belongs to a person, by name, and
// follows them to either seat.
#pragma once

#include <map>

#include "model/record.hpp"

namespace connect4::model {

struct Handicap {
  std::optional<TimeControl> clock;  ///< In place of the game's. It may be off.
  bool threats = false;              ///< They are shown the slots that win.
  HeadStart head_start = HeadStart::None;

  friend bool operator==(const Handicap&, const Handicap&) = default;
};

class Handicaps {
 public:
  /// The case of a name does not matter.
  Handicap of(std::string_view name) const;
  /// By seat.
  std::array<Handicap, 2> of(const Lineup& lineup) const;
  void set(std::string_view name, const Handicap& handicap);
  /// Those who have one, by caseless name.
  const std::map<std::string, Handicap>& all() const { return by_name_; }

  /// With the clocks, the warnings and the starter that its two people are due.
  Lineup applied_to(Lineup lineup) const;

  friend bool operator==(const Handicaps&, const Handicaps&) = default;

 private:
  std::map<std::string, Handicap> by_name_;
};

/// The seat that has lost so many of these games that it could do with a handicap.
std::optional<Seat> outmatched_seat(const Score& head_to_head);

}  // namespace connect4::model
