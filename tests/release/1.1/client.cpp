// A user's program, written against release 1.1: it calls all that the library gained then, and
// prints the results. It must never be edited to suit a later library.
#include <connect4/bot.hpp>
#include <connect4/coach.hpp>
#include <connect4/notation.hpp>
#include <connect4/solver.hpp>
#include <connect4/version.hpp>

#include "../say.hpp"

namespace client {

void new_layouts() {
  say("sizes", sizeof(Rating), sizeof(SearchLimits), sizeof(Reason), sizeof(Reading),
      sizeof(Lookalike), library_version().starts_with("1."));
  say("last enumerators", Ending::Forfeit, Idea::Centre, Proofs::WhereFound, TextForm::EmptyRow,
      Doubt::TenthColumn, Lookalike::Kind::CountsFromZero);
}

void rated_bots() {
  const Game game = parse_game("4453");
  for (const Level level : levels) say(rating_of(level).value);
  for (int rating = lowest_rating.value; rating <= highest_rating.value; rating += 400) {
    Bot bot(Rating{rating});
    say(rating, bot.choose(game, 3)->move, bot.choose_within(game, 3, {.nodes = 500}).move,
        bot.choose_within(game, 3, {.depth = 2}).move);
  }
  say(Bot(Level::Perfect).choose(game, 1)->exact, static_cast<int>(difficulty_of(game)));
  say(to_string(*fair_opening(Rules(), 7)), fair_opening(Rules("pop10"), 7).has_value());
}

void endings() {
  Game game = parse_game("4453");
  game.adjudicate(Outcome::Draw, Ending::Agreement);
  say(game.position().outcome(), game.position().ending());
}

void readings() {
  for (const char* text :
       {"4453", "https://example.org/?pos=44", "7/7/7/7/3y3/1yyrrr1 r 1", "44 1"}) {
    const Reading reading = read_game(text);
    say(form_of(text), reading.game.moves(), reading.doubt, reading.is_order_invented(),
        to_string(reading.doubt).empty());
  }
  try {
    read_game("1,4453");
  } catch (const Lookalike& error) {
    say("Lookalike", error.kind());
  }
  say(other_rules_for("4453p4", Rules())->variant().name);
  const std::vector<Cell> first{{3, 0}, {4, 0}};
  const std::vector<Cell> second{{3, 1}};
  say(game_reaching(first, second).moves());
}

void lines_and_reasons() {
  Solver solver;
  const Position position = parse_game("445362").position();
  say(best_line(solver, position), solver.reaches(position, 18), solver.reaches(position, 19));
  Coach coach(Proofs::WhereFound);
  const Game game = parse_game("12121");
  const Analysis analysis = *coach.analyse(game);
  const Reason reason = *coach.explain(game, drop(6), analysis);
  say(reason.idea, reason.owner, reason.cells, reason.line, reason.moment);
  say(coach.follow(game, drop(6), analysis)->line);
}

}  // namespace client

int main() try {
  client::new_layouts();
  client::rated_bots();
  client::endings();
  client::readings();
  client::lines_and_reasons();
  std::puts("the end");
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
