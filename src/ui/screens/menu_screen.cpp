#include "ui/screens/menu_screen.hpp"

#include "play/new_games.hpp"
#include "ui/screens/drill_screen.hpp"
#include "ui/screens/page.hpp"
#include "ui/view/board_art.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

constexpr int list_width = 28;
constexpr int value_column = 11;

struct MenuLayout {
  Point title;
  Rect list;
  Rect description;
  Rect preview;
};

/// In a window of more than the usual size it is in the middle, with a larger board if that fits.
Rect menu_body(Size window) {
  const Rect page = page_body(window);
  const bool is_large = window.width >= 108 && window.height >= 38;
  const Size size = is_large ? Size{104, 32} : Size{page.width, 20};
  if (page.height < size.height) return page;
  return {(window.width - size.width) / 2, (window.height - size.height) / 2 + 1, size.width,
          size.height};
}

MenuLayout menu_layout(Size window, int count) {
  const Rect body = menu_body(window);
  const Point title{body.x, std::max(0, body.y - 2)};
  // Where there is room, the description is as narrow as the list, and the preview runs beside
  // both.
  const bool is_tall = body.height >= 18;
  const int rows = is_tall ? 4 : 2;
  const int x = body.x + list_width + 3;
  const Rect list{body.x, body.y, list_width, body.height - rows};
  const int y = std::min(list.y + count + 1, list.bottom());
  if (is_tall)
    return {title,
            list,
            {body.x, y, list_width, rows},
            {x, title.y, body.right() - x, body.bottom() - title.y}};
  return {title,
          list,
          {body.x, list.bottom(), body.width, rows},
          {x, title.y, body.right() - x, list.bottom() - title.y}};
}

/// The start of Pop 10's play, with the discs that would be kept.
BoardView full_board(const Rules& rules) {
  Game game(rules);
  game.finish_setup(1);
  BoardView view = view_of(game.position(), {});
  for (const Move move : game.position().legal_moves()) {
    if (keeps_disc(game.position(), move)) view.at({move.column, 0}).emphasis = Emphasis::Prize;
  }
  return view;
}

/// A few discs in a heap, to show the theme, the size and what is special to the rules.
BoardView sample_board(const Rules& rules) {
  const Position start(rules);
  if (start.in_setup()) return full_board(rules);
  BoardView view = view_of(start, {});
  const std::vector<MoveKind> specials = start.supply(Player::First).specials;
  const int left = (rules.width() - 4) / 2;
  for (int at = 0; const std::string_view stack : {"x", "ox", "oox", "xoox"}) {
    int y = 0;
    for (const char mark : stack)
      view.at({left + at, y++}).disc = mark == 'x' ? Seat::One : Seat::Two;
    if (at < std::ssize(specials)) view.at({left + at, y - 1}).letter = disc_letter(specials[at]);
    ++at;
  }
  if (rules.allows(MoveKind::Pop) && specials.empty())
    view.at({left + 3, 0}).emphasis = Emphasis::Leaving;
  return view;
}

/// The digit that picks each row, from 1; 0 for a row that has a value, and on a page with only
/// one thing to pick.
std::vector<int> numbers_of(const std::vector<MenuRow>& rows) {
  constexpr int digits = 10;
  std::vector<int> numbers;
  numbers.reserve(rows.size());
  int last = 0;
  for (const MenuRow& row : rows)
    numbers.push_back(row.choose && row.value.empty() && last < digits ? ++last : 0);
  return last > 1 ? numbers : std::vector<int>(rows.size());
}

}  // namespace

MenuScreen::MenuScreen(Context& context, MenuPage page) : Screen(context), page_(page) {
  if (page == MenuPage::TwoPlayers) archive_.emplace(context);
  if (page == MenuPage::Train) habits_.emplace(context.tutor, context.workers);
  if (page == MenuPage::Variants)
    cursor_.select(static_cast<int>(
        std::ranges::find(variants(), context.profile.settings.variant) - variants().begin()));
  if (page != MenuPage::Main) return;
  to_continue_ = context.game_to_continue();
  if (!to_continue_ && context.profile.settings.way == model::Way::Hotseat) cursor_.select(1);
}

std::optional<Rules> MenuScreen::rules() const {
  model::Settings settings = context().profile.settings;
  if (page_ == MenuPage::Variants) settings.variant = selected_row().variant;
  return settings.rules();
}

void MenuScreen::update() {
  if (archive_) archive_->update();
  if (habits_) habits_->update();
}

const model::Stats* MenuScreen::people() const {
  return archive_ && archive_->stats() ? &*archive_->stats() : nullptr;
}

bool MenuScreen::can_step(const MenuRow& row) const {
  if (row.name_of()) return people() != nullptr && !people()->recent_people().empty();
  return row.setting != nullptr;
}

std::string MenuScreen::head_to_head() const {
  const model::Lineup lineup = model::lineup_for(settings_on(page_, context().profile.settings));
  const model::Score score = people() != nullptr
                                 ? people()->head_to_head(lineup.names[0], lineup.names[1])
                                 : model::Score();
  return score.games() > 0 ? "All time: " + score_words(score, lineup) + "." : "";
}

Transition MenuScreen::step(int direction) {
  const MenuRow row = selected_row();
  if (row.options && direction > 0) return context().open<MenuScreen>(*row.options);
  if (row.opens_its_value() && direction > 0) return row.choose();
  if (row.choose && direction < 0) return {Transition::Kind::Back};
  if (!can_step(row)) return {};
  model::Settings chosen = settings_on(page_, context().profile.settings);
  if (const std::optional<Seat> seat = row.name_of()) {
    store::step_name(chosen, *seat, people()->recent_people(), direction);
  } else {
    row.setting->step(chosen, direction);
  }
  context().profile.choose(chosen);
  return {};
}

// Enter on a game's setting starts the game just set up; Space and a click step the setting.
Transition MenuScreen::activate(bool by_enter) {
  const MenuRow row = selected_row();
  if (row.choose) return row.choose();
  if (const std::optional<Seat> seat = row.name_of()) {
    name_.emplace(settings_on(page_, context().profile.settings).name(*seat), model::longest_name);
    return {};
  }
  if (by_enter && page_ == MenuPage::Size) return {Transition::Kind::Back};
  return by_enter && starts_games() ? rows().front().choose() : step(1);
}

Transition MenuScreen::pick(int number) {
  const std::vector<int> numbers = numbers_of(rows());
  const auto found = std::ranges::find(numbers, number);
  if (found == numbers.end()) return {};
  cursor_.select(static_cast<int>(found - numbers.begin()));
  return activate(true);
}

void MenuScreen::edit_name(const Event& event) {
  name_->handle(event);
  if (is_key(event, key::enter)) {
    model::Settings chosen = settings_on(page_, context().profile.settings);
    selected_row().setting->read(chosen, name_->text());
    context().profile.choose(chosen);
  }
  if (is_key(event, key::enter) || is_key(event, key::escape)) name_.reset();
}

bool MenuScreen::move_cursor(const Event& event) {
  const int before = cursor_.row();
  const int count = static_cast<int>(rows().size());
  const bool clicked = cursor_.handle(event, count, menu_layout(context().window, count).list);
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
  if (action == Action::Practise && habits_) return open_next_step(context());
  if (action == Action::Left || action == Action::Right)
    return step(action == Action::Left ? -1 : 1);
  if (action == Action::DropAt) return pick(*column_for(std::get<Key>(event)) + 1);
  if (action != Action::NewGame) return {};
  return starts_games() ? rows().front().choose() : play({context().profile.new_game()});
}

void MenuScreen::draw_row(Canvas& canvas, Rect line, const MenuRow& row, int number,
                          bool selected) const {
  const Style label_style = selected            ? style::selected
                            : row.value.empty() ? style::strong
                                                : style::muted;
  if (selected) {
    canvas.fill(line, label_style);
    canvas.write({line.x, line.y}, ">", label_style);
    canvas.cursor = {line.x, line.y};
  }
  if (number > 0)
    canvas.write({line.x + 2, line.y}, std::to_string(number % 10),
                 selected ? label_style : style::muted);
  canvas.write({line.x + (number > 0 ? 4 : 2), line.y}, row.label, label_style);
  if (selected && (row.options || row.opens_its_value()))
    canvas.write({line.right() - 1, line.y}, "→", label_style);
  if (row.value.empty()) return;
  const Point value{line.x + value_column + 2, line.y};
  const int room = line.right() - value.x - 2;
  if (selected && name_) {
    canvas.fill({value.x, value.y, room + 1, 1}, style::plain);
    canvas.cursor = {canvas.write(value, name_->tails(room).back(),
                                  name_->is_selected() ? style::selected : style::plain),
                     line.y};
    canvas.cursor_visible = true;
    return;
  }
  const int end =
      canvas.write(value, text::shorten(row.value, room), selected ? label_style : style::plain);
  if (selected && can_step(row)) {
    canvas.write({value.x - 2, line.y}, "<", label_style);
    canvas.write({end + 1, line.y}, ">", label_style);
  }
}

void MenuScreen::draw_preview(Canvas& canvas, Rect area) const {
  const model::Record* game = to_continue_ && cursor_.row() == 0 ? &to_continue_->record : nullptr;
  // A game on a clock stays hidden, since the clock is stopped.
  const BoardView view = game != nullptr && !game->lineup.terms.clock
                             ? view_of(game->game, game->game.length(), game->lineup)
                             : sample_board(game != nullptr ? game->game.rules() : *rules());
  if (const auto layout = fit_board(view.size(), area)) draw_board(canvas, *layout, view);
}

/// On the first page it explains the game, since that is what a newcomer is asking about.
Help MenuScreen::help() const {
  if (page_ != MenuPage::Main) return Screen::help();
  std::vector<Binding> keys(bindings().begin(), bindings().end());
  std::erase_if(keys, [this](const Binding& binding) {
    if (binding.action == Action::Club) return !context().profile.club;
    // These are for some games only, whose own help lists them.
    constexpr std::array special = {Action::OfferDraw, Action::Adjourn, Action::Claim,
                                    Action::Say,       Action::StepUp,  Action::Practise};
    return std::ranges::count(special, binding.action) > 0;
  });
  return {game_key_help(keys, *rules())};
}

void MenuScreen::draw(Canvas& canvas) const {
  const std::vector<MenuRow> all = rows();
  const int count = static_cast<int>(all.size());
  const MenuLayout layout = menu_layout(canvas.size(), count);
  canvas.write(layout.title, menu_title(page_), style::strong);
  draw_preview(canvas, layout.preview);
  const std::vector<int> numbers = numbers_of(all);
  const int first = cursor_.first_shown(count, layout.list.height);
  for (int row = first; row < std::min(count, first + layout.list.height); ++row) {
    const Rect line{layout.list.x, layout.list.y + row - first, layout.list.width, 1};
    draw_row(canvas, line, all[row], numbers[row], row == cursor_.row());
  }
  draw_scroll_signs(canvas, layout.list, first, count);
  const MenuRow& row = all[cursor_.row()];
  const bool tells_score = row.name_of() && !name_ && !head_to_head().empty();
  canvas.write_wrapped(layout.description, tells_score ? head_to_head() : row.description);
}

std::vector<Prompt> MenuScreen::prompts() const {
  if (name_) return {{"enter", "keep", key::enter}, {"esc", "cancel", key::escape}};
  const MenuRow row = selected_row();
  std::vector<Prompt> prompts = {{"↑↓", "choose", {}, Need::Handy}};
  if (const int last = std::ranges::max(numbers_of(rows())); last > 0)
    prompts.push_back({last > 9 ? "1-9,0" : "1-" + std::to_string(last), "pick", {}, Need::Main});
  const bool is_game = (starts_games() && !row.opens_its_value()) || row.options == MenuPage::Bot ||
                       row.options == MenuPage::TwoPlayers;
  if (row.name_of()) {
    prompts.push_back({"enter", "edit", key::enter, Need::Main});
  } else if (row.choose || is_game) {
    prompts.push_back({"enter", is_game ? "play" : "select", key::enter, Need::Main});
  }
  if (page_ == MenuPage::Size) prompts.push_back({"enter", "done", key::enter, Need::Main});
  if (can_step(row)) prompts.push_back({"←→", "change", key::right, Need::Main});
  if (row.options && is_game) prompts.push_back({"→", "options", key::right, Need::Usual});
  if (habits_ && context().tutor.habits())
    prompts.push_back(prompt_for(Action::Practise, Need::Main, "next step"));
  if (page_ != MenuPage::Main) prompts.push_back(prompt_for(Action::Menu, Need::Vital, "back"));
  prompts.push_back(prompt_for(Action::Help, Need::Usual));
  prompts.push_back(prompt_for(Action::Quit, Need::Usual));
  return prompts;
}

}  // namespace connect4::ui
