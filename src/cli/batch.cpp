// A command that takes many games: parting its input into them, and answering each.
#include "cli/input.hpp"

#include <algorithm>

#include "text/text.hpp"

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

Reply::Reply(const Reading& reading)
    : game(to_string(reading.game)),
      warning(warning_on(reading)),
      json(text::Json::object().add("game", game)) {
  if (reading.is_order_invented()) json.add("invented", true);
  if (reading.game.rules() != Rules()) json.merge(rules_json(reading.game.rules()));
  if (!warning.empty()) json.add("warning", warning);
}

Reply& Reply::add(std::string_view name, const text::Json& value, const std::string& cell) {
  cells.push_back(cell);
  json.add(name, value);
  return *this;
}

Batch::Batch(const Arguments& arguments, std::vector<std::string> columns, Pace pace)
    : arguments_(arguments), rules_(arguments.rules()), is_json_(arguments.has("json")) {
  if (!arguments.operands.empty()) {
    if (arguments.has("file")) throw UsageError("give games or --file, not both");
    if (arguments.has("column"))
      throw UsageError("--column reads a table from --file or the input, not from arguments");
    return;
  }
  Input& input = input_.emplace(arguments);
  std::optional<std::string> column = arguments.text("column");
  if (!column) column = evident_column(input, arguments);
  writes_table_ = arguments.has("column") && !is_json_ && !arguments.has("check");
  if (column) {
    sheet_.emplace(input, arguments, *column, std::move(columns));
    // Without it, Excel would not take the table for UTF-8.
    if (writes_table_ && input.has_byte_order_mark()) print("\ufeff");
  } else {
    lines_.emplace(input, arguments, pace);
  }
}

int Batch::answer_each(const std::function<void(const Request&, const Reading&)>& answer) {
  while (const std::optional<Request> request = next()) {
    try {
      if (!pass_on(*request)) answer(*request, read(*request));
    } catch (const Error& error) {
      refuse(*request, error.what());
    }
  }
  return exit_status();
}

std::optional<Request> Batch::next() {
  constexpr int most_junk = 2000;
  constexpr int lines_of_a_board = 7;
  std::optional<Request> request = next_game();
  if (request && games_taken_ == 0 && lines_ && arguments_.has("check") &&
      is_claim_header(request->text, arguments_))
    request = next_game();
  if (!request && games_taken_ == 0 && input_ && input_->has_had_text() &&
      !arguments_.has("column"))
    throw Error("there is no game in the input");
  if (!request || request->is_copied) return request;
  // Blank lines are no junk, nor are the gaps in a column that has had games.
  if (!request->text.empty() && (request->fault.empty() || unread_ == games_taken_))
    unread_ += request->text.find('\n') == std::string::npos ? 1 : lines_of_a_board;
  if (unread_ > most_junk)
    throw Error(request->place + ": 2,000 lines in a row are no game, so the rest is not read");
  ++games_taken_;
  return request;
}

std::optional<Request> Batch::next_game() {
  if (listed_.empty()) {
    std::optional<Request> request = next_written();
    if (!request || sheet_ || arguments_.has("check")) return request;
    for (const std::string_view game : games_in(request->text, rules_))
      listed_.push_back(
          {request->place + ", item " + std::to_string(listed_.size() + 1), std::string(game)});
    if (listed_.empty()) return request;
  }
  Request request = std::move(listed_.front());
  listed_.pop_front();
  return request;
}

std::optional<Request> Batch::next_written() {
  if (sheet_) return sheet_->next();
  if (lines_) return lines_->next();
  if (operands_taken_ >= arguments_.operands.size()) return std::nullopt;
  const std::string& operand = arguments_.operands[operands_taken_++];
  return Request{"game " + std::to_string(operands_taken_), operand};
}

void Batch::abandon() const {
  if (input_) input_->abandon();
}

Reading Batch::read(const Request& request) const {
  if (!request.fault.empty()) throw BadGame(0, request.fault);
  Reading reading = read_text(request.text, rules_, arguments_);
  if (!request.text.empty()) unread_ = 0;
  return reading;
}

bool Batch::pass_on(const Request& request) const {
  if (request.is_copied && writes_table_) print(request.row + "\n");
  return request.is_copied;
}

void Batch::deliver(const Request& request, const Reply& reply) const {
  if (!reply.warning.empty()) complain(request.place + ": " + reply.warning);
  if (is_json_) return print(reply.json.line());
  print(writes_table_ ? sheet_->answered(request, reply.cells, "")
                      : reply.game + " " + text::join(reply.cells, " ") + "\n");
}

void Batch::refuse(const Request& request, std::string_view why) {
  refused_ = true;
  complain(request.place + ": " + std::string(why));
  if (is_json_) {
    print(text::Json::object().add("input", request.text).add("error", why).line());
  } else if (writes_table_) {
    print(sheet_->answered(request, {}, why));
  }
}

}  // namespace connect4::cli
