// The club line by line. Its commands can be typed at any prompt.
#pragma once

#include <set>

#include "play/clubhouse.hpp"
#include "ui/lines/general_commands.hpp"

namespace connect4::ui {

/// Leaves the table for the lobby, and says what is there.
void enter_lobby(LineGame& game);
/// Says what happened while the player was away, if that has not been said.
void tell_missed(LineSession& session);
/// Says the club's notices.
void tell_notices(LineSession& session, bool is_free);
/// Says what a game's players have said, if this is one of them.
void tell_talk(LineSession& session, club::GameId game);
/// Takes the name for the club, if the player is in it and has none. Says whether it did.
bool offer_club_name(LineSession& session, std::string_view name);

class LobbyTalk : public Talk {
 public:
  explicit LobbyTalk(LineSession& session);
  ~LobbyTalk() override;

  std::string prompt() const override;
  std::string guide() const override;
  void take(std::string_view line) override;
  void answer(const std::string& typed) override;
  void update() override;
  bool is_lobby() const override { return true; }

 private:
  void tell_of_tournaments(bool is_first);

  club::Visit& visit_;
  std::map<club::TournamentId, std::size_t> entrants_known_;
  std::optional<std::uint64_t> revision_;
  std::set<club::ChallengeId> known_;
};

/// Goes into the club if need be. Both throw std::runtime_error, the second also for want of a
/// name.
club::Visit& session_of(LineGame& game);
club::Visit& member_of(LineGame& game);

}  // namespace connect4::ui
