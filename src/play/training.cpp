#include "play/training.hpp"

#include "connect4/notation.hpp"
#include "model/training/training.hpp"

namespace connect4::play {

using model::Goal;

Drill::Drill(model::Exercise exercise, const std::optional<model::Lineup>& lineup)
    : exercise_(std::move(exercise)),
      record_{parse_game(exercise_.moves, exercise_.rules)},
      learner_(game().position().to_move()),
      moves_left_(exercise_.limit) {
  const model::Seat starter = learner_ == Player::First ? model::Seat::One : model::Seat::Two;
  record_.lineup = lineup.value_or(model::Lineup{.names = {"You", "Engine"}, .starter = starter});
}

bool Drill::accepts(Move move, const Analysis& analysis) const {
  const Prospect prospect = prospect_of(move, analysis);
  const auto ends_in_time = [&](Standing standing) {
    return prospect.exact && prospect.standing == standing && prospect.moves <= moves_left_;
  };
  switch (exercise_.goal) {
    case Goal::Win: return ends_in_time(Standing::Win);
    case Goal::Keep: return !model::is_error(verdict_on(move, analysis));
    case Goal::Survive: return !ends_in_time(Standing::Loss);
    case Goal::Improve:
      return !model::is_error(
          model::grade_of(game().position(), move, analysis, exercise_.ratings));
  }
  return false;
}

void Drill::play(Move move) {
  record_.game.play(move);
  --moves_left_;
  solved_ = exercise_.goal != Goal::Win || game().position().is_over();
}

std::optional<Reason> answer_to(const LineRequest& question, Rating own,
                                const std::stop_token& stop) {
  const Game& game = question.record.game;
  Coach coach;
  const std::optional<Analysis> analysis = coach.analyse(game, stop);
  if (!analysis) return std::nullopt;
  Move first = question.move.value_or(hint_for(game.position(), *analysis).best.move);
  const model::Ratings ratings(question.record.lineup, own);
  if (question.may_tell && model::is_error(grade_of(game.position(), first, *analysis, ratings))) {
    const std::optional<Reason> fault = coach.explain(game, first, *analysis, stop);
    if (fault) first = fault->line.front();
  }
  return coach.follow(game, first, *analysis, stop);
}

LineRequest question_about(const model::Record& record, int number, bool may_tell) {
  LineRequest question{record, record.game.moves()[static_cast<std::size_t>(number - 1)], may_tell};
  while (question.record.game.length() >= number) question.record.game.undo();
  return question;
}

Training::Training(Session& session, model::Chapter chapter)
    : session_(session),
      chapter_(std::move(chapter)),
      number_(chapter_.first_open(session.profile.progress.solved()).value_or(0)),
      drill_(chapter_.exercises.at(number_)),
      adviser_(session.workers, session.profile, {.suits_rating = false}) {
  position_changed();
  if (chapter_.example && !session.profile.progress.has(chapter_.exercises[0].id)) begin_example();
}

Training::Training(Session& session, const model::Record& record, int number,
                   const Analysis& analysis, model::Ratings ratings)
    : session_(session),
      chapter_{.exercises = {{.moves = to_string(record.game.moves().first(number - 1)),
                              .goal = model::Goal::Improve,
                              .rules = record.game.rules(),
                              .ratings = ratings}}},
      number_(0),
      drill_(chapter_.exercises[0], record.lineup),
      adviser_(session.workers, session.profile) {
  adviser_.know(drill_.game(), analysis);
}

bool Training::is_busy() const {
  return pending_ || wants_hint_ || (!drill_.is_solved() && !drill_.learner_to_move());
}

void Training::begin_example() {
  begin(0);
  example_ = Drill({.moves = chapter_.example->moves, .rules = drill_.game().rules()}).record();
}

bool Training::continue_example() {
  Game& game = example_->game;
  const Game whole = parse_game(chapter_.example->moves + chapter_.example->line, game.rules());
  if (game.length() == whole.length()) return false;
  game.play(whole.moves()[static_cast<std::size_t>(game.length())]);
  return true;
}

void Training::begin(std::size_t number) {
  example_.reset();
  number_ = number;
  drill_ = Drill(chapter_.exercises[number]);
  position_changed();
}

bool Training::begin_next() {
  if (number_ + 1 == chapter_.exercises.size()) return false;
  begin(number_ + 1);
  return true;
}

void Training::attempt(Move move) {
  if (const auto objection = drill_.game().position().objection(move))
    throw IllegalMove(*objection);
  if (takes_move()) pending_ = move;
}

void Training::ask_for_hint() {
  if (std::exchange(wants_hint_, drill_.learner_to_move())) adviser_.skip_nudge();
}

LineRequest Training::show_me() {
  if (!refused_) drill_.note_hint();
  return {drill_.record(), refused_};
}

void Training::interrupt() {
  pending_.reset();
  wants_hint_ = false;
}

void Training::position_changed() {
  interrupt();
  refused_.reset();
  adviser_.forget();
  if (!drill_.is_solved()) adviser_.study(drill_.game());
}

std::optional<Training::Step> Training::update(bool held) {
  adviser_.update();
  if (!adviser_.is_done()) return std::nullopt;
  if (pending_ && !drill_.accepts(*pending_, adviser_.analysis())) {
    const std::optional<Reason> refutation = adviser_.refutation(*pending_);
    if (!refutation) return std::nullopt;
    refused_ = std::exchange(pending_, std::nullopt);
    return Wrong{{*refused_, prospect_of(*refused_, adviser_.analysis())}, *refutation};
  }
  if (pending_) {
    drill_.play(*pending_);
    const std::string& id = drill_.exercise().id;
    if (drill_.earns_credit() && !id.empty()) session_.profile.progress.add(id);
  } else if (wants_hint_) {
    const std::optional<Advice> advice = adviser_.advice();
    if (!advice) return std::nullopt;
    drill_.note_hint();
    wants_hint_ = false;
    refused_.reset();
    return *advice;
  } else if (drill_.learner_to_move() || held) {
    return std::nullopt;
  } else {
    drill_.defend(adviser_.analysis());
  }
  position_changed();
  return Played{};
}

}  // namespace connect4::play
