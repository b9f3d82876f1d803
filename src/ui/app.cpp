#include "ui/app.hpp"

#include "play/tournaments.hpp"
#include "ui/screens/club_forms.hpp"
#include "ui/screens/club_screens.hpp"
#include "ui/screens/course_screen.hpp"
#include "ui/screens/game_screen.hpp"
#include "ui/screens/help_screen.hpp"
#include "ui/screens/menu_screen.hpp"
#include "ui/screens/question_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/screens/tournament_screen.hpp"
#include "ui/words/club_table_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

// The least is long enough that the second press of a double Enter still falls in the bot's turn.
constexpr play::Pace lively_pace{Duration(250), Duration(700)};
constexpr Duration time_to_notice{700};

App::App(Profile& profile, std::function<void()> wake, Size window, Instant now)
    : context_(profile, std::move(wake), now, lively_pace), last_event_(now) {
  context_.window = window;
  screens_.push_back(std::make_unique<MenuScreen>(context_));
}

void App::join(std::string_view code) {
  screens_.push_back(std::make_unique<JoinScreen>(context_, code));
}

void App::train(model::Subject subject) {
  screens_.push_back(std::make_unique<CourseScreen>(context_, subject));
  follow(top().handle(key::enter));
}

void App::study(model::SavedStudy study) {
  screens_.push_back(std::make_unique<StudyScreen>(context_, std::move(study)));
}

void App::enter_club() {
  const bool is_new = context_.club().visit() == nullptr;
  const bool has_name = context_.club().enter().has_name();
  screens_.resize(1);
  leave_game();
  screens_.emplace_back(std::make_unique<LobbyScreen>(context_))->update();
  if (is_new && !has_name) screens_.push_back(std::make_unique<NameScreen>(context_));
}

/// Straight to the game that a notice speaks of.
void App::go_to_club() {
  const club::GameId game = banner_.game();
  banner_.clear();
  try {
    enter_club();
    if (game != club::GameId{}) context_.club().open(game);
  } catch (const std::runtime_error& error) {
    warnings_.emplace_back(error.what());
  }
}

bool App::takes_club_key() const {
  if (!context_.profile.club || top().is_typing()) return false;
  if (screens_.size() == 1 || &top() == game_screen_) return true;
  const bool is_news =
      top().waits_for_a_game() ? banner_.game() != club::GameId{} : banner_.is_shown();
  return is_news && std::ranges::count(top().prompts(), std::optional(U'c'), &Prompt::press) == 0;
}

std::vector<Prompt> App::prompts() const {
  std::vector<Prompt> prompts = top().prompts();
  if (!takes_club_key() || top().waits_for_a_game()) return prompts;
  const int waiting = context_.club().waiting();
  const Need need = waiting > 0 || screens_.size() == 1 ? Need::Main : Need::Spare;
  prompts.insert(
      std::ranges::find(prompts, std::optional(U'?'), &Prompt::press),
      prompt_for(Action::Club, need, waiting > 0 ? "club (" + std::to_string(waiting) + ")" : ""));
  return prompts;
}

std::string App::title() const {
  const play::Table* table = context_.table();
  const bool is_friends_wait =
      table != nullptr && table->opponent().acts_unseen() && table->is_own_turn();
  return is_friends_wait || context_.club().has_move_to_make() ? "Your turn - Connect Four" : "";
}

std::optional<Instant> App::idle_warning_time() const {
  const play::Limits& limits = context_.profile.limits;
  if (!limits.idle || is_warned_of_idling_) return std::nullopt;
  return last_event_ + *limits.idle - limits.idle_notice();
}

std::optional<Instant> App::deadline() const {
  const auto idle = context_.profile.limits.idle;
  return earliest({top().deadline(), context_.deadline(), idle_warning_time(),
                   idle ? std::optional(last_event_ + *idle) : std::nullopt});
}

std::vector<int> App::descriptors() const {
  std::vector<int> all = context_.descriptors();
  for (const int descriptor : top().descriptors()) all.push_back(descriptor);
  return all;
}

void App::update(Instant now) {
  if (const auto idle = context_.profile.limits.idle; idle && now >= last_event_ + *idle)
    done_ = idled_ = true;
  if (now >= idle_warning_time().value_or(Instant::max())) {
    is_warned_of_idling_ = true;
    warnings_.insert(warnings_.begin(), idle_warning(context_.profile.limits, "a key"));
    if (context_.profile.settings.bell) context_.requests.bell = true;
  }
  follow_session();
  context_.update(now);
  top().update();
  banner_.update(context_, top().waits_for_a_game() || &top() == game_screen_, top().is_typing());
  if (sittings_ != context_.sittings()) ambush_ends_ = now + time_to_notice + context_.lag;
  follow_session();
  for (std::string& words : context_.profile.warnings.take_new())
    warnings_.push_back(std::move(words));
}

/// The keys that work a list also make moves. A column's number can only be meant for the game.
bool App::is_ambushed(const Event& event) const {
  const std::optional<Action> action = action_for(event);
  return context_.now < ambush_ends_ && &top() == game_screen_ &&
         (action == Action::Drop || action == Action::Pop || std::holds_alternative<Mouse>(event));
}

Transition App::ask_to_quit() {
  const std::string warning = quit_warning(context_);
  if (warning.empty() || std::exchange(was_warned_, true)) return {Transition::Kind::Quit};
  warnings_.push_back(warning + " Press q again to quit.");
  return {};
}

bool App::is_second_press(const Event& event) {
  Instant& until = context_.ignores_enter_until;
  if (!std::holds_alternative<Key>(event)) return false;
  const bool is_early = is_key(event, key::enter) && context_.now < until;
  // A key that is held down repeats, and must not get through in the end.
  until = is_early ? std::max(until, context_.now + Duration(150)) : Instant();
  return is_early;
}

Transition App::dispatch(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (action != Action::Quit && std::holds_alternative<Key>(event)) was_warned_ = false;
  if (action == Action::Repaint) {
    context_.requests.repaint = true;
    return {};
  }
  if (top().is_typing()) return top().handle(event);
  if (action == Action::Quit) return ask_to_quit();
  if (action == Action::Menu) return {Transition::Kind::Back};
  if (action == Action::Club && takes_club_key()) {
    go_to_club();
    return {};
  }
  if (action == Action::Help && top().rules()) {
    return context_.open<HelpScreen>(HelpTopic{*top().rules(), top().help(), draw({}).cut_short});
  }
  return top().handle(event);
}

void App::follow(Transition transition) {
  switch (transition.kind) {
    case Transition::Kind::Stay: break;
    case Transition::Kind::Open: screens_.push_back(std::move(transition.screen)); break;
    case Transition::Kind::Replace:
      if (&top() == game_screen_) leave_game();
      screens_.back() = std::move(transition.screen);
      break;
    case Transition::Kind::Lobby:
      banner_.clear();
      go_to_club();
      break;
    case Transition::Kind::Back:
      if (&top() == game_screen_) leave_game();
      if (screens_.size() > 1) screens_.pop_back();
      break;
    case Transition::Kind::Quit: done_ = true; break;
  }
  follow_session();
}

void App::leave_game() {
  if (std::exchange(game_screen_, nullptr) == nullptr) return;
  context_.leave_table();
  // The menu is made afresh after a game, since what there is to continue has changed.
  screens_.front() = std::make_unique<MenuScreen>(context_);
}

void App::follow_session() {
  if (std::exchange(sittings_, context_.sittings()) != context_.sittings()) {
    while (screens_.size() > 1 && !top().outlasts_games()) screens_.pop_back();
    if (play::is_at_tournament(context_))
      screens_.push_back(std::make_unique<TournamentScreen>(context_));
    game_screen_ = screens_.emplace_back(std::make_unique<GameScreen>(context_)).get();
    top().update();
  }
  if (context_.table() != nullptr) context_.table()->set_hidden(&top() != game_screen_);
}

void App::handle(const Event& event, Instant now) {
  if (const auto* background = std::get_if<Background>(&event)) {
    has_light_background_ = background->is_light;
    return;
  }
  context_.now = last_event_ = now;
  const auto* mouse = std::get_if<Mouse>(&event);
  context_.club().note_key();
  if (std::exchange(is_warned_of_idling_, false)) {
    warnings_.clear();
    // "A key" is most likely to be Enter or Space, and is not meant as a move.
    if (&top() == game_screen_ && action_for(event) == Action::Drop) return;
  }
  if (is_ambushed(event) || is_second_press(event)) return;
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) warnings_.clear();
  const std::optional<Key> button = mouse != nullptr && mouse->kind == Mouse::Kind::Click
                                        ? footer_key_at(mouse->at, context_.window, prompts())
                                        : std::nullopt;
  follow(dispatch(button ? Event(*button) : event));
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) banner_.note_key(now);
}

void App::draw_warnings(Canvas& canvas) const {
  if (warnings_.empty()) return;
  const auto [width, height] = canvas.size();
  std::string words = "Warning: " + warnings_.front();
  if (warnings_.size() > 1) {
    words += " (and " + std::to_string(warnings_.size() - 1) + " more, listed when you quit)";
  }
  const int rows = std::min(height, static_cast<int>(text::wrap(words, width).size()));
  const Rect banner{0, height - rows, width, rows};
  canvas.fill(banner, style::selected);
  canvas.write_wrapped(banner, words, style::selected);
}

Canvas App::draw(const Look& able) const {
  Look look = able;
  look.is_light = has_light_background_;
  Canvas canvas(context_.window, look.with(context_.profile.settings));
  const Size needed = top().smallest_size();
  if (canvas.size().width < needed.width || canvas.size().height < needed.height) {
    draw_too_small(canvas, needed);
    return canvas;
  }
  canvas.cursor_visible = !canvas.look().has_colour();
  top().draw(canvas);
  draw_footer(canvas, prompts());
  // The game says it in its status, since its corner may hold a clock.
  if (context_.profile.disk.has_unsaved_play() && &top() != game_screen_) {
    const std::string words = " Not saved. ";
    canvas.write({canvas.size().width - text::width(words), 0}, words, style::selected);
  }
  banner_.draw(canvas, takes_club_key(), &top() == game_screen_);
  draw_warnings(canvas);
  return canvas;
}

std::string App::farewell() {
  context_.close();
  std::string words;
  if (const store::SavedGame* last = context_.last_game();
      last != nullptr && last->record.is_begun()) {
    const Game& game = last->record.game;
    const model::Lineup& lineup = last->record.lineup;
    words = board_text(view_of(game, game.length(), lineup)) + marks_words(lineup) + " " +
            rules_words(game.rules()) + ". " + headline_words(game.position(), lineup) + "\n";
  }
  if (store::TournamentStore& kept = context_.profile.tournaments; kept.has_written())
    words += final_words(kept.current()->tournament) + "\n";
  return words + parting_words(context_) + (idled_ ? idle_words : "");
}

}  // namespace connect4::ui
