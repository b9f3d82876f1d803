// Visitors to a club, on the full screen and line by line.
#pragma once

#include "club/premises.hpp"
#include "play/clubhouse.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "support/pty.hpp"

namespace connect4::testing {

/// A kiosk's visitor at the full screen.
struct Visitor {
  Visitor(const Home& premises, const std::string& name, Size window = {80, 24})
      : at(home, window) {
    at.profile.club = {premises.path(), true, name};
    at.profile.settings.animation = false;
    at.type("c");
    if (at.shows("Choose your name")) at.type(name + "\r");
  }

  Home home;
  Driver at;
};

/// The same line by line, before they have typed anything.
struct Typist {
  Typist(const Home& premises, const std::string& name) : at(home) {
    at.profile.club = {premises.path(), true, name};
  }

  Home home;
  LineDriver at;
};

struct Evening : Premises {
  Evening() { today = calendar_time(); }

  /// The member that a Visitor or a Typist of this name is.
  Member enter_by_key(const std::string& name) {
    return enter_as({club::Identity::of_key(name).credential, name});
  }

  /// A kiosk's visitor line by line; without a name, a guest.
  std::unique_ptr<Pty> call(const std::string& name) const {
    Environment environment = {{"SSH_ORIGINAL_COMMAND", "club --plain"}};
    if (!name.empty()) environment["SSH_USER_AUTH"] = home.write(name, "publickey " + name + "\n");
    return std::make_unique<Pty>(
        connect4_command({"kiosk", "--store", home.path() + "/kiosk", "--club", home.path()}),
        environment);
  }
};

inline void converse(Pty& pty, const std::string& line, const std::string& answer) {
  pty.type(line + "\n");
  pty.expect(answer);
}

}  // namespace connect4::testing
