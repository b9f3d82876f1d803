#include "cli/game_lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "text/words.hpp"

namespace connect4::cli {
namespace {

using detail::board_line;
using detail::BoardLine;

constexpr std::size_t longest_drawing = 60;
constexpr std::size_t largest_drawing = 16'384;

bool is_comment(const text::Line& line) {
  return text::trim(line.text).starts_with('#') || text::trim(line.text).starts_with("//");
}

bool is_empty_row(const text::Line& line) {
  return line.text.find_first_not_of(",;\t\" ") == std::string::npos &&
         form_of(line.text) == TextForm::EmptyRow;
}

bool is_blank(const text::Line& line) {
  return !line.too_long && text::trim(line.text).empty() && !is_empty_row(line);
}

std::ptrdiff_t brackets_opened(const text::Line& line) {
  const std::string_view code = std::string_view(line.text).substr(0, line.text.find(" # "));
  const auto count = [code](char c) {
    std::ptrdiff_t found = 0;
    for (std::size_t at = code.find(c); at != std::string_view::npos; at = code.find(c, at + 1))
      ++found;
    return found;
  };
  const std::ptrdiff_t opened = count('[') + count('{') - count(']') - count('}');
  return opened != 0 && is_comment(line) ? 0 : opened;
}

Request request_for(text::Line line) {
  return {"line " + std::to_string(line.number), std::move(line.text),
          line.too_long ? overlong_game : ""};
}

}  // namespace

GameLines::GameLines(Input& input, const Arguments& arguments, Manner manner)
    : input_(input),
      arguments_(arguments),
      is_file_(input.is_file()),
      answers_blanks_at_once_(input.is_terminal() || (manner.is_conversation && !is_file_)),
      has_drawings_(manner.has_drawings) {}

/// Reads to the end of a run of blank lines, and forgets them if no game follows.
void GameLines::hold_blanks(long long first) {
  long long last = first;
  while (std::optional<text::Line> line = input_.next()) {
    if (is_blank(*line) && line->number == last + 1) {
      ++last;
    } else if (!is_empty_row(*line)) {
      input_.put_back(std::move(*line));
      next_blank_ = first;
      last_blank_ = last;
      return;
    }
  }
}

/// They are read again, each by itself.
void GameLines::put_back(std::vector<text::Line> lines) {
  if (!lines.empty()) last_single_ = lines.back().number;
  for (; !lines.empty(); lines.pop_back()) input_.put_back(std::move(lines.back()));
}

/// JSON or a list that goes on over several lines. A bracket that is never closed joins none.
std::optional<Request> GameLines::take_brackets(const text::Line& first) {
  if (!has_drawings_ || first.number <= last_single_) return std::nullopt;
  std::string whole = first.text;
  std::vector<text::Line> more;
  for (auto open = brackets_opened(first); open > 0 && whole.size() <= max_game_text;) {
    std::optional<text::Line> line = input_.next();
    if (!line) break;
    open += brackets_opened(*line);
    whole += "\n" + more.emplace_back(std::move(*line)).text;
    if (more.back().too_long) break;
    if (open <= 0) return request_for({first.number, whole});
  }
  put_back(std::move(more));
  return std::nullopt;
}

/// A line that is a game by itself is not kept waiting for the next, except in a file.
bool GameLines::may_begin_drawing(const text::Line& line) const {
  if (!has_drawings_ || line.number <= last_single_ || line.text.size() > largest_drawing)
    return false;
  const BoardLine kind = board_line("", line.text);
  if (kind == BoardLine::None || is_file_) return kind != BoardLine::None;
  if (kind == BoardLine::Heading)
    return line.text.find_first_of(" |") != std::string::npos ||
           !text::parse_number<long long>(line.text);
  try {
    return read_text(line.text, arguments_.rules(), arguments_).game.length() == 0;
  } catch (const BadGame&) {
    return true;
  }
}

/// If the lines turn out to be no board, those after the first are left to be read again.
std::optional<Request> GameLines::take_drawing(const text::Line& first) {
  std::string drawing = first.text + "\n";
  std::vector<text::Line> more;
  for (BoardLine kind = BoardLine::Part;
       kind == BoardLine::Part && more.size() < longest_drawing;) {
    std::optional<text::Line> line = input_.next();
    if (!line) break;
    const bool fits = !line->too_long && drawing.size() + line->text.size() < largest_drawing;
    kind = fits ? board_line(drawing, line->text) : BoardLine::None;
    if (kind == BoardLine::None) {
      input_.put_back(std::move(*line));
    } else {
      drawing += more.emplace_back(std::move(*line)).text + "\n";
    }
  }
  const bool ends_in_moves = drawing.find("\nMoves:") != std::string::npos;
  if (ends_in_moves || form_of(drawing, arguments_.rules()) == TextForm::Board)
    return request_for({first.number, drawing});
  put_back(std::move(more));
  return std::nullopt;
}

std::optional<Request> GameLines::next() {
  while (next_blank_ > last_blank_) {
    std::optional<text::Line> line = input_.next();
    if (!line) return std::nullopt;
    if (is_blank(*line)) {
      if (is_after_drawing_) continue;
      if (std::exchange(is_first_, false) || answers_blanks_at_once_)
        return request_for(std::move(*line));
      hold_blanks(line->number);
      continue;
    }
    std::optional<Request> drawing = may_begin_drawing(*line) ? take_drawing(*line) : std::nullopt;
    if (!drawing) drawing = take_brackets(*line);
    if (!drawing && (is_comment(*line) || is_empty_row(*line))) continue;
    is_first_ = false;
    is_after_drawing_ = drawing.has_value();
    return drawing ? drawing : request_for(std::move(*line));
  }
  return request_for({next_blank_++});
}

}  // namespace connect4::cli
