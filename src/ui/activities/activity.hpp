// What is done on a board away from the table: an exercise, a review, a replay, a line that is
// shown, a study or a set-up. Each is one class, which both faces run.
#pragma once

#include "model/cursor.hpp"
#include "play/study_board.hpp"
#include "play/training.hpp"
#include "ui/activities/hand.hpp"
#include "ui/face.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class Activity : public Talk {
 public:
  Activity(Face& face, const Rules& rules) : Talk(face), hand(rules) {}

  virtual Rules rules() const { return record()->game.rules(); }
  virtual bool takes_moves() const { return false; }
  virtual void play(Move /*move*/) {}
  void answer(std::string_view line) override;
  std::string guide() const override;

  // The rest is for the full screen.
  virtual Scene scene() const = 0;
  /// Takes an event that is no action's key, such as a move.
  virtual void take(const Event& event);
  /// The footer's entries for that.
  virtual std::vector<Prompt> move_prompts() const;

  Hand hand;
  bool is_falling = false;      ///< A disc is, and a reply should wait for it.
  bool outlasts_games = false;  ///< A game that begins here leads back here.
  std::string subject;          ///< Of its help...
  std::string about;            ///< ...which says this in place of the rules.

 protected:
  Position position() const { return record()->game.position(); }
  /// Adds the chosen column and the disc in hand.
  void show_hand(Scene& scene) const;
  /// Gives a hint, and turns the hand to its move.
  void advise(const play::Advice& advice);
  /// Tells what has come of a move or a hint in an exercise.
  void tell_step(const play::Training::Step& step, const play::Drill& drill);
};

/// The actions that step through a game. `show` is given how many moves to put on the board.
Actions stepping(const model::Cursor& cursor, const std::function<void(int)>& show,
                 std::string_view objection = {});

/// It opens on the first exercise not yet solved. `sequel` says how to type for the next chapter.
void open_drill(Face& face, model::Chapter chapter, std::string sequel = {});
/// The order of the moves `is_invented` if the game was read from a board. Line by line, `word`
/// may be "all".
void open_review(Face& face, model::Record record, Argument word = {}, bool is_invented = false);
void open_replay(Face& face, store::SavedGame game);
/// "Show me": a line of best play, a step at a time.
void open_line(Face& face, play::LineRequest line);
void open_study(Face& face, model::SavedStudy study);
/// Sets up a position for a new study, beginning with the board as it is.
void open_set_up(Face& face, play::StudyBoard& board);

// Each looks into the game at the move that the argument numbers.
void show_move(Face& face, const model::Record& record, Argument number);
void explore(Face& face, const model::Record& record, Argument number);
void play_from(Face& face, const model::Record& record, Argument number);
/// A saved game, for the coach to look into. That is help if it is still to be finished, and is
/// refused if it is against a friend.
const model::Record& consult(Face& face, store::SavedGame& game);

/// Those of the game on the table. With no table, those that games usually have.
Actions table_actions(Face& face);

}  // namespace connect4::ui
