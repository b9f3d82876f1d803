#include "play/demonstration.hpp"

#include "connect4/chances.hpp"
#include "model/training/appraisal.hpp"

namespace connect4::play {
namespace {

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

}  // namespace

LineRequest question_about(const model::Record& record, int number, bool may_tell) {
  LineRequest question{record, record.game.moves()[static_cast<std::size_t>(number - 1)], may_tell};
  while (question.record.game.length() >= number) question.record.game.undo();
  return question;
}

Demonstration::Demonstration(Session& session, LineRequest question)
    : start_(question.record.game.length()),
      cursor_(question.record, start_),
      rating_(session.profile.coached_rating(question.record.game.rules())),
      task_(session.workers) {
  task_.start([asked = std::move(question), own = rating_](const std::stop_token& stop,
                                                           const auto& publish) {
    if (std::optional<Reason> reason = answer_to(asked, own, stop)) publish(std::move(*reason));
  });
}

bool Demonstration::tells_reason() const {
  if (!reason_ || reason_->idea == Idea::None) return false;
  Reason rest = *reason_;
  rest.line.erase(rest.line.begin(), rest.line.begin() + cursor_.shown());
  rest.moment -= cursor_.shown();
  return is_usable(rest, rating_);
}

bool Demonstration::update() {
  std::optional<Reason> found = task_.take();
  if (!found) return false;
  reason_ = std::move(found);
  model::Record played = cursor_.whole();
  for (const Move move : reason_->line) played.game.play(move);
  cursor_ = model::Cursor(played, start_);
  return true;
}

}  // namespace connect4::play
