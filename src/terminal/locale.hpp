#pragma once

namespace connect4::terminal {

struct Charset {
  bool utf8 = false;
  /// Blocks, circles and box lines are two cells wide in many Chinese, Japanese and Korean set-ups.
  bool wide_shapes = false;
};

/// Adopts the character set of the user's locale, and nothing else of it: a single uninstalled
/// LC_ value, such as SSH forwards, would make adopting all of it fail.
Charset adopt_locale();

}  // namespace connect4::terminal
