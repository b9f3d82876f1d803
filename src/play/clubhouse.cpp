#include "play/clubhouse.hpp"

#include <algorithm>
#include <cmath>

#include "play/opponent.hpp"

namespace connect4::play {
namespace {

// A member of the club across the table, or two of them for someone who watches. The club keeps the
// game: a command goes to it, and the table only ever follows what it says.

class ClubOpponent : public RemoteOpponent {
 public:
  ClubOpponent(Match& match, club::Visit& visit, club::ClubGame game,
               const model::Settings& settings)
      : RemoteOpponent(match), visit_(visit), settings_(settings), game_(std::move(game)) {}
  ~ClubOpponent() override { visit_.look_at(club::elsewhere); }

  std::optional<Objection> objection(Verb verb) const override {
    if (verb == Verb::NewGame && game_.next) return std::nullopt;
    if (!seat()) return verb == Verb::Move ? Objection::Watching : Objection::NotHere;
    const bool has_offered = offer_ && offer_->by == seat();
    switch (verb) {
      case Verb::Move:
      case Verb::Fill:
      case Verb::Resign: return turn_objection(verb, *seat());
      case Verb::OfferDraw:
      case Verb::NewGame:
        if (match().is_over() != (verb == Verb::NewGame))
          return match().is_over() ? Objection::GameOver : Objection::GameOn;
        return has_offered && offer_->verb == verb ? std::optional(Objection::AlreadyAsked)
                                                   : std::nullopt;
      case Verb::Undo:
        if (match().is_over()) return Objection::GameOver;
        if (offer_ && offer_->verb == verb) return Objection::AlreadyAsked;
        return match().has_moved(*seat()) ? std::nullopt : std::optional(Objection::NothingToUndo);
      // The club gives the reason if it is too late for the one, or too soon for the others.
      case Verb::Abort: return turn_objection(Verb::Resign, *seat());
      case Verb::Claim:
      case Verb::Adjourn:
        return game_.offer.terms.clock ? turn_objection(Verb::Resign, *seat()) : Objection::NotHere;
      case Verb::Agree:
      case Verb::Decline:
        if (unconfirmed_) return std::nullopt;
        if (offer_ && !has_offered && offer_->verb != Verb::NewGame) return std::nullopt;
        return Objection::NothingAsked;
      default: return Objection::NotHere;
    }
  }

  void obey(const Command& command) override {
    try {
      ask(command);
    } catch (const club::Refused& refusal) {
      update(false);
      match().tell({.kind = News::Kind::Refused, .command = command, .cause = refusal.what()});
    }
  }

  void update(bool /*held*/) override {
    visit_.look_at(game_.id);
    visit_.update();
    const std::optional<club::ClubGame>& latest = visit_.snapshot().in_view;
    try {
      if (revision_ != visit_.revision() && latest && latest->id == game_.id) follow(*latest);
    } catch (const std::runtime_error& error) {
      match().tell({.kind = News::Kind::Refused, .command = {Verb::Redo}, .cause = error.what()});
    }
    // The club's clock does not wait for a disc to fall.
    for (const Seat each : model::seats)
      match().set_time_left(each, game_.time_at(each, visit_.now()));
  }

  void note_delay(Duration delay) override { delay_ = delay; }

  Presence presence() const override { return is_live_ ? Presence::Here : Presence::ByPost; }
  /// A watcher could pass its advice on to a player.
  bool allows_coach() const override {
    return match().is_over() || (!seat() && !game_.offer.rated);
  }
  bool runs_clock() const override { return game_.running_since.has_value(); }
  std::optional<Offer> offer() const override { return unconfirmed_ ? unconfirmed_ : offer_; }
  std::optional<GameReport> report() const override { return report_; }
  bool leads_to_standings() const override {
    return game_.tournament && game_.is_over() && !game_.next && !offer_;
  }

 private:
  std::optional<Seat> seat() const { return match().lineup().own_seat(); }

  void ask(const Command& command) {
    if (const std::optional<Offer> chosen = std::exchange(unconfirmed_, std::nullopt)) {
      if (command.verb == Verb::Agree) return play(chosen->move);
      if (command.verb == Verb::Decline) return;
    }
    switch (command.verb) {
      case Verb::Move:
        // Only a move by correspondence is confirmed.
        if (!settings_.confirm || game_.running_since ||
            visit_.has_open(game_.player(other(*seat())).id, game_.id))
          return play(command.move);
        unconfirmed_ = {Verb::Move, *seat(), command.move};
        return match().tell({News::Kind::Offered, *seat(), command});
      case Verb::Fill: return visit_.act_in(game_.id, club::fill_setup, game_.length);
      case Verb::Resign: return visit_.act_in(game_.id, club::resign);
      case Verb::Abort: return visit_.act_in(game_.id, club::abort_game);
      case Verb::Claim: return visit_.act_in(game_.id, club::claim_win);
      case Verb::Undo: return visit_.act_in(game_.id, club::ask_to_undo);
      case Verb::Agree:
        return offer_->verb == Verb::Undo ? visit_.act_in(game_.id, club::allow_undo)
                                          : ask({offer_->verb});
      case Verb::OfferDraw: return visit_.act_in(game_.id, club::offer_draw);
      case Verb::Adjourn: return visit_.act_in(game_.id, club::offer_adjournment);
      case Verb::NewGame:
        if (const auto next = game_.next ? game_.next : visit_.act(club::ask_for_rematch, game_.id))
          move_on_to(*next);
        return;
      default: return visit_.act_in(game_.id, club::decline_offer);
    }
  }

  void play(Move move) {
    visit_.act_in(game_.id, [&](club::Act& act, club::ClubGame& game, Seat by) {
      refund_delay(game, act.now, delay_);
      play_move(act, game, by, game_.length, move);
    });
  }

  void set_board() { match().replace(game_.record(visit_.me().id, visit_.now())); }

  void move_on_to(club::GameId next) {
    game_ = visit_.read(club::game_numbered, next);
    offer_.reset();
    report_.reset();
    revision_.reset();
    set_board();
    match().tell({News::Kind::Began});
  }

  void follow(const club::ClubGame& latest) {
    const bool has_moved = latest.moves != game_.moves || latest.is_over() != game_.is_over();
    const bool was_asking = offer_ && offer_->verb == Verb::NewGame && offer_->by == seat();
    const club::ClubGame before = std::exchange(game_, latest);
    follow_company();
    revision_ = visit_.revision();
    if (was_asking && game_.next) return move_on_to(*game_.next);
    for (const Seat each : model::seats) match().rename(each, game_.player(each).name);
    if (has_moved) {
      unconfirmed_.reset();
      follow_moves();
    }
    follow_offer(before);
    if (game_.is_over() && !report_) sum_up();
  }

  void follow_moves() {
    const Game kept = game_.game();
    const int known = match().game().length();
    if (std::ranges::mismatch(match().game().moves(), kept.moves()).in1 !=
        match().game().moves().end()) {
      set_board();
      return match().tell({News::Kind::Undone, game_.to_move});
    }
    if (match().position().in_setup() && kept.length() > known + 2) {
      const Seat by = match().seat_to_move();
      set_board();
      return match().tell({News::Kind::Filled, by});
    }
    for (int number = known; number < kept.length(); ++number) match().play(kept.moves()[number]);
    if (!game_.is_over() || match().is_over()) return;
    const std::optional<Seat> winner = game_.winner();
    match().end(winner ? std::optional(other(*winner)) : std::nullopt, game_.ending);
  }

  void follow_offer(const club::ClubGame& before) {
    const std::optional<Offer> old = std::exchange(offer_, std::nullopt);
    // In the order of club::Request.
    constexpr std::array verbs = {Verb::Move, Verb::OfferDraw, Verb::Adjourn, Verb::Undo};
    if (game_.request != club::Request::None)
      offer_ = {verbs[static_cast<std::size_t>(game_.request)], game_.asker};
    for (const club::Challenge& challenge : visit_.snapshot().challenges) {
      if (challenge.rematch_of == game_.id && !challenge.declined)
        offer_ = {Verb::NewGame, *game_.seat_of(challenge.from.id)};
    }
    if (offer_ && (!old || old->verb != offer_->verb || old->by != offer_->by))
      match().tell({News::Kind::Offered, offer_->by, {offer_->verb}});
    // A rematch is a challenge, and the club gives notice of its fate.
    if (!old || offer_ || old->verb == Verb::NewGame) return;
    if (game_.length > before.length || game_.is_over()) return;
    const bool is_agreed =
        game_.length < before.length || (old->verb == Verb::Adjourn && !game_.running_since);
    match().tell(
        {is_agreed ? News::Kind::Agreed : News::Kind::Declined, other(old->by), {old->verb}});
  }

  void follow_company() {
    if (!seat()) return;
    const Seat opponent = other(*seat());
    const bool is_here = game_.is_over() || visit_.is_here(game_.player(opponent).id);
    const bool has_changed = std::exchange(is_live_, is_here) != is_here;
    if (has_changed && revision_ && !game_.is_over())
      match().tell({is_here ? News::Kind::Returned : News::Kind::Left, opponent});
    const bool is_claimable = game_.wait_to_claim(*seat(), visit_.now()) == Duration();
    if (!std::exchange(is_claimable_, is_claimable) && is_claimable)
      match().tell({News::Kind::Claimable, opponent});
  }

  void sum_up() {
    report_.emplace();
    report_->head_to_head =
        visit_.read(club::score_between, game_.players[0].id, game_.players[1].id);
    if (!seat() || !game_.counts()) return;
    const double now = game_.player(*seat()).skill.rating;
    const auto rounded = [](double rating) {
      return Rating{static_cast<int>(std::lround(rating))};
    };
    // Of an older game, the present rating would tell the wrong story.
    const std::vector<club::ClubGame> latest =
        visit_.read(club::games_played_by, game_.player(*seat()).id, 1);
    if (latest.back().id != game_.id) return;
    const bool is_provisional =
        std::ranges::any_of(visit_.read_own(club::ladder_for), [this](const auto& entry) {
          return entry.person.id == game_.player(*seat()).id && entry.is_provisional();
        });
    report_->rating = {rounded(now - game_.rating_change[index(*seat())]), rounded(now),
                       is_provisional};
  }

  club::Visit& visit_;
  const model::Settings& settings_;
  club::ClubGame game_;
  std::optional<std::uint64_t> revision_;
  std::optional<Offer> offer_;
  std::optional<Offer> unconfirmed_;
  std::optional<GameReport> report_;
  Duration delay_{};
  bool is_live_ = true;
  bool is_claimable_ = false;
};

/// Long enough for the first picture to have gone out.
constexpr Duration before_arrival{50};

club::Identity identity_of(const Profile& profile) {
  const ClubDoor& door = *profile.club;
  club::Identity identity = !door.is_kiosk ? club::Identity::of_this_user()
                            : door.key     ? club::Identity::of_key(*door.key)
                                           : club::Identity::guest();
  // Someone who has given their name once need not give it again.
  if (!profile.settings.own_name.empty()) identity.usual_name = profile.settings.own_name;
  return identity;
}

/// Lets `look` see a member's affairs, without their going in. For anyone else it does nothing.
void look_in(const Profile& profile,
             const std::function<void(club::Act&, const club::Person&)>& look) try {
  if (!profile.club) return;
  const club::Folder folder(profile.club->folder);
  if (!club::DatabaseFiles(folder).has_content()) return;
  club::Club(folder).read([&](club::Act& act) {
    if (const auto member = member_with(act, identity_of(profile))) look(act, *member);
  });
} catch (const std::runtime_error&) {
  // They came to play something else, and will be told the cause if they ask for the club.
}

bool is_talk(const club::Notice& notice) {
  return notice.kind == club::Notice::Kind::Said;
}

/// The seed tells apart the games of two clubs that have the same number.
std::string id_of_copy(const club::ClubGame& game) {
  std::string id = "club" + id_text(game.id);
  constexpr int letters = 4;
  std::uint64_t seed = game.seed;
  for (int count = 0; count < letters; ++count, seed /= 26)
    id += static_cast<char>('a' + seed % 26);
  return id;
}

}  // namespace

std::optional<store::SavedGame> or_club_game(const Profile& profile,
                                             std::optional<store::SavedGame> saved) {
  look_in(profile, [&saved](club::Act& act, const club::Person& me) {
    std::vector<club::ClubGame> games = games_of(act.db, me.id);
    std::erase_if(games, [&](const club::ClubGame& game) {
      return !game.waits_for(me.id) && !act.attendance.is_here(game.opponent_of(me.id).id);
    });
    if (games.empty()) return;
    const club::ClubGame game = std::ranges::max(games, {}, [](const club::ClubGame& each) {
      return std::pair(each.running_since.has_value(), each.moved);
    });
    if (game.running_since || !saved || game.moved > saved->record.saved)
      saved = {game.record(me.id, act.now), id_text(game.id)};
  });
  return saved;
}

Clubhouse::Clubhouse(Session& session) : session_(session) {
  look_in(session_.profile, [this](club::Act&, const club::Person& me) {
    session_.profile.login_name = me.name;
    arrival_ = session_.now + before_arrival;
  });
}

club::Visit& Clubhouse::enter() {
  if (visit_) return *visit_;
  if (!exists()) throw Error("there is no club yet; start with connect4 club --club FOLDER");
  club::Database::require();
  const ClubDoor& door = *session_.profile.club;
  arrival_.reset();
  const bool is_noted = !door.note.empty() && os::read_file(door.note) == door.folder + "\n";
  const bool may_make = door.is_kiosk && !is_noted;
  if (!may_make && !(os::exists(door.folder) &&
                     club::DatabaseFiles(club::Folder(door.folder)).was_ever_made())) {
    throw Error("there is no club in " + door.folder +
                " any more; it needs connect4 club restore FILE, or club create");
  }
  visit_.emplace(may_make ? club::Folder::create(door.folder) : club::Folder(door.folder),
                 identity_of(session_.profile));
  try {
    if (may_make && !door.note.empty()) os::write_file(door.note, door.folder + "\n");
  } catch (const os::FileError&) {
    // The next visitor tries again.
  }
  return *visit_;
}

void Clubhouse::rename(std::string_view name) {
  club::Visit& visit = enter();
  visit.has_name() ? visit.act(club::rename_member, name) : visit.choose_name(name);
  model::Settings settings = session_.profile.settings;
  if (!settings.own_name.empty()) settings.own_name = visit.me().name;
  session_.profile.choose(settings);
}

int Clubhouse::waiting() const {
  if (!visit_) return 0;
  const club::MemberId me = visit_->me().id;
  int count = 0;
  for (const club::ClubGame& game : visit_->snapshot().games)
    count += game.waits_for(me) && game.id != visit_->focus() ? 1 : 0;
  for (const club::Challenge& challenge : visit_->snapshot().challenges)
    count += challenge.from.id != me ? 1 : 0;
  return count;
}

const club::ClubGame* Clubhouse::game_on_table() const {
  if (!is_at_club_table(session_) || !visit_->snapshot().in_view) return nullptr;
  return &*visit_->snapshot().in_view;
}

const club::ClubGame* Clubhouse::next_waiting() const {
  if (!visit_) return nullptr;
  const club::ClubGame* next = nullptr;
  for (const club::ClubGame& game : visit_->snapshot().games) {
    if (!game.waits_for(visit_->me().id) || game.id == visit_->focus()) continue;
    if (next == nullptr || game.moved < next->moved) next = &game;
  }
  return next;
}

bool Clubhouse::may_abort() const {
  const club::ClubGame* game = game_on_table();
  return game != nullptr && !game->both_moved && !game->tournament &&
         session_.table()->offers(Verb::Abort);
}

bool Clubhouse::may_claim() const {
  const club::ClubGame* game = game_on_table();
  if (game == nullptr || !session_.table()->offers(Verb::Claim)) return false;
  const Seat own = *game->seat_of(visit_->me().id);
  if (game->awaits_arrival_of(other(own)))
    return session_.table()->opponent().presence() == Presence::ByPost;
  return game->wait_to_claim(own, visit_->now()) == Duration();
}

bool Clubhouse::has_move_to_make() const {
  const auto waits = [this](const club::ClubGame& game) { return game.waits_for(visit_->me().id); };
  return visit_ && std::ranges::any_of(visit_->snapshot().games, waits);
}

std::optional<std::string> Clubhouse::opponent_on_the_clock() const {
  if (!visit_) return std::nullopt;
  for (const club::ClubGame& game : visit_->snapshot().games) {
    // One who has made the first move can still lose, once it is answered.
    const bool is_at_stake = game.both_moved || !game.waits_for(visit_->me().id);
    if (game.running_since && is_at_stake && !game.absent)
      return game.opponent_of(visit_->me().id).name;
  }
  return std::nullopt;
}

club::ChallengeTerms Clubhouse::offer() const {
  return {session_.profile.settings.rules(), session_.profile.settings.terms_of(model::Way::Club),
          days, session_.profile.settings.rated};
}

void Clubhouse::open(club::GameId game) {
  club::Visit& visit = enter();
  const club::ClubGame club_game = visit.read(club::game_numbered, game);
  session_.sit_down({club_game.record(visit.me().id, visit.now())}, [&](Match& match) {
    return std::make_unique<ClubOpponent>(match, visit, club_game, session_.profile.settings);
  });
}

bool Clubhouse::challenge(std::optional<club::MemberId> opponent) {
  const std::optional<club::GameId> game = enter().challenge(opponent, offer());
  if (game) open(*game);
  return game.has_value();
}

void Clubhouse::rematch(club::GameId game) {
  if (const auto next = enter().act(club::ask_for_rematch, game)) open(*next);
}

void Clubhouse::play_bot() {
  const std::optional<store::SavedGame> saved = session_.own_game_to_continue();
  if (saved && saved->record.lineup.bot() != nullptr) return session_.carry_on(*saved);
  const model::Way way = std::exchange(session_.profile.settings.way, model::Way::Bot);
  const model::Record game = session_.profile.new_game();
  session_.profile.settings.way = way;
  session_.start(game);
}

void Clubhouse::say(club::GameId game, std::string_view words) {
  if (!allows_talk()) throw Error("table talk is turned off in this club");
  enter().act(club::add_remark, game, words);
}

std::vector<club::Remark> Clubhouse::talk_in(club::GameId game) {
  return allows_talk() ? enter().read_own(club::remarks_in, game) : std::vector<club::Remark>();
}

Notices Clubhouse::current(Notices notices) const {
  std::erase_if(notices, [this](const club::Notice& each) {
    return is_talk(each) ? !allows_talk() : !visit_->snapshot().bears_out(each, visit_->me().id);
  });
  return notices;
}

void Clubhouse::note_key() {
  if (visit_) visit_->note_attention();
}

void Clubhouse::note_link(bool is_up) {
  if (visit_) visit_->set_reachable(is_up);
}

void Clubhouse::keep_results() {
  if (!visit_) return;
  std::vector<club::ClubGame> games = visit_->take_results();
  std::ranges::sort(games, {}, &club::ClubGame::moved);
  for (const club::ClubGame& game : games) {
    try {
      session_.profile.games.keep_copy(id_of_copy(game), game.record(visit_->me().id, game.moved));
    } catch (const Error&) {
      // Its moves are damaged, which is for club check to report.
    }
  }
}

void Clubhouse::update() {
  if (visit_) {
    visit_->update();
    if (visit_->has_lost_key() && session_.profile.club->is_kiosk)
      throw Error(
          "this key is no longer a member's, so its visit has ended. You may come in again, as a "
          "newcomer");
    if (visit_->has_name()) session_.profile.login_name = visit_->me().name;
    return keep_results();
  }
  if (!arrival_ || session_.now < *arrival_) return;
  arrival_.reset();
  try {
    enter();
  } catch (const std::runtime_error&) {
    // As in look_in().
  }
}

Notices Clubhouse::take_notices(bool is_free) {
  if (!visit_) return {};
  Notices notices = visit_->take_notices();
  if (!allows_talk()) std::erase_if(notices, is_talk);
  const auto started = std::ranges::find(notices, club::Notice::Kind::Started, &club::Notice::kind);
  // A tournament's next game begins at once, and would hide how the last one ended.
  const club::ClubGame* last = game_on_table();
  const bool is_between_games =
      session_.table() == nullptr || (last != nullptr && last->is_over() && !last->tournament);
  try {
    if (is_free && is_between_games && started != notices.end()) open(started->game);
  } catch (const club::Refused& refusal) {
    session_.profile.warnings.add(refusal.what());
  }
  return notices;
}

}  // namespace connect4::play
