// The game as a conversation, for screen readers and for terminals that can only print. Lines and
// the time go in, and sentences come out.
#pragma once

#include "club/values.hpp"
#include "store/settings.hpp"
#include "ui/face.hpp"

namespace connect4::ui {

class LineGame : public Face {
 public:
  using Write = std::function<void(std::string_view)>;

  LineGame(play::Profile& player, Write write, std::function<void()> wake, Instant time);

  bool speaks() const override { return true; }
  /// Says nothing for no words. News that breaks in on a prompt starts on a line of its own.
  void tell(Remark told) override;
  void copy(const std::string& text) override { say(text); }
  void ring() override;
  void open(PageSource page) override { read_out(page, {}); }
  void open(std::unique_ptr<Activity> activity) override;
  /// In place of the menu: starts a game, or lets Enter alone continue the unfinished one.
  void open_menu() override;
  void enter_lobby() override;
  void ask_for_entrants(model::Format format, const model::Settings& settings) override;

  /// A long page is read a part at a time, and `part` is the number of one.
  void read_out(const PageSource& source, Argument part);
  void open_talk(std::unique_ptr<Talk> talk);
  Talk& top() const { return *talks_.back(); }
  bool is_at_table() const { return talks_.size() == 1; }
  /// In the lobby, or at one of the club's tables.
  bool is_in_club() const;

  void handle(std::string_view line, Instant time);
  /// Says whatever has happened, and prompts unless it is busy.
  void update(Instant time) override;
  bool is_prompting() const { return prompting_; }
  void end_prompt() { prompting_ = false; }
  /// While it is busy, a line should wait its turn unless it is one that interrupts.
  bool is_busy() const { return is_waiting() || top().is_busy(); }
  static bool interrupts(std::string_view line);
  void interrupt();
  /// Quits, unless there is a warning to give first.
  void ask_to_quit();
  /// Saves whatever is unsaved, and says the last words.
  void quit();

 private:
  void dispatch(std::string_view line);
  void read_rows(const Page& page, std::size_t part);
  void follow_session();

  Write write_;
  std::vector<std::unique_ptr<Talk>> talks_;  ///< A stack, with the table's at the bottom.
  /// The page last read out, whose rows' words can be typed until the talk ends.
  PageSource listed_;
  std::vector<std::string_view> listed_words_;
  bool prompting_ = false;
  bool was_unsaved_ = false;
};

/// One that can be typed at any prompt. It throws std::runtime_error to refuse its argument.
struct GeneralCommand : Usage {
  void (*run)(LineGame& game, Argument argument);
};
using GeneralCommands = std::initializer_list<GeneralCommand>;

/// In the groups that help names them by.
extern const GeneralCommands board_commands, game_commands, tournament_commands, training_commands,
    club_commands, anytime_commands;
/// By its name or its letter; null if there is none.
const GeneralCommand* general_command(std::string_view word);

// settings_and_help.cpp
void give_help(LineGame& game, Argument topic);
void list_settings(LineGame& game, Argument none);
/// With no value, it says what the setting is.
void change_setting(LineGame& game, const store::Setting& setting, Argument value);
void type_handicap(LineGame& game, Argument words);

/// With no table yet, it starts a game when one is needed.
std::unique_ptr<Talk> table_talk(Face& face);

// club_commands.cpp
void tell_notices(Face& face, bool is_free);
/// Says what a game's players have said, if this is one of them.
void tell_talk(Face& face, club::GameId game);
/// Takes the name for the club, if the player is in it and has none. Says whether it did.
bool offer_club_name(Face& face, std::string_view name);
void open_club_tournament(LineGame& game, model::Format format);
void say_club_standings(LineGame& game, Argument number);

}  // namespace connect4::ui
