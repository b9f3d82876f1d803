// Any page on the full screen: its list, its selection, its footer and its help.
#include <algorithm>

#include "play/clubhouse.hpp"
#include "text/text.hpp"
#include "ui/screens/app.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {
namespace {

/// The rows that a key or the wheel moves by, if it is one that moves through lists.
std::optional<int> scroll_step(const Event& event, int page) {
  constexpr int all_the_way = 1'000'000;
  if (is_among(event, "↑ k shift-tab") || is_mouse(event, Mouse::Kind::WheelUp)) return -1;
  if (is_among(event, "↓ j tab") || is_mouse(event, Mouse::Kind::WheelDown)) return 1;
  if (is_among(event, "pgup pgdn")) return is_key(event, key::page_up) ? -page : page;
  if (is_among(event, "home end")) return is_key(event, key::home) ? -all_the_way : all_the_way;
  return std::nullopt;
}

/// With `has_arrows`, the last cell is shown as a value to step through.
std::string cells_line(const std::vector<std::string>& cells, const std::vector<int>& widths,
                       int width, bool has_arrows = false) {
  std::string line;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const int left = width - text::width(line);
    const bool is_last = at + 1 == cells.size() || at >= widths.size();
    const int room = is_last ? left : widths[at];
    if (is_last && has_arrows)
      return line.substr(0, line.size() - 2) + "< " + text::shorten(cells[at], room - 2) + " >";
    if (room < std::min(6, text::width(cells[at]))) continue;
    line += text::pad(text::shorten(cells[at], room), std::min(left, room + 2));
  }
  return line;
}

struct PageLayout {
  Point title;
  Rect list;
  Rect words;  ///< The chosen row's description, or a remark.
  Rect picture;
  int wordmark_scale = 0;  ///< It stands where the title would. 0 for none.
};

/// The picture has the same place in every menu, so that it is sent only once.
PageLayout menu_layout(Size window, int count, bool has_wordmark) {
  constexpr int gap = 3;
  const int scale = window.width >= 128 && window.height >= 36 ? 2 : 1;
  const auto [column, mark_rows] = cells_of(wordmark, scale);
  const Rect page = page_body(window);
  if (window.width < 78 || window.height < 24) {
    const Rect list{page.x, page.y, std::min(column, page.width), page.height - 2};
    const Point title{page.x, std::max(0, page.y - 2)};
    return {
        title,
        list,
        {page.x, list.bottom(), page.width, 2},
        {list.right() + gap, title.y, page.right() - list.right() - gap, list.bottom() - title.y}};
  }
  // The usual board is 7 slots wide and 6 high, and a slot is twice as many cells wide as high.
  const int slot =
      std::clamp(std::min((window.width - column - 10) / 14, (window.height - 4) / 6), 3, 6);
  const Size board{14 * slot + 2, 6 * slot + 2};
  const int height = std::min(window.height - 2, std::max(board.height, mark_rows + 17));
  const int width = std::min(window.width, column + gap - 1 + slot / 5 * 6 + board.width);
  const Point corner{(window.width - width + 1) / 2, (window.height - height) / 2};
  const int top = corner.y + (has_wordmark ? mark_rows + scale : 2);
  const int bottom = corner.y + height;
  const Rect list{corner.x, top, std::min(column, 40), std::min(count, bottom - top - 3)};
  const int y = list.bottom() + (bottom - list.bottom() > 3 ? 1 : 0);
  const int x = std::max(corner.x + column + 1, corner.x + width - board.width);
  return {corner,
          list,
          {corner.x, y, column, bottom - y},
          {x, corner.y + 1, corner.x + width - x, height - 1},
          has_wordmark ? scale : 0};
}

PageLayout list_layout(Size window, const Page& page, bool has_picture) {
  const Rect body = page_body(window);
  const int top = body.y + (page.header.empty() ? 0 : 1);
  const int last_words = body.bottom() - 2;
  const Rect list{body.x, top, std::min(body.width, page.width),
                  last_words - top - (body.height >= 16 && !has_picture ? 1 : 0)};
  const int count = static_cast<int>(page.rows.size());
  const bool is_low = has_picture || page.field != nullptr;
  const int y = is_low ? last_words : std::min(count > 0 ? top + count + 1 : top, last_words);
  const int x = list.right() + 3;
  return {{body.x, body.y / 2},
          list,
          {body.x, y, body.width, body.bottom() - y},
          {x, top, body.right() - x, list.height}};
}

class PageScreen : public Screen {
 public:
  PageScreen(App& app, PageSource source) : app_(app), source_(std::move(source)) { rebuild(); }

  ~PageScreen() override {
    club::Visit* visit = is_club() ? app_.club().visit() : nullptr;
    if (visit != nullptr && visit->focus() == club::in_lobby) visit->look_at(club::elsewhere);
  }

  void update() override {
    try {
      if (is_club()) {
        club::Visit& visit = app_.club().enter();
        visit.look_at(club::in_lobby);
        is_stale_ |= std::exchange(revision_, visit.revision()) != visit.revision();
      }
      const bool is_slow = is_club() || (page_.is_settled && !page_.is_loading);
      if (!is_slow || is_stale_ || window_ != app_.window) rebuild();
    } catch (const std::runtime_error& error) {
      app_.refuse(error);
    }
  }

  void handle(const Event& event) override {
    if (is_text(event)) {
      const auto field = std::ranges::find(page_.rows, true, &Row::is_field);
      if (field != page_.rows.end()) select(field->name());
      return page_.field->handle(event);
    }
    if (run(event)) return;
    if (page_.draw) return scroll(event);
    if (is_among(event, keys::right) && step(1)) return;
    if (is_among(event, keys::left) && step(-1)) return;
    if (is_among(event, keys::left) && is_menu()) return app_.back();
    if (const std::optional<int> digit = column_for(event))
      return pick(std::to_string((*digit + 1) % 10));
    if (move_selection(event) || is_among(event, "enter space")) activate();
  }

  void select(const std::string& row) override {
    wanted_ = row;
    find_selection();
  }

  void draw(Canvas& canvas) const override {
    if (page_.draw) return void(page_.draw(canvas, top_));
    const PageLayout places = layout();
    canvas.cursor = places.title;
    if (places.wordmark_scale > 0 && canvas.look().has_art()) {
      draw_picture(canvas, places.title, wordmark, places.wordmark_scale);
      const auto [width, height] = cells_of(wordmark, places.wordmark_scale);
      canvas.pictures.push_back({places.title.x, places.title.y, width, height});
    } else {
      canvas.write({places.title.x, is_menu() ? std::max(0, places.list.y - 2) : places.title.y},
                   text::shorten(page_.title, page_body(window_).width), style::strong);
    }
    if (picture()) picture()(canvas, places.picture);
    if (is_menu()) canvas.pictures.push_back(places.picture);
    const Rect list = places.list;
    canvas.write({list.x + 2, list.y - 1}, cells_line(page_.header, page_.columns, list.width - 2),
                 style::muted);
    const int first = first_shown();
    for (int at = first; at < std::min(count(), first + list.height); ++at)
      draw_row(canvas, {list.x, list.y + at - first, list.width, 1}, at);
    draw_scroll_signs(canvas, list, first, count());
    draw_words(canvas, places.words);
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (chosen() != nullptr)
      prompts.push_back({"↑↓", "choose", {}, is_club() ? Need::Spare : Need::Handy});
    if (const int last = entries_before(count()); last > 1)
      prompts.push_back({"1-" + std::to_string(last), "pick", {}, Need::Main});
    for (Prompt prompt : prompts_of(present_actions())) {
      if (std::ranges::count(prompts, prompt.label, &Prompt::label) > 0) continue;
      if (prompt.press == key::enter) prompt.need = is_menu() ? Need::Main : Need::Vital;
      prompts.push_back(prompt);
    }
    if (chosen() != nullptr && chosen()->step)
      prompts.push_back({"←→", "change", key::right, Need::Main});
    else if (page_.step)
      prompts.push_back({"←→", "format", key::right});
    if (page_.draw && last_top() > 0)
      prompts.push_back({"↑↓", "scroll", key::page_down, Need::Handy});
    if (is_club() && count() > layout().list.height)
      prompts.push_back(prompt_of({"tab", "section", Need::Spare}));
    if (!page_.way_out.empty())
      prompts.push_back(prompt_of({"esc", page_.way_out, is_club() ? Need::Handy : Need::Vital}));
    if (is_typing()) return prompts;
    if (is_menu() || !page_.about.empty())
      prompts.push_back(prompt_of({"?", "help", is_club() ? Need::Main : Need::Usual}));
    prompts.push_back(prompt_of({"q", "quit", is_menu() ? Need::Usual : Need::Handy}));
    return prompts;
  }

  std::optional<Help> help() const override {
    if (action_for(page_.actions, Key{'?'}) != nullptr) return std::nullopt;
    const Rules rules =
        chosen() != nullptr && chosen()->rules ? *chosen()->rules : app_.profile.settings.rules();
    if (page_.explains_games) return Help{rules, game_key_help(app_, rules)};
    const bool is_titled = page_.subject.empty() && !page_.about.empty();
    return Help{
        rules, key_help(prompts()), {}, is_titled ? page_.title : page_.subject, page_.about};
  }

  bool is_typing() const override { return page_.field != nullptr; }
  bool outlasts_games() const override { return page_.outlasts_games; }
  bool waits_for_a_game() const override { return is_club(); }

 private:
  bool is_menu() const { return page_.kind == Page::Kind::Menu; }
  bool is_club() const { return page_.kind == Page::Kind::Club; }
  int count() const { return static_cast<int>(page_.rows.size()); }
  const Row& row(int at) const { return page_.rows[static_cast<std::size_t>(at)]; }
  const Row* chosen() const {
    return count() > 0 && row(at_).can_be_chosen() ? &row(at_) : nullptr;
  }
  const Picture& picture() const {
    return chosen() != nullptr && chosen()->picture ? chosen()->picture : page_.picture;
  }
  PageLayout layout() const {
    return is_menu() ? menu_layout(window_, count(), page_.has_wordmark)
                     : list_layout(window_, page_, picture() != nullptr);
  }

  void rebuild() {
    is_stale_ = false;
    window_ = app_.window;
    const std::string start = page_.start;
    page_ = source_();
    if (page_.start != start) wanted_.clear();
    find_selection();
  }

  // The selection.

  void find_selection() {
    const std::string& name = wanted_.empty() ? page_.start : wanted_;
    const auto found = std::ranges::find_if(page_.rows, [&name](const Row& each) {
      return each.can_be_chosen() && (name.empty() || each.name() == name);
    });
    if (found != page_.rows.end()) {
      at_ = static_cast<int>(found - page_.rows.begin());
      return;
    }
    // If its row has gone from the club, it goes back to the top, and not to a stranger's row.
    at_ = is_club() ? 0 : std::max(0, std::min(at_, count() - 1));
    pass_headings(1);
    wanted_ = is_club() || chosen() == nullptr ? "" : chosen()->name();
  }

  void pass_headings(int direction) {
    for (int tries = 0; tries < count() && chosen() == nullptr; ++tries)
      at_ = (at_ + direction + count()) % count();
  }

  void skip_section(int direction) {
    for (int headings = direction < 0 ? 2 : 1, tries = 0; headings > 0 && tries < 2 * count();
         ++tries) {
      at_ = (at_ + direction + count()) % count();
      if (chosen() == nullptr) --headings;
    }
    pass_headings(1);
  }

  /// The nearest to the last one that has the selection in view, with its heading.
  int first_shown() const {
    const int height = layout().list.height;
    const int wanted = at_ > 0 && !row(at_ - 1).can_be_chosen() ? at_ - 1 : at_;
    return std::max(0, std::min({wanted, std::max(top_, at_ - height + 1), count() - height}));
  }

  /// Says whether a row was clicked.
  bool move_selection(const Event& event) {
    if (chosen() == nullptr) return false;
    const int before = at_;
    const Rect list = layout().list;
    const auto* mouse = std::get_if<Mouse>(&event);
    top_ = first_shown();
    if (is_club() && is_among(event, "tab shift-tab")) {
      skip_section(is_key(event, key::tab) ? 1 : -1);
    } else if (const std::optional<int> rows = scroll_step(event, list.height)) {
      // An arrow key goes round from one end to the other; a page or the wheel stops there.
      const bool goes_round = std::abs(*rows) == 1 && mouse == nullptr;
      at_ =
          goes_round ? (at_ + *rows + count()) % count() : std::clamp(at_ + *rows, 0, count() - 1);
      pass_headings(*rows == -1 && (goes_round || at_ > 0) ? -1 : 1);
    } else if (mouse != nullptr && list.contains(mouse->at)) {
      const int under = top_ + mouse->at.y - list.y;
      if (under >= count() || !row(under).can_be_chosen()) return false;
      at_ = under;
      wanted_ = row(at_).name();
      return mouse->kind == Mouse::Kind::Click;
    }
    if (at_ != before) wanted_ = row(at_).name();
    return false;
  }

  bool is_numbered(const Row& each) const {
    return is_menu() && each.cells.size() == 1 && each.can_be_chosen() && each.handle.empty();
  }
  int entries_before(int end) const {
    return static_cast<int>(std::count_if(page_.rows.begin(), page_.rows.begin() + end,
                                          [this](const Row& each) { return is_numbered(each); }));
  }

  /// A menu's entries, which have no value, are numbered from 1, if there are several.
  std::string key_of(int at) const {
    if (!is_menu() || entries_before(count()) < 2) return {};
    return is_numbered(row(at)) ? std::to_string(entries_before(at) + 1) : row(at).handle;
  }

  void pick(const std::string& digit) {
    for (int at = 0; at < count(); ++at) {
      if (key_of(at) != digit) continue;
      select(row(at).name());
      return activate();
    }
  }

  // What a key does.

  bool is_text(const Event& event) const {
    if (page_.field == nullptr) return false;
    const Key* pressed = std::get_if<Key>(&event);
    if (pressed == nullptr) return std::holds_alternative<Paste>(event);
    if (*pressed == ' ') return chosen() == nullptr || chosen()->is_field;
    return (*pressed > ' ' && *pressed < key::left) || *pressed == key::control_u ||
           (page_.draw && is_among(event, "→ end"));
  }

  /// The chosen row's, and those of the page whose keys that leaves free.
  Actions present_actions() const {
    Actions all = chosen() != nullptr ? chosen()->actions : Actions();
    std::erase_if(all, [](const Action& action) { return !action.is_listed; });
    if (!is_menu()) {
      for (Action& action : all) action.button.need = Need::Main;
    }
    for (Action action : page_.actions) {
      if (action_for(all, *prompt_of(action.button).press) != nullptr) action.button.label.clear();
      all.push_back(std::move(action));
    }
    return all;
  }

  bool run(const Event& event) {
    const Actions all = present_actions();
    const Action* action = action_for(all, event);
    if (action == nullptr) return false;
    is_stale_ = true;
    if (page_.draw) top_ = 0;
    action->run({});
    return true;
  }

  bool step(int direction) {
    const auto& change = chosen() != nullptr && chosen()->step ? chosen()->step : page_.step;
    if (change) change(direction);
    return change != nullptr;
  }

  /// Space and a click do what Enter does to the row itself, or else step its value.
  void activate() {
    if (chosen() == nullptr) return;
    if (action_for(chosen()->actions, key::enter) != nullptr) return void(run(key::enter));
    if (chosen()->step) step(1);
  }

  int last_top() const {
    Canvas scratch(window_, Look().with(app_.profile.settings));
    return page_.draw(scratch, 0);
  }

  void scroll(const Event& event) {
    const int height = page_body(window_).height;
    const int lines = is_key(event, ' ') ? height : scroll_step(event, height).value_or(0);
    // Above a field the latest is at the bottom, and up is the way back.
    const int last = last_top();
    top_ = std::clamp(std::min(top_, last) + (is_typing() ? -lines : lines), 0, last);
  }

  // Drawing.

  void draw_row(Canvas& canvas, Rect line, int at) const {
    const Row& drawn = row(at);
    const Point start{line.x, line.y};
    if (!drawn.can_be_chosen()) {
      canvas.write(start, text::shorten(drawn.cells.front(), line.width),
                   drawn.is_news ? style::strong : style::muted);
      return;
    }
    const bool is_chosen = at == at_;
    const bool is_entry = is_menu() && drawn.cells.size() == 1;
    const Style look = is_chosen ? style::selected : is_entry ? style::strong : style::plain;
    if (is_chosen) canvas.fill(line, look);
    if (is_chosen) canvas.cursor = start;
    int x = canvas.write(start, is_chosen ? "> " : "  ", look);
    if (!key_of(at).empty())
      x = canvas.write({x, line.y}, key_of(at) + " ", is_chosen ? look : style::muted);
    canvas.write({x, line.y},
                 cells_line(drawn.cells, page_.columns, line.right() - x, is_chosen && drawn.step),
                 look);
    if (is_menu() && !is_entry && !is_chosen)
      canvas.write({x, line.y}, drawn.cells[0], style::muted);
    if (is_chosen && action_for(drawn.actions, key::right) != nullptr)
      canvas.write({line.right() - 1, line.y}, "→", look);
    if (!drawn.is_field) return;
    x += page_.columns[0] + 2;
    canvas.fill({x, line.y, line.right() - x, 1}, style::plain);
    x = canvas.write({x, line.y}, page_.field->tails(line.right() - x - 1).back());
    if (is_chosen) canvas.cursor.x = x;
    canvas.cursor_visible = canvas.cursor_visible || is_chosen;
  }

  void draw_words(Canvas& canvas, Rect area) const {
    if (const Remark& remark = app_.remark; !remark.words.empty()) {
      // It must be read whole, so it takes the rows that it needs from the list.
      const int rows = rows_of(remark.words, area.width);
      const Rect whole = area.below(std::max(1, std::min(area.y, area.bottom() - rows)));
      canvas.fill(whole, style::plain);
      canvas.write_wrapped(whole, remark.words, remark.style);
      return;
    }
    if (chosen() == nullptr) return void(canvas.write_wrapped(area, page_.note));
    // The note keeps its place as the words above it change.
    const int y = std::max(canvas.write_wrapped(area, chosen()->description) + 1, area.y + 3);
    if (y < area.bottom()) canvas.write_wrapped(area.below(y), page_.note);
  }

  App& app_;
  PageSource source_;
  Page page_;
  Size window_;
  std::optional<std::uint64_t> revision_;  ///< Of the club.
  bool is_stale_ = false;
  std::string wanted_;  ///< The chosen row. Until the player moves it, the page says which.
  int at_ = 0;
  int top_ = 0;  ///< How far the page is scrolled.
};

}  // namespace

std::unique_ptr<Screen> page_screen(App& app, PageSource page) {
  return std::make_unique<PageScreen>(app, std::move(page));
}

}  // namespace connect4::ui
