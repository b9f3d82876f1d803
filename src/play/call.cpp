#include "play/call.hpp"

#include "link/code.hpp"
#include "play/friend.hpp"
#include "text/words.hpp"

namespace connect4::play {

Call::Call(Session& session, std::string_view code) : session_(session) {
  // The whole of "connect4 join CODE" is as good as the code.
  if (const std::size_t word = code.rfind("join "); word != std::string_view::npos)
    code.remove_prefix(word + 5);
  const std::optional<std::string> standard = link::read_code(code);
  if (!standard) throw Error(text::quote(code) + " is not a code; one looks like k3f9-x2mq-7b4d");
  const model::Link* present = session.table() ? session.table()->match().lineup().link() : nullptr;
  if (present != nullptr && present->code == *standard) throw Error("you are in that game now");
  saved_ = session.profile.games.find_link(*standard, false);
  connection_ = Friend::connect(
      session.profile, saved_ ? *saved_->record.lineup.link() : model::Link{false, *standard});
}

bool Call::poll() {
  const std::optional<link::Message> answer = connection_->receive(session_.now);
  if (!connection_->trouble().empty()) throw Error(connection_->trouble());
  if (!answer) return false;
  const model::Record& theirs = std::get<link::Welcome>(*answer).record;
  // An earlier login of ours may have played on since the call began.
  if (saved_) saved_ = session_.profile.games.load_or_warn(saved_->id);
  model::Lineup blank{.opponent = connection_->link()};
  session_.sit_down(saved_.value_or(store::SavedGame{{Game(theirs.game.rules()), blank}}),
                    [&](Match& match) {
                      auto host = std::make_unique<Friend>(match, std::move(connection_));
                      host->adopt(theirs);
                      return host;
                    });
  return true;
}

}  // namespace connect4::play
