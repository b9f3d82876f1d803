// The one flow of the study board: both sides are played here, with the coach looking on, and every
// change is saved. It never blocks.
#pragma once

#include "connect4/notation.hpp"
#include "model/study.hpp"
#include "play/adviser.hpp"
#include "play/session.hpp"

namespace connect4::play {

/// The study last worked on, or else an empty board under the chosen rules.
model::SavedStudy latest_study(Profile& profile);
/// A study of a game, which stands after `count` of its moves.
model::SavedStudy study_of(const model::Record& record, int count);
/// A study of a game or a board that someone has brought.
model::SavedStudy study_of(const Reading& reading);

class StudyBoard {
 public:
  StudyBoard(Session& session, model::SavedStudy study);
  StudyBoard(const StudyBoard&) = delete;
  StudyBoard& operator=(const StudyBoard&) = delete;
  ~StudyBoard() { put_away(); }

  const model::Study& study() const { return saved_.study; }
  const std::string& id() const { return saved_.id; }
  /// The study's game between two people, for the faces to show.
  const model::Record& record() const { return record_; }
  Position position() const { return record_.game.position(); }

  /// Takes up another study. One that was set up or brought here is kept from the start.
  void open(model::SavedStudy study);
  void open_and_keep(model::SavedStudy study);
  /// Throws Error if the move is illegal, or the study has no room for another line.
  void play(Move move);
  /// Finishes Pop 10's set-up at random.
  void fill();
  /// Throws Error at the start.
  void step_back();
  void go_to(int length);
  void follow(std::size_t line);
  void remove_line();
  void make_main();
  /// Deletes a saved study. If it is this one, an empty board takes its place.
  void discard(const std::string& study_id);
  /// Whether a study or a line has been deleted, and nothing else done since.
  bool can_restore() const { return !deleted_.empty(); }
  /// Brings back the last of those, and gives the study.
  model::Study restore();
  /// Sits down against the bot, as the side to move.
  void play_on();

  /// What is known so far, or null while the analysis is off.
  const Analysis* analysis() const { return analysing_ ? &adviser_.analysis() : nullptr; }
  void toggle_analysis() { analysing_ = !analysing_; }
  void ask_for_hint() { wants_hint_ = true; }
  bool has_hinted() const { return has_hinted_; }
  void interrupt();
  bool is_busy() const;
  /// The hint that was asked for, once it is ready.
  std::optional<Advice> update();

 private:
  /// A study as it was before it, or one of its lines, was deleted.
  struct Deleted {
    model::SavedStudy study;
    bool was_open = false;
  };

  void moved();
  void save();
  void put_away();

  Session& session_;
  model::SavedStudy saved_;
  std::vector<Deleted> deleted_;
  model::Record record_;
  Adviser adviser_;
  bool analysing_ = true;
  bool wants_hint_ = false;
  bool has_hinted_ = false;  ///< In this position.
  bool has_moved_ = false;   ///< Since it was last saved.
};

}  // namespace connect4::play
