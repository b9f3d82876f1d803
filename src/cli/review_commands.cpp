// What can be said of games that have been played: review, games and stats.
#include <unistd.h>

#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "connect4/chances.hpp"
#include "model/training/training.hpp"
#include "store/stores.hpp"
#include "store/values.hpp"
#include "text/formats.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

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

  std::optional<int> accuracy(Player player) const {
    return is_exact ? connect4::accuracy(appraisal.review(), player) : appraisal.accuracy(player);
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
          ? "It " +
                ui::aim_words(before.position(), {.line = {reviewed.move}}, {"First", "Second"}) +
                "."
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
        .merge(Reply(reading).json)
        .add("words", report.words(at))
        .add("chance", report.appraisal.chances(at).played);
    if (report.turning == at) json.add("turning", true);
    if (model::is_error(report.verdict(at)))
      json.merge(reason_json(coach, before, reviewed, report.appraisal.ratings().reader()));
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

/// For a person, and apart from standard output, which holds a line a move and nothing else.
void tell_accuracy(const Report& report) {
  if (isatty(STDERR_FILENO) == 0) return;
  const auto words = [&report](Player player) {
    return ui::accuracy_words(report.appraisal.review(), report.accuracy(player));
  };
  os::write_all(STDERR_FILENO, "Accuracy: first " + words(Player::First) + ", second " +
                                   words(Player::Second) + ".\n");
}

Reply table_cells(const Reading& reading, const Report& report) {
  const auto cell = [](auto number) { return number ? std::to_string(*number) : ""; };
  Reply reply(reading);
  reply.cells = {cell(report.accuracy(Player::First)), cell(report.accuracy(Player::Second)),
                 report.turning ? std::to_string(*report.turning + 1) : ""};
  return reply;
}

// What the saved games say.

std::string opponent_name(const model::Lineup& lineup) {
  if (lineup.bot() != nullptr) return "bot";
  if (lineup.link() != nullptr) return "friend";
  if (std::holds_alternative<model::Program>(lineup.opponent)) return "program";
  return lineup.member() != nullptr ? "member" : "hotseat";
}

std::string player_name(const model::Summary& game, Player player) {
  return game.lineup.name(game.lineup.seat_of(player));
}

std::string game_line(const model::Summary& game) {
  const Rules& rules = game.rules;
  std::vector<std::string> fields = {game.id,
                                     std::string(rules.variant().name),
                                     store::size_text(rules.size()),
                                     status_text(game.outcome, game.to_move),
                                     game.moves,
                                     std::to_string(rules.connect()),
                                     text::table_cell(player_name(game, Player::First)),
                                     text::table_cell(player_name(game, Player::Second)),
                                     store::timestamp_text(game.saved)};
  // Scripts count on nine fields for every game that the first release could have saved.
  if (model::is_off_the_board(game.ending) && game.ending != Ending::Resignation)
    fields.push_back(store::ending_text(game.ending));
  return text::join(fields, "\t") + "\n";
}

text::Json game_json(const model::Summary& game) {
  const model::Lineup& lineup = game.lineup;
  const auto own = lineup.own_seat();
  return text::Json::object()
      .add("id", game.id)
      .add("game", game.moves)
      .merge(rules_json(game.rules))
      .add("status", status_text(game.outcome, game.to_move))
      .add("ending",
           game.ending != Ending::None ? text::Json(store::ending_text(game.ending)) : text::Json())
      .add("first", player_name(game, Player::First))
      .add("second", player_name(game, Player::Second))
      .add("you", own ? text::Json(player_text(lineup.player_in(*own))) : text::Json())
      .add("opponent", opponent_name(lineup))
      .add("level",
           lineup.bot() != nullptr ? text::Json(store::computer_text(*lineup.bot())) : text::Json())
      .add("clock",
           lineup.terms.clock ? text::Json(store::clock_text(lineup.terms.clock)) : text::Json())
      .add("helped", lineup.helped)
      .add("time", store::timestamp_text(game.saved));
}

text::Json score_json(const model::Score& score) {
  return text::Json::object()
      .add("wins", score.wins[0])
      .add("draws", score.draws)
      .add("losses", score.wins[1]);
}

void print_stats_json(const model::Stats& stats) {
  const auto of_type = [](const char* type) { return text::Json::object().add("type", type); };
  for (const model::VariantRating& standing : stats.standings()) {
    print(of_type("rating")
              .add("variant", standing.variant->name)
              .add("rating", standing.rating().value)
              .add("provisional", standing.is_provisional())
              .merge(score_json(standing.score))
              .add("streak", standing.streak)
              .add("best_streak", standing.best_streak)
              .add("history", standing.history)
              .line());
  }
  for (const model::BotRecord& record : stats.bot_records())
    print(of_type("bot")
              .add("level", record.opponent)
              .merge(score_json(record.unaided))
              .add("helped", score_json(record.helped))
              .line());
  for (const model::HeadToHead& pair : stats.head_to_heads())
    print(of_type("pair")
              .add("name", pair.names[0])
              .add("opponent", pair.names[1])
              .merge(score_json(pair.score))
              .line());
}

std::vector<model::Summary> saved_games(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  store::Disk disk;
  std::vector<model::Summary> games =
      store::GameStore(os::Folders::from_environment().state, disk).list();
  for (const std::string& warning : disk.warnings.all()) complain(warning);
  return games;
}

void print_habits(const Arguments& arguments) {
  model::Findings findings;
  const model::Habits habits = model::habits_in(saved_games(arguments), findings, {});
  if (!arguments.has("json")) return print(text::join(ui::habit_lines(habits), "\n") + "\n");
  for (const auto& [habit, games, trend] : habits.counts) {
    print(text::Json::object()
              .add("type", "habit")
              .add("habit", facts_of(habit).name)
              .add("games", games)
              .add("trend", trend == model::Trend::Unknown ? text::Json()
                                                           : text::Json(ui::trend_word(trend)))
              .line());
  }
}

}  // namespace

int run_review(const Arguments& arguments) {
  const bool has_games = !arguments.operands.empty() || arguments.has_any({"file", "column"});
  if (!has_games && isatty(STDIN_FILENO) != 0) throw UsageError("review needs GAME");
  constexpr int usual_rating = 1200;
  const Rating rating{
      arguments.number("rating", lowest_rating.value, highest_rating.value).value_or(usual_rating)};
  Batch batch(arguments, {"first_accuracy", "second_accuracy", "turning"}, Pace::Document);
  bool has_printed = false;
  const int status = batch.answer_each([&](const Request& request, const Reading& reading) {
    const Game& game = reading.game;
    if (reading.is_order_invented())
      complain(request.place +
               ": a board does not say how it was played, so this order of moves is invented: " +
               to_string(game));
    // A new coach, so that a game's review does not depend on the games before it.
    Coach coach;
    ProgressLine progress;
    Review review = *coach.review(game, {}, [&](int done) {
      progress.show("Reviewing: " + std::to_string(done) + " of " + std::to_string(game.length()));
    });
    progress.erase();
    const Report report(game, std::move(review), rating, arguments.has("exact"));
    if (batch.writes_table()) return batch.deliver(request, table_cells(reading, report));
    if (reading.doubt != Doubt::None) complain(request.place + ": " + warning_on(reading));
    if (game.length() == 0) return;
    if (std::exchange(has_printed, true) && !arguments.has("json")) print("\n");
    arguments.has("json") ? print_review_json(coach, reading, report)
                          : print_review_lines(report, arguments.has("rating"));
    tell_accuracy(report);
  });
  if (batch.is_empty() && !has_games) throw UsageError("review needs GAME");
  return status;
}

int run_games(const Arguments& arguments) {
  for (const model::Summary& game : saved_games(arguments))
    print(arguments.has("json") ? game_json(game).line() : game_line(game));
  return exit_success;
}

int run_stats(const Arguments& arguments) {
  if (arguments.has("habits")) {
    print_habits(arguments);
    return exit_success;
  }
  constexpr int graph_width = 72;
  const model::Stats stats(saved_games(arguments));
  arguments.has("json") ? print_stats_json(stats)
                        : print(text::join(ui::stats_lines(stats, graph_width), "\n") + "\n");
  return exit_success;
}

}  // namespace connect4::cli
