// games and stats: what the saved games say.
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "store/game_store.hpp"
#include "store/values.hpp"
#include "text/csv.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::cli {
namespace {

std::optional<std::string> ending_name(Ending ending) {
  switch (ending) {
    case Ending::None: break;
    case Ending::Line: return "line";
    case Ending::DiscsKept: return "discs kept";
    case Ending::FullBoard: return "full board";
    case Ending::DrawTaken: return "draw taken";
    case Ending::Repetition: return "repetition";
    case Ending::MoveLimit: return "move limit";
    case Ending::Resignation: return "resignation";
    case Ending::OutOfTime: return "time";
    case Ending::Agreement: return "agreement";
    case Ending::Forfeit: return "forfeit";
    case Ending::Aborted: return "aborted";
  }
  return std::nullopt;
}

std::string opponent_name(const model::Lineup& lineup) {
  if (lineup.bot() != nullptr) return "bot";
  if (lineup.link() != nullptr) return "friend";
  if (std::holds_alternative<model::Program>(lineup.opponent)) return "program";
  return std::holds_alternative<model::Member>(lineup.opponent) ? "member" : "hotseat";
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
    fields.push_back(ending_name(game.ending).value_or(""));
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
      .add("ending", ending_name(game.ending))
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
