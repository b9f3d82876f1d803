#include "ui/lines/brief_talks.hpp"

#include "play/new_games.hpp"
#include "text/words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

OfferTalk::OfferTalk(Voice& voice, store::SavedGame game) : Talk(voice), game_(std::move(game)) {
  const bool is_over = game_.record.game.position().is_over();
  say(std::string("Connect Four. You have an unfinished ") + (is_over ? "series: " : "game: ") +
      continue_words(game_.record));
}

void OfferTalk::answer(const std::string& typed) {
  if (typed.empty() || typed == "y" || typed == "yes" || typed == "continue")
    return voice().carry_on(game_);
  if (typed == "n" || typed == "no" || typed == "new")
    return voice().start(voice().profile.new_game());
  say("Choose a game first.");
}

void load_game(Voice& voice, std::string_view written) {
  const Reading reading = play::read_pasted(written, voice.profile.settings.rules());
  if (!reading_words(reading).empty()) voice.say(text::sentence(reading_words(reading)));
  voice.start(voice.profile.new_game(reading.game));
}

void PasteTalk::answer(const std::string& typed) {
  text_ += typed + "\n";
  if (!text::trim(typed).empty() && text_.size() <= max_game_text) return;
  end();
  if (!text::trim(text_).empty()) load_game(voice(), text_);
}

void CallTalk::update() {
  try {
    if (call_.poll()) end();
  } catch (const std::runtime_error& error) {
    if (is_vital_) throw;
    say(text::sentence(error.what()));
    end();
  }
}

void ArchiveTalk::update() {
  archive_.update();
  if (!archive_.stats()) return;
  say(words_(archive_));
  end();
}

}  // namespace connect4::ui
