#include "play/clubhouse.hpp"

#include <algorithm>

namespace connect4::play {
namespace {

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
