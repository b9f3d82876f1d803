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

using play::Request;

StudyScreen::StudyScreen(Context& context, model::SavedStudy study)
    : ActivityScreen(context),
      study_board_(context, std::move(study)),
      hand_(study_board_.position().rules()),
      seen_(study_board_.position()),
      is_alone_(context.table() == nullptr) {
  hand_.settle(seen_);
  if (!study_board_.id().empty())
    remark_ = {"As you left it. Press n for a new study.", style::plain};
}

void StudyScreen::update() {
  if (std::exchange(seen_, study_board_.position()) != study_board_.position()) {
    hand_.settle(seen_);
    animation_ = {};
    remark_ = {};
  }
  if (const std::optional<play::Advice> advice = study_board_.update()) {
    hand_.aim(advice->hint.best.move, *rules());
    remark_ = {advice_words(*advice, study_board_.record()), style::good, advice->reason};
  }
}

Transition StudyScreen::handle(const Event& event) {
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) {
    // Even an arrow clears the remark, which hides the analysis of the chosen column.
    remark_ = {};
    if (!is_key(event, 'x')) about_to_prune_ = false;
  }
  Transition transition = ActivityScreen::handle(event);
  update();
  return transition;
}

Transition StudyScreen::perform(Request request) {
  switch (request) {
    case Request::Back: study_board_.step_back(); break;
    case Request::Next: study_board_.go_to(study().game().length() + 1); break;
    case Request::ToStart: study_board_.go_to(0); break;
    case Request::ToEnd: study_board_.go_to(max_moves); break;
    case Request::NextLine:
      study_board_.follow((study().line() + 1) % study().lines().size());
      break;
    case Request::MainLine: study_board_.follow(0); break;
    case Request::Promote: study_board_.make_main(); break;
    case Request::Prune:
      about_to_prune_ = !about_to_prune_;
      if (about_to_prune_) throw Error("press x again to delete this line");
      study_board_.remove_line();
      break;
    case Request::Fill: study_board_.fill(); break;
    case Request::Analyse: study_board_.toggle_analysis(); break;
    case Request::Hint: study_board_.ask_for_hint(); break;
    case Request::New: study_board_.open_new(); break;
    case Request::PlayOn: study_board_.play_on(); break;
    case Request::ShowMe: return open<ShowScreen>(play::LineRequest{study_board_.record()});
    case Request::Share: return open<ShareScreen>(study().game());
    case Request::SetUp: return open<ArrangeScreen>(study_board_);
    case Request::ListStudies: return open<StudiesScreen>(study_board_);
    default: break;
  }
  return {};
}

void StudyScreen::take(const Event& event) {
  if (const auto* paste = std::get_if<Paste>(&event)) {
    study_board_.open_and_keep(play::study_of(play::read_pasted(paste->text, *rules())));
  } else if (const auto move = hand_.handle(event, study_board_.position(), context().window)) {
    hand_.aim(*move, *rules());
    study_board_.play(*move);
    update();
    animation_ = context().animate(study_board_.record(), study().game().length());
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

Scene StudyScreen::scene() const {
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
  show_remark(scene, record.lineup);
  if (remark_.reason) scene.detail.clear();
  return scene;
}

Help StudyScreen::help() const {
  return ActivityScreen::help().on(
      "Study board",
      "Play both sides. Go back and play another move to start a side line. Paste a game or a "
      "board at any time, or play on against the bot.");
}

std::vector<Prompt> StudyScreen::move_prompts() const {
  std::vector<Prompt> prompts = hand_.prompts(study_board_.position());
  // Whoever studies knows how to drop a disc.
  for (Prompt& prompt : prompts) {
    if (prompt.need != Need::Vital)
      prompt.need = prompt.need == Need::Main ? Need::Usual : Need::Spare;
  }
  return prompts;
}

}  // namespace connect4::ui
