// The game as a conversation, for screen readers and for terminals that can only print.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "ui/lines/line_drill.hpp"
#include "ui/play/link_game.hpp"
#include "ui/play/session.hpp"
#include "ui/profile.hpp"

namespace connect4::ui {

class LineGame {
 public:
  using Say = std::function<void(std::string_view)>;

  enum class Needs { Nothing, Board, Game };

  struct Command {
    std::string_view name;
    std::string_view letter;
    std::string_view argument;
    std::string_view meaning;
    void (LineGame::*run)(std::string_view argument);
    Needs needs = Needs::Game;

    bool needs_argument() const { return !argument.empty() && !argument.starts_with('['); }
  };

  LineGame(Profile& profile, Say say) : profile_(profile), say_(std::move(say)) {}

  void play(store::SavedGame game);
  /// In place of the menu: starts a game, and lets Enter alone continue the unfinished one.
  void play_or_offer();

  /// Starts on a chapter by its number, or with none on the first that is not done.
  void study(Subject subject, std::string_view number = {});

  void host(std::string_view /*unused*/ = {});
  void join(std::string_view code);

  /// Tells any news of a friend, and says whether there was some.
  bool update(Instant now, bool at_prompt = false);
  int descriptor() const { return link_ ? link_->descriptor() : -1; }
  std::optional<Instant> deadline() const { return link_ ? link_->deadline() : std::nullopt; }

  std::string prompt() const;
  void handle(std::string_view line);
  bool is_done() const { return done_; }
  static std::span<const Command> commands();

 private:
  const Game& game() const { return session_->game(); }
  void say(const std::string& line) const { say_(line + "\n"); }
  void answer_offer(std::string_view word);
  void introduce();
  void make_move(Move move, bool inexact = false);
  void let_bot_move();
  void describe() const;
  void carry_on();
  void say_board(const model::Record& record) const;
  const model::Record& record_in_view() const {
    return drill_ ? drill_->record() : session_->record();
  }
  void put_aside();
  void begin_link(std::unique_ptr<LinkGame> link);
  std::optional<std::string> link_prompt() const;
  bool ask_link(const std::string& typed, const Command* command);
  void dispatch(const std::string& typed);
  void start_drill(Chapter chapter, std::optional<model::Lineup> lineup = {});
  void start_with(const model::Settings& settings);

  void show_board(std::string_view /*unused*/);
  void read_column(std::string_view number);
  void list_moves(std::string_view /*unused*/);
  void toggle_board(std::string_view /*unused*/);
  void fill(std::string_view /*unused*/);
  void undo(std::string_view /*unused*/);
  void redo(std::string_view /*unused*/);
  void rematch(std::string_view /*unused*/);
  void play_bot(std::string_view level);
  void play_hotseat(std::string_view /*unused*/);
  void choose_rules(std::string_view variant);
  void list_games(std::string_view /*unused*/);
  void resume(std::string_view id);
  void hint(std::string_view /*unused*/);
  void analyse(std::string_view /*unused*/);
  void review(std::string_view /*unused*/);
  void play_from(std::string_view number);
  void load(std::string_view written);
  void puzzle(std::string_view number) { study(Subject::Puzzles, number); }
  void learn(std::string_view number) { study(Subject::Lessons, number); }
  void needs_link(std::string_view /*unused*/);
  void toggle_bell(std::string_view /*unused*/);
  void help(std::string_view /*unused*/);
  void quit(std::string_view /*unused*/);

  Profile& profile_;
  Say say_;
  std::optional<Session> session_;
  std::optional<Bot> bot_;
  std::unique_ptr<LinkGame> link_;
  std::optional<store::SavedGame> offered_;
  Coach coach_;
  std::optional<LineDrill> drill_;
  std::string after_drill_;  ///< Held back, so as not to give the answer away.
  bool shows_board_ = true;
  bool done_ = false;
};

}  // namespace connect4::ui
