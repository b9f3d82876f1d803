// What pages and activities may ask of a face, whichever it is. App is the full screen, and
// LineGame the line-by-line game.
#pragma once

#include <map>
#include <memory>

#include "play/friend.hpp"
#include "play/session.hpp"
#include "ui/page.hpp"

namespace connect4::ui {

using model::Seat;

class Activity;

/// What an action came to. On the screen it stays up until the next key.
struct Remark {
  std::string words;
  Style style = style::plain;
  std::optional<Reason> reason;  ///< To mark on the board.
};

/// One piece of text, to be typed or pasted.
struct Question {
  std::string title;
  std::string advice;
  /// Throws std::runtime_error to refuse the text, which then stays to be mended.
  std::function<void(const std::string&)> accept;
  std::string text;    ///< To begin with.
  bool stays = false;  ///< Open, under whatever the answer leads to.
};

class Face : public play::Session {
 public:
  using Session::Session;

  /// Whether this is the line-by-line game.
  virtual bool speaks() const = 0;

  virtual void tell(Remark remark) = 0;
  void say(std::string words) { tell({std::move(words)}); }
  void refuse(const std::runtime_error& error);
  /// Says, line by line, what the full screen shows by itself.
  void narrate(std::string words);
  /// The same for a board, unless the player wants quiet. In quiet, a position that `is_new`, and
  /// so was not heard being played, is read in words.
  void narrate_board(const model::Record& record, bool is_new = false);
  virtual void copy(const std::string& text) = 0;
  /// If the player wants a bell.
  virtual void ring() = 0;
  /// Says the warning, or if it was the answer to the last key or line too, says yes.
  bool is_confirmed(const std::string& warning);

  /// Line by line, it is read out, and the prompt stays as it was.
  virtual void open(PageSource page) = 0;
  virtual void open(std::unique_ptr<Activity> activity) = 0;
  /// Line by line, what is asked for follows its word, so the advice is a refusal.
  virtual void ask(const Question& question) { throw Error(question.advice); }
  /// Closes the page whose action this is.
  virtual void back() {}
  /// Moves that page's selection.
  virtual void select(const std::string& /*row*/) {}
  /// Runs the action with this word, of the row that was typed, or else of the first that has it.
  void choose(PageSource source, std::string_view word, Argument row, std::string if_none = {});

  // The three places at which the faces ask in ways of their own.
  virtual void open_menu() {}
  virtual void enter_lobby() = 0;
  virtual void ask_for_entrants(model::Format format, const model::Settings& settings) = 0;

  /// Goes on once background work is ready. Meanwhile a line waits, and a key gives up.
  void when(std::function<bool()> is_ready, std::function<void()> then);
  /// Calls a friend. If that `is_vital`, as all that the program is for, update() throws a failure.
  void call(std::string_view code, bool is_vital);
  bool is_calling() const { return call_.has_value(); }
  bool is_done() const { return done_; }

  void update(Instant time) override;
  std::vector<int> descriptors() const override;
  std::optional<Instant> deadline() const override;

  Size window;    ///< Empty line by line.
  Remark remark;  ///< On the full screen.
  std::size_t invitations_copied = 0;

 protected:
  /// A key or a line has come.
  void note_input() { earlier_warning_ = std::exchange(warning_, {}); }
  bool is_waiting() const { return is_ready_ || call_; }
  void stop_waiting() { is_ready_ = nullptr; }
  void hang_up() { call_.reset(); }
  /// Gives the page once it has loaded.
  void with_page(PageSource source, std::function<void(const Page&)> then);

  /// The rows of each kind as they were last read out, which is what their numbers mean.
  std::map<std::string, std::vector<std::string>> numbered_;
  int seen_sittings_ = 0;
  bool done_ = false;

 private:
  const Row* row_typed(const Page& page, std::string_view word, Argument typed) const;

  std::string warning_;
  std::string earlier_warning_;
  std::function<bool()> is_ready_;
  std::function<void()> then_;
  std::optional<play::Call> call_;
  bool is_call_vital_ = false;
};

/// What a friend at the table has said since the last call, as sentences. It rings for them.
std::vector<std::string> hear_friend(Face& face);

/// Whatever has the prompt, line by line. Its methods throw std::runtime_error to refuse.
class Talk {
 public:
  explicit Talk(Face& face) : face_(face) {}
  Talk(const Talk&) = delete;
  Talk& operator=(const Talk&) = delete;
  virtual ~Talk() = default;

  virtual std::string prompt() const = 0;
  /// Its own, which come before the general commands.
  virtual Actions actions() { return {}; }
  /// If not, every line goes to answer().
  virtual bool takes_commands() const { return true; }
  /// Takes a line that is no command, as it was typed. It may be empty.
  virtual void answer(std::string_view line) = 0;
  /// What help begins with.
  virtual std::string guide() const { return {}; }
  /// The game as it is on the board; null if there is none.
  virtual const model::Record* record() const { return nullptr; }

  /// Picks up, and tells, whatever has happened.
  virtual void update() {}
  /// While it works something out there is no prompt, and the next line waits.
  virtual bool is_busy() const { return false; }
  virtual void interrupt() { end(); }
  virtual bool is_lobby() const { return false; }
  void end(const std::string& words = {});
  bool is_done() const { return done_; }

 protected:
  Face& face_;

 private:
  bool done_ = false;
};

}  // namespace connect4::ui
