#include "play/sparring.hpp"

#include <utility>

#include "connect4/notation.hpp"

namespace connect4::play {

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
