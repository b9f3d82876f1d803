// curses.h, with wide characters and without the macros that would rename move() and clear().
#pragma once

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
