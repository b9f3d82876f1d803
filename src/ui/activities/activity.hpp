// What is done on a board away from the table: an exercise, a review, a replay, a line that is
// shown, a study or a set-up. Each is one class, which both faces run.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "connect4/coach.hpp"
#include "model/record.hpp"
#include "model/training/training.hpp"
#include "play/table.hpp"
#include "play/training.hpp"
#include "store/stores.hpp"
#include "ui/action.hpp"
#include "ui/face.hpp"
#include "ui/view/board.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

// The chosen column and disc, and the moves that keys, clicks and typed words make. It goes by the
// legal moves alone, and so serves every rule set.

class Hand {
 public:
  explicit Hand(const Rules& rules) : column_((rules.width() - 1) / 2) {}

  int column() const { return column_; }
  /// Takes up a plain disc again, over a column that the board has.
  void put_back(const Rules& rules) {
    disc_ = MoveKind::Drop;
    column_ = std::min(column_, rules.width() - 1);
  }

  /// The same, and over the nearest column in which a move can be made.
  void settle(const Position& position);

  /// Whether the key is one of those that make a move or aim it.
  static bool has_use_for(const Event& event);
  /// Follows the keys that aim, and the pointer. Says whether that is over the board.
  bool point(const Event& event, const Rules& rules, Size window);
  /// Follows the event, and returns the move that it asks for, legal or not.
  std::optional<Move> handle(const Event& event, const Position& position, Size window);
  /// Turns to the move's column, if the board has it.
  void aim(Move move, const Rules& rules);
  /// The move that Enter would make.
  Move chosen(const Position& position) const { return main_move(position, column_); }
  void show_selection(BoardView& view) const { view.selection = column_; }
  /// Adds the disc in hand and where it would land.
  void show_disc(BoardView& view, const Position& position, Seat seat) const;
  /// What this step needs, or what the special disc in hand does.
  std::string advice(const Position& position) const;
  /// The footer's entries for the moves that are possible now.
  std::vector<Prompt> prompts(const Position& position) const;

 private:
  Move main_move(const Position& position, int column) const;
  void cycle_disc(const Position& position, int step);

  int column_;
  MoveKind disc_ = MoveKind::Drop;
};

/// "1-7": the keys that choose this board's columns.
std::string column_keys(const Rules& rules);
/// The move that typed words ask for, legal or not: "4", "p4", "pop 4". Empty if none.
std::optional<Move> move_in(std::string_view line, const Position& position);
/// The same, and throws Error if there is none.
Move typed_move(std::string_view line, const Position& position);
/// How each kind of move is typed.
std::string moves_guide(const Rules& rules);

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
  /// Esc, or the word stop. `parting` is said line by line.
  Action way_out(const char* label, std::string_view meaning, const char* parting);
  /// The board and the players, with no scores and no list of moves.
  Scene bare_scene(std::string title) const;
  /// Adds the chosen column and the disc in hand.
  void show_hand(Scene& scene) const;
  /// Draws what comes of the move that an exercise has just refused, while that is being told.
  void show_refutation(Scene& scene, const play::Training& training) const;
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

/// How far the player has come in Beat Perfect.
PageSource perfect_page(Face& face);
/// Starts it on the empty board.
void open_perfect(Face& face);
/// Starts its stage of that number, or with none, opens the page.
void open_stage(Face& face, Argument number);
void open_slips(Face& face);

// Each looks into the game at the move that the argument numbers.
void show_move(Face& face, const model::Record& record, Argument number);
void explore(Face& face, const model::Record& record, Argument number);
void play_from(Face& face, const model::Record& record, Argument number);
/// A saved game, for the coach to look into. That is help if it is still to be finished, and is
/// refused if it is against a friend.
const model::Record& consult(Face& face, store::SavedGame& game);

/// Those of the game on the table. With no table, those that games usually have.
Actions table_actions(Face& face);

// The picture of a game, and the coach's marks on it.

/// The picture of a game as it stands. Each activity adds its own touches.
Scene scene_of(const model::Record& record);
/// The same for the game on a table, with its clocks and what its end means.
Scene scene_of(const play::Table& table);

/// Moves played from a position, which `before` moves have led to.
MoveTable table_of(Position position, int before, std::span<const Move> moves,
                   const model::Lineup& lineup);

/// Marks the slots that would win for each side, and those that give one away.
void mark_threats(BoardView& view, const Position& position, const model::Lineup& lineup);

/// Points at those of the reason's cells that are free.
void mark_reason(BoardView& view, const Reason& reason, const model::Lineup& lineup);
/// As much of its line as it takes to show the idea, up to nine moves.
std::size_t moves_to_draw(const Reason& reason);
/// Also draws those moves from the position, as numbered ghost discs, unless they are on the board.
void mark_line(BoardView& view, Position position, const Reason& reason,
               const model::Lineup& lineup);

/// Adds to a scene what is known so far: a label over each column for moves of the chosen kind,
/// both players' threats, the slots that give one away, and the chosen column in words.
void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen);

}  // namespace connect4::ui
