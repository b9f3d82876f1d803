// Puzzles, lessons and the search for a better move, line by line.
#pragma once

#include <functional>

#include "ui/coach/drill.hpp"
#include "ui/profile.hpp"

namespace connect4::ui {

class LineDrill {
 public:
  using Say = std::function<void(const std::string& line)>;
  using Show = std::function<void(const model::Record&)>;

  /// Begins at once, with the first exercise not yet solved.
  LineDrill(Chapter chapter, Profile& profile, Coach& coach, Say say, Show show,
            std::optional<model::Lineup> lineup = {});

  static std::string prompt() { return "Type a move, hint, skip or stop: "; }
  /// Takes a line in lower case. Throws Error for a move that cannot be played.
  void handle(const std::string& typed);
  const model::Record& record() const { return drill_->record(); }
  bool is_done() const { return !drill_; }

 private:
  void begin(std::size_t number);
  void attempt(Move move);
  void say_last_move() const;
  const Analysis& analysis();

  Chapter chapter_;
  Profile& profile_;
  Coach& coach_;
  Say say_;
  Show show_;
  std::optional<model::Lineup> lineup_;
  std::size_t number_ = 0;
  std::optional<Drill> drill_;
  std::optional<Analysis> analysis_;
};

}  // namespace connect4::ui
