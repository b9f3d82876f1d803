// What can happen in a tournament. Who is then paired with whom is in pairings.cpp.
#include "model/tournament.hpp"

#include <algorithm>

#include "connect4/error.hpp"
#include "model/series.hpp"
#include "text/unicode.hpp"

namespace connect4::model {

namespace {

using EventKind = TournamentEvent::Kind;

bool is_game(const TournamentEvent& event) {
  return event.kind == EventKind::Win || event.kind == EventKind::Draw ||
         event.kind == EventKind::Forfeit;
}

/// The same on every machine, which std::shuffle is not.
void draw_lots(std::vector<Entrant>& entrants, std::uint64_t seed) {
  for (std::size_t left = entrants.size(); left > 1; --left) {
    for (int stir = 0; stir < 2; ++stir)
      seed = (seed ^ (seed >> 31)) * 6364136223846793005U + 1442695040888963407U;
    std::swap(entrants[left - 1], entrants[(seed >> 33) % left]);
  }
}

}  // namespace

std::optional<Seat> Pairing::seat_of(Entrant entrant) const {
  if (entrant == sides[0]) return Seat::One;
  return entrant == sides[1] ? std::optional(Seat::Two) : std::nullopt;
}

void check_entrant(std::string_view name, const std::vector<std::string>& others) {
  // With the wide space of an input method, and the invisible ones that a paste can bring.
  constexpr std::u32string_view blanks = U" \u00a0\u00ad\u200b\u200c\u200d\u2060\u3000\ufeff";
  if (text::decode(name).find_first_not_of(blanks) == std::u32string::npos)
    throw Error("a name cannot be blank");
  for (const std::string& other : others) {
    if (text::caseless(other) == text::caseless(name))
      throw Error(other + " is already in the tournament; each needs a different name");
  }
  if (std::ssize(others) >= most_entrants)
    throw Error("a tournament is for at most " + std::to_string(most_entrants) + " people");
}

void check_entrants(const std::vector<std::string>& names) {
  for (auto name = names.begin(); name != names.end(); ++name)
    check_entrant(*name, {names.begin(), name});
  if (std::ssize(names) < fewest_entrants)
    throw Error("a tournament needs at least " + std::to_string(fewest_entrants) + " people");
}

Tournament::Tournament(Format format, const std::vector<std::string>& names, int best_of,
                       std::uint64_t seed)
    : format_(format), best_of_(best_of), seed_(seed), first_names_(names) {
  check_entrants(names);
  for (const std::string& name : names) people_.push_back({name});
  std::vector<Entrant> all = entrants();
  if (format == Format::WinnerStays) queue_ = all;
  if (format == Format::Knockout) {
    draw_lots(all, seed);
    fill_bracket(1, all);
  }
  pair_up();
}

void Tournament::apply(const TournamentEvent& event) {
  if (is_over()) throw Error("the tournament is over");
  if (event.kind == EventKind::Add) {
    add(event.name);
  } else if (event.kind == EventKind::Remove) {
    remove(event.one);
  } else if (event.kind == EventKind::Begin) {
    open_pairing(event).is_begun = true;
  } else {
    count_game(event);
  }
  events_.push_back(event);
  // A round robin keeps its order until somebody comes or goes.
  if (format_ != Format::RoundRobin || event.kind == EventKind::Add ||
      event.kind == EventKind::Remove)
    pair_up();
}

void Tournament::add(const std::string& name) {
  const std::optional<Entrant> known = find(name);
  const bool comes_back = known && has_left(*known);
  if (comes_back && format_ == Format::Knockout)
    throw Error(this->name(*known) + " has left, and a knockout cannot be entered twice");
  std::vector<std::string> others;
  for (const Entrant entrant : entrants()) {
    if (!comes_back || entrant != known) others.push_back(this->name(entrant));
  }
  check_entrant(name, others);

  const Entrant entrant = known.value_or(static_cast<Entrant>(people_.size()));
  if (format_ == Format::Knockout) add_to_bracket(entrant);
  if (!known) people_.push_back({name});
  person(entrant).has_left = false;
  // At the back of a long queue, their turn might never come.
  if (format_ == Format::WinnerStays) queue_.insert(queue_.begin() + 2, entrant);
}

void Tournament::remove(Entrant entrant) {
  if (entrant < 0 || entrant >= std::ssize(people_)) throw Error("there is no such entrant");
  if (has_left(entrant)) throw Error(name(entrant) + " has left already");
  person(entrant).has_left = true;
  std::erase(queue_, entrant);
  if (format_ == Format::WinnerStays && pairings_.back().seat_of(entrant) &&
      pairings_.back().score.games() == 0)
    pairings_.pop_back();
  for (Pairing& pairing : pairings_) award_walkover(pairing);
}

Pairing& Tournament::open_pairing(const TournamentEvent& event) {
  for (Pairing& pairing : pairings_) {
    if (!pairing.is_over && event.one != event.two && pairing.is_between(event.one, event.two))
      return pairing;
  }
  throw Error("those two are not due to play");
}

void Tournament::count_game(const TournamentEvent& event) {
  Pairing& pairing = open_pairing(event);
  ++person(pairing.side(pairing.next_starter())).starts;
  for (const Entrant entrant : pairing.sides) ++person(entrant).games;
  const std::optional<Seat> winner =
      event.kind == EventKind::Draw ? std::nullopt : pairing.seat_of(event.one);
  pairing.is_begun = true;
  pairing.score.add(winner);

  const Series series{.terms = {.best_of = std::max(best_of_, 1)}, .score = pairing.score};
  const bool is_replayed = format_ == Format::Knockout && !series.leader();
  pairing.is_forfeit = event.kind == EventKind::Forfeit;
  pairing.is_over = pairing.is_forfeit || (series.is_decided() && !is_replayed);
  if (!pairing.is_over) return;
  pairing.winner = pairing.is_forfeit ? winner : series.leader();

  if (format_ != Format::WinnerStays) return;
  // After a draw, it is the one who has been on for longer who makes way.
  const Entrant leaver = pairing.winner ? pairing.side(other(*pairing.winner)) : queue_.front();
  std::erase(queue_, leaver);
  queue_.push_back(leaver);
}

std::vector<Entrant> Tournament::entrants() const {
  std::vector<Entrant> all;
  for (Entrant entrant = 0; entrant < std::ssize(people_); ++entrant) {
    if (!has_left(entrant) || person(entrant).games > 0 || format_ == Format::Knockout)
      all.push_back(entrant);
  }
  return all;
}

std::optional<Entrant> Tournament::find(std::string_view name) const {
  for (Entrant entrant = 0; entrant < std::ssize(people_); ++entrant) {
    if (text::caseless(person(entrant).name) == text::caseless(name)) return entrant;
  }
  return std::nullopt;
}

std::vector<Pairing> Tournament::to_play() const {
  std::vector<Pairing> open = pairings_;
  std::erase_if(open, [](const Pairing& pairing) { return pairing.is_over; });
  std::stable_partition(open.begin(), open.end(),
                        [](const Pairing& pairing) { return pairing.is_begun; });
  return open;
}

std::optional<Pairing> Tournament::latest() const {
  const auto game = std::find_if(events_.rbegin(), events_.rend(), is_game);
  if (game == events_.rend()) return std::nullopt;
  return *std::find_if(pairings_.rbegin(), pairings_.rend(), [&game](const Pairing& pairing) {
    return pairing.score.games() > 0 && pairing.is_between(game->one, game->two);
  });
}

int Tournament::games_played() const {
  return static_cast<int>(std::ranges::count_if(events_, is_game));
}

}  // namespace connect4::model
