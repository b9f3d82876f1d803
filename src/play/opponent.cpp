#include "play/opponent.hpp"

#include <csignal>
#include <cstring>
#include <system_error>

#include "connect4/solver.hpp"
#include "model/stats.hpp"
#include "text/text.hpp"

namespace connect4::play {
namespace {

/// Twice the longest game and its move.
constexpr std::size_t longest_answer = 4096;

Program::Fault flood(std::string_view output) {
  const std::string_view start = text::trim(output);
  return {"flooded its output with more than one answer: " +
          text::quote(start.substr(0, start.find_first_of("\r\n")))};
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

/// An opponent that thinks in the background, be it our own bot or somebody else's program: a
/// question for each position, and an answer that waits for its moment.
class Machine : public Opponent {
 public:
  Machine(Match& match, Pace pace) : Opponent(match), pace_(pace) {}

  void update(bool held) override {
    held_ = held;
    if (std::exchange(asked_about_, match().version()) != match().version()) {
      cancel();
      reply_.reset();
      if (is_to_move()) {
        ask();
        const double hardness =
            pace_.for_hard_moves > Duration() ? difficulty_of(match().game()) : 0;
        due_ = match().now() + pace_.least +
               std::chrono::duration_cast<Duration>(pace_.for_hard_moves * hardness);
      }
    }
    if (is_to_move() && !reply_) reply_ = poll();
    watch_clock();
    if (!reply_ || !is_to_move() || held || match().now() < due_) return;
    if (const auto* fault = std::get_if<Program::Fault>(&reply_->answer)) {
      match().end(Seat::Two, Ending::Forfeit, fault->words);
    } else {
      match().play(std::get<Move>(reply_->answer), reply_->inexact);
      const std::uint64_t seed = match().lineup().seed;
      if (reply_->forces_win && !match().is_over() && std::exchange(proved_in_, seed) != seed)
        match().tell({News::Kind::Proved, Seat::Two});
    }
    reply_.reset();
  }

  std::optional<Instant> deadline() const override {
    if (asked_about_ != match().version())
      return is_to_move() ? std::optional(match().now()) : std::nullopt;
    return reply_ && !held_ ? std::optional(due_) : std::nullopt;
  }
  Presence presence() const override { return is_to_move() ? Presence::Thinking : Presence::Here; }
  bool runs_clock() const override { return !reply_; }

 protected:
  struct Reply {
    Program::Answer answer;
    bool inexact = false;
    bool forces_win = false;
  };

  bool is_to_move() const { return !match().is_over() && match().seat_to_move() == Seat::Two; }
  virtual void watch_clock() { Opponent::update(false); }

 private:
  virtual void ask() = 0;
  virtual void cancel() = 0;
  virtual std::optional<Reply> poll() = 0;

  Pace pace_;
  std::optional<int> asked_about_;          ///< A version of the match.
  std::optional<std::uint64_t> proved_in_;  ///< The seed of a game, which no other here has.
  std::optional<Reply> reply_;
  Instant due_;
  bool held_ = false;
};

class BotOpponent : public Machine {
 public:
  BotOpponent(Match& match, Pace pace, Workers& workers) : Machine(match, pace), task_(workers) {}

 private:
  void cancel() override { task_.cancel(); }
  std::optional<Reply> poll() override { return task_.take(); }

  void ask() override {
    const model::Strength strength = match().lineup().bot()->strength;
    if (std::exchange(strength_, strength) != strength)
      std::visit([this](auto each) { bot_.emplace(each); }, strength);
    constexpr int moves_to_allow_for = 10;
    std::optional<Duration> limit;
    if (match().lineup().terms.clock) limit = match().time_left(Seat::Two) / moves_to_allow_for;
    task_.start([this, strength, limit, game = match().game(), seed = match().lineup().seed](
                    const std::stop_token& stop, const auto& publish) {
      const std::optional<Choice> choice =
          limit ? bot_->choose_within(game, seed, {.time = limit, .hurry = stop})
                : bot_->choose(game, seed, stop);
      if (!choice || stop.stop_requested()) return;
      publish({.answer = choice->move,
               .inexact = strength == model::Strength(Level::Perfect) && !choice->exact,
               .forces_win = choice->exact && !is_solvable(game.rules())});
    });
  }

  void watch_clock() override {
    // It thinks within its time, and a busy machine is not its fault.
    constexpr Duration always_left{100};
    if (!is_to_move()) return Machine::watch_clock();
    if (match().lineup().terms.clock && match().time_left(Seat::Two) < always_left)
      match().set_time_left(Seat::Two, always_left);
  }

  std::optional<model::Strength> strength_;
  std::optional<Bot> bot_;
  Task<Reply> task_;
};

class ProgramOpponent : public Machine {
 public:
  ProgramOpponent(Match& match, Pace pace, const ProgramChoice& program)
      : Machine(match, pace), program_(program.command, program.limit) {}

  std::vector<int> descriptors() const override { return program_.descriptors(); }
  std::optional<Instant> deadline() const override {
    return earliest({Machine::deadline(), program_.deadline()});
  }

 private:
  void ask() override { program_.ask(match().game(), match().now()); }
  void cancel() override { program_.cancel(); }
  std::optional<Reply> poll() override {
    const std::optional<Program::Answer> answer = program_.poll(match().now());
    return answer ? std::optional(Reply{*answer}) : std::nullopt;
  }

  Program program_;
};

}  // namespace

GameReport report_of(const model::Summary& game, std::vector<model::Summary> history) {
  std::erase_if(history, [&game](const model::Summary& each) { return each.id == game.id; });
  const Rating before = model::Stats(history).standing(game.rules).rating();
  // It is counted where History has it, which is not first if the clock has been set back.
  history.insert(std::ranges::lower_bound(history, game, model::is_newer), game);
  const model::Stats stats(history);
  GameReport report;
  const model::VariantRating own = stats.standing(game.rules);
  if (is_rated(game)) report.rating = {before, own.rating(), own.is_provisional()};
  const model::Lineup& lineup = game.lineup;
  if (lineup.bot() != nullptr) {
    report.invites_review =
        lineup.winning_seat(game.outcome) == model::Seat::Two && game.length > lineup.given + 1;
    if (!report.invites_review) report.next_level = stats.next_level(game);
  } else if (!lineup.names[0].empty() && !lineup.names[1].empty()) {
    report.head_to_head = stats.head_to_head(lineup.names[0], lineup.names[1]);
  }
  return report;
}

std::optional<Objection> Opponent::turn_objection(Verb verb, Seat by) const {
  if (match_.is_over()) return Objection::GameOver;
  if (verb == Verb::Resign) return std::nullopt;
  if (verb == Verb::Fill && !match_.position().in_setup()) return Objection::NoSetUp;
  // A set-up against the bot can be filled while it thinks, since nothing is at stake.
  const bool needs_turn = verb == Verb::Move || !can_wait();
  return needs_turn && match_.seat_to_move() != by ? std::optional(Objection::NotYourTurn)
                                                   : std::nullopt;
}

Seat Opponent::undoing_seat() const {
  const Position before = match_.game().position_after(std::max(0, match_.game().length() - 1));
  return match_.lineup().own_seat().value_or(match_.lineup().seat_of(before.to_move()));
}

std::optional<Objection> Opponent::objection(Verb verb) const {
  switch (verb) {
    case Verb::Move:
    case Verb::Fill:
    case Verb::Resign: return turn_objection(verb, acting_seat());
    case Verb::Undo:
      if (match_.can_go_back() || match_.has_moved(undoing_seat())) return std::nullopt;
      return Objection::NothingToUndo;
    case Verb::Redo:
      if (!match_.game().undone_moves().empty()) return std::nullopt;
      return Objection::NothingToRedo;
    case Verb::NewGame: return std::nullopt;
    default: return Objection::NotHere;
  }
}

std::optional<Objection> RemoteOpponent::seat_objection(Verb verb, Seat by,
                                                        const std::optional<Offer>& offer) const {
  const bool is_repeated = offer && offer->verb == verb;
  switch (verb) {
    case Verb::Move:
    case Verb::Fill:
    case Verb::Resign: return turn_objection(verb, by);
    case Verb::Undo:
      if (match().is_over()) return Objection::GameOver;
      if (is_repeated) return Objection::AlreadyAsked;
      return match().has_moved(by) ? std::nullopt : std::optional(Objection::NothingToUndo);
    case Verb::OfferDraw:
    case Verb::NewGame:
      if (match().is_over() != (verb == Verb::NewGame))
        return match().is_over() ? Objection::GameOver : Objection::GameOn;
      return is_repeated && offer->by == by ? std::optional(Objection::AlreadyAsked) : std::nullopt;
    case Verb::Agree:
    case Verb::Decline:
      if (offer && offer->verb != Verb::NewGame && offer->by != by) return std::nullopt;
      return Objection::NothingAsked;
    default: return Objection::NotHere;
  }
}

void Opponent::obey(const Command& command) {
  switch (command.verb) {
    case Verb::Move: return match_.play(command.move);
    case Verb::Fill: return match_.fill();
    case Verb::Resign: return match_.resign(acting_seat());
    case Verb::Undo:
      return match_.can_go_back() ? match_.go_back() : match_.take_back(undoing_seat());
    case Verb::Redo: do { match_.redo();
      } while (!match_.game().undone_moves().empty() && match_.seat_to_move() != acting_seat());
      return;
    default: return;
  }
}

void Opponent::update(bool /*held*/) {
  const Seat seat = match_.seat_to_move();
  if (match_.is_clock_running() && match_.time_left(seat) <= Duration())
    match_.is_untouched() ? match_.abort() : match_.end(seat, Ending::OutOfTime);
}

std::unique_ptr<Opponent> bot_opponent(Match& match, Pace pace, Workers& workers) {
  return std::make_unique<BotOpponent>(match, pace, workers);
}

std::unique_ptr<Opponent> program_opponent(Match& match, Pace pace, const ProgramChoice& program) {
  return std::make_unique<ProgramOpponent>(match, pace, program);
}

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
  return Fault{"gave no answer within the time limit of " + text::thousandths(limit_.count()) +
               " s; it must end each line and flush it"};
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
