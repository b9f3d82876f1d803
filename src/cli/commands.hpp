// Each command returns the exit status, and throws for whatever stops it altogether.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/input.hpp"
#include "club/acts.hpp"
#include "connect4/bot.hpp"
#include "model/record.hpp"
#include "play/profile.hpp"
#include "ui/face.hpp"

namespace connect4::cli {

int run_play(const Arguments& arguments);
int run_tournament(const Arguments& arguments);
int run_host(const Arguments& arguments);
int run_join(const Arguments& arguments);
int run_relay(const Arguments& arguments);
int run_club(const Arguments& arguments);
int run_kiosk(const Arguments& arguments);
int run_puzzle(const Arguments& arguments);
int run_learn(const Arguments& arguments);
int run_study(const Arguments& arguments);
int run_review(const Arguments& arguments);
int run_games(const Arguments& arguments);
int run_show(const Arguments& arguments);
int run_perft(const Arguments& arguments);
int run_move(const Arguments& arguments);
int run_solve(const Arguments& arguments);
int run_match(const Arguments& arguments);
int run_rate(const Arguments& arguments);
int run_engine(const Arguments& arguments);
int run_stats(const Arguments& arguments);
int run_bench(const Arguments& arguments);

/// The text of --help.
std::string help_for(const Command& command);

// The club's commands that open no screen.

/// Makes sure that the chosen club, or else that of this account's kiosk, can be entered, and then
/// remembers it.
void adopt_club(const Arguments& arguments, play::Profile& profile);
std::vector<std::string> club_task_names();
/// Runs the command in the first operand.
void run_club_task(const Arguments& arguments);

/// The file in a kiosk's store that holds the path of its club, once it has made one.
std::string club_note_in(const std::string& store);

/// What waits for a member, for a login script, a prompt or a status line, as --long or --json ask.
/// Prints nothing if nothing waits, or if there is no club.
void print_club_status(const std::string& folder, const club::Identity& identity,
                       const Arguments& arguments);

// What the commands that a person plays have in common.

/// How a command begins, in whichever face.
using Opening = std::function<void(ui::Face&)>;

/// Loads the profile, lets `prepare` settle the opening, and runs it as the terminal allows.
int run_interactive(const Arguments& arguments,
                    const std::function<Opening(play::Profile&)>& prepare,
                    const os::Folders& folders = os::Folders::from_environment());

Opening training_opening(model::Subject subject);
Opening join_opening(const std::string& code);

/// The rating that best explains a set of results, by maximum likelihood.
class Performance {
 public:
  /// The one who is rated sits in seat one.
  void add(Rating opponent, std::optional<model::Seat> winner) { scores_[opponent].add(winner); }

  Rating rating() const;
  /// The truth lies this near, 19 times in 20.
  int margin() const;

 private:
  std::map<Rating, model::Score> scores_;
};

// The commands and lines of configuration through which others reach this program by SSH.

/// Where a kiosk keeps its files: --store, or else the usual place. Throws UsageError.
std::string kiosk_store(const Arguments& arguments);

/// What friends type to join a game that is hosted here, in a kiosk or outside one.
std::vector<play::Invitation> kiosk_invitations(const Arguments& arguments);
std::vector<play::Invitation> host_invitations(const Arguments& arguments, bool has_keys);

/// kiosk invite, keys and sshd.
void run_kiosk_task(const Arguments& arguments);

/// A line of id_ed25519.pub as people save it, or of authorized_keys as sshd reads it.
struct PublicKey {
  long long line_number = 0;
  std::vector<std::string> options;  ///< Such as from="10.*", as written.
  std::string type;
  std::string base64;
  std::string comment;  ///< Without control characters.

  /// As sshd names a visitor's.
  std::string value() const { return type + " " + base64; }
  /// Its line of authorized_keys, without the line end.
  std::string line() const;
  bool has_option(std::string_view name) const;
};

/// The lines that sshd would look at in these bytes, whether or not their keys are sound.
std::vector<PublicKey> authorized_keys_in(std::string_view bytes);

/// A friend's key may narrow an invitation, but never widen it.
enum class KeyOwner : std::uint8_t { Anyone, Friend };

/// At least one, each of which sshd would accept; "-" is standard input. Throws
/// std::runtime_error, which names the file and cause.
std::vector<PublicKey> read_public_keys(const std::string& path, KeyOwner owner = KeyOwner::Anyone);
/// The same for one key.
PublicKey read_public_key(std::string_view line, KeyOwner owner);

/// Takes all that comes before the first of `ends` outside quotes, and the run of those after it.
std::string_view take_until(std::string_view& line, std::string_view ends);

/// The key, restricted to the kiosk that these options describe.
PublicKey kiosk_key(PublicKey key, Arguments kiosk);

// host --invite: lines in the user's own authorized_keys, for as long as one game is hosted.

/// The keys of a KEYFILE, as a game keeps them.
std::vector<std::string> keys_to_invite(const std::string& path);
/// For play::Hospitality::admit.
std::function<void(const model::Link&, bool)> doorkeeper(const Arguments& arguments,
                                                         store::Warnings& warnings);

}  // namespace connect4::cli
