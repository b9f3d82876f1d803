#include "cli/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "play/match.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::cli {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, std::error_code cause) {
  throw std::system_error(cause, "cannot read " + (name == "-" ? "the input" : name));
}

os::Descriptor open_input(const std::string& name) {
  os::Descriptor file(name == "-" ? dup(STDIN_FILENO) : open(name.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) fail_to_read(name, {errno, std::generic_category()});
  return file;
}

std::string advice_on(const Lookalike& error, const Arguments& arguments) {
  if (error.kind() == Lookalike::Kind::CountsFromZero)
    return "; if the columns count from 0, use --zero-based";
  if (error.kind() == Lookalike::Kind::UpsideDown) return ", unless you use --bottom-first";
  if (arguments.has_any({"column", "check"}))
    return "; write the game's moves with no gap, and name its column with --column";
  return "; solve --check tests a score, and solve --column answers a table";
}

/// A text may bring rules of its own, but not against an option.
void check_agreement(const Rules& read, const Rules& asked, const Arguments& arguments) {
  const auto check = [&](const std::string& option, bool agrees, const std::string& found) {
    if (!agrees && arguments.has(option))
      throw BadGame(0,
                    "this is " + found + ", but --" + option + " is " + arguments.given.at(option));
  };
  if (read == asked) return;
  check("variant", &read.variant() == &asked.variant(), std::string(read.variant().title));
  check("size", read.size() == asked.size(), "a board of " + store::size_text(read.size()));
  check("connect", read.connect() == asked.connect(),
        "for lines of " + std::to_string(read.connect()));
}

std::string whole_file(const Arguments& arguments) {
  Input input(arguments);
  std::string whole;
  while (const std::optional<text::Line> line = input.next()) {
    whole += line->text + "\n";
    if (line->too_long || whole.size() > max_game_text) throw BadGame(0, overlong_game);
  }
  return whole;
}

}  // namespace

Input::Input(const Arguments& arguments)
    : name_(arguments.text("file").value_or("-")),
      file_(open_input(name_)),
      reader_(file_.get(), max_game_text) {
  reader_.end_on(abandoned_.reader.get());
}

const text::Line* Input::peek(std::size_t ahead) try {
  while (ahead_.size() <= ahead) {
    std::optional<text::Line> line = reader_.next();
    if (!line) return nullptr;
    has_had_text_ = has_had_text_ || !text::trim(line->text).empty();
    ahead_.push_back(std::move(*line));
  }
  return &ahead_[ahead];
} catch (const std::system_error& error) {
  fail_to_read(name_, error.code());
}

std::optional<text::Line> Input::next() {
  if (peek() == nullptr) return std::nullopt;
  text::Line line = std::move(ahead_.front());
  ahead_.pop_front();
  return line;
}

bool Input::join(text::Line& first, const std::function<Fit(const text::Line&)>& fit,
                 const std::function<bool(const std::string&)>& is_whole) {
  if (first.number > unjoined_.first && first.number < unjoined_.second) return false;
  std::string whole = first.text;
  std::ptrdiff_t joined = 0;
  for (Fit last = Fit::Inside; last == Fit::Inside && whole.size() <= max_game_text; ++joined) {
    const text::Line* line = peek(static_cast<std::size_t>(joined));
    last = line == nullptr || line->too_long ? Fit::Outside : fit(*line);
    if (last == Fit::Outside) break;
    whole += "\n" + line->text;
  }
  if (!is_whole(whole)) {
    unjoined_ = {first.number, first.number + joined};
    return false;
  }
  first.text = std::move(whole);
  ahead_.erase(ahead_.begin(), ahead_.begin() + joined);
  return true;
}

void Input::abandon() const {
  os::write_all(abandoned_.writer.get(), "!");
}

bool Input::is_file() const {
  struct stat status {};
  return fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode);
}

bool Input::is_terminal() const {
  return isatty(file_.get()) != 0;
}

bool has_piped_input() {
  constexpr int milliseconds_to_start = 200;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  int waiting = 0;
  return isatty(STDIN_FILENO) == 0 && poll(&input, 1, milliseconds_to_start) > 0 &&
         ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

Reading read_text(std::string_view text, const Rules& rules, const Arguments& arguments) try {
  Reading reading =
      read_game(text, rules, arguments.numbering(),
                arguments.has("bottom-first") ? RowOrder::BottomFirst : RowOrder::TopFirst);
  check_agreement(reading.game.rules(), rules, arguments);
  return reading;
} catch (const Lookalike& error) {
  throw BadGame(error.move_number(), error.what() + advice_on(error, arguments));
}

std::string warning_on(const Reading& reading) {
  const Size size = reading.game.rules().size();
  const bool tells_size = reading.doubt != Doubt::None && size != Size();
  return std::string(to_string(reading.doubt)) +
         (tells_size ? "; it was read as " + store::size_text(size) : "");
}

std::optional<int> moves_in(std::string_view text, const Arguments& arguments) try {
  return read_game(text, arguments.rules(), arguments.numbering()).game.length();
} catch (const BadGame&) {
  return std::nullopt;
}

Reading read_one(const Arguments& arguments, const std::optional<std::string>& written,
                 const Rules& rules) {
  if (arguments.has("file") && written) throw UsageError("give a game or --file, not both");
  const std::string text = arguments.has("file") ? whole_file(arguments) : written.value_or("");
  Reading reading = read_text(text, play::rules_for(text, rules, arguments.rules()), arguments);
  if (reading.doubt != Doubt::None) complain(warning_on(reading));
  return reading;
}

void print(std::string_view text) {
  if (!os::write_all(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

void complain(std::string_view words) {
  os::write_all(STDERR_FILENO, "connect4: " + text::printable(words) + "\n");
}

void ProgressLine::show(const std::string& words) {
  if (isatty(STDERR_FILENO) == 0) return;
  width_ = std::max(width_, words.size());
  os::write_all(STDERR_FILENO, "\r" + words + std::string(width_ - words.size(), ' '));
}

/// With spaces, which every terminal understands.
void ProgressLine::erase() {
  if (width_ > 0) os::write_all(STDERR_FILENO, "\r" + std::string(width_, ' ') + "\r");
  width_ = 0;
}

text::Json rules_json(const Rules& rules) {
  return text::Json::object()
      .add("variant", rules.variant().name)
      .add("columns", rules.width())
      .add("rows", rules.height())
      .add("inarow", rules.connect());
}

std::string player_text(Player player) {
  return player == Player::First ? "first" : "second";
}

std::string status_text(Outcome outcome, Player to_move) {
  if (outcome == Outcome::Draw) return "draw";
  return player_text(winner(outcome).value_or(to_move)) + (winner(outcome) ? " wins" : " to move");
}

}  // namespace connect4::cli
