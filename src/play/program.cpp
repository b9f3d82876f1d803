#include "play/program.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <system_error>

#include "connect4/notation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::play {
namespace {

/// Twice the longest game and its move.
constexpr std::size_t longest_answer = 4096;

Program::Fault flood(std::string_view output) {
  const std::string_view start = text::trim(output);
  return {"flooded its output with more than one answer: " +
          text::quote(start.substr(0, start.find_first_of("\r\n")))};
}

std::string seconds_text(Duration time) {
  std::string digits = std::to_string(std::chrono::duration<double>(time).count());
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() < '0') digits.pop_back();
  return digits + " s";
}

/// Adds to the digit of each column, where 0 follows 9.
std::string renumbered(std::string moves, int step) {
  for (char& c : moves) {
    if (c >= '0' && c <= '9') c = static_cast<char>('0' + (c - '0' + 10 + step) % 10);
  }
  return moves;
}

Program::Answer read_answer(std::string_view line, const std::string& game,
                            const Position& position, Numbering numbering) {
  const bool is_from_zero = numbering == Numbering::FromZero;
  const auto illegal = [line](const std::string& why) {
    return Program::Fault{"gave the illegal answer " + text::quote(line) + ": " + why};
  };
  const std::size_t start = line.find_last_of(" \t") + 1;
  const std::string word = text::lower(line.substr(start));
  const std::optional<Move> move = is_from_zero   ? parse_move(renumbered(word, 1))
                                   : word == "10" ? drop(9)
                                                  : parse_move(word);
  if (!move) return illegal("that is not a move");
  if (start > 0 && text::trim(line.substr(0, start)) != game)
    return illegal("that is not the game it was given");
  if (!is_from_zero && word == "0" && position.rules().width() < max_side)
    return illegal("columns count from 1");
  if (const auto objection = position.objection(*move))
    return illegal(objection->what() + std::string(is_from_zero ? " (counting from 1)" : ""));
  return *move;
}

}  // namespace

void Program::ask(const Game& game, Instant now) {
  cancel();
  const std::string line = renumbered(to_string(game), numbering_ == Numbering::FromZero ? -1 : 0);
  const std::optional<Fault> fault = send(line + "\n");
  question_ = {line, game.position(), fault ? now : now + limit_, {}, fault};
}

void Program::cancel() {
  // An answer need not name its game, so only a new process is sure to give no stale one.
  if (question_) child_.reset();
  question_.reset();
}

std::optional<Instant> Program::deadline() const {
  return question_ ? std::optional(question_->deadline) : std::nullopt;
}

std::optional<Program::Fault> Program::send(const std::string& line) {
  if (child_) {
    const std::string unasked = child_->receive();
    if (!text::trim(unasked).empty()) return flood(unasked);
  } else {
    try {
      child_ = std::make_unique<os::Child>(command_);
    } catch (const std::system_error& error) {
      return Fault{"could not be started: " + error.code().message()};
    }
  }
  if (!child_->send(line)) return Fault{"does not read its input"};
  return std::nullopt;
}

std::optional<Program::Answer> Program::poll(Instant now) {
  if (!question_) return std::nullopt;
  std::optional<Answer> answer = question_->fault ? Answer(*question_->fault) : listen(now);
  if (!answer) return std::nullopt;
  if (std::holds_alternative<Fault>(*answer)) child_.reset();
  question_.reset();
  return answer;
}

std::optional<Program::Answer> Program::listen(Instant now) {
  std::string& heard = question_->heard += child_->receive();
  if (heard.size() > longest_answer) return flood(heard);
  const std::string_view said = text::trim(heard);
  if (said.find('\n') != std::string_view::npos) return flood(said);
  const bool is_whole = child_->has_ended() || heard.find('\n', heard.find(said)) < heard.size();
  if (!said.empty() && is_whole)
    return read_answer(said, question_->game, question_->position, numbering_);
  if (child_->has_ended()) return ending_fault();
  if (now < question_->deadline) return std::nullopt;
  return Fault{"gave no answer within the time limit of " + seconds_text(limit_) +
               "; it must end each line and flush it"};
}

Program::Fault Program::ending_fault() {
  constexpr int signal_base = 128;
  constexpr int last_named_signal = 31;
  constexpr std::size_t longest_words = 120;
  const int status = child_->end();
  std::string words = "exited without an answer";
  if (status > signal_base && status - signal_base <= last_named_signal) {
    words = "crashed (" + text::lower(strsignal(status - signal_base)) + ")";
  } else if (status != 0) {
    words = "crashed (exit status " + std::to_string(status) + ")";
  }
  const std::string_view errors = text::trim(child_->errors());
  const std::string_view last = errors.substr(errors.rfind('\n') + 1);
  if (last.empty()) return {words};
  return {words + ": " +
          text::printable(text::encode(text::decode(last).substr(0, longest_words)))};
}

Program::Answer Program::await(const Game& game) {
  const auto now = std::chrono::steady_clock::now;
  ask(game, now());
  while (true) {
    os::await_input(descriptors(), question_->deadline);
    if (std::optional<Answer> answer = poll(now())) return *answer;
  }
}

}  // namespace connect4::play
