#include "play/training.hpp"

#include <utility>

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

model::Road road_of(Profile& profile) {
  return {profile.progress.solved(), profile.today()};
}

Sparring::Sparring(Session& session, model::Run run) : session_(session), task_(session.workers) {
  begin(std::move(run));
}

bool Sparring::is_over() const {
  return game().position().is_over() ||
         (run_.kind == model::Run::Kind::Slip && game().length() > std::ssize(run_.moves));
}

void Sparring::begin(model::Run run) {
  run_ = std::move(run);
  seed_ = session_.profile.take_seed();
  restart();
}

void Sparring::restart() {
  task_.cancel();
  record_ = {parse_game(run_.moves), {.names = {"You", "Perfect"}}};
  slips_ = hints_ = hints_here_ = 0;
  is_aided_here_ = is_busy_ = is_first_triumph_ = false;
  slip_.reset();
}

std::optional<model::Run> Sparring::next_run() {
  const model::Road road = road_of(session_.profile);
  if (run_.kind == model::Run::Kind::Whole) return run_;
  if (run_.kind == model::Run::Kind::Stage)
    return road.next_from(run_.stage, session_.profile.take_seed());
  const std::vector<model::Card> due = road.due();
  if (due.empty()) return std::nullopt;
  return model::Run{model::Run::Kind::Slip, due.front().moves};
}

void Sparring::start(std::function<Step(const Game&, const std::stop_token&)> search) {
  is_busy_ = true;
  task_.start([find = std::move(search), now = game()](
                  const std::stop_token& stop, const auto& publish) { publish(find(now, stop)); });
}

void Sparring::attempt(Move move) {
  if (!takes_move()) return;
  if (const auto objection = game().position().objection(move)) throw IllegalMove(*objection);
  start([this, move](const Game& now, const std::stop_token& stop) {
    const std::optional<model::Slip> found = trainer_.judge(now, move, stop);
    return found ? Step(*found) : Step(move);
  });
}

void Sparring::ask_for_hint() {
  if (!takes_move()) return;
  start([this](const Game& now, const std::stop_token& stop) { return trainer_.plan(now, stop); });
}

void Sparring::start_reply() {
  const model::Road road = road_of(session_.profile);
  const std::uint64_t seed = seed_ + static_cast<std::uint64_t>(game().length());
  start([this, seed, first = road.first_reply(run_.first_reply, seed),
         familiar = road.familiar_replies(game())](const Game& now, const std::stop_token& stop) {
    return now.length() == 1 ? first : trainer_.defend(now, familiar, seed, stop);
  });
}

void Sparring::keep(const std::optional<model::Note>& note) {
  if (note) session_.profile.progress.add(note->id, note->outdated);
}

void Sparring::play_own(Move move) {
  const model::Road road = road_of(session_.profile);
  keep(road.after_recall(game(), !is_aided_here_));
  record_.game.play(move);
  hints_here_ = 0;
  is_aided_here_ = false;
  const bool is_whole = run_.kind == model::Run::Kind::Whole;
  if (is_whole && is_clean()) keep(road.after_reaching(game()));
  if (!is_over()) return start_reply();
  if (!is_clean() || run_.kind == model::Run::Kind::Slip) return;
  // A stage's game counts once, however often it is played again.
  if (!is_whole &&
      model::board_key(run_.moves) != model::board_key(road.stage(run_.stage, 0).moves))
    return;
  is_first_triumph_ = is_whole && !road.has_beaten_any();
  keep(road.after_clean_win(run_, game()));
}

std::optional<Sparring::Step> Sparring::update(bool held) {
  const bool is_reply = game().position().to_move() == Player::Second;
  std::optional<Step> step = is_reply && held ? std::nullopt : task_.take();
  if (!step) return step;
  is_busy_ = false;
  slip_.reset();
  if (const Move* move = std::get_if<Move>(&*step)) {
    is_reply ? record_.game.play(*move) : play_own(*move);
    return step;
  }
  is_aided_here_ = true;
  if (const auto* found = std::get_if<model::Slip>(&*step)) {
    slip_ = *found;
    ++slips_;
    keep(road_of(session_.profile).after_slip(game()));
  } else if (hints_here_++ == 0) {
    ++hints_;
  }
  return step;
}

}  // namespace connect4::play
