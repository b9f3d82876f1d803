// The typed command for handicaps.
#pragma once

#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// With a name and a handicap's words it changes one; with less, it tells of them.
void type_handicap(LineSession& session, std::string_view argument);

}  // namespace connect4::ui
