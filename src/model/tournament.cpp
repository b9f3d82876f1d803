#include "model/tournament.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "connect4/error.hpp"
#include "text/text.hpp"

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

/// Everyone against everyone, in rounds. Picture an odd number of people in a ring: in each round
/// one sits out, and the others meet across the ring. One more person can meet whoever sits out.
std::vector<Pairing> all_against_all(const std::vector<Entrant>& entrants) {
  const std::size_t ring = (entrants.size() - 1) | 1;
  std::vector<Pairing> pairings;
  const auto meet = [&](std::size_t one, std::size_t two) {
    const auto [low, high] = std::minmax(one, two);
    // Going down the list, each person starts against every second one of the others.
    const bool low_starts = (high - low) % 2 == 1;
    pairings.push_back({{entrants[low_starts ? low : high], entrants[low_starts ? high : low]}});
  };
  for (std::size_t round = 0; round < ring; ++round) {
    const std::size_t resting = (round + ring / 2 + 1) % ring;
    if (ring < entrants.size()) meet(resting, ring);
    for (std::size_t step = ring / 2; step > 0; --step)
      meet((resting + step) % ring, (resting + ring - step) % ring);
  }
  return pairings;
}

bool share_a_player(const Pairing& one, const Pairing& two) {
  return one.seat_of(two.sides[0]) || one.seat_of(two.sides[1]);
}

using Placings = std::vector<Placing>;

Placing placing_of(const Tournament& tournament, Entrant entrant) {
  Placing placing{entrant};
  for (const Pairing& pairing : tournament.pairings()) {
    const std::optional<Seat> seat = pairing.seat_of(entrant);
    if (!seat || !pairing.is_over) continue;
    ++(!pairing.winner ? placing.results.draws
                       : placing.results.wins[pairing.winner == seat ? 0 : 1]);
  }
  for (const auto& [slot, reached_by] : tournament.bracket()) {
    if (reached_by == entrant && placing.slot == 0) placing.slot = slot;
  }
  placing.is_out = placing.slot != 0 && placing.results.wins[1] > 0;
  return placing;
}

int half_points_among(const Tournament& tournament, Entrant entrant, const Placings& group) {
  int sum = 0;
  for (const Pairing& pairing : tournament.pairings()) {
    const std::optional<Seat> seat = pairing.seat_of(entrant);
    if (seat && std::ranges::count(group, pairing.side(other(*seat)), &Placing::entrant) > 0)
      sum += pairing.half_points(*seat);
  }
  return sum;
}

/// Adds the group to `ranked`, parting it for as long as its own games can.
void rank(const Tournament& tournament, const Placings& group, Placings& ranked) {
  std::map<int, Placings, std::greater<>> levels;
  for (const Placing& placing : group) {
    const int merit = tournament.format() == Format::Knockout
                          ? (placing.is_out ? 0 : most_entrants) - rounds_from(placing.slot)
                          : half_points_among(tournament, placing.entrant, group);
    levels[merit].push_back(placing);
  }
  if (levels.size() > 1) {
    for (const auto& [merit, level] : levels) rank(tournament, level, ranked);
    return;
  }
  const int place = static_cast<int>(ranked.size()) + 1;
  for (const Placing& placing : group) ranked.emplace_back(placing).place = place;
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

// How each format pairs its entrants. A stored tournament is replayed through this, so a change
// to the knockout or to winner stays on needs a new version of the stored formats.

int rounds_from(int slot) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(slot))) - 1;
}

Pairing Tournament::fair_pairing(Entrant one, Entrant two) const {
  const auto surplus = [this](Entrant each) {
    return 2 * person(each).starts - person(each).games;
  };
  return surplus(two) < surplus(one) ? Pairing{{two, one}} : Pairing{{one, two}};
}

void Tournament::award_walkover(Pairing& pairing) const {
  for (const Seat seat : seats) {
    if (pairing.is_over || !has_left(pairing.side(seat))) continue;
    pairing.is_over = pairing.is_forfeit = true;
    pairing.winner = other(seat);
  }
}

void Tournament::pair_up() {
  switch (format_) {
    case Format::RoundRobin: return pair_round_robin();
    case Format::Knockout: return pair_knockout();
    case Format::WinnerStays: return pair_winner_stays();
  }
}

void Tournament::pair_round_robin() {
  // Walkovers are made anew too, since whoever gave them may have come back.
  std::erase_if(pairings_, [](const Pairing& pairing) {
    return pairing.score.games() == 0 && (!pairing.is_begun || pairing.is_over);
  });
  const std::vector<Entrant> all = entrants();
  if (all.size() < 2) return;
  std::vector<Pairing> waiting = all_against_all(all);
  std::erase_if(waiting, [this](const Pairing& pairing) {
    return (has_left(pairing.sides[0]) && has_left(pairing.sides[1])) ||
           std::ranges::any_of(pairings_, [&pairing](const Pairing& made) {
             return made.is_between(pairing.sides[0], pairing.sides[1]);
           });
  });
  while (!waiting.empty()) {
    // Nobody plays twice running while others wait.
    auto next = std::ranges::find_if(waiting, [this](const Pairing& pairing) {
      return pairings_.empty() || !share_a_player(pairing, pairings_.back());
    });
    if (next == waiting.end()) next = waiting.begin();
    award_walkover(pairings_.emplace_back(*next));
    waiting.erase(next);
  }
}

/// Halving each time leaves nobody more than one bye, and spreads the byes over the bracket.
void Tournament::fill_bracket(int slot, std::vector<Entrant> entrants) {
  bracket_[slot] = entrants.size() == 1 ? std::optional(entrants.front()) : std::nullopt;
  if (entrants.size() == 1) return;
  const auto middle = entrants.begin() + (std::ssize(entrants) + 1) / 2;
  fill_bracket(2 * slot, {entrants.begin(), middle});
  fill_bracket(2 * slot + 1, {middle, entrants.end()});
}

/// The newcomer meets someone who has yet to play, and for choice someone with a bye.
void Tournament::add_to_bracket(Entrant newcomer) {
  for (const auto& [slot, entrant] : bracket_) {
    if (!entrant || has_left(*entrant) || bracket_.contains(2 * slot) || slot >= most_entrants)
      continue;
    const auto pairing = std::ranges::find(pairings_, slot / 2, &Pairing::slot);
    if (pairing != pairings_.end() && (pairing->is_begun || pairing->is_over)) continue;
    if (pairing != pairings_.end()) pairings_.erase(pairing);
    return fill_bracket(slot, {*entrant, newcomer});
  }
  throw Error("it is too late to join this knockout, since nobody is left to meet a newcomer");
}

void Tournament::pair_knockout() {
  // From the first round to the final, so that a walkover carries through.
  for (int first = most_entrants / 2; first > 0; first /= 2) {
    for (int slot = first; slot < 2 * first; ++slot) {
      if (!bracket_.contains(2 * slot)) continue;
      const std::optional<Entrant> upper = bracket_.at(2 * slot);
      const std::optional<Entrant> lower = bracket_.at(2 * slot + 1);
      if (!upper || !lower) continue;
      auto pairing = std::ranges::find(pairings_, slot, &Pairing::slot);
      if (pairing == pairings_.end()) {
        pairing = pairings_.insert(pairing, fair_pairing(*upper, *lower));
        pairing->slot = slot;
        award_walkover(*pairing);
      }
      if (pairing->winner) bracket_[slot] = pairing->side(*pairing->winner);
    }
  }
}

void Tournament::pair_winner_stays() {
  if (!is_over() || queue_.size() < 2 || std::ssize(pairings_) >= length()) return;
  // Where neither has started more, the challenger does.
  pairings_.push_back(pairings_.empty() ? Pairing{{queue_[0], queue_[1]}}
                                        : fair_pairing(queue_[1], queue_[0]));
}

int Tournament::length() const {
  const int known = static_cast<int>(pairings_.size());
  const int people = static_cast<int>(entrants().size());
  if (format_ == Format::Knockout) return people - 1;
  if (format_ == Format::RoundRobin || queue_.size() < 2) return known;
  return std::max(known, 2 * people);
}

std::optional<Entrant> Tournament::next_challenger() const {
  const std::vector<Pairing> open = to_play();
  if (open.size() != 1 || std::ssize(pairings_) == length()) return std::nullopt;
  if (format_ == Format::Knockout) return bracket_.at(open.front().slot ^ 1);
  return queue_.size() > 2 ? std::optional(queue_[2]) : std::nullopt;
}

Placings standings_of(const Tournament& tournament) {
  Placings all;
  for (const Entrant entrant : tournament.entrants())
    all.push_back(placing_of(tournament, entrant));
  Placings ranked;
  rank(tournament, all, ranked);
  return ranked;
}

std::vector<Entrant> winners_of(const Tournament& tournament) {
  std::vector<Entrant> winners;
  if (!tournament.is_over()) return winners;
  for (const Placing& placing : standings_of(tournament)) {
    if (placing.place == 1) winners.push_back(placing.entrant);
  }
  return winners;
}

}  // namespace connect4::model
