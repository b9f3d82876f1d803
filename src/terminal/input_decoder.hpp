// Turns the bytes from a terminal into events. It follows the grammar of escape sequences instead
// of a list of known ones, so that no part of an unknown or a split sequence is taken for a key.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/event.hpp"

namespace connect4::terminal {

class InputDecoder {
 public:
  using Sequences = std::vector<std::pair<std::string, ui::Key>>;

  /// `own_keys` are the sequences that the terminal's description gives for its keys.
  explicit InputDecoder(Sequences own_keys = {}) : own_keys_(std::move(own_keys)) {}

  /// Takes the bytes that have arrived, or none if only time has passed.
  std::vector<ui::Event> feed(std::string_view bytes, Instant now);
  /// When to give up waiting for the rest of a sequence; empty if none is open.
  std::optional<Instant> deadline() const;
  /// How many status requests the terminal has answered since the last call.
  int take_status_reports() { return std::exchange(status_reports_, 0); }

  /// The rest of a longer paste is dropped.
  static constexpr std::size_t longest_paste = 1 << 20;

 private:
  enum class State {
    Ground,
    Character,
    Escape,
    Control,
    Shift,
    OneMore,
    OldMouse,
    String,
    StringEnd,
    Paste
  };

  void take(char byte);
  void take_plain(char byte);
  void take_after_escape(char byte);
  void take_in_sequence(char byte);
  void take_in_string(char byte);
  void take_in_paste(char byte);
  void finish_sequence();
  void finish_mouse(int code, ui::Point at);
  void end_paste();
  void give_up();
  bool emit_own_key();
  void enter(State state);
  void emit(ui::Event event);

  Sequences own_keys_;
  State state_ = State::Ground;
  std::string open_;  ///< The bytes of the open character or sequence.
  std::string paste_;
  std::vector<ui::Event> events_;
  Instant last_byte_;
  bool after_return_ = false;
  bool after_lone_escape_ = false;
  int status_reports_ = 0;
};

}  // namespace connect4::terminal
