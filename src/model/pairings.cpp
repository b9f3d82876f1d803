// How each format pairs its entrants. A stored tournament is replayed through this, so a change
// to the knockout or to winner stays on needs a new version of the stored formats.
#include <algorithm>
#include <bit>

#include "connect4/error.hpp"
#include "model/tournament.hpp"

namespace connect4::model {

namespace {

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

}  // namespace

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

}  // namespace connect4::model
