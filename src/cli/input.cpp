#include "cli/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/output.hpp"
#include "connect4/notation.hpp"
#include "text/words.hpp"
#include "ui/play/session.hpp"

namespace connect4::cli {
namespace {

// A program that sends a blank line and waits for the answer gets it after this many milliseconds.
constexpr int blank_line_wait = 200;

std::string input_name(const Arguments& arguments) {
  return arguments.text("file").value_or("-");
}

[[noreturn]] void fail_to_read(const Arguments& arguments, std::error_code cause) {
  const std::string name = input_name(arguments);
  throw std::system_error(cause, "cannot read " + (name == "-" ? "the input" : name));
}

os::Descriptor open_input(const Arguments& arguments) {
  const std::string name = input_name(arguments);
  os::Descriptor file(name == "-" ? dup(STDIN_FILENO) : open(name.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) fail_to_read(arguments, {errno, std::generic_category()});
  return file;
}

std::optional<text::Line> next_line(text::LineReader& reader, const Arguments& arguments) {
  try {
    return reader.next();
  } catch (const std::system_error& error) {
    fail_to_read(arguments, error.code());
  }
}

bool is_comment(const text::Line& line) {
  return text::trim(line.text).starts_with('#') || text::trim(line.text).starts_with("//");
}

bool is_blank(const text::Line& line) {
  return !line.too_long && text::trim(line.text).empty();
}

Game parse(std::string_view text, bool too_long, const Rules& rules, const Arguments& arguments) {
  if (too_long) throw BadGame(0, "the game is over 1 MB long");
  try {
    return parse_game(text, rules,
                      arguments.has("zero-based") ? Numbering::FromZero : Numbering::FromOne);
  } catch (const Lookalike& error) {
    const bool is_row = error.kind() == Lookalike::Kind::TableRow;
    throw BadGame(
        error.move_number(),
        error.what() + std::string(is_row ? "; use --check to test a score"
                                          : "; if the columns count from 0, use --zero-based"));
  }
}

Request request_for(text::Line line) {
  return {"line " + std::to_string(line.number), std::move(line.text), line.too_long};
}

}  // namespace

bool has_piped_input() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  int waiting = 0;
  return isatty(STDIN_FILENO) == 0 && poll(&input, 1, blank_line_wait) > 0 &&
         ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

Game read_one_game(const Arguments& arguments, const std::optional<std::string>& written,
                   const Rules& rules) {
  const auto game_in = [&](std::string_view text, bool too_long) {
    return parse(text, too_long, ui::rules_for(text, rules, arguments.rules()), arguments);
  };
  if (!arguments.has("file")) return game_in(written.value_or(""), false);
  if (written) throw UsageError("give a game or --file, not both");
  const os::Descriptor file = open_input(arguments);
  text::LineReader reader(file.get(), max_game_text);
  std::string whole;
  bool too_long = false;
  for (std::optional<text::Line> line; !too_long && (line = next_line(reader, arguments));) {
    whole += line->text + "\n";
    too_long = line->too_long || whole.size() > max_game_text;
  }
  return game_in(whole, too_long);
}

Batch::Batch(const Arguments& arguments)
    : arguments_(arguments),
      rules_(arguments.rules()),
      file_(arguments.operands.empty() ? open_input(arguments) : os::Descriptor()),
      reader_(file_.get(), max_game_text) {
  if (arguments.has("file") && !arguments.operands.empty()) {
    throw UsageError("give games or --file, not both");
  }
}

std::optional<text::Line> Batch::read_line() {
  return ahead_ ? std::exchange(ahead_, std::nullopt) : next_line(reader_, arguments_);
}

/// Reads to the end of a run of blank lines, and forgets them if nothing follows.
void Batch::look_past_blanks() {
  while (reader_.is_ready(blank_line_wait)) {
    std::optional<text::Line> line = read_line();
    if (line && is_blank(*line)) {
      last_blank_ = line->number;
      continue;
    }
    if (!line) last_blank_ = -1;
    ahead_ = std::move(line);
    return;
  }
}

std::optional<Request> Batch::next() {
  const std::vector<std::string>& operands = arguments_.operands;
  if (!operands.empty()) {
    if (taken_++ >= operands.size()) return std::nullopt;
    return Request{"game " + std::to_string(taken_), operands[taken_ - 1]};
  }
  while (next_blank_ > last_blank_) {
    std::optional<text::Line> line = read_line();
    if (!line) return std::nullopt;
    if (is_comment(*line)) continue;
    if (taken_++ == 0 || !is_blank(*line)) return request_for(std::move(*line));
    next_blank_ = last_blank_ = line->number;
    look_past_blanks();
  }
  return request_for({next_blank_++});
}

Game Batch::game_of(const Request& request) const {
  return parse(request.text, request.too_long, rules_, arguments_);
}

void Batch::refuse(const Request& request, std::string_view why) {
  refused_ = true;
  complain(request.place + ": " + std::string(why));
}

}  // namespace connect4::cli
