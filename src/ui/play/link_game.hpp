// A series against a friend at another terminal. Each side holds the whole game, checks every act
// with its own engine, and saves it before it is shown.
#pragma once

#include <memory>
#include <vector>

#include "link/connection.hpp"
#include "ui/event.hpp"
#include "ui/play/session.hpp"
#include "ui/profile.hpp"

namespace connect4::ui {

struct News {
  std::string words;
  bool is_move = false;
  bool changed_board = false;
  bool needs_you = false;  ///< Worth a bell.
};

class LinkGame {
 public:
  using Kind = link::Act::Kind;

  /// These play in `session`, which must outlive them, and throw std::runtime_error if they cannot
  /// begin. Joining waits for the host's answer, for a few seconds at most.
  static std::unique_ptr<LinkGame> host(std::optional<Session>& session, Profile& profile);
  static std::unique_ptr<LinkGame> join(std::optional<Session>& session, Profile& profile,
                                        std::string_view code);
  static std::unique_ptr<LinkGame> resume(std::optional<Session>& session, Profile& profile,
                                          store::SavedGame saved);

  LinkGame(std::optional<Session>& session, Profile& profile, const model::Link& link);

  /// Deals with whatever has arrived.
  void update(Instant now);
  int descriptor() const { return connection_.watch().descriptor(); }
  std::optional<Instant> deadline() const { return connection_.deadline(); }
  std::vector<News> take_news() { return std::exchange(news_, {}); }

  Seat seat() const { return connection_.link().seat(); }
  /// "connect4 join CODE".
  std::string invitation() const { return "connect4 join " + connection_.link().code; }
  bool has_met_friend() const { return connection_.link().friend_user.has_value(); }
  bool is_friend_here() const { return connection_.is_up(); }
  bool is_my_turn() const;
  bool must_answer() const { return undo_asker_ == other(seat()); }
  std::optional<int> friends_column() const { return friends_column_; }
  /// What is being waited for, if anything but a move.
  std::string waiting_words() const;

  /// Says why not, if it cannot be done.
  std::optional<std::string> request(Kind kind, Move move = {});
  void point_at(int column);

 private:
  std::string friends_name() const { return session_->lineup().name(other(seat())); }
  void hear(const link::Message& message, Instant now);
  void greet(const link::Hello& hello);
  void adopt(model::Record record);
  void begin_connection();
  bool hear_act(const link::Act& act);
  std::optional<std::string> objection(const link::Act& act) const;
  void perform(const link::Act& act);
  std::string apply(const link::Act& act);

  std::optional<Session>& session_;
  Profile& profile_;
  link::Connection connection_;
  std::vector<News> news_;
  // These last as long as one connection does.
  int acts_done_ = 0;
  std::optional<link::Act> requested_;
  std::optional<Seat> undo_asker_;
  std::optional<Seat> rematch_asker_;
  std::optional<int> friends_column_;
  std::optional<int> own_column_;
};

}  // namespace connect4::ui
