// The coach, analysing one position in the background, and then explaining a move of it.
#pragma once

#include "connect4/coach.hpp"
#include "play/profile.hpp"
#include "play/task.hpp"

namespace connect4::play {

/// Where to look, without the move.
enum class Nudge : std::uint8_t { WinNow, Block, ForcedWin, SlotAbove, Trap, Room };

struct Advice {
  Hint hint;
  Reason reason;
  std::optional<Nudge> nudge;  ///< If there is one, it is all that may be told.
  bool is_plain = false;       ///< The reason is only what the board shows, in place of a deep one.
};

/// How a player is advised.
struct Manner {
  bool nudges_first = true;
  bool suits_rating = true;  ///< Off where the deep idea is what is being taught.
};

class Adviser {
 public:
  Adviser(Workers& workers, Profile& profile, Manner manner = {})
      : profile_(profile), manner_(manner), analysing_(workers), explaining_(workers) {}

  /// Starts on the game's position, unless it has already started since the last forget().
  void study(const Game& game);
  /// Takes a finished analysis in place of studying the position.
  void know(const Game& game, const Analysis& analysis);
  void forget();
  void update();
  /// For someone who has asked again before the nudge was ready.
  void skip_nudge() { has_nudged_ = true; }

  const Analysis& analysis() const { return findings_.analysis; }
  bool is_done() const { return findings_.complete; }

  // These two are empty until the analysis, and then the reason, is ready. Ask again when woken.
  std::optional<Advice> advice();
  /// What comes of a move, with no word of a better one.
  std::optional<Reason> refutation(Move move);

 private:
  struct Findings {
    Analysis analysis;
    bool complete = false;
  };
  using Ask = decltype(&Coach::explain);

  std::optional<Reason> reason(Move move, Ask ask);
  bool suits(const Reason& reason) const;

  Profile& profile_;
  Manner manner_;
  bool has_nudged_ = false;
  Coach coach_;
  std::optional<Game> game_;
  Findings findings_;
  std::optional<std::pair<Move, Ask>> asked_;
  std::optional<Reason> reason_;
  Task<Findings> analysing_;
  Task<Reason> explaining_;
};

}  // namespace connect4::play
