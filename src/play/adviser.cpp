#include "play/adviser.hpp"

#include <algorithm>

#include "model/training/training.hpp"

namespace connect4::play {
namespace {

Nudge nudge_for(const Hint& hint, const Analysis& analysis) {
  if (hint.reason == Hint::Reason::WinsNow) return Nudge::WinNow;
  if (hint.reason == Hint::Reason::Blocks) return Nudge::Block;
  if (model::ends_soon(hint.best.prospect, Standing::Win)) return Nudge::ForcedWin;
  const auto losing_in = [&](int least, int most) {
    return std::ranges::count_if(analysis, [&](const Assessment& one) {
      return model::ends_soon(one.prospect, Standing::Loss) && one.prospect.moves >= least &&
             one.prospect.moves <= most;
    });
  };
  const auto at_once = losing_in(1, 1);
  if (losing_in(2, 4) > at_once) return Nudge::Trap;
  if (at_once == 0) return Nudge::Room;
  // With pops and special discs, a threat is not always a slot to be blocked.
  return 2 * at_once > std::ssize(analysis) ? Nudge::Block : Nudge::SlotAbove;
}

}  // namespace

std::jthread Workers::start(std::function<void(const std::stop_token&)> work) {
  return std::jthread([this, job = std::move(work)](const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!has_room_.wait(lock, stop, [this] { return free_ > 0; })) return;
    --free_;
    lock.unlock();
    job(stop);
    lock.lock();
    ++free_;
    has_room_.notify_all();
  });
}

void Adviser::study(const Game& game) {
  if (game_) return;
  game_ = game;
  analysing_.start([this, game](const std::stop_token& stop, const auto& publish) {
    const auto publish_part = [&publish](const Analysis& part) { publish({part, false}); };
    if (auto whole = coach_.analyse(game, stop, publish_part)) publish({std::move(*whole), true});
  });
}

void Adviser::know(const Game& game, const Analysis& analysis) {
  forget();
  game_ = game;
  findings_ = {analysis, true};
}

void Adviser::forget() {
  analysing_.cancel();
  explaining_.cancel();
  game_.reset();
  findings_ = {};
  asked_.reset();
  has_nudged_ = false;
}

void Adviser::update() {
  if (auto newer = analysing_.take()) findings_ = std::move(*newer);
}

std::optional<Advice> Adviser::advice() {
  if (!is_done()) return std::nullopt;
  const Hint hint = hint_for(game_->position(), analysis());
  if (manner_.nudges_first && !std::exchange(has_nudged_, true))
    return Advice{.hint = hint, .nudge = nudge_for(hint, analysis())};
  const std::optional<Reason> why = reason(hint.best.move, &Coach::explain);
  if (!why) return std::nullopt;
  if (suits(*why)) return Advice{hint, *why};
  return Advice{hint, plain_reason(game_->position(), hint.best.move), std::nullopt, true};
}

std::optional<Reason> Adviser::refutation(Move move) {
  const std::optional<Reason> why = reason(move, &Coach::follow);
  return !why || suits(*why) ? why : Reason{.owner = why->owner, .line = why->line};
}

bool Adviser::suits(const Reason& reason) const {
  return manner_.suits_rating ? is_usable(reason, profile_.coached_rating(game_->rules()))
                              : reason.idea != Idea::None;
}

// The coach is free, since the analysis is the last thing that its first task does with it.
std::optional<Reason> Adviser::reason(Move move, Ask ask) {
  if (!is_done()) return std::nullopt;
  if (asked_ != std::pair(move, ask)) {
    asked_ = {move, ask};
    reason_.reset();
    explaining_.start([this, move, ask, game = *game_, known = analysis()](
                          const std::stop_token& stop, const auto& publish) {
      if (auto found = (coach_.*ask)(game, move, known, stop)) publish(std::move(*found));
    });
  }
  if (auto found = explaining_.take()) reason_ = std::move(found);
  return reason_;
}

}  // namespace connect4::play
