#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>

#include "club/club.hpp"
#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

/// A process that is killed just after its commit wakes nobody.
constexpr Duration longest_sleep{3000};
/// In a crowd the lobby changes all the time, and everyone in it would redraw for each change.
constexpr Duration between_lobbies{500};

/// What is written to a pipe.
enum class Ring : char { Changed = '.', LobbyChanged = 'l' };

/// The time since the clock was last written down, if that was recent enough to be trusted.
Duration chargeable(const ClubGame& game, Timestamp now) {
  const Duration gap = now - game.running_since.value_or(now);
  return gap > Duration() && gap <= longest_charge ? gap : Duration();
}

os::Descriptor open_pipe(const std::string& path, int access) {
  return os::Descriptor(open(path.c_str(), access | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
}

/// Removes the pipe of a session that has died.
bool has_reader(const std::string& path) {
  // A pipe that has gone since it was listed has most likely been renamed.
  if (open_pipe(path, O_WRONLY) || errno != ENXIO) return true;
  unlink(path.c_str());
  return false;
}

void ring(const std::string& path, Ring sound) {
  // Being a reader too rules out SIGPIPE. A pipe that is full has been rung enough.
  const os::Descriptor pipe = open_pipe(path, O_RDWR);
  struct stat status {};
  if (pipe && fstat(pipe.get(), &status) == 0 && S_ISFIFO(status.st_mode))
    os::write_all(pipe.get(), std::string(1, static_cast<char>(sound)));
}

}  // namespace

std::optional<model::Seat> ClubGame::seat_of(MemberId member) const {
  for (const model::Seat seat : model::seats) {
    if (player(seat).id == member) return seat;
  }
  return std::nullopt;
}

model::Lineup ClubGame::lineup(MemberId viewer) const {
  return {.opponent = model::Member{seat_of(viewer)},
          .names = {players[0].name, players[1].name},
          .starter = starter,
          .earlier = earlier,
          .seed = seed,
          .terms = offer.terms,
          .given = given};
}

model::Series ClubGame::series() const {
  return is_aborted() ? lineup().series() : lineup().series().after_game(winner());
}

Game ClubGame::game() const {
  Game game = parse_game(moves, offer.rules);
  if (is_over() && !game.position().is_over()) game.adjudicate(outcome, ending);
  return game;
}

Duration ClubGame::time_at(model::Seat seat, Timestamp now) const {
  const Duration spent = seat == to_move ? chargeable(*this, now) : Duration();
  return std::max(Duration(), clocks().left_after(seat, spent));
}

Duration ClubGame::most_time(model::Seat seat) const {
  const model::TimeControl control = offer.terms.controls()[index(seat)];
  return control.base + control.increment * length;
}

Duration ClubGame::absence_at(Timestamp now) const {
  return absent ? absent_for + chargeable(*this, now) : Duration();
}

std::optional<Duration> ClubGame::wait_to_claim(model::Seat seat, Timestamp now) const {
  if (!both_moved || absent != other(seat)) return std::nullopt;
  return std::max(Duration(), absence_to_claim - absence_at(now));
}

model::Record ClubGame::record(MemberId viewer, Timestamp now) const {
  return {game(),
          lineup(viewer),
          moved,
          {time_at(model::Seat::One, now), time_at(model::Seat::Two, now)}};
}

std::optional<Timestamp> ClubGame::last_day() const {
  if (is_over() || offer.days == 0) return std::nullopt;
  return moved + std::chrono::days(offer.days) + extra_time;
}

std::optional<Timestamp> ClubGame::due() const {
  if (!running_since || !offer.terms.is_timed(to_move)) return last_day();
  const Timestamp flag = *running_since + time_left[index(to_move)];
  return std::min(flag, last_day().value_or(flag));
}

bool Lobby::is_here(MemberId member) const {
  return std::ranges::find(here, member, &Person::id) != here.end();
}

std::vector<Attendance::Entry> Attendance::entries(const std::string& part) const {
  std::vector<Entry> entries;
  const std::string here = folder_.path_of("here/");
  for (const std::string& name : os::list_folder(here)) {
    if (name.find(part) == std::string::npos) continue;
    const auto parts = text::split(name, '.');
    if (parts.size() != 3) continue;
    const auto member = text::parse_number<std::int64_t>(parts[0]);
    const auto focus = text::parse_number<std::int64_t>(parts[1]);
    if (member && focus) entries.push_back({here + name, MemberId{*member}, Focus{*focus}});
  }
  return entries;
}

std::vector<Focus> Attendance::whereabouts(MemberId member) const {
  std::vector<Focus> places;
  for (const Entry& entry : entries(id_text(member) + ".")) {
    if (entry.member == member && has_reader(entry.path)) places.push_back(entry.focus);
  }
  return places;
}

std::set<MemberId> Attendance::looking_at(std::optional<Focus> focus) const {
  std::set<MemberId> members;
  for (const Entry& entry : entries(focus ? id_text(*focus) + "." : "")) {
    if (entry.focus == focus.value_or(entry.focus) && has_reader(entry.path))
      members.insert(entry.member);
  }
  return members;
}

void Attendance::wake(const Audience& audience) const {
  const std::vector<Entry> sessions = entries();
  // The players first, since they are waiting to act.
  for (const Entry& entry : sessions) {
    if (audience.members.contains(entry.member)) ring(entry.path, Ring::Changed);
  }
  for (const Entry& entry : sessions) {
    if (audience.places.contains(entry.focus) && !audience.members.contains(entry.member))
      ring(entry.path, entry.focus == in_lobby ? Ring::LobbyChanged : Ring::Changed);
  }
}

bool Doorbell::mend() {
  if (folder_.has(name_)) return false;
  folder_.make(Attendance::folder_name, S_IFDIR);
  make_pipe();
  return true;
}

void Doorbell::make_pipe() {
  // Until it is open, a pipe looks dead and may be removed. The renaming shows that it was not.
  for (int tries = 0; tries < 5; ++tries) {
    const std::string draft = "here/0.0." + store::random_word(12);
    token_ = store::random_word(12);
    name_ = "here/0.0." + token_;
    folder_.make(draft, S_IFIFO);
    pipe_ = open_pipe(folder_.path_of(draft), O_RDWR);
    if (pipe_ && rename(folder_.path_of(draft).c_str(), folder_.path_of(name_).c_str()) == 0)
      return;
  }
  refuse_for_errno("cannot write in " + folder_.path());
}

Doorbell::~Doorbell() {
  unlink(folder_.path_of(name_).c_str());
}

void Doorbell::show(MemberId member, Focus focus) {
  std::string name = "here/" + id_text(member) + "." + id_text(focus) + "." + token_;
  if (rename(folder_.path_of(name_).c_str(), folder_.path_of(name).c_str()) == 0)
    name_ = std::move(name);
}

bool Doorbell::take() {
  const Instant now = std::chrono::steady_clock::now();
  bool has_changed = false;
  std::array<Ring, 256> rings;
  for (ssize_t count = 0; (count = read(pipe_.get(), rings.data(), rings.size())) > 0;) {
    const auto for_lobby = std::count(rings.begin(), rings.begin() + count, Ring::LobbyChanged);
    if (for_lobby > 0) lobby_due_ = lobby_seen_ + between_lobbies;
    if (for_lobby < count) has_changed = true;
  }
  if (!lobby_due_ || *lobby_due_ > now) return has_changed || due_ <= now;
  lobby_due_.reset();
  lobby_seen_ = now;
  return true;
}

void Doorbell::set(Duration delay) {
  due_ = std::chrono::steady_clock::now() + std::min(delay, longest_sleep);
}

Game Openings::get(const Wanted& wanted) const {
  for (const auto& [known, opening] : drawn_) {
    if (known != wanted) continue;
    if (!opening) throw Refused("these rules have no fair openings");
    return *opening;
  }
  throw Wanted(wanted);
}

Club::Club(const Folder& folder, Calendar calendar)
    : folder_(folder.require_local()),
      calendar_(std::move(calendar)),
      database_(folder_),
      attendance_(folder_) {
  settle_schema(database_, folder_);
  attendance_.make_folder();
}

void Club::write(const std::function<void(Act&)>& change) {
  // The time is taken first, so that nobody's clock pays for the wait for the lock.
  Act act{database_, attendance_, now(), std::random_device()()};
  for (bool is_done = false; !is_done;) {
    try {
      Database::Transaction transaction(database_, Database::Access::Write);
      schema_version(database_);
      change(act);
      transaction.commit();
      is_done = true;
    } catch (const Openings::Wanted& wanted) {
      act.openings.draw(wanted);
    }
  }
  attendance_.wake(act.audience);
  if (database_.has_long_log()) database_.checkpoint();
}

}  // namespace connect4::club
