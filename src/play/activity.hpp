// A review, an exercise, a study or a replay: each lists what can be done in it in one table,
// from which both faces take their keys, footer, help and typed words.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace connect4::play {

enum class Request : std::uint8_t {
  // Going through a game
  Back,
  Next,
  ToStart,
  ToEnd,
  ToMove,
  NextMistake,
  BestMoment,
  // The coach
  Hint,
  ShowMe,
  Analyse,
  Answer,
  Exact,
  // Exercises
  Watch,
  Try,
  Skip,
  Previous,
  // Studies
  Fill,
  ListLines,
  ToLine,
  NextLine,
  MainLine,
  Promote,
  Prune,
  SetUp,
  Share,
  New,
  ListStudies,
  Open,
  Delete,
  // Going elsewhere
  Review,
  Explore,
  Practise,
  PlayOn,
  PlayFrom,
  Stop,
};

/// A typed command, as help lists it.
struct Usage {
  std::string_view name;
  std::string_view letter;
  std::string_view argument;  ///< In brackets if it may be left out.
  std::string_view meaning;
};

/// How badly an entry of the footer is needed, when not all of them fit.
enum class Need : std::uint8_t { Spare, Handy, Usual, Main, Vital };

struct ActionRow {
  Request request;
  Usage usage;             ///< Without a name, it cannot be typed.
  std::string_view keys;   ///< By name, as "u backspace", or none. The footer shows the first.
  std::string_view label;  ///< For the footer.
  Need need = Need::Spare;
};

class Activity {
 public:
  virtual ~Activity() = default;

  virtual std::span<const ActionRow> actions() const = 0;
  /// Why it cannot be done now, as a phrase. The footer and help then leave it out.
  virtual std::optional<std::string_view> objection(Request request) const = 0;
  /// The row's own, unless the moment calls for it more.
  virtual Need need_for(const ActionRow& row) const { return row.need; }
  bool offers(Request request) const { return !objection(request); }

 protected:
  static std::optional<std::string_view> unless(bool is_allowed, std::string_view objection) {
    return is_allowed ? std::nullopt : std::optional(objection);
  }
};

}  // namespace connect4::play
