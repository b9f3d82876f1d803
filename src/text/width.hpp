// Fitting text into terminal columns. Widths come from the locale, as those of curses do.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4::text {

/// Whether the locale knows how to show the character.
bool is_showable(char32_t character);
/// The character to draw for this one; 0 for none. Terminals disagree on the width of emoji that
/// are joined, tinted or paired as flags, so these are drawn in their parts, and a flag as letters.
char32_t drawn_as(char32_t character);
/// As drawn: 0, 1 or 2. A character that cannot be shown counts 1, for the '?' that stands in for
/// it.
int width(char32_t character);
int width(std::string_view text);
/// The longest start of the text that fits.
std::string_view clip(std::string_view text, int columns);
/// The text, or its start and two dots.
std::string shorten(std::string_view text, int columns);
/// With spaces added on the right to fill the columns.
std::string pad(std::string_view text, int columns);
/// Breaks at spaces and line ends, and inside a word only when it is wider than a line.
std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace connect4::text
