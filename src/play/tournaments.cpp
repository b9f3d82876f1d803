// A tournament at this keyboard: its games at the table, and who comes and goes.
#include "play/session.hpp"

#include "play/match.hpp"
#include "store/values.hpp"

namespace connect4::play {
namespace {

using model::Pairing;
using model::TournamentEvent;
using store::SavedTournament;

/// A copy to change, and then to save.
SavedTournament unfinished_tournament(Profile& profile) {
  if (current_tournament(profile) == nullptr) throw Error("there is no tournament");
  if (profile.tournaments.current()->tournament.is_over()) throw Error("the tournament is over");
  return *profile.tournaments.current();
}

/// Notes that this is the game of the pairing that is due, and counts it if it has ended.
void note_game(Profile& profile, const store::SavedGame& game) {
  SavedTournament saved = *profile.tournaments.current();
  const Position position = game.record.game.position();
  saved.game = game.id;
  saved.awaits_result = !position.is_over();
  if (position.is_over()) {
    const Pairing due = saved.tournament.to_play().front();
    const std::optional<Seat> winner = game.record.lineup.winning_seat(position.outcome());
    const Seat first = winner.value_or(Seat::One);
    saved.tournament.apply({winner ? TournamentEvent::Kind::Win : TournamentEvent::Kind::Draw,
                            due.side(first), due.side(other(first))});
  }
  profile.tournaments.save(std::move(saved));
}

std::optional<store::SavedGame> game_under_way(Profile& profile) {
  const SavedTournament* saved = profile.tournaments.current();
  if (saved == nullptr || !saved->awaits_result || saved->tournament.is_over()) return std::nullopt;
  return profile.games.load_or_warn(saved->game);
}

model::Record begin_due_game(Profile& profile) {
  SavedTournament saved = unfinished_tournament(profile);
  model::Record record = first_game(saved.rules, due_lineup(profile));
  const Pairing due = saved.tournament.to_play().front();
  if (!due.is_begun)
    saved.tournament.apply({TournamentEvent::Kind::Begin, due.sides[0], due.sides[1]});
  profile.tournaments.save(std::move(saved));
  return record;
}

/// A second person at the keyboard, in games whose results stand. If another copy of the program
/// settles the game first, this one goes on as an ordinary game, and is not counted.
class TournamentOpponent : public Opponent {
 public:
  TournamentOpponent(Match& match, Profile& profile) : Opponent(match), profile_(profile) {
    await_game();
  }

  const model::Tournament* tournament() const override {
    return is_counted_ || is_awaited() ? &present() : nullptr;
  }

  std::optional<Objection> objection(Verb verb) const override {
    if (tournament() == nullptr) return Opponent::objection(verb);
    if (verb == Verb::NewGame && !match().is_over()) return Objection::GameOn;
    if (verb == Verb::NewGame && present().is_over()) return Objection::TournamentOver;
    if (verb == Verb::Undo && match().is_over()) return Objection::GameOver;
    if (verb == Verb::Undo && match().can_go_back()) return Objection::NothingToUndo;
    return Opponent::objection(verb);
  }

  /// Resigning at once is how someone who is not there gives up their game, so it counts.
  void obey(const Command& command) override {
    if (command.verb != Verb::Resign || tournament() == nullptr) return Opponent::obey(command);
    match().end(match().seat_to_move(), Ending::Resignation);
  }

  bool leads_to_standings() const override { return is_counted_ && present().latest()->is_over; }

  std::optional<model::Record> next_game() override {
    if (tournament() == nullptr) return std::nullopt;
    model::Record next = begin_due_game(profile_);
    await_game();
    return next;
  }

  void update(bool held) override {
    Opponent::update(held);
    const store::SavedGame& game = match().saved();
    if (game.id.empty() || (game.id == noted_id_ && !game.is_over())) return;
    noted_id_ = game.id;
    profile_.tournaments.refresh();
    if (is_counted_) return;
    if (!is_awaited()) {
      return profile_.warnings.add(
          "the tournament has gone on in another window, so this game is not a part of it");
    }
    is_counted_ = game.is_over();
    note_game(profile_, game);
  }

 private:
  const model::Tournament& present() const { return profile_.tournaments.current()->tournament; }

  void await_game() {
    is_counted_ = false;
    games_before_ = present().games_played();
    sides_ = present().to_play().front().sides;
  }

  bool is_awaited() const {
    return present().games_played() == games_before_ && !present().is_over() &&
           present().to_play().front().sides == sides_;
  }

  Profile& profile_;
  int games_before_ = 0;
  std::array<model::Entrant, 2> sides_{};
  std::string noted_id_;
  bool is_counted_ = false;
};

}  // namespace

const model::Tournament* current_tournament(Profile& profile) {
  profile.tournaments.refresh();
  const std::optional<store::SavedGame> game = game_under_way(profile);
  if (game && game->is_over()) note_game(profile, *game);
  const SavedTournament* saved = profile.tournaments.current();
  return saved != nullptr ? &saved->tournament : nullptr;
}

bool is_tournament_game(Profile& profile, const store::SavedGame& game) {
  if (game.id.empty() || game.record.lineup.own_seat()) return false;
  const model::Tournament* tournament = current_tournament(profile);
  return tournament != nullptr && !tournament->is_over() &&
         game.id == profile.tournaments.current()->game;
}

bool is_at_tournament(const Session& session) {
  return session.table() != nullptr && session.table()->opponent().tournament() != nullptr;
}

model::Lineup due_lineup(Profile& profile) {
  const SavedTournament& saved = *profile.tournaments.current();
  const model::Tournament& tournament = saved.tournament;
  const Pairing due = tournament.to_play().front();
  model::Lineup lineup{.names = {tournament.name(due.sides[0]), tournament.name(due.sides[1])},
                       .starter = due.next_starter(),
                       .terms = saved.terms};
  // A return game has the seed, and so the fair opening, of the game before.
  lineup.seed = tournament.seed() +
                static_cast<std::uint64_t>(tournament.games_played() - due.score.games() % 2);
  // A game that settles a level knockout pairing stands alone.
  if (due.score.games() < saved.terms.best_of) {
    lineup.earlier = due.score;
  } else {
    lineup.terms.best_of = 0;
  }
  return profile.settings.handicaps.applied_to(lineup);
}

model::Settings tournament_settings(const Profile& profile) {
  model::Settings settings = profile.settings.for_way(model::Way::Hotseat);
  settings.terms().best_of = 0;
  // Odds by seat would fall on whoever happened to take it.
  settings.terms().set_control(Seat::Two, settings.terms().controls()[0]);
  return settings;
}

std::vector<std::string> known_people(Profile& profile) {
  std::vector<std::string> people = model::Stats(profile.games.list()).recent_people();
  const model::Tournament* last = current_tournament(profile);
  if (last == nullptr) return people;
  // Some of them may not have had a game yet.
  std::erase_if(people, [last](const std::string& name) { return last->find(name).has_value(); });
  for (auto place = people.begin(); const model::Entrant entrant : last->entrants())
    place = people.insert(place, last->name(entrant)) + 1;
  return people;
}

bool ends_without(Profile& profile, std::string_view name) {
  const model::Tournament* present = current_tournament(profile);
  const auto entrant = present != nullptr ? present->find(name) : std::nullopt;
  if (!entrant || present->is_over() || present->has_left(*entrant)) return false;
  model::Tournament after = *present;
  after.apply({TournamentEvent::Kind::Remove, *entrant});
  return after.is_over();
}

void open_tournament(Session& session, model::Format format, const std::vector<std::string>& names,
                     const Rules& rules, model::Terms terms) {
  if (terms.best_of == 1) terms.best_of = 0;
  model::Tournament tournament(format, names, terms.best_of, session.profile.take_seed());
  session.leave_table();
  Profile& profile = session.profile;
  const model::Tournament* earlier = current_tournament(profile);
  const int number = earlier != nullptr ? profile.tournaments.current()->number : 0;
  if (number > 0 && !earlier->is_over() && earlier->games_played() > 0) {
    profile.warnings.add("the unfinished tournament is kept: connect4 tournament --resume " +
                         std::to_string(number));
  }
  profile.tournaments.begin({std::move(tournament), rules, terms});
}

void play_tournament(Session& session) {
  Profile& profile = session.profile;
  unfinished_tournament(profile);
  session.leave_table();
  const std::optional<store::SavedGame> game = game_under_way(profile);
  session.sit_down(game ? *game : store::SavedGame{begin_due_game(profile)}, [&](Match& match) {
    return std::make_unique<TournamentOpponent>(match, profile);
  });
}

void add_entrant(Session& session, std::string_view name) {
  SavedTournament saved = unfinished_tournament(session.profile);
  saved.tournament.apply({.kind = TournamentEvent::Kind::Add, .name = store::read_name(name)});
  session.profile.tournaments.save(std::move(saved));
}

void remove_entrant(Session& session, std::string_view name) {
  Profile& profile = session.profile;
  SavedTournament saved = unfinished_tournament(profile);
  const std::optional<model::Entrant> entrant = saved.tournament.find(name);
  if (!entrant) throw Error(text::quote(name) + " is not in the tournament");
  const Pairing due = saved.tournament.to_play().front();
  if (const std::optional<Seat> seat = due.seat_of(*entrant)) {
    const store::SavedGame* last = session.last_game();
    const bool is_theirs =
        is_at_tournament(session) || (last && is_tournament_game(profile, *last));
    if (is_theirs && !last->record.game.position().is_over()) session.forget_game();
    std::optional<store::SavedGame> game = game_under_way(profile);
    if (game && game->record.is_begun()) {
      game->record.game.adjudicate(win_for(game->record.lineup.player_in(other(*seat))),
                                   Ending::Forfeit);
      profile.games.save(*game);
      saved.tournament.apply({TournamentEvent::Kind::Forfeit, due.side(other(*seat)), *entrant});
    } else if (game) {
      profile.games.discard(*game);
    }
    saved.awaits_result = false;
  }
  if (!saved.tournament.is_over())
    saved.tournament.apply({TournamentEvent::Kind::Remove, *entrant});
  profile.tournaments.save(std::move(saved));
}

std::vector<std::string> people_in(const model::Tournament& tournament) {
  std::vector<std::string> people;
  for (const model::Entrant entrant : tournament.entrants()) {
    if (!tournament.has_left(entrant)) people.push_back(tournament.name(entrant));
  }
  return people;
}

std::vector<std::string> people_here(const Session& session) {
  const Table* table = session.table();
  const bool is_seated = table != nullptr && table->takes_handicaps();
  if (const model::Tournament* tournament = is_seated ? table->opponent().tournament() : nullptr;
      tournament != nullptr && !tournament->is_over())
    return people_in(*tournament);
  if (is_seated) return table->match().lineup().both_names();
  return model::Lineup{.names = session.profile.settings.names}.both_names();
}

void give_handicap(Session& session, std::string_view name, const model::Handicap& handicap) {
  model::Settings settings = session.profile.settings;
  settings.handicaps.set(name, handicap);
  session.profile.choose(settings);
  if (session.table() != nullptr) session.table()->update();
}

}  // namespace connect4::play
