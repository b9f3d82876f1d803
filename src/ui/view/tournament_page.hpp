// The one page of a tournament: who plays now, who is next, and how everyone stands.
#pragma once

#include "model/tournament.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct TournamentPage {
  std::string terms;                      ///< "Classic 7x6, clock 2+3".
  std::optional<model::Pairing> playing;  ///< The pairing to show at the top.
  std::string remark;                     ///< Beneath that.
  Style remark_style;
  bool shows_results = false;  ///< Of a finished tournament, in place of the trophy.
  int top = 0;                 ///< How far the standings are scrolled.
};

/// Returns how far the standings can scroll.
int draw_tournament(Canvas& canvas, const model::Tournament& tournament,
                    const TournamentPage& page);

}  // namespace connect4::ui
