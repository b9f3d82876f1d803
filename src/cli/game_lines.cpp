#include "cli/game_lines.hpp"

#include <algorithm>
#include <utility>

#include "text/words.hpp"

namespace connect4::cli {
namespace {

using Fit = Input::Fit;

constexpr long long longest_drawing = 60;
constexpr std::size_t largest_document = 16'384;

/// Or the fence of a block of code.
bool is_comment(const text::Line& line) {
  const std::string_view start = text::trim(line.text);
  return start.starts_with('#') || start.starts_with("//") ||
         (start.starts_with("```") &&
          start.find_first_not_of("abcdefghijklmnopqrstuvwxyz ", 3) > start.size());
}

/// [Event "Club night"]
bool is_tag(std::string_view line) {
  return line.starts_with('[') && line.find(" \"") < line.find_first_of("\",") &&
         text::trim(line).ends_with("\"]") && line[1] != ' ';
}

/// The 2 of "2. 5 3"; 0 if there is none.
int round_number(std::string_view line) {
  const std::size_t end = line.substr(0, 6).find_first_of(".):");
  return end < line.size() ? text::parse_number<int>(text::trim(line.substr(0, end))).value_or(0)
                           : 0;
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

GameLines::GameLines(Input& input, const Arguments& arguments, Pace pace)
    : input_(input),
      arguments_(arguments),
      is_checked_(arguments.has("check")),
      reads_ahead_(input.is_file() || (pace == Pace::Document && !input.is_terminal())),
      answers_blanks_at_once_(input.is_terminal() ||
                              (pace == Pace::Conversation && !reads_ahead_)) {
  if (reads_ahead_ && !is_checked_) join_whole_input();
}

/// One board or one "Moves:" is read with all that surrounds it, just as show reads it, unless
/// another line is a game.
void GameLines::join_whole_input() {
  detail::DrawingSoFar drawing;
  const auto is_game = [&](const std::string& text) {
    return drawing.take(text) == Fit::Outside &&
           detail::DrawingSoFar().take(text) == Fit::Outside && !text.starts_with("Moves:") &&
           (text.find_first_of("0123456789{[") == 0 || moves_in(text, arguments_) > 0);
  };
  std::string whole;
  for (std::size_t at = 0; const text::Line* line = input_.peek(at); ++at) {
    whole += line->text + "\n";
    if (line->too_long || whole.size() > largest_document || is_game(line->text)) return;
  }
  const Rules rules = arguments_.rules();
  if (whole.find("Moves:") == std::string::npos && form_of(whole, rules) != TextForm::Board) return;
  try {
    // Boards that are parted by blank lines could pass for one of another size.
    if (read_text(whole, rules, arguments_).game.rules().size() != rules.size()) return;
  } catch (const BadGame&) {
    return;
  }
  held_ = {1, whole};
  while (input_.next()) continue;
}

/// Tags and the moves below them, or a numbered list with a line for each round.
bool GameLines::join_record(text::Line& first) {
  const bool has_tags = is_tag(first.text);
  if (!has_tags && !(reads_ahead_ && round_number(first.text) == 1)) return false;
  bool has_moves = !has_tags;
  const auto fit = [&](const text::Line& line) {
    if (is_tag(line.text) || is_blank(line)) return has_moves ? Fit::Outside : Fit::Inside;
    const int round = round_number(line.text);
    return std::exchange(has_moves, true) && (round == 1 || (round == 0 && !has_tags))
               ? Fit::Outside
               : Fit::Inside;
  };
  return input_.join(first, fit,
                     [](const std::string& whole) { return whole.find('\n') < whole.size(); });
}

/// A line that is a game by itself is not kept waiting for the next.
bool GameLines::join_drawing(text::Line& first) {
  detail::DrawingSoFar drawing;
  const Fit start = drawing.take(first.text);
  if (start == Fit::Outside) return false;
  if (!reads_ahead_ &&
      (start == Fit::Heading ? text::parse_number<long long>(first.text).has_value()
                             : moves_in(first.text, arguments_) > 0))
    return false;
  std::ptrdiff_t open = brackets_opened(first);
  const auto fit = [&](const text::Line& line) {
    const Fit found =
        line.number - first.number < longest_drawing ? drawing.take(line.text) : Fit::Outside;
    open += found == Fit::Outside ? 0 : brackets_opened(line);
    return found;
  };
  return input_.join(first, fit, [&](const std::string& whole) {
    return whole.find("\nMoves:") != std::string::npos ||
           (open <= 0 && form_of(whole, arguments_.rules()) == TextForm::Board);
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
      if (is_after_block_ || is_checked_) continue;
      if ((!reads_ahead_ && std::exchange(is_first_, false)) || answers_blanks_at_once_)
        return line;
      ++blanks_;
      continue;
    }
    const bool is_joined =
        !is_checked_ && (join_record(*line) || join_drawing(*line) || join_brackets(*line));
    if (!is_joined && (is_comment(*line) || is_empty_row(*line))) continue;
    is_first_ = false;
    is_after_block_ = is_joined || line->text.starts_with('{') || line->text.starts_with('[');
    if (is_after_block_) blanks_ = 0;
    return line;
  }
  // An input of nothing but blank lines is the starting position, once.
  const bool is_start = std::exchange(blanks_, 0) > 0 && std::exchange(is_first_, false);
  return is_start ? std::optional(text::Line{1}) : std::nullopt;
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
