#include "cli/batch.hpp"

#include "cli/claim.hpp"
#include "cli/output.hpp"
#include "text/words.hpp"

namespace connect4::cli {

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
