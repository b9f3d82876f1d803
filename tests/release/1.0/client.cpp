// A user's program, written against the first release: it calls all that the library exported then,
// and prints the results. It must never be edited to suit a later library.
#include <connect4/bot.hpp>
#include <connect4/coach.hpp>
#include <connect4/notation.hpp>
#include <connect4/solver.hpp>
#include <utility>

#include "../say.hpp"

namespace client {

void layouts() {
  say("sizes", sizeof(Rules), sizeof(Variant), sizeof(Position), sizeof(Game), sizeof(Effect),
      sizeof(Supply), sizeof(Move), sizeof(Choice), sizeof(Bot), sizeof(Solver),
      sizeof(SolverOptions), sizeof(SolveLimits), sizeof(SolveProgress), sizeof(Coach),
      sizeof(Prospect), sizeof(Hint), sizeof(ReviewedMove), sizeof(IllegalMove), sizeof(BadGame));
  say("last enumerators", MoveKind::TakeDraw, Outcome::Draw, Ending::Resignation, Level::Perfect,
      Effect::Kind::Removed, IllegalMove::Reason::AgainstRules, Standing::Win, Verdict::Blunder,
      Hint::Reason::Prospect, Numbering::FromZero);
}

void describe(const Position& position) {
  say(position.to_move(), position.outcome(), position.ending(), position.in_setup(),
      position.at({3, 0}), position.height(3), position.winning_cells(), position.legal_moves());
  const Supply supply = position.supply(Player::First);
  say(supply.discs_left, supply.kept, supply.kept_goal, supply.specials, position.instruction());
}

void play_variant(const Variant& variant) {
  const Rules rules(variant.name);
  say(rules.variant().name, variant.title, variant.size.width, variant.connect, variant.resizable,
      variant.move_kinds, rules.allows(MoveKind::Pop), is_solvable(rules), perft(Game(rules), 3));
  Game game(rules);
  game.finish_setup(5);
  Bot bot(Level::Medium);
  while (!game.position().is_over() && game.length() < 70) {
    const Move move = bot.choose(game, 7)->move;
    for (const Effect& effect : game.position().effects(move))
      say(effect.kind, effect.cell, effect.owner);
    game.play(move);
  }
  say(to_string(game), parse_game(to_string(game.moves()), rules).position() == game.position());
  describe(game.position());
  describe(game.position_after(4));
}

void history() {
  Game game = parse_game("3342", Rules("classic", Size{8, 7}, 5), Numbering::FromZero);
  say(game.undo());
  say(game.moves(), game.undone_moves());
  say(game.redo());
  game.resign(Player::First);
  describe(game.position());
  describe(Position().after(drop(3)));
  say(parse_move("p4"), parse_move("?"));
}

void errors() {
  try {
    parse_game("1111111");
  } catch (const BadGame& error) {
    say("BadGame", error.move_number(), error.what());
  }
  try {
    Game().play(drop(9));
  } catch (const IllegalMove& error) {
    say("IllegalMove", error.reason(), error.what());
  }
  try {
    say(Rules("classic", Size{11, 3}).width());
  } catch (const BadRules&) {
    say("BadRules");
  }
  try {
    Game().position_after(1);
  } catch (const Error&) {
    say("Error", Position().objection(pop(0))->reason());
  }
}

void bots() {
  const Game game = parse_game("754561567642225465617713");
  Bot bot(Level::Easy);
  for (const Level level : levels) {
    Bot made(level);
    bot = Bot(std::move(made));
    const Choice choice = *bot.choose(game, 3);
    say(to_string(bot.level()), parse_level(to_string(level)), choice.move);
  }
  std::stop_source stop;
  stop.request_stop();
  say(Bot(Level::Expert).choose(Game(), 1, stop.get_token()).has_value());
}

void solver() {
  Solver made(Rules(), {.threads = 2, .table_megabytes = 9, .use_book = false});
  Solver solver(std::move(made));
  const Position position = parse_game("754561567642225465617713").position();
  say(solver.score(position), solver.sign(position), solver.column_scores(position),
      solver.column_signs(position), solver.table_megabytes(), moves_to_end(position, 3));
  say(solver.score(Position(), {.nodes = 1000}));
  say(solver.nodes() > 0);
  solver = Solver();
  say(solver.column_scores(Position()));
}

void coach() {
  Coach made;
  Coach coach(std::move(made));
  coach = Coach();
  const Game game = parse_game("4455");
  const Analysis analysis = *coach.analyse(game, {}, [](const Analysis&) {});
  for (const auto& [move, prospect] : analysis) {
    say(move, prospect.standing, prospect.exact, prospect.moves, prospect.lean,
        verdict_on(move, analysis), is_better(prospect, prospect_of(drop(0), analysis)));
  }
  const Hint hint = hint_for(game.position(), analysis);
  say(hint.best.move, hint.reason, threats(parse_game("44556").position(), Player::First));
  int done = 0;
  const Review review = *coach.review(parse_game("4453"), {}, [&done](int moves) { done = moves; });
  for (const ReviewedMove& move : review)
    say(move.player, move.move, move.verdict, move.analysis.size());
  say(done, accuracy(review, Player::First), deciding_move(review));
}

}  // namespace client

int main() try {
  client::layouts();
  for (const connect4::Variant* variant : connect4::variants().first(5))
    client::play_variant(*variant);
  client::history();
  client::errors();
  client::bots();
  client::solver();
  client::coach();
  std::puts("the end");
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
