// What a line-by-line game is made of: talks, which are to it what screens are to the full screen.
#pragma once

#include <algorithm>
#include <memory>
#include <span>

#include "play/activity.hpp"
#include "play/session.hpp"
#include "text/words.hpp"

namespace connect4::ui {

using model::Seat;
using play::Usage;

/// By its name or its letter; null if there is none.
template <class Usages>
auto find_usage(const Usages& usages, std::string_view word) {
  const auto found = std::ranges::find_if(usages, [word](const Usage& usage) {
    return usage.name == word || (!word.empty() && usage.letter == word);
  });
  return found != usages.end() ? &*found : nullptr;
}

/// The session, and the way to print in it.
class LineSession : public play::Session {
 public:
  using Write = std::function<void(std::string_view)>;

  LineSession(play::Profile& player, Write write, std::function<void()> wake, Instant start)
      : Session(player, std::move(wake), start), write_(std::move(write)) {}

  /// Says nothing for no words. News that breaks in on a prompt starts on a line of its own.
  void say(const std::string& words);
  void say_board(const model::Record& record);
  /// The same, unless the player wants quiet.
  void show_board(const model::Record& record);
  /// For a position that was not heard being played: in quiet, it is told in words.
  void present_board(const model::Record& record);
  void ring() { write_("\a"); }

  bool is_prompting() const { return prompting_; }
  void prompt(const std::string& words);
  void end_prompt() { prompting_ = false; }

  /// The ids of the games as the history last listed them, which is what their numbers mean.
  std::vector<std::string> listed_games;

 private:
  Write write_;
  bool prompting_ = false;
};

/// Its methods throw std::runtime_error to refuse what was typed.
class Talk {
 public:
  explicit Talk(LineSession& session) : session_(session) {}
  Talk(const Talk&) = delete;
  Talk& operator=(const Talk&) = delete;
  virtual ~Talk() = default;

  virtual std::string prompt() const = 0;
  /// If not, every line goes to answer() just as it was typed.
  virtual bool takes_commands() const { return true; }
  /// What help begins with.
  virtual std::string guide() const { return {}; }
  /// Its own commands, which come before the general ones.
  virtual std::span<const Usage> usages() const { return {}; }
  /// Whether help should list one of them now.
  virtual bool offers(const Usage& /*usage*/) const { return true; }
  /// Returns a talk to open above this one, if any.
  virtual std::unique_ptr<Talk> obey(std::string_view /*name*/, std::string_view /*argument*/) {
    return nullptr;
  }
  /// Takes a line that is no command, as it was typed.
  virtual void take(std::string_view line) { answer(text::lower(line)); }
  /// The same in lower case. It may be empty.
  virtual void answer(const std::string& typed) = 0;
  /// The game whose board can be read; null if there is none.
  virtual const model::Record* record() const { return nullptr; }

  /// Says whatever has happened.
  virtual void update() {}
  virtual std::optional<Instant> deadline() const { return std::nullopt; }
  virtual std::vector<int> descriptors() const { return {}; }
  /// While it works something out there is no prompt, and the next line waits.
  virtual bool is_busy() const { return false; }
  virtual void interrupt() { end(); }
  virtual bool is_lobby() const { return false; }
  bool is_done() const { return done_; }

 protected:
  LineSession& session() const { return session_; }
  void say(const std::string& words) const { session_.say(words); }
  void end(const std::string& words = {}) {
    say(words);
    done_ = true;
  }

 private:
  LineSession& session_;
  bool done_ = false;
};

/// "4 4 5 3", which a screen reader does not take for one number.
std::string spaced_moves(std::span<const Move> moves);
/// The move that words in lower case ask for, legal or not: "4", "p4", "pop 4". Empty if none.
std::optional<Move> move_in(std::string_view typed, const Position& position);
/// The same, and throws Error if there is none.
Move typed_move(std::string_view typed, const Position& position);

}  // namespace connect4::ui
