// A tournament in words.
#include "ui/words/game_words.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace connect4::ui {
namespace {

using model::Format;
using model::Pairing;
using model::Placing;
using model::Tournament;

/// The round that is played from this slot of a bracket.
std::string round_words(int slot) {
  static constexpr std::array rounds = {"final", "semi-final", "quarter-final", "first round"};
  return rounds[static_cast<std::size_t>(model::rounds_from(slot) - 1)];
}

std::string tally_words(const Placing& placing) {
  const model::Score& results = placing.results;
  return points_figures(placing.half_points()) +
         (placing.half_points() == 2 ? " point" : " points") + "; won " +
         std::to_string(results.wins[0]) + ", drew " + std::to_string(results.draws) + ", lost " +
         std::to_string(results.wins[1]);
}

}  // namespace

std::string format_words(Format format) {
  static constexpr std::array titles = {"Round robin", "Knockout", "Winner stays on"};
  return titles[static_cast<std::size_t>(format)];
}

std::string format_guide(Format format) {
  switch (format) {
    case Format::RoundRobin: return "Everyone plays everyone. A win is a point, and a draw a half.";
    case Format::Knockout: return "Lose and you are out. Byes go by lot, and a draw is replayed.";
    case Format::WinnerStays:
      return "The loser joins the queue. After twice round, most points wins.";
  }
  return {};
}

std::string stage_words(const Tournament& tournament) {
  const std::string title = format_words(tournament.format()) + ", ";
  const std::vector<Pairing> open = tournament.to_play();
  if (open.empty()) return title + std::to_string(tournament.entrants().size()) + " people";
  if (tournament.format() == Format::Knockout) return title + round_words(2 * open.front().slot);
  return title + (tournament.best_of() > 1 ? "match " : "game ") +
         std::to_string(tournament.pairings().size() - open.size() + 1) + " of " +
         std::to_string(tournament.length());
}

std::string sides_words(const Tournament& tournament, const Pairing& pairing) {
  return tournament.name(pairing.sides[0]) + " v " + tournament.name(pairing.sides[1]);
}

std::string then_words(const Tournament& tournament) {
  const std::vector<Pairing> open = tournament.to_play();
  if (open.size() > 1) return "Then " + sides_words(tournament, open[1]) + ".";
  const std::optional<model::Entrant> challenger = tournament.next_challenger();
  return challenger ? "Then the winner v " + tournament.name(*challenger) + "." : "";
}

std::string sequel_words(const Tournament& tournament) {
  if (tournament.is_over()) return winners_words(tournament);
  const Pairing due = tournament.to_play().front();
  if (due.score.games() >= std::max(tournament.best_of(), 1))
    return "They play again, and " + tournament.name(due.side(due.next_starter())) + " starts.";
  return due.score.games() > 0 ? "" : "Next: " + sides_words(tournament, due) + ".";
}

std::string winners_words(const Tournament& tournament) {
  const auto name = [&tournament](model::Entrant winner) { return tournament.name(winner); };
  return winners_words(words_for_each(winners_of(tournament), name));
}

std::string winners_words(const std::vector<std::string>& names) {
  if (names.empty()) return {};
  return list_words(names) + (names.size() == 1 ? " wins" : " share") + " the tournament.";
}

std::string tie_break_words(const Tournament& tournament) {
  if (tournament.format() == Format::Knockout || !tournament.is_over()) return {};
  const std::vector<Placing> all = standings_of(tournament);
  const bool is_parted = std::ranges::any_of(all, [&all](const Placing& each) {
    return each.place > 1 && each.half_points() == all.front().half_points();
  });
  return is_parted ? "Level on points: head-to-head decides." : "";
}

std::string points_figures(int half_points) {
  return std::to_string(half_points / 2) + (half_points % 2 == 1 ? ".5" : "");
}

std::string progress_words(const Placing& placing) {
  if (placing.slot == 1) return "winner";
  if (placing.is_out && placing.slot <= 3) return "runner-up";
  return (placing.is_out ? "out in the " : "in the ") + round_words(placing.slot);
}

std::string final_words(const Tournament& tournament) {
  std::vector<std::string> lines;
  for (const Placing& placing : standings_of(tournament)) {
    lines.push_back(
        std::to_string(placing.place) + ". " + tournament.name(placing.entrant) + ": " +
        (tournament.format() == Format::Knockout ? progress_words(placing) : tally_words(placing)) +
        (tournament.has_left(placing.entrant) ? "; has left." : "."));
  }
  return join_filled(
      {text::join(lines, "\n"), tie_break_words(tournament), winners_words(tournament)}, "\n");
}

std::string leaving_words(bool ends_it) {
  return ends_it ? "That ends the tournament." : "Their results stay, and the rest is forfeit.";
}

}  // namespace connect4::ui
