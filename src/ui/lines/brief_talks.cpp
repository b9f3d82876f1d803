#include "ui/lines/brief_talks.hpp"

#include "connect4/notation.hpp"
#include "play/tournaments.hpp"
#include "text/words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {

OfferTalk::OfferTalk(LineSession& session, store::SavedGame game)
    : Talk(session), game_(std::move(game)) {
  const bool is_over = game_.record.game.position().is_over();
  const std::string what = play::is_tournament_game(session.profile, game_) ? "tournament"
                           : is_over                                        ? "series"
                                                                            : "game";
  say("Connect Four. You have an unfinished " + what + ": " +
      continue_words(session.profile, game_));
}

std::span<const Usage> OfferTalk::usages() const {
  static constexpr auto all = std::to_array<Usage>({
      {"yes", "y", "", "Continue it; Enter does the same"},
      {"new", "n", "", "Start a new game"},
  });
  return all;
}

std::unique_ptr<Talk> OfferTalk::obey(std::string_view name, std::string_view /*argument*/) {
  name == "yes" ? session().carry_on(game_) : session().start(session().profile.new_game());
  return nullptr;
}

void OfferTalk::answer(const std::string& typed) {
  if (!typed.empty() && typed != "continue" && typed != "no") throw Error("choose a game first");
  obey(typed == "no" ? "new" : "yes", {});
}

void PasteTalk::answer(const std::string& typed) {
  text_ += typed + "\n";
  if (!text::trim(typed).empty() && text_.size() <= max_game_text) return;
  end();
  if (!text::trim(text_).empty()) std::exchange(take_, {})(std::exchange(text_, {}));
}

void CallTalk::update() {
  try {
    if (call_.poll()) end();
  } catch (const std::runtime_error& error) {
    if (is_vital_) throw;
    end(text::sentence(error.what()));
  }
}

void ArchiveTalk::update() {
  archive_.update();
  if (archive_.stats()) end(words_(archive_));
}

void HabitTalk::update() {
  search_.update();
  if (!session().tutor.habits()) return;
  end();
  // The next talk needs an update of its own.
  session().workers.wake();
  std::exchange(then_, {})();
}

}  // namespace connect4::ui
