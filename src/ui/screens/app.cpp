#include "ui/screens/app.hpp"

#include "play/session.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {

// The least is long enough that the second press of a double Enter still falls in the bot's turn.
constexpr play::Pace lively_pace{Duration(250), Duration(700)};
constexpr Duration time_to_notice{700};

App::App(play::Profile& player, std::function<void()> wake, Size size, Instant time)
    : Face(player, std::move(wake), time, lively_pace), last_event_(time) {
  window = size;
  App::open(main_menu(*this));
}

// The stack of screens.

void App::open(PageSource page) {
  screens_.push_back(page_screen(*this, std::move(page)));
}

void App::ask_for_entrants(model::Format format, const model::Settings& settings) {
  open(entrants_page(*this, format, settings));
}

void App::enter_lobby() {
  const bool is_new = club().visit() == nullptr;
  const bool has_name = club().enter().has_name();
  banner_.clear();
  while (screens_.size() > 1) close_screen(&top());
  open(lobby_page(*this));
  if (is_new && !has_name) ask(name_question(*this));
}

void App::close_screen(const Screen* screen) {
  const auto found = std::ranges::find(screens_, screen, &std::unique_ptr<Screen>::get);
  if (found == screens_.begin() || found == screens_.end()) return;
  closed_.push_back(std::move(*found));
  screens_.erase(found);
  hang_up();
  if (screen != game_screen_) return;
  game_screen_ = nullptr;
  leave_table();
  // The menu is made afresh after a game, since what there is to continue has changed.
  closed_.push_back(std::exchange(screens_.front(), page_screen(*this, main_menu(*this))));
}

void App::follow_session() {
  if (std::exchange(seen_sittings_, sittings()) != sittings()) {
    game_screen_ = nullptr;
    while (screens_.size() > 1 && !top().outlasts_games()) close_screen(&top());
    if (play::is_at_tournament(*this)) open(standings_page(*this));
    game_screen_ = screens_.emplace_back(game_screen(*this)).get();
    remark = {};
    // A challenge that has led to a game is no longer news.
    if (club().game_on_table() != nullptr && banner_.game() == club::GameId{}) banner_.clear();
  }
  if (top().is_done()) close_screen(&top());
  closed_.clear();
  if (table() != nullptr) table()->set_hidden(!is_at_game());
}

/// Brings the screen up to date with whatever has been done.
void App::settle() {
  follow_session();
  top().update();
}

void App::resize(Size size) {
  window = size;
  settle();
}

void App::copy(const std::string& text) {
  requests_.clipboard = text;
  // A terminal may drop the request, and does not tell.
  say((text.find('\n') == std::string::npos ? text : "It") +
      " was offered to the clipboard. If your terminal declined, hold Shift and drag.");
}

// Time.

std::optional<Instant> App::idle_warning_time() const {
  if (!profile.limits.idle || is_warned_of_idling_) return std::nullopt;
  return last_event_ + *profile.limits.idle - profile.limits.idle_notice();
}

std::optional<Instant> App::deadline() const {
  const auto idle = profile.limits.idle;
  return earliest({top().deadline(), Face::deadline(), idle_warning_time(),
                   idle ? std::optional(last_event_ + *idle) : std::nullopt});
}

void App::update(Instant time) {
  if (const auto idle = profile.limits.idle; idle && time >= last_event_ + *idle)
    done_ = idled_ = true;
  if (time >= idle_warning_time().value_or(Instant::max())) {
    is_warned_of_idling_ = true;
    warnings_.insert(warnings_.begin(), idle_warning(profile.limits, "a key"));
    ring();
  }
  follow_session();
  Face::update(time);
  if (seen_sittings_ == sittings()) top().update();
  banner_.update(*this, top().waits_for_a_game() || is_at_game(), top().is_typing());
  if (seen_sittings_ != sittings()) {
    ambush_ends_ = time + time_to_notice + lag;
    settle();
  }
  append(warnings_, profile.warnings.take_new());
}

// Events.

void App::handle(const Event& event, Instant time) {
  if (const auto* background = std::get_if<Background>(&event)) {
    has_light_background_ = background->is_light;
    return;
  }
  now = last_event_ = time;
  club().note_key();
  // The game may have changed since it was last shown, even to another board.
  settle();
  if (std::exchange(is_warned_of_idling_, false)) {
    warnings_.clear();
    // "A key" is most likely to be Enter or Space, and is not meant as a move.
    if (is_at_game() && is_among(event, keys::drop)) return;
  }
  if (is_ambushed(event) || is_second_press(event)) return;
  if (!is_pointer_move(event)) {
    warnings_.clear();
    stop_waiting();
    note_input();
  }
  std::optional<Key> button;
  if (is_mouse(event, Mouse::Kind::Click))
    button = footer_key_at(std::get<Mouse>(event).at, window, prompts());
  try {
    acting_ = &top();
    dispatch(button ? Event(*button) : event);
  } catch (const std::runtime_error& error) {
    refuse(error);
  }
  settle();
  if (!is_pointer_move(event)) banner_.note_key(time);
}

/// The keys that work a list also make moves. A column's number can only be meant for the game.
bool App::is_ambushed(const Event& event) const {
  return now < ambush_ends_ && is_at_game() &&
         (is_among(event, keys::drop) || is_among(event, keys::pop) ||
          std::holds_alternative<Mouse>(event));
}

bool App::is_second_press(const Event& event) {
  if (!std::holds_alternative<Key>(event)) return false;
  const bool is_early = is_key(event, key::enter) && now < ignores_enter_until;
  // A key that is held down repeats, and must not get through in the end.
  ignores_enter_until = is_early ? std::max(ignores_enter_until, now + Duration(150)) : Instant();
  return is_early;
}

void App::dispatch(const Event& event) {
  if (!is_key(event, 'q') && std::holds_alternative<Key>(event)) was_warned_ = false;
  if (is_among(event, "ctrl-l")) {
    requests_.repaint = true;
    return;
  }
  const bool takes_letters = !top().is_typing();
  if (takes_letters && is_key(event, '?') && top().help())
    return open(help_page(*this, *top().help(), draw({}).cut_short));
  if (!top().keeps_remark(event)) remark = {};
  if (is_key(event, key::escape)) return back();
  if (takes_letters && is_key(event, 'q')) return ask_to_quit();
  is_key(event, 'c') && takes_club_key() ? go_to_club() : top().handle(event);
}

void App::ask_to_quit() {
  const std::string warning = quit_warning(*this);
  done_ = warning.empty() || std::exchange(was_warned_, true);
  if (!done_) warnings_.push_back(warning + " Press q again to quit.");
}

bool App::takes_club_key() const {
  if (!profile.club || top().is_typing()) return false;
  if (screens_.size() == 1 || is_at_game()) return true;
  const bool is_news =
      top().waits_for_a_game() ? banner_.game() != club::GameId{} : banner_.is_shown();
  return is_news && std::ranges::count(top().prompts(), std::optional(U'c'), &Prompt::press) == 0;
}

/// Straight to the game that a notice speaks of.
void App::go_to_club() {
  const club::GameId game = banner_.game();
  enter_lobby();
  if (game != club::GameId{}) club().open(game);
}

// The picture.

std::vector<Prompt> App::prompts() const {
  std::vector<Prompt> prompts = top().prompts();
  if (!takes_club_key() || top().waits_for_a_game()) return prompts;
  const int waiting = club().waiting();
  prompts.insert(std::ranges::find(prompts, std::optional(U'?'), &Prompt::press),
                 prompt_of({"c", waiting > 0 ? "club (" + std::to_string(waiting) + ")" : "club",
                            waiting > 0 || screens_.size() == 1 ? Need::Main : Need::Spare}));
  return prompts;
}

std::string App::title() const {
  const bool is_friends_wait =
      table() != nullptr && table()->opponent().acts_unseen() && table()->is_own_turn();
  return is_friends_wait || club().has_move_to_make() ? "Your turn - Connect Four" : "";
}

Canvas App::draw(const Look& able) const {
  Look look = able;
  look.is_light = has_light_background_;
  Canvas canvas(window, look.with(profile.settings));
  const Size needed = top().smallest_size();
  if (window.width < needed.width || window.height < needed.height) {
    draw_too_small(canvas, needed);
    return canvas;
  }
  canvas.cursor_visible = !canvas.look().has_colour();
  top().draw(canvas);
  draw_footer(canvas, prompts());
  // The game says it in its status, since its corner may hold a clock.
  if (profile.disk.has_unsaved_play() && !is_at_game()) {
    const std::string words = " Not saved. ";
    canvas.write({window.width - text::width(words), 0}, words, style::selected);
  }
  banner_.draw(canvas, takes_club_key(), is_at_game());
  draw_warnings(canvas);
  return canvas;
}

void App::draw_warnings(Canvas& canvas) const {
  if (warnings_.empty()) return;
  std::string words = "Warning: " + warnings_.front();
  if (warnings_.size() > 1)
    words += " (and " + std::to_string(warnings_.size() - 1) + " more, listed when you quit)";
  const int rows = std::min(window.height, rows_of(words, window.width));
  const Rect banner{0, window.height - rows, window.width, rows};
  canvas.fill(banner, style::selected);
  canvas.write_wrapped(banner, words, style::selected);
}

std::string App::farewell() {
  close();
  std::string words;
  if (const store::SavedGame* last = last_game(); last != nullptr && last->record.is_begun()) {
    const Game& game = last->record.game;
    const model::Lineup& lineup = last->record.lineup;
    words = board_text(view_of(game, game.length(), lineup)) + marks_words(lineup) + " " +
            rules_words(game.rules()) + ". " + headline_words(game.position(), lineup) + "\n";
  }
  if (profile.tournaments.has_written())
    words += final_words(profile.tournaments.current()->tournament) + "\n";
  return words + parting_words(*this) + (idled_ ? idle_words : "");
}

void ClubBanner::update(Face& face, bool is_free, bool is_talking) {
  const club::Visit* visit = face.club().visit();
  // For a member who was let in unasked. The lobby has the whole list.
  if (visit != nullptr && !std::exchange(has_told_missed_, true)) {
    if (const std::vector<club::Notice> missed = face.club().missed(); !missed.empty()) {
      const std::size_t more = missed.size() - 1;
      latest_ = {away_heading + (": " + missed_words(missed.front())) +
                 (more > 0 ? " And " + std::to_string(more) + " more." : "")};
      shown_ = face.now;
    }
  }
  for (const std::string& words : hear_friend(face)) {
    latest_ = {words, {}, true};
    shown_ = face.now;
  }
  for (const club::Notice& notice : face.club().take_notices(is_free)) {
    if (is_worth_a_bell(notice)) face.ring();
    const bool is_at_table =
        notice.kind == club::Notice::Kind::Said && notice.game == visit->focus();
    latest_ = {notice_words(notice), is_at_table ? club::GameId{} : notice.game, is_at_table};
    shown_ = face.now;
  }
  if (game() != club::GameId{} && game() == visit->focus()) clear();
  if (latest_.is_said_at_table && is_talking) clear();
}

void ClubBanner::draw(Canvas& canvas, bool offers_key, bool is_at_table) const {
  if (!is_shown()) return;
  const auto [width, height] = canvas.size();
  std::string key = offers_key ? " Press c." : "";
  if (latest_.is_said_at_table) key = is_at_table ? " (s answers)" : "";
  // A small window cannot spare a second row.
  const std::size_t most_rows = height >= 20 ? 4 : 1;
  std::vector<std::string> rows = text::wrap(latest_.words + key, width - 2);
  if (rows.size() > most_rows) {
    const std::string last = rows[most_rows - 1] + " " + rows[most_rows];
    rows.resize(most_rows);
    rows.back() = text::shorten(last, width - 2 - text::width(key)) + key;
  }
  const int widest = rows.size() > 1 ? width - 2 : text::width(rows.front());
  for (int y = 0; const std::string& row : rows)
    canvas.write({width - widest - 2, y++}, " " + text::pad(row, widest + 1), style::selected);
}

}  // namespace connect4::ui
