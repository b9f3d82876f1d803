#include "ui/screens/study_screen.hpp"

#include "play/new_games.hpp"
#include "text/words.hpp"
#include "ui/screens/arrange_screen.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/share_screen.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/screens/studies_screen.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

StudyScreen::StudyScreen(Context& context, model::SavedStudy study)
    : BoardScreen(context),
      study_board_(context, std::move(study)),
      hand_(study_board_.position().rules()),
      seen_(study_board_.position()),
      message_(study_board_.id().empty() ? "" : "As you left it. Press n for a new study."),
      is_alone_(context.table() == nullptr) {
  hand_.settle(seen_);
}

void StudyScreen::update() {
  if (std::exchange(seen_, study_board_.position()) != study_board_.position()) {
    hand_.settle(seen_);
    advice_.reset();
    animation_ = {};
    message_.clear();
  }
  if (const std::optional<play::Advice> advice = study_board_.update()) {
    advice_ = advice;
    hand_.aim(advice->hint.best.move, *rules());
    message_ = advice_words(*advice, study_board_.record());
    message_style_ = style::good;
  }
}

/// The keys that stay on this screen.
void StudyScreen::change(const Event& event) {
  const std::optional<Action> action = action_for(event);
  const int length = study().game().length();
  const std::size_t lines = study().lines().size();
  if (const auto* paste = std::get_if<Paste>(&event)) {
    study_board_.open_and_keep(play::study_of(play::read_pasted(paste->text, *rules())));
  } else if (const auto move = hand_.handle(event, study_board_.position(), context().window)) {
    hand_.aim(*move, *rules());
    study_board_.play(*move);
    update();
    animation_ = context().animate(study_board_.record(), length + 1);
  }
  if (action == Action::Undo || is_key(event, key::backspace)) study_board_.go_to(length - 1);
  if (action == Action::Redo) study_board_.go_to(length + 1);
  if (is_key(event, key::page_up)) study_board_.go_to(0);
  if (is_key(event, key::page_down)) study_board_.go_to(max_moves);
  if (is_key(event, 's') && lines > 1) study_board_.follow((study().line() + 1) % lines);
  if (is_key(event, 'm')) study_board_.follow(0);
  if (is_key(event, 't')) study_board_.make_main();
  if (action == Action::Fill && applies(*action, *rules())) study_board_.fill();
  if (action == Action::Analyse) study_board_.toggle_analysis();
  if (action == Action::Hint) study_board_.ask_for_hint();
  if (action == Action::NewGame)
    study_board_.open({.study = model::Study(Game(context().profile.settings.rules()))});
  if (is_key(event, 'c')) study_board_.play_on();
}

Transition StudyScreen::act(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (action == Action::ShowMe && !study_board_.position().is_over()) {
    return open<ShowScreen>(play::LineRequest{study_board_.record()});
  }
  if (action == Action::Copy) return open<ShareScreen>(study().game());
  if (is_key(event, 'e')) return open<ArrangeScreen>(study_board_);
  if (is_key(event, 'o')) return open<StudiesScreen>(study_board_);
  change(event);
  return {};
}

Transition StudyScreen::handle(const Event& event) {
  const auto* mouse = std::get_if<Mouse>(&event);
  try {
    if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) {
      message_.clear();
      advice_.reset();
      const bool removes = is_key(event, 'x');
      about_to_remove_ = removes && !about_to_remove_ && study().line() > 0;
      if (removes && !about_to_remove_) study_board_.remove_line();
    }
    Transition transition = act(event);
    update();
    return transition;
  } catch (const std::runtime_error& error) {
    message_ = text::sentence(error.what());
    message_style_ = style::alert;
    return {};
  }
}

/// The line that is being followed, with the other lines' moves where they leave it.
MoveTable StudyScreen::table() const {
  const model::Study::Line& line = study().lines()[study().line()];
  const int given = study().given();
  MoveTable table = table_of(study().game().position_after(given), given,
                             std::span(line).subspan(given), study_board_.record().lineup);
  table.shown = study().game().length();
  for (MoveTable::Entry& entry : table.entries) {
    for (const Move move : study().moves_after(entry.number - 1)) {
      if (to_string(move) != entry.move)
        entry.note += (entry.note.empty() ? "or " : " ") + to_string(move);
    }
    entry.tone = Tone::Faint;
  }
  return table;
}

void StudyScreen::draw(Canvas& canvas) const {
  const model::Record& record = study_board_.record();
  const Position position = study_board_.position();
  Scene scene = scene_of(record, record.game.length());
  // The order of a set-up's discs is invented, so none of them is the last move.
  if (record.game.length() == study().given() && study().given() > 0 && !position.is_over()) {
    scene.board = view_of(position, record.lineup);
    scene.detail.clear();
  }
  scene.title = "Study: " + rules_words(position.rules());
  scene.subtitle = line_words(study());
  scene.table = table();
  for (PlayerCard& card : scene.players) card.score.clear();
  if (!position.is_over()) {
    const std::string advice = hand_.advice(position);
    scene.message = advice.empty() ? fork_words(study()) : advice;
    hand_.show_selection(scene.board);
    hand_.show_disc(scene.board, position, record.lineup.colour_of(position.to_move()));
    if (const Analysis* analysis = study_board_.analysis()) {
      show_analysis(scene, position, record.lineup, *analysis, hand_.chosen(position));
    }
  }
  if (advice_) mark_reason(scene.board, advice_->reason, record.lineup);
  if (about_to_remove_ || !message_.empty()) {
    scene.message = about_to_remove_ ? "Press x again to delete this line." : message_;
    scene.message_style = about_to_remove_ ? style::alert : message_style_;
  }
  if (advice_) scene.detail.clear();
  if (study_board_.is_unsaved()) scene.caveat = "Not saved. ";
  animation_.apply(scene.board, context().now);
  canvas.notes = {.subject = "Study board",
                  .about =
                      "Play both sides. Go back and play another move to start a side line. "
                      "Paste a game or a board at any time, or play on against the bot."};
  draw_scene(canvas, scene);
}

std::vector<Prompt> StudyScreen::prompts() const {
  const Position position = study_board_.position();
  std::vector<Prompt> prompts = hand_.prompts(position);
  // Whoever studies knows how to drop a disc.
  for (Prompt& prompt : prompts)
    prompt.need = prompt.need >= Need::Main ? Need::Usual : Need::Spare;
  const auto add = [&prompts](bool applies, Key key, const char* label, Need need) {
    if (applies) prompts.push_back({std::string(1, static_cast<char>(key)), label, key, need});
  };
  const bool is_on = !position.is_over();
  add(position.in_setup(), 'f', "fill", Need::Main);
  add(true, 'u', "back", Need::Main);
  add(!study().game().undone_moves().empty(), 'r', "forward", Need::Main);
  prompts.push_back({"pgup", "to the start", key::page_up, Need::Spare});
  prompts.push_back({"pgdn", "to the end", key::page_down, Need::Spare});
  add(study().lines().size() > 1, 's', "next line", Need::Main);
  add(study().line() > 0, 'm', "main line", Need::Handy);
  add(study().line() > 0, 't', "make this the main line", Need::Spare);
  add(study().line() > 0, 'x', "delete this line", Need::Spare);
  add(true, 'a', study_board_.analysis() != nullptr ? "analysis off" : "analysis", Need::Spare);
  add(true, 'n', "new study", Need::Spare);
  add(true, 'o', "open", Need::Handy);
  add(is_on, 'i', "hint", Need::Handy);
  add(is_on, 'w', "show me", advice_ ? Need::Main : Need::Spare);
  add(true, 'e', "set up", Need::Usual);
  add(true, 'y', "share", Need::Usual);
  add(is_on, 'c', "play on", Need::Vital);
  prompts.push_back(prompt_for(Action::Menu, Need::Handy, "close"));
  prompts.push_back(prompt_for(Action::Help, Need::Vital, "all keys"));
  return prompts;
}

}  // namespace connect4::ui
