#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "connect4/chances.hpp"
#include "model/training/appraisal.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/reason_words.hpp"

namespace connect4::cli {
namespace {

text::Json prospect_json(const Prospect& prospect) {
  static constexpr std::array standings = {"loss", "draw", "win"};
  return text::Json::object()
      .add("outcome", standings.at(static_cast<std::size_t>(prospect.standing)))
      .add("exact", prospect.exact)
      .add("in", prospect.exact && prospect.standing != Standing::Draw
                     ? std::optional(prospect.moves)
                     : std::nullopt);
}

/// What a review says of a game between two players of one rating.
struct Report {
  Report(const Game& game, Review review, Rating rating, bool exact)
      : appraisal(game, std::move(review), model::Ratings(rating)), is_exact(exact) {
    if (const std::optional<Player> won = winner(game.position().outcome()))
      turning = appraisal.turning_point(opponent(*won));
  }

  Verdict verdict(std::size_t at) const {
    return is_exact ? appraisal.review()[at].verdict : appraisal.grade(at);
  }

  /// What the move leads to with perfect play, and why the verdict may be another.
  std::string words(std::size_t at) const {
    const bool is_excused = !is_exact && verdict(at) == Verdict::Good;
    return ui::reviewed_words(appraisal.review()[at]) +
           (is_excused ? " At this level it costs little." : "");
  }

  std::string accuracy(Player player) const {
    const Review& review = appraisal.review();
    return ui::accuracy_words(
        review, is_exact ? connect4::accuracy(review, player) : appraisal.accuracy(player));
  }

  model::Appraisal appraisal;
  bool is_exact;
  std::optional<std::size_t> turning;
};

text::Json reason_json(Coach& coach, const Game& before, const ReviewedMove& reviewed,
                       Rating rating) {
  Reason reason = *coach.explain(before, reviewed.move, reviewed.analysis);
  if (!is_usable(reason, rating)) {
    // With nothing near to say, the line still shows what comes of it.
    const Reason plain =
        plain_reason(before.position(), reviewed.analysis.front().move, {.line = {reviewed.move}});
    reason = plain.idea != Idea::None ? plain : Reason{.line = reason.line};
  }
  const std::string words =
      reason.idea == Idea::None
          ? "It is fine for now: nothing comes of it soon."
          : ui::reason_words(before.position(), reviewed.move, reason, {"First", "Second"});
  std::vector<std::vector<int>> cells;
  cells.reserve(reason.cells.size());
  for (const Cell cell : reason.cells) cells.push_back({cell.column + 1, cell.row + 1});
  return text::Json::object()
      .add("reason", words)
      .add("cells", cells)
      .add("line", to_string(reason.line));
}

void print_review_json(Coach& coach, const Reading& reading, const Report& report) {
  Game before(reading.game.rules());
  for (const ReviewedMove& reviewed : report.appraisal.review()) {
    const std::size_t at = before.moves().size();
    text::Json json = text::Json::object();
    json.add("number", before.length() + 1)
        .add("player", player_text(reviewed.player))
        .add("move", to_string(reviewed.move))
        .add("verdict", ui::verdict_word(report.verdict(at)))
        .merge(prospect_json(prospect_of(reviewed.move, reviewed.analysis)))
        .add("best", to_string(reviewed.verdict == Verdict::Best ? reviewed.move
                                                                 : reviewed.analysis.front().move))
        .add("words", report.words(at))
        .add("chance", report.appraisal.chances(at).played);
    if (report.turning == at) json.add("turning", true);
    if (model::is_error(report.verdict(at)))
      json.merge(reason_json(coach, before, reviewed, report.appraisal.ratings().reader()));
    if (reading.is_order_invented()) json.add("invented", true);
    print(json.line());
    before.play(reviewed.move);
  }
}

void print_review_lines(const Report& report, bool with_chances) {
  const Review& review = report.appraisal.review();
  for (std::size_t at = 0; at < review.size(); ++at) {
    std::string line = std::to_string(at + 1) + " " + to_string(review[at].move) + " " +
                       ui::verdict_word(report.verdict(at)) + " " + report.words(at);
    if (with_chances) {
      line += " Chance " + std::to_string(report.appraisal.chances(at).played) + "%.";
      if (report.turning == at) line += " The turning point.";
    }
    print(line + "\n");
  }
}

}  // namespace

int run_review(const Arguments& arguments) {
  arguments.expect_operands(arguments.has("file") ? 0 : 1, 1);
  constexpr int usual_rating = 1200;
  const Rating rating{
      arguments.number("rating", lowest_rating.value, highest_rating.value).value_or(usual_rating)};
  const Reading reading = read_one(arguments, arguments.operand(), arguments.rules());
  const Game& game = reading.game;
  // Standard output holds a line a move and nothing else.
  if (reading.is_order_invented())
    complain("a board does not say how it was played, so this order of moves is invented: " +
             to_string(game));
  Coach coach;
  ProgressLine progress;
  Review review = *coach.review(game, {}, [&](int done) {
    progress.show("Reviewing: " + std::to_string(done) + " of " + std::to_string(game.length()));
  });
  progress.erase();
  const Report report(game, std::move(review), rating, arguments.has("exact"));
  if (arguments.has("json")) {
    print_review_json(coach, reading, report);
  } else {
    print_review_lines(report, arguments.has("rating"));
  }
  if (isatty(STDERR_FILENO) != 0) {
    os::write_all(STDERR_FILENO, "Accuracy: first " + report.accuracy(Player::First) + ", second " +
                                     report.accuracy(Player::Second) + ".\n");
  }
  return exit_success;
}

}  // namespace connect4::cli
