// A friend at another terminal. Each side holds the whole game, checks every act with its own
// engine, and saves it before it is shown.
#pragma once

#include <memory>

#include "link/link.hpp"
#include "play/opponent.hpp"
#include "play/profile.hpp"
#include "play/session.hpp"

namespace connect4::play {

/// Whether the host's game is ours, give or take what we missed while away.
bool carries_on(const model::Record& theirs, const model::Record& ours);

class Friend : public RemoteOpponent {
 public:
  /// Throws std::runtime_error if the game is to be hosted and cannot be.
  static std::unique_ptr<link::Connection> connect(const Profile& profile, model::Link link);

  Friend(Match& match, std::unique_ptr<link::Connection> connection)
      : RemoteOpponent(match), connection_(std::move(connection)) {}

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
  void watch_clock();

  std::unique_ptr<link::Connection> connection_;
  Talk talk_;
};

// Joining a friend's game, for as long as the host has not answered.

class Call {
 public:
  /// Throws std::runtime_error if the text is not a code.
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
