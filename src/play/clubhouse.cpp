#include "play/clubhouse.hpp"

#include "play/club_rival.hpp"

namespace connect4::play {
namespace {

/// Long enough for the first picture to have gone out.
constexpr Duration before_arrival{50};

club::Identity identity_at(const ClubDoor& door) {
  if (!door.is_kiosk) return club::Identity::of_this_user();
  return door.key ? club::Identity::of_key(*door.key) : club::Identity::guest();
}

bool is_member_at(const ClubDoor& door) {
  const club::Identity identity = identity_at(door);
  if (identity.credential.empty()) return false;
  const club::Folder folder(door.folder);
  return folder.has(club::Database::file_name) && club::Club(folder).read([&](club::Act& act) {
    return member_with(act, identity).has_value();
  });
}

}  // namespace

Clubhouse::Clubhouse(Room& room) : room_(room) {
  if (exists()) arrival_ = room_.now + before_arrival;
}

club::Session& Clubhouse::enter() {
  if (session_) return *session_;
  if (!exists()) throw Error("there is no club yet; start with connect4 club --club FOLDER");
  club::Database::require();
  const ClubDoor& door = *room_.profile.club;
  arrival_.reset();
  return session_.emplace(
      door.is_kiosk ? club::Folder::create(door.folder) : club::Folder(door.folder),
      identity_at(door));
}

int Clubhouse::waiting() const {
  if (!session_) return 0;
  const club::MemberId me = session_->me().id;
  int count = 0;
  for (const club::Fixture& game : session_->affairs().games)
    count += game.waits_for(me) && game.id != session_->focus() ? 1 : 0;
  for (const club::Challenge& challenge : session_->affairs().challenges)
    count += challenge.from.id != me ? 1 : 0;
  return count;
}

club::Offer Clubhouse::offer() const {
  return {room_.profile.settings.rules(), room_.profile.settings.terms, days};
}

void Clubhouse::open(club::GameId game) {
  club::Session& session = enter();
  const club::Fixture fixture = session.game(game);
  room_.sit_down({fixture.record(session.me().id, session.now())}, [&](Match& match) {
    return std::make_unique<ClubRival>(match, session, fixture);
  });
}

bool Clubhouse::open_any(std::optional<club::GameId> game) {
  if (game) open(*game);
  return game.has_value();
}

bool Clubhouse::challenge(std::optional<club::MemberId> rival) {
  return open_any(enter().challenge(rival, offer()));
}

bool Clubhouse::rematch(club::GameId game) {
  return open_any(enter().rematch(game));
}

void Clubhouse::play_bot() {
  const std::optional<store::SavedGame> saved = room_.game_to_continue();
  if (saved && saved->record.lineup.bot() != nullptr) return room_.carry_on(*saved);
  const bool hotseat = std::exchange(room_.profile.settings.hotseat, false);
  const model::Record game = room_.profile.new_game();
  room_.profile.settings.hotseat = hotseat;
  room_.start(game);
}

void Clubhouse::update() {
  if (session_) return session_->update();
  if (!arrival_ || room_.now < *arrival_) return;
  arrival_.reset();
  try {
    if (is_member_at(*room_.profile.club)) enter();
  } catch (const club::Refusal&) {
    // They came to play something else, and will be told the cause if they ask for the club.
  }
}

std::vector<club::Notice> Clubhouse::take_notices(bool is_free) {
  if (!session_) return {};
  std::vector<club::Notice> notices = session_->take_notices();
  const auto started = std::ranges::find(notices, club::Notice::Kind::Started, &club::Notice::kind);
  const bool is_between_games =
      room_.table() == nullptr || (is_at_club_table(room_) && room_.table()->match().is_over());
  try {
    if (is_free && is_between_games && started != notices.end()) open(started->game);
  } catch (const club::Refusal& refusal) {
    room_.profile.warnings.add(refusal.what());
  }
  return notices;
}

}  // namespace connect4::play
