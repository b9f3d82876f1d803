#include "cli/game_lines.hpp"

#include <algorithm>
#include <utility>

#include "text/words.hpp"

namespace connect4::cli {
namespace {

using Fit = Input::Fit;

constexpr long long longest_drawing = 60;

bool is_comment(const text::Line& line) {
  return text::trim(line.text).starts_with('#') || text::trim(line.text).starts_with("//");
}

bool is_empty_row(const text::Line& line) {
  return line.text.find_first_not_of(",;\t\" ") == std::string::npos &&
         line.text.find_first_of(",;\t") != std::string::npos;
}

bool is_blank(const text::Line& line) {
  return !line.too_long && text::trim(line.text).empty() && !is_empty_row(line);
}

std::ptrdiff_t brackets_opened(const text::Line& line) {
  if (line.text.find('[') == line.text.find(']') && line.text.find('{') == line.text.find('}'))
    return 0;
  const std::string_view code = std::string_view(line.text).substr(0, line.text.find(" # "));
  const auto count = [code](char c) { return std::ranges::count(code, c); };
  return is_comment(line) ? 0 : count('[') + count('{') - count(']') - count('}');
}

}  // namespace

GameLines::GameLines(Input& input, const Arguments& arguments, bool is_conversation)
    : input_(input),
      arguments_(arguments),
      is_checked_(arguments.has("check")),
      is_file_(input.is_file()),
      answers_blanks_at_once_(input.is_terminal() || (is_conversation && !is_file_)) {}

/// A line that is a game by itself is not kept waiting for the next, except in a file.
bool GameLines::join_drawing(text::Line& first) {
  detail::DrawingSoFar drawing;
  const Fit start = drawing.take(first.text);
  if (start == Fit::Outside) return false;
  if (!is_file_ && (start == Fit::Heading ? text::parse_number<long long>(first.text).has_value()
                                          : moves_in(first.text, arguments_) > 0))
    return false;
  const auto fit = [&](const text::Line& line) {
    return line.number - first.number < longest_drawing ? drawing.take(line.text) : Fit::Outside;
  };
  return input_.join(first, fit, [this](const std::string& whole) {
    return whole.find("\nMoves:") != std::string::npos ||
           form_of(whole, arguments_.rules()) == TextForm::Board;
  });
}

/// JSON or a list that goes on over several lines. A bracket that is never closed joins none.
bool GameLines::join_brackets(text::Line& first) {
  std::ptrdiff_t open = brackets_opened(first);
  const auto fit = [&open](const text::Line& line) {
    return (open += brackets_opened(line)) > 0 ? Fit::Inside : Fit::Last;
  };
  return open > 0 && input_.join(first, fit, [&open](const std::string&) { return open <= 0; });
}

/// Counts the blank lines on the way, unless they are to be answered at once.
std::optional<text::Line> GameLines::read_game_line() {
  while (std::optional<text::Line> line = input_.next()) {
    if (is_blank(*line)) {
      if (is_after_drawing_) continue;
      if (std::exchange(is_first_, false) || answers_blanks_at_once_) return line;
      ++blanks_;
      continue;
    }
    const bool is_joined = !is_checked_ && (join_drawing(*line) || join_brackets(*line));
    if (!is_joined && (is_comment(*line) || is_empty_row(*line))) continue;
    is_first_ = false;
    is_after_drawing_ = is_joined;
    return line;
  }
  return std::nullopt;
}

std::optional<Request> GameLines::next() {
  if (!held_) held_ = read_game_line();
  if (!held_) return std::nullopt;
  if (blanks_ > 0) return Request{"line " + std::to_string(held_->number - blanks_--)};
  text::Line line = *std::exchange(held_, std::nullopt);
  return Request{"line " + std::to_string(line.number), std::move(line.text),
                 line.too_long ? overlong_game : ""};
}

}  // namespace connect4::cli
