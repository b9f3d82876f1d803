#include "ui/screens/menu_screen.hpp"

#include "ui/screens/course_screen.hpp"
#include "ui/screens/history_screen.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/question_screen.hpp"
#include "ui/view/board_art.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

constexpr int list_width = 28;
constexpr int value_column = 11;

struct MenuLayout {
  Rect list;
  Rect description;
  Rect preview;
};

MenuLayout menu_layout(Size window) {
  constexpr int description_rows = 2;
  constexpr int tallest = 28;
  Rect body = page_body(window);
  body.height = std::min(body.height, tallest);
  const int description_y = body.bottom() - description_rows;
  const int x = body.x + list_width + 3;
  const Rect preview{x, body.y / 2, body.right() - x, description_y - body.y / 2};
  // Where there is room, the description goes under the preview and leaves its rows to the list.
  const bool is_wide = preview.width >= 40;
  return {
      {body.x, body.y, list_width, body.height - (is_wide ? 0 : description_rows)},
      {is_wide ? x : body.x, description_y, is_wide ? preview.width : body.width, description_rows},
      preview};
}

/// A few discs in a heap, to show off the theme on a board of any size.
BoardView sample_board(const Rules& rules) {
  BoardView view = view_of(Position(rules), {});
  int x = (rules.width() - 4) / 2;
  for (const std::string_view stack : {"x", "ox", "oox", "xoox"}) {
    int y = 0;
    for (const char mark : stack) view.at({x, y++}).disc = mark == 'x' ? Seat::One : Seat::Two;
    ++x;
  }
  return view;
}

/// A game that was never played, or hosted but never joined, must not hide a saved one.
bool can_continue(const Session& session) {
  if (session.position().is_over()) return false;
  if (const auto& link = session.lineup().link()) return link->friend_user.has_value();
  return session.is_saved() || session.game().length() > 0;
}

}  // namespace

MenuScreen::MenuScreen(Context& context) : Screen(context) {
  const std::optional<Session>& session = context.session;
  const bool in_hand = session && can_continue(*session);
  if (!in_hand) stored_ = context.profile.games.latest_unfinished();
  if (in_hand || stored_) unfinished_ = in_hand ? session->record() : stored_->record;
}

Transition MenuScreen::start_game() const {
  Profile& profile = context().profile;
  return play(new_game(profile.settings, profile.take_seed()));
}

Transition MenuScreen::resume() const {
  // It is read again, since a review from the history may have marked it as helped.
  return play(stored_ ? context().profile.games.load_or_warn(stored_->id).value_or(*stored_)
                      : context().session->saved());
}

Transition MenuScreen::host() const {
  context().link = LinkGame::host(context().session, context().profile);
  return {Transition::Kind::Play};
}

std::vector<MenuScreen::Row> MenuScreen::rows() const {
  const model::Settings& settings = context().profile.settings;
  std::vector<Row> rows;
  const auto add = [&rows](const char* label, const std::string& description, auto choose) {
    rows.push_back({{.label = label, .description = description}, choose});
  };
  const auto summary = [](const model::Record& record) {
    return lineup_words(record.lineup) + ", " + rules_words(record.game.rules());
  };
  if (unfinished_) {
    add("Continue",
        summary(*unfinished_) + ", " + text::counted(unfinished_->game.length(), "move") + ".",
        [this] { return resume(); });
  }
  add("New game", summary(new_game(settings, 0).record) + ".", [this] { return start_game(); });
  rows.emplace_back();
  for (const Option& option : menu_options(settings)) rows.push_back({option, {}});
  rows.emplace_back();
  add("Host a friend", "Play someone else logged in to this machine, by the rules above.",
      [this] { return host(); });
  add("Join a friend", "Enter the code that their screen shows.",
      [this] { return open<JoinScreen>(); });
  add("Puzzles", "Find the win, from two moves deep to eight.",
      [this] { return open<CourseScreen>(Subject::Puzzles); });
  add("Lessons", "Five short ones, played on the board.",
      [this] { return open<CourseScreen>(Subject::Lessons); });
  add("Load a game", "Type or paste a game, to play on or to review.",
      [this] { return open<LoadScreen>(); });
  add("History", "Your saved games, and your record against each level.",
      [this] { return open<HistoryScreen>(); });
  return rows;
}

void MenuScreen::change(int step) {
  const Row row = selected_row();
  if (!row.change) return;
  model::Settings chosen = context().profile.settings;
  row.change(chosen, step);
  context().profile.choose(chosen);
}

// Enter on a setting starts the game just set up; Space and a click step the setting.
Transition MenuScreen::activate(bool by_enter) {
  const Row row = selected_row();
  if (row.choose) return row.choose();
  if (row.name_of) {
    name_.emplace(context().profile.settings.names[index(*row.name_of)], model::longest_name);
  } else if (by_enter) {
    return start_game();
  }
  change(1);
  return {};
}

void MenuScreen::edit_name(const Event& event) {
  name_->handle(event);
  if (is_key(event, key::enter)) {
    model::Settings chosen = context().profile.settings;
    chosen.names[index(*selected_row().name_of)] = store::read_name(name_->text());
    context().profile.choose(chosen);
  }
  if (is_key(event, key::enter) || is_key(event, key::escape)) name_.reset();
}

bool MenuScreen::move_cursor(const Event& event) {
  const int before = cursor_.row();
  const bool clicked =
      cursor_.handle(event, static_cast<int>(rows().size()), menu_layout(context().window).list);
  if (!selected_row().label.empty()) return clicked;
  // A blank row parts the groups: keys step over it, and the pointer passes it by.
  const int onward = cursor_.row() + (cursor_.row() > before ? 1 : -1);
  cursor_.select(scroll_step(event, 1) ? onward : before);
  return false;
}

Transition MenuScreen::handle(const Event& event) {
  if (name_) {
    edit_name(event);
    return {};
  }
  if (move_cursor(event)) return activate(false);
  if (is_key(event, key::enter) || is_key(event, ' ')) return activate(is_key(event, key::enter));
  const std::optional<Action> action = action_for(event);
  if (action == Action::Left) change(-1);
  if (action == Action::Right) change(1);
  return action == Action::NewGame ? start_game() : Transition{};
}

void MenuScreen::draw_row(Canvas& canvas, Rect line, const Row& row, bool selected) const {
  const Style label_style = selected ? style::selected : row.choose ? style::strong : style::muted;
  if (selected) {
    canvas.fill(line, label_style);
    canvas.write({line.x, line.y}, ">", label_style);
    canvas.cursor = {line.x, line.y};
  }
  canvas.write({line.x + 2, line.y}, row.label, label_style);
  const Point value{line.x + value_column + 2, line.y};
  const int room = line.right() - value.x - 2;
  if (selected && name_) {
    canvas.fill({value.x, value.y, room + 1, 1}, style::plain);
    canvas.cursor = {canvas.write(value, name_->tail(room)), line.y};
    canvas.cursor_visible = true;
    return;
  }
  const int end =
      canvas.write(value, text::shorten(row.value, room), selected ? label_style : style::plain);
  if (selected && row.change) {
    canvas.write({value.x - 2, line.y}, "<", label_style);
    canvas.write({end + 1, line.y}, ">", label_style);
  }
}

void MenuScreen::draw_preview(Canvas& canvas, Rect area) const {
  const bool continuing = unfinished_ && cursor_.row() == 0;
  const BoardView view =
      continuing ? view_of(unfinished_->game, unfinished_->game.length(), unfinished_->lineup)
                 : sample_board(*rules());
  if (const auto layout = fit_board(view.size(), area)) draw_board(canvas, *layout, view);
}

void MenuScreen::draw(Canvas& canvas) const {
  const MenuLayout layout = menu_layout(canvas.size());
  draw_title(canvas, "Connect Four");
  draw_preview(canvas, layout.preview);
  const std::vector<Row> all = rows();
  const int count = static_cast<int>(all.size());
  const int first = cursor_.first_shown(count, layout.list.height);
  for (int row = first; row < std::min(count, first + layout.list.height); ++row) {
    const Rect line{layout.list.x, layout.list.y + row - first, layout.list.width, 1};
    draw_row(canvas, line, all.begin()[row], row == cursor_.row());
  }
  draw_scroll_signs(canvas, layout.list, first, count);
  canvas.write_wrapped(layout.description, all.begin()[cursor_.row()].description);
}

std::vector<Prompt> MenuScreen::prompts() const {
  if (name_) return {{"enter", "keep", key::enter}, {"esc", "cancel", key::escape}};
  const Row row = selected_row();
  std::vector<Prompt> prompts = {{"↑↓", "choose", {}, Need::Handy}};
  if (row.change) prompts.push_back({"←→", "change", key::right, Need::Main});
  prompts.push_back({"enter",
                     row.change    ? "play"
                     : row.name_of ? "edit"
                                   : "select",
                     key::enter, Need::Main});
  prompts.push_back(prompt_for(Action::Help, Need::Usual));
  prompts.push_back(prompt_for(Action::Quit, Need::Usual));
  return prompts;
}

}  // namespace connect4::ui
