#include "ui/words/club_table_words.hpp"

#include <algorithm>

#include "text/words.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

std::string absence_words(const club::ClubGame& game, model::Seat seat, Timestamp now) {
  const std::string& name = game.player(other(seat)).name;
  if (game.awaits_arrival_of(other(seat)))
    return name + " is away. If they have not come in " +
           text::counted(club::time_to_turn_up.count(), "minute") + ", you may claim the win.";
  if (!game.running_since) return name + " is away, and can answer later.";
  if (!game.both_moved && game.tournament) return name + " is away. The clock runs on.";
  if (!game.both_moved) return name + " is away. The clock runs on, and you may abort.";
  const Duration wait = game.wait_to_claim(seat, now).value_or(club::absence_to_claim);
  if (wait == Duration()) return name + " has left. You may claim the win.";
  return name + " is away. The clock runs on, and in " +
         text::counted(std::chrono::ceil<std::chrono::seconds>(wait).count(), "second") +
         " you may claim the win.";
}

}  // namespace

std::string company_words(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr) return {};
  const club::Visit& visit = *session.club().visit();
  const std::optional<model::Seat> seat = game->seat_of(visit.me().id);
  if (!seat) return "You are watching.";
  if (game->is_over()) return {};
  if (session.table()->opponent().presence() == play::Presence::ByPost)
    return absence_words(*game, *seat, visit.now());
  if (game->adjourned[index(*seat)])
    return "Adjourned. The clocks wait until each of you has moved, or opened the game again.";
  if (game->tournament && game->length == game->given) return "This is a tournament game.";
  const bool is_held_up =
      game->offer.terms.clock && game->length > game->given && !game->running_since;
  return is_held_up ? "The clock waits for " + game->player(other(*seat)).name + "." : "";
}

bool is_counting_down_to_claim(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || !game->both_moved) return false;
  const club::Visit& visit = *session.club().visit();
  const std::optional<model::Seat> seat = game->seat_of(visit.me().id);
  return seat && game->wait_to_claim(*seat, visit.now()) > Duration();
}

std::string deadline_words(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || !game->last_day() || game->running_since) return {};
  return span_words(*game->last_day() - session.club().visit()->now()) + " left for this move.";
}

std::string watchers_words(const play::Session& session) {
  if (session.club().game_on_table() == nullptr) return {};
  std::vector<std::string> names = session.club().visit()->snapshot().watchers;
  if (names.empty()) return {};
  std::ranges::replace(names, std::string(), std::string("a visitor"));
  constexpr std::size_t most = 4;
  if (names.size() > most) {
    const std::string others = "and " + std::to_string(names.size() - most + 1) + " more";
    names.resize(most);
    names.back() = others;
  }
  return "Watching: " + text::join(names, ", ") + ".";
}

const club::ClubGame* game_to_go_on_to(const play::Session& session) {
  const club::ClubGame* game = session.club().game_on_table();
  if (game == nullptr || game->is_over() || game->running_since) return nullptr;
  const play::Table& table = *session.table();
  const bool has_moved = table.objection(play::Verb::Move) == play::Objection::NotYourTurn;
  return has_moved && !table.must_answer() ? session.club().next_waiting() : nullptr;
}

std::string quit_warning(const play::Session& session) {
  const std::optional<std::string> opponent = session.club().opponent_on_the_clock();
  if (!opponent) return {};
  return "If you quit, the clock runs on, and after a minute " + *opponent + " may claim the win.";
}

}  // namespace connect4::ui
