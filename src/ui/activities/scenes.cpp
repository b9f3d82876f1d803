// The picture of a game, and the coach's marks on it.
#include <algorithm>

#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string short_supply(const Supply& supply) {
  if (supply.kept_goal > 0)
    return std::to_string(supply.kept) + "/" + std::to_string(supply.kept_goal);
  return supply.specials.empty() ? "" : text::counted(std::ssize(supply.specials), "special");
}

/// "4", "pop 4", "keep 4", "anvil 4".
std::string logged_move(const Position& before, Move move) {
  std::string column = std::to_string(move.column + 1);
  switch (move.kind) {
    case MoveKind::Drop: return column;
    case MoveKind::TakeDraw: return "draw";
    case MoveKind::Pop: return (keeps_disc(before, move) ? "keep " : "pop ") + column;
    default: return disc_name(move.kind) + " " + column;
  }
}

std::optional<Seat> colour_to_cheer(std::optional<Seat> winner, const model::Lineup& lineup) {
  if (!winner || lineup.own_seat().value_or(*winner) != winner) return std::nullopt;
  return lineup.colour_of(*winner);
}

/// A clock of one's own is on show already.
std::string handicap_note(const model::Lineup& lineup, Seat seat) {
  const bool is_ahead = lineup.terms.head_start != model::HeadStart::None && lineup.starter == seat;
  return join_filled(
      {is_ahead ? "head start" : "", lineup.marked[index(seat)] ? "sees threats" : ""}, ", ");
}

/// The match takes the band, and its last game becomes one of the facts.
void tell_of_match(EndCard& card, const model::Record& record) {
  const model::Lineup& lineup = record.lineup;
  const std::optional<Seat> leader = record.series().leader();
  card.facts = {match_words(record),
                "Last game: " + card.result + " " + ending_words(record.game.position())};
  card.result = match_headline(record);
  card.winner = colour_to_cheer(leader, lineup);
  card.is_match_won = leader.has_value();
  card.has_cup = card.winner.has_value();
}

EndCard end_card_of(const play::Table& table) {
  const model::Record& record = table.match().record();
  const model::Lineup& lineup = record.lineup;
  const Position position = record.game.position();
  EndCard card{.result = headline_words(position, lineup),
               .winner = colour_to_cheer(lineup.winning_seat(position.outcome()), lineup),
               .facts = {ending_words(position), match_words(record), lead_words(record)}};
  if (lineup.terms.best_of > 1 && record.series().is_decided()) tell_of_match(card, record);
  // A tournament has a cup of its own to come.
  card.has_cup = card.has_cup && table.opponent().tournament() == nullptr;
  if (table.report()) card.facts.push_back(report_words(*table.report(), lineup));
  if (const auto seat = table.outmatched())
    card.facts.push_back(outmatched_words(lineup.name(*seat)));
  const model::Tournament* tournament = table.opponent().tournament();
  if (tournament != nullptr)
    card.facts.push_back(tournament->is_over() ? "That was the last game."
                                               : sequel_words(*tournament));
  std::erase(card.facts, "");
  return card;
}

Scene scene_after(const model::Record& record, int count) {
  const Game& game = record.game;
  const model::Lineup& lineup = record.lineup;
  const Position position = game.position_after(count);
  Scene scene{
      .board = view_of(game, count, lineup),
      .title = "Connect Four",
      .subtitle =
          rules_words(game.rules()) + (lineup.is_series() ? ", " + game_number_words(lineup) : ""),
      .headline = headline_words(position, lineup),
      .message = ending_words(position),
      .detail = count == 0 ? start_words(game.rules()) : turn_words(record, count),
  };
  for (int done = 0; done < count; ++done) {
    const Position before = game.position_after(done);
    scene.moves.push_back(
        {done + 1, lineup.colour_of(before.to_move()), logged_move(before, game.moves()[done])});
  }
  const model::Score score = position.is_over() ? record.score() : lineup.earlier;
  for (const Seat seat : model::seats) {
    Supply supply = position.supply(lineup.player_in(seat));
    // What was left unplayed no longer matters, and the end card needs the rows. Where discs are
    // only dropped, nobody runs out of them.
    if ((position.is_over() && supply.kept_goal == 0) ||
        game.rules().variant().move_kinds.size() == 1)
      supply = {};
    scene.players[index(lineup.colour_of(seat))] = {
        .name = lineup.name(seat),
        .score = std::to_string(score.wins[index(seat)]),
        .supply = supply_words(supply),
        .short_supply = short_supply(supply),
        .to_move = !position.is_over() && position.to_move() == lineup.player_in(seat),
    };
  }
  return scene;
}

ColumnLabel label_of(const Position& position, const Assessment& assessment) {
  const Prospect& prospect = assessment.prospect;
  if (!prospect.exact) {
    const std::string chance = estimate_words(position, assessment);
    return {"", chance, chance, Tone::Faint};
  }
  // Not D, which is on one of Power Up's discs.
  if (prospect.standing == Standing::Draw) return {"", "draw", "=", Tone::Neutral};
  const std::string moves = std::to_string(prospect.moves);
  if (prospect.standing == Standing::Win) return {"win", moves, "W" + moves, Tone::Good};
  return {"loss", moves, "L" + moves, Tone::Bad};
}

}  // namespace

Scene scene_of(const model::Record& record) {
  return scene_after(record, record.game.length());
}

Scene scene_of(const play::Table& table) {
  const play::Match& match = table.match();
  const model::Lineup& lineup = match.lineup();
  Scene scene = scene_after(match.record(), table.is_paused() ? 0 : match.game().length());
  scene.headline = status_words(table);
  if (const model::Tournament* tournament = table.opponent().tournament())
    scene.title = match.is_over() ? format_words(tournament->format()) : stage_words(*tournament);
  for (const Seat seat : model::seats) {
    PlayerCard& card = scene.players[index(lineup.colour_of(seat))];
    if (lineup.terms.is_timed(seat)) card.clock = clock_face(match.time_left(seat));
    if (!match.is_over())
      card.supply = join_filled({card.supply, handicap_note(lineup, seat)}, ", ");
    card.is_short_of_time = match.is_short_of_time(seat) && card.to_move;
    if (table.is_paused()) card = {.name = card.name, .score = card.score, .clock = card.clock};
  }
  if (match.is_over()) {
    scene.ending = end_card_of(table);
    // A game against someone else may end while the player looks away.
    if (table.opponent().acts_unseen()) scene.ending->last_turn = scene.detail;
    scene.headline = scene.message = scene.detail = "";
  } else if (const Seat mover = match.seat_to_move(); match.is_short_of_time(mover)) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(match.time_left(mover));
    scene.board.countdown = std::to_string(std::max<long long>(left.count(), 0)) + "s";
  }
  return scene;
}

MoveTable table_of(Position position, int before, std::span<const Move> moves,
                   const model::Lineup& lineup) {
  MoveTable table;
  for (const Move move : moves) {
    table.entries.push_back({++before, lineup.colour_of(position.to_move()), to_string(move)});
    position = position.after(move);
  }
  return table;
}

// The coach's marks on a board.

void mark_threats(BoardView& view, const Position& position, const model::Lineup& lineup) {
  for (const Seat seat : model::seats) {
    for (const Cell cell : threats(position, lineup.player_in(seat))) {
      view.at(cell).wins_for[index(lineup.colour_of(seat))] = true;
      if (is_one_above_next(position, cell)) view.at({cell.column, cell.row - 1}).gives_away = true;
    }
  }
}

void mark_reason(BoardView& view, const Reason& reason, const model::Lineup& lineup) {
  const Seat owner = lineup.colour_of(reason.owner);
  const std::size_t last = reason.cells.size() - 1;
  for (std::size_t at = 0; at < reason.cells.size(); ++at) {
    char& pointer = view.at(reason.cells[at]).pointer;
    const bool is_in_line = view.at(reason.cells[at]).ghost && pointer >= '1' && pointer <= '9';
    if (is_in_line) continue;
    pointer = mark_of(reason.idea == Idea::Undercut && at == last ? other(owner) : owner);
    if (reason.idea == Idea::Centre || reason.idea == Idea::Room || reason.idea == Idea::Guard)
      pointer = '+';
    if (reason.idea == Idea::ForcingMoves && at < last)
      pointer = static_cast<char>('0' + (at + 1) % 10);
  }
}

std::size_t moves_to_draw(const Reason& reason) {
  constexpr int most = 9;
  if (reason.line.size() <= most) return reason.line.size();
  if (reason.idea == Idea::ForcingMoves) return most;
  // Of a distant idea, or none, the first replies are all that is spoken of.
  return reason.idea != Idea::None && reason.moment <= most ? std::max(reason.moment, 2) : 4;
}

void mark_line(BoardView& view, Position position, const Reason& reason,
               const model::Lineup& lineup) {
  const std::span<const Move> line = std::span(reason.line).first(moves_to_draw(reason));
  // A pop or a special disc moves others, which ghosts cannot show.
  const bool is_drawn = std::ranges::count(line, MoveKind::Drop, &Move::kind) == std::ssize(line);
  // The forced blocks would have numbers of their own.
  if (!is_drawn || reason.idea != Idea::ForcingMoves) mark_reason(view, reason, lineup);
  if (!is_drawn) return;
  for (char number = '1'; const Move move : line) {
    Slot& slot = view.at({move.column, position.height(move.column)});
    if (!slot.disc) {
      slot.ghost = lineup.colour_of(position.to_move());
      slot.pointer = number++;
    }
    position = position.after(move);
  }
}

void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen) {
  mark_threats(scene.board, position, lineup);
  for (int column = 0; column < position.rules().width(); ++column) {
    const Move move{chosen.kind, column};
    const auto known = std::ranges::find(analysis, move, &Assessment::move);
    const std::string waiting = position.is_legal(move) ? "..." : "";
    scene.board.labels.push_back(known != analysis.end()
                                     ? label_of(position, *known)
                                     : ColumnLabel{"", waiting, waiting, Tone::Faint});
  }
  std::vector<std::string> verdicts;
  for (const Assessment& known : analysis) {
    const bool is_pop_here = known.move == pop(chosen.column);
    if (known.move == chosen || is_pop_here) verdicts.push_back(analysis_words(position, known));
  }
  scene.detail = sentences(verdicts);
}

}  // namespace connect4::ui
