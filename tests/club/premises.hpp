// A club in a throwaway folder, with a calendar that the test moves.
#pragma once

#include <doctest/doctest.h>

#include "club/visit.hpp"
#include "connect4/notation.hpp"
#include "os/process.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

namespace connect4::testing {

struct Premises {
  using Member = std::unique_ptr<club::Visit>;

  Home home;
  Timestamp today = std::chrono::sys_days(std::chrono::year(2026) / 3 / 1);
  Duration jumped{};  ///< How much of today's change the steady clock has not seen.

  club::Folder folder() const { return club::Folder(home.path()); }
  club::Club open() {
    return club::Club(folder(), [this] { return today; });
  }
  Member enter_as(const club::Identity& identity) {
    return std::make_unique<club::Visit>(
        folder(), identity, [this] { return today; }, [this] { return today - jumped; });
  }
  Member enter(const std::string& name) { return enter_as({"user " + name, name}); }

  /// Lets time go by, with a member awake to write their clocks down.
  void pass(Duration time, const Member& member) {
    const club::Attendance attendance(folder());
    do {
      const Duration step = std::min(time, club::between_clock_writes);
      today += step;
      time -= step;
      attendance.wake({{member->me().id}});
      member->update();
    } while (time > Duration());
  }

  static club::GameId start(const Member& challenger, const Member& opponent,
                            const club::ChallengeTerms& offer = {}) {
    challenger->challenge(opponent->me().id, offer);
    return opponent->accept(opponent->read_own(club::lobby_for).challenges.at(0).id);
  }

  /// Whichever of the two is to move plays each column.
  static void play(const Member& one, const Member& two, club::GameId id,
                   std::string_view columns) {
    for (const char column : columns) {
      const club::ClubGame game = one->read(club::game_numbered, id);
      (game.waits_for(one->me().id) ? one : two)
          ->act_in(id, club::play_move, game.length, drop(column - '1'));
    }
  }

  /// Whether its pipe is written to, or, given time to wait, its deadline comes.
  static bool is_rung(const Member& member, int milliseconds = 0) {
    const Instant end = std::chrono::steady_clock::now() + Duration(milliseconds);
    return os::await_input({member->descriptor()}, std::min(end, member->deadline())) ||
           (milliseconds > 0 && member->deadline() <= end);
  }

  /// Each notice as its kind and the rival's name.
  static std::string kinds_of(const std::vector<club::Notice>& notices) {
    std::string all;
    for (const club::Notice& notice : notices) {
      constexpr std::array kinds = {"challenged", "declined",   "started", "turn",    "draw?",
                                    "won",        "lost",       "drawn",   "aborted", "adjourn?",
                                    "said",       "tournament", "undo?",   "bye",     "restored"};
      all.append(all.empty() ? "" : ", ").append(kinds.at(static_cast<std::size_t>(notice.kind)));
      all.append(" ").append(notice.opponent);
    }
    return all;
  }

  static std::string news(const Member& member) {
    member->update();
    return kinds_of(member->take_notices());
  }
};

}  // namespace connect4::testing

#define CHECK_REFUSED(call, words) \
  CHECK_THROWS_WITH_AS(call, doctest::Contains(words), connect4::club::Refused)
