// The club's notices on the full screen: the latest, at the top of whatever is shown.
#pragma once

#include "play/clubhouse.hpp"
#include "ui/face.hpp"

namespace connect4::ui {

class ClubBanner {
 public:
  /// While `is_talking`, what is said is on the screen already.
  void update(Face& face, bool is_free, bool is_talking);

  /// A key puts it away, unless it has come too lately to have been read.
  void note_key(Instant now) {
    if (now - shown_ > std::chrono::seconds(3)) clear();
  }
  void clear() { latest_ = {}; }
  bool is_shown() const { return !latest_.words.empty(); }
  /// The game that it speaks of; 0 for none, or for the one on the table.
  club::GameId game() const { return latest_.game; }

  void draw(Canvas& canvas, bool offers_key, bool is_at_table) const;

 private:
  struct Words {
    std::string words;
    club::GameId game{};
    bool is_said_at_table = false;
  };

  Words latest_;
  Instant shown_;
  bool has_told_missed_ = false;
};

}  // namespace connect4::ui
