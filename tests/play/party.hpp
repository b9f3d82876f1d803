// One player, with no face: a home, a profile and a session, on a clock that moves when told to.
#pragma once

#include "play/session.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

namespace connect4::testing {

struct Party {
  /// A bot's reply waits for the clock to be moved on.
  static constexpr play::Pace pace{Duration(1000)};

  Party() { profile.settings.bot = {Level::Easy}; }

  play::Table& table() const { return *session.table(); }
  const play::Match& match() const { return table().match(); }
  void pass(Duration time) { session.update(session.now + time); }
  void start(model::Way way) {
    profile.settings.way = way;
    session.start(profile.new_game());
  }
  void await_bot() {
    wait_until(
        [this] {
          pass(pace.least);
          return !table().is_busy();
        },
        [] { return "the bot's move"; });
  }

  Home home;
  play::Profile profile{home.folders(), 1};
  play::Session session{profile, [] {}, {}, pace};
};

}  // namespace connect4::testing
