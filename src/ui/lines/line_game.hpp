// The game as a conversation, for screen readers and for terminals that can only print.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "ui/play/session.hpp"
#include "ui/profile.hpp"

namespace connect4::ui {

class LineGame {
 public:
  using Say = std::function<void(std::string_view)>;

  struct Command {
    std::string_view name;
    std::string_view letter;
    std::string_view argument;
    std::string_view meaning;
    void (LineGame::*run)(std::string_view argument);
    bool stands_alone = false;  ///< It needs no game in progress.
  };

  LineGame(Profile& profile, Say say) : profile_(profile), say_(std::move(say)) {}

  void play(store::SavedGame game);
  /// In place of the menu: starts a game, and lets Enter alone continue the unfinished one.
  void play_or_offer();

  std::string prompt() const;
  void handle(std::string_view line);
  bool is_done() const { return done_; }
  static std::span<const Command> commands();

 private:
  const Game& game() const { return session_->game(); }
  void say(const std::string& line) const { say_(line + "\n"); }
  void introduce();
  void make_move(Move move, bool inexact = false);
  void let_bot_move();
  void describe() const;
  void carry_on();
  void play_typed(std::string_view word);
  void start_with(const store::Settings& settings);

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
  void help(std::string_view /*unused*/);
  void quit(std::string_view /*unused*/);

  Profile& profile_;
  Say say_;
  std::optional<Session> session_;
  std::optional<Bot> bot_;
  std::optional<store::SavedGame> offered_;
  bool shows_board_ = true;
  bool done_ = false;
};

}  // namespace connect4::ui
