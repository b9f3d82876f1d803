// A friend at another terminal. Each side holds the whole game, checks every act with its own
// engine, and saves it before it is shown.
#pragma once

#include <memory>

#include "club/values.hpp"
#include "link/link.hpp"
#include "play/opponent.hpp"
#include "play/profile.hpp"
#include "play/session.hpp"

namespace connect4::play {

/// Whether the host's game is ours, give or take what we missed while away.
bool carries_on(const model::Record& theirs, const model::Record& ours);

/// Throws std::runtime_error if the player was let in for one game, and this is another.
void require_invitation(const Profile& profile, const model::Link* link);

class Friend : public RemoteOpponent {
 public:
  /// Throws std::runtime_error if the game is to be hosted and cannot be.
  static std::unique_ptr<link::Connection> connect(Profile& profile, model::Link link);

  /// Throws std::runtime_error if the game's invited keys cannot be let in.
  Friend(Match& match, Profile& profile, std::unique_ptr<link::Connection> connection);
  ~Friend() override;

  /// Takes up the game that the host has welcomed us to.
  void adopt(model::Record record);

  std::optional<Objection> objection(Verb verb) const override;
  void obey(const Command& command) override;
  void update(bool held) override;
  std::vector<int> descriptors() const override { return connection_->descriptors(); }
  std::optional<Instant> deadline() const override;

  Presence presence() const override;
  bool runs_clock() const override { return connection_->is_up() && !talk_.requested; }
  std::optional<Offer> offer() const override { return talk_.offer; }
  std::optional<int> pointer() const override { return talk_.their_column; }
  void point_at(int column) override;
  std::string invitation() const override { return is_host() ? connection_->link().code : ""; }
  std::string outage() const override { return connection_->outage(); }

  // Table talk, which lasts as long as this table does.
  std::string name() const { return match().lineup().name(other(seat())); }
  /// Throws std::runtime_error to refuse.
  void say(std::string_view words);
  const std::vector<club::Remark>& remarks() const { return remarks_; }
  /// What the friend has said since the last call.
  std::vector<std::string> take_heard() { return std::exchange(heard_, {}); }
  bool is_muted = false;

 private:
  /// What lasts as long as one connection does.
  struct Talk {
    int acts_done = 0;
    std::optional<link::Act> requested;
    Instant patience_ends;  ///< For the host to send the request back.
    std::optional<Offer> offer;
    std::optional<int> their_column;
    std::optional<int> own_column;
  };

  bool is_host() const { return connection_->link().hosting; }
  Seat seat() const { return connection_->link().seat(); }
  std::optional<Objection> objection(Verb verb, Seat by) const;
  void greet(const link::Hello& hello);
  void hear(const link::Message& message);
  bool hear_act(const link::Act& act);
  bool is_allowed(const link::Act& act) const;
  void request(link::Act act);
  void perform(const link::Act& act);
  void hear_remark(std::string_view words);
  void keep_remark(Seat by, const std::string& words);
  void watch_clock();
  void admit_keys();

  Profile& profile_;
  std::unique_ptr<link::Connection> connection_;
  Talk talk_;
  std::optional<link::Act> move_in_flight_;  ///< When the connection was lost.
  std::optional<Timestamp> admitted_;        ///< When the invited keys were last let in.
  std::vector<club::Remark> remarks_;
  std::vector<std::string> heard_;
};

/// Null unless the game on the table is against a friend.
Friend* friend_at(const Session& session);

// Joining a friend's game, for as long as the host has not answered.

class Call {
 public:
  /// Throws std::runtime_error if the text is not a code. It goes by the profile's tunnel, if there
  /// is one.
  Call(Session& session, std::string_view code);

  /// Sits down at the host's table once it has answered, and says whether it has. Throws
  /// std::runtime_error if it will not.
  bool poll();
  std::vector<int> descriptors() const { return connection_->descriptors(); }
  std::optional<Instant> deadline() const { return connection_->deadline(); }

 private:
  Session& session_;
  std::optional<store::SavedGame> saved_;
  std::unique_ptr<link::Connection> connection_;
};

}  // namespace connect4::play
