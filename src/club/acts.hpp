// What can be done in the club. Each function runs inside one transaction.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "club/club.hpp"
#include "club/database.hpp"
#include "club/listings.hpp"

namespace connect4::club {

// The life of a game: its start, moves and end. Each function here keeps what it changes.

/// Has the game's players and watchers woken.
void concern(Act& act, const ClubGame& game);
/// Writes the game, as one that its players should hear of.
void keep(Act& act, ClubGame& game);

/// Sets up the board and the clocks for a game's players, terms and series.
GameId begin_game(Act& act, ClubGame game);
/// Starts the first game of a challenge, with the challenger in seat one.
GameId start_game(Act& act, const std::array<Person, 2>& players, const ChallengeTerms& offer);
/// Starts the game after a finished one, from the other side.
GameId start_next(Act& act, ClubGame& previous);

/// `seen` is the length of the game that the move was chosen in.
void play_move(Act& act, ClubGame& game, model::Seat by, int seen, Move move);
void fill_setup(Act& act, ClubGame& game, model::Seat by, int seen);
void resign(Act& act, ClubGame& game, model::Seat by);
void abort_game(Act& act, ClubGame& game, model::Seat by);
/// For an end that is not on the board. `loser` is the player who resigns, aborts, has left or is
/// out of time, and is empty for an agreed draw. Until both have moved, a loss is an abort,
/// or in a tournament a forfeit.
void end_game(Act& act, ClubGame& game, std::optional<model::Seat> loser, Ending ending);
/// Ends the game and its match against a player who has gone for good.
void abandon(Act& act, ClubGame& game, model::Seat leaver);
void make_request(Act& act, ClubGame& game, model::Seat by, Request request);
/// Agrees, if the other player has offered one.
void offer_draw(Act& act, ClubGame& game, model::Seat by);
void ask_to_undo(Act& act, ClubGame& game, model::Seat by);
/// Goes back to before the asker's latest move. A rated game stays rated: if it did not, whoever
/// was losing could escape by asking a favour.
void allow_undo(Act& act, ClubGame& game, model::Seat by);
void decline_offer(Act& act, ClubGame& game, model::Seat by);

/// The players' skills after a rated game.
std::array<model::Skill, 2> skills_after(const std::array<model::Skill, 2>& skills,
                                         std::optional<model::Seat> winner);

// Asking for a game, and answering.

/// Those that a member has made or received, oldest first, with the declined ones that they made.
std::vector<Challenge> challenges_of(Act& act, MemberId member);
/// Those of other members that anyone may accept, oldest first.
std::vector<Challenge> open_challenges(Act& act, MemberId viewer);

/// Gives a game at once if the other side is asking for the very same.
std::optional<GameId> make_challenge(Act& act, const Challenge& challenge);
/// The same, or else the game that has followed this one already.
std::optional<GameId> ask_for_rematch(Act& act, const Person& member, GameId id);
GameId accept_challenge(Act& act, const Person& member, ChallengeId id);
/// Declines a challenge to the member, or withdraws one of their own.
void drop_challenge(Act& act, const Person& member, ChallengeId id);

// Table talk: single lines between a game's two players, and muting.

/// In characters.
inline constexpr std::size_t longest_remark = 200;
/// The words as one line that is safe to print. Throws Refused.
std::string checked_remark(std::string_view words);
/// For each member, over all their games.
inline constexpr int remarks_at_once = 5;
inline constexpr std::chrono::seconds remark_period{15};

void add_remark(Act& act, const Person& speaker, GameId id, std::string_view words);
/// What `reader` may read of a game, oldest first: nothing for a watcher, and nothing muted.
std::vector<Remark> remarks_in(Act& act, MemberId reader, GameId game);
/// The same of any games, for reader ?1. The remarks are `r`, and their speakers `m`.
std::vector<Remark> remarks_where(Act& act, const std::string& condition, Values values);

/// Muting also drops the challenges between the two.
void set_muted(Act& act, const Person& by, MemberId other, bool muted);
bool has_muted(Act& act, MemberId member, MemberId other);

// When a game's clock runs, and what comes of time passing and of players leaving.
//
// The clock starts after the first move, once both players have the game open. It then runs for as
// long as either of them is in the club, or until they agree to adjourn.
//
// The players' processes write a running clock down every second or two, and only the time between
// two such writes is charged. A longer gap means that both were killed, that the wall clock jumped
// or that the club refused writes, and it costs nobody anything.

/// Whether time, or somebody's coming or going, has left something for tend() to do.
bool needs_tending(const Act& act, const ClubGame& game);
/// Keeps what it changes, as do the next three.
void tend(Act& act, ClubGame& game);
/// For a player who has just left, and whose time up to now is therefore known.
void tend_on_leaving(Act& act, ClubGame& game);
/// Takes the win from an opponent who has been gone for a minute.
void claim_win(Act& act, ClubGame& game, model::Seat by);
/// Agrees, if the other player has offered.
void offer_adjournment(Act& act, ClubGame& game, model::Seat by);

/// Takes the time since the clock was last written down from the player to move.
void charge(ClubGame& game, Timestamp now);
/// Gives the player to move the time that their link took to bring them the last move, and to
/// bring theirs back, but no more than their turn has lasted.
void refund_delay(ClubGame& game, Timestamp now, Duration delay);
/// Starts the clock if it is due to start.
void start_clock(const Act& act, ClubGame& game);
void stop_clock(ClubGame& game);

// The life of a tournament in the club: opening, entering and starting it, and pairing its games.

/// After this long, any entrant may start a tournament, so that it does not hang on one person.
inline constexpr std::chrono::days organisers_time{1};

/// Those that are open or under way, then so many of the finished; the newest first in each.
/// Damaged ones are left out, for the club's check to report.
std::vector<ClubTournament> list_tournaments(Act& act, int most_finished);

/// The member is its first entrant.
TournamentId open_tournament(Act& act, const Person& member, model::Format format,
                             ChallengeTerms offer);
void enter_tournament(Act& act, const Person& member, TournamentId id);
void start_tournament(Act& act, const Person& member, TournamentId id);
/// Before the start it is as if they had never entered. After it, they forfeit all that is left.
void leave_tournament(Act& act, const Person& member, TournamentId id);
void leave_tournaments(Act& act, const Person& member);

/// Begins whatever games the end of this one has made due, or else ends its tournament.
void follow_tournament_game(Act& act, ClubGame& ended);

// Joining, names and leaving.

/// Who someone is, as the system vouches.
struct Identity {
  std::string credential;  ///< Empty for a guest.
  std::string usual_name;  ///< Taken without asking, if it is free.

  static Identity of_key(const std::string& key) { return {"key " + key}; }
  static Identity of_this_user();
  static Identity guest() { return {}; }
};

/// What is left of a name without case and spaces. Clubs store it, so it must never change.
std::string folded(std::string_view name);

std::optional<Person> member_with(Act& act, const Identity& identity);
/// Whatever the case. The refusal suggests a name that is near.
Person member_named(Act& act, std::string_view name);
/// Refuses one who has been removed.
Person member_numbered(Act& act, MemberId id);

/// Gives the member that this is already, if another of their sessions was quicker.
Person enrol(Act& act, const Identity& identity, std::string_view name);
Person enrol_guest(Act& act);
void note_seen(Act& act, MemberId member);
void rename_member(Act& act, const Person& member, std::string_view typed);
/// Frees the name, drops the challenges, and forfeits the unfinished games, unrated. The finished
/// ones stay, since others' ratings rest on them.
void remove_member(Act& act, const Person& member);

// A member's keys: the SSH keys, or Unix users, by which the club knows them.

inline constexpr std::chrono::minutes link_life{10};

/// For what a guest cannot do.
[[noreturn]] void refuse_without_key();

/// Oldest first.
std::vector<MemberKey> keys_of(Act& act, MemberId member);
/// Refuses to drop the one that is `in_use`, so that a member always keeps one.
void drop_key(Act& act, MemberId member, KeyId key, const std::string& in_use);

/// "XXXX-XXXX-XXXX". It takes the place of the member's last code.
std::string make_link_code(Act& act, const Person& member);
/// The member whose code this is, if it is still good. It then no longer is.
std::optional<MemberId> spend_link_code(Act& act, std::string_view typed);

/// A kiosk keeps saved games and settings in a home: a folder that is named after a credential.
/// A member's homes are held by their keys, and those of a key that is dropped pass to one that
/// stays. So whatever becomes of the member, the dropped key never gets them back.
struct Homes {
  std::string own;                  ///< Shared by all of a member's keys.
  std::vector<std::string> former;  ///< Those whose files belong in the first.
};

Homes homes_of(Act& act, const std::string& credential);
/// That of the key on its own. It is named after the key, unless that one has passed to another.
std::string own_home(Act& act, const std::string& credential);

/// Gives `kept` the keys, games and challenges of `other`, who is then no more. The ladder is
/// counted again as if they had always been one, so games between the two count for nothing.
void merge_members(Act& act, const Person& kept, const Person& other);
/// Makes the key one of the member's, and with it the member that it has belonged to, if any.
void link_key(Act& act, const Person& member, const Identity& identity);

// Copying a club, and putting a copy back. All of these throw Refused.
//
// A backup is the club's database. That of a kiosk has one more table, with its visitors' files.

/// Writes a copy of the club, which goes on meanwhile, and is not upgraded. The copy takes the
/// place of nothing but an earlier backup of this club, and only once it is known to restore.
/// `visitors` is the folder of a kiosk's visitors, or is empty.
void back_up(const Folder& folder, const std::string& path, const std::string& visitors = {});

struct Restored {
  std::optional<std::string> kept;  ///< Where the club that was there now is.
  bool left_out_visitors = false;   ///< The backup has their files, and no folder was given.
};

/// Checks a backup, and makes it the club's database. Visitors get the files that they lack.
Restored restore(const Folder& folder, const std::string& path, const std::string& visitors = {});

/// Checks the file and each row, plays every game through, and counts the ratings again from the
/// results. Gives a phrase for each thing that is wrong.
std::vector<std::string> audit(Act& act);
/// Counts the ladder again, and puts those figures in place of the club's.
void recount_ladder(Database& db);

}  // namespace connect4::club
