#include "ui/screens/club_list.hpp"

#include "ui/screens/club_forms.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/replay_screen.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/talk_screen.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::ui {
namespace {

constexpr int club_description_rows = 2;

std::string cells_line(const std::vector<std::string>& cells, const std::vector<int>& widths,
                       int width) {
  std::string line;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const int left = width - text::width(line);
    const bool is_last = at + 1 == cells.size() || at >= widths.size();
    const int room = is_last ? left : widths[at];
    if (room < std::min(6, text::width(cells[at]))) continue;
    line += text::pad(text::shorten(cells[at], room), std::min(left, room + 2));
  }
  return line;
}

}  // namespace

ClubList::~ClubList() {
  club::Visit* inside = context().club().visit();
  if (inside != nullptr && inside->focus() == club::in_lobby) inside->look_at(club::elsewhere);
}

ClubList::Choice ClubList::as_member(Key key, std::string label,
                                     std::function<Transition()> run) const {
  if (visit().has_name()) return {key, std::move(label), std::move(run)};
  return {key, std::move(label), [this] { return open<NameScreen>(); }};
}

ClubList::Choice ClubList::challenge_choice(Key key, std::optional<club::Person> opponent) const {
  return as_member(key, "challenge", [this, opponent = std::move(opponent)] {
    return open<ChallengeScreen>(opponent);
  });
}

ClubList::Row ClubList::game_row(const club::ClubGame& game, const std::string& remark) const {
  const club::MemberId me = visit().me().id;
  const bool is_own = game.seat_of(me).has_value();
  const std::string progress = progress_words(game, visit().now());
  Row row{"game " + std::to_string(static_cast<std::int64_t>(game.id)),
          {is_own ? person_words(game.opponent_of(me)) : pairing_words(game),
           is_own || game.is_over() ? state_words(game, me) : remark,
           (is_own && !remark.empty() ? remark + ", " : "") + progress},
          pairing_words(game) + ". " + game_offer_words(game, me) + ". " + progress + "."};
  // The lobby is not woken by each move of each game, so it gives no count that would go stale.
  if (!is_own && !game.is_over()) {
    row.cells.back() = game_offer_words(game, me);
    row.description = person_words(game.players[0]) + " v " + person_words(game.players[1]) + ". " +
                      row.cells.back() + ".";
  }
  if (game.tournament) row.description = "Tournament: " + row.description;
  const club::GameId id = game.id;
  if (!game.is_over()) {
    row.choices = {{key::enter, is_own ? "play" : "watch", [this, id] {
                      context().club().open(id);
                      return Transition{};
                    }}};
    return row;
  }
  const auto record = [this, id, me] {
    return visit().read(club::game_numbered, id).record(me, {});
  };
  row.choices = {{key::enter, "replay",
                  [this, record] { return open<ReplayScreen>(store::SavedGame{record()}); }},
                 {'v', "review", [this, record] {
                    store::SavedGame saved{record()};
                    if (saved.record.game.length() == 0)
                      throw Error("there are no moves to review");
                    return open_review(context(), saved);
                  }}};
  if (is_own && context().club().allows_talk())
    row.choices.push_back({'s', "talk", [this, game] { return open<TalkScreen>(game); }});
  if (is_own && !game.next)
    row.choices.push_back({'r', "rematch", [this, id] {
                             context().club().rematch(id);
                             return Transition{};
                           }});
  return row;
}

void ClubList::add_section(std::vector<Row>& rows, const std::string& heading,
                           std::vector<Row> more) {
  if (more.empty()) return;
  rows.push_back({.cells = {heading}});
  std::ranges::move(more, std::back_inserter(rows));
}

std::vector<int> ClubList::columns(int width) const {
  return width >= 60 ? std::vector{24, 14} : std::vector{std::min(24, width - 14), 12};
}

Rect ClubList::list_area() const {
  Rect area = page_body(context().window);
  area.height -= club_description_rows + (area.height >= 16 ? 1 : 0);
  return header().empty() ? area : Rect{area.x, area.y + 1, area.width, area.height - 1};
}

void ClubList::update() {
  try {
    visit().look_at(club::in_lobby);
    if (std::exchange(revision_, visit().revision()) == visit().revision()) return;
    rows_ = read_rows();
  } catch (const std::runtime_error& error) {
    refusal_ = text::sentence(error.what());
  }
  const std::string wanted = chosen_.empty() ? first_choice() : chosen_;
  const auto found =
      wanted.empty() ? rows_.begin() : std::ranges::find(rows_, wanted, &Row::identity);
  // If its row has gone, the selection goes back to the top, and not to a stranger's row.
  if (found == rows_.end()) chosen_.clear();
  cursor_.select(found == rows_.end() ? 0 : static_cast<int>(found - rows_.begin()));
  settle_on_a_row(1);
}

void ClubList::settle_on_a_row(int step) {
  for (int tries = 0; tries < count() && row_at(cursor_.row()).choices.empty(); ++tries)
    cursor_.select((cursor_.row() + step + count()) % count());
}

void ClubList::skip_section(int step) {
  const auto walk_to_a_heading = [this, step] {
    for (int tries = 0; tries < count(); ++tries) {
      cursor_.select((cursor_.row() + step + count()) % count());
      if (row_at(cursor_.row()).choices.empty()) return;
    }
  };
  walk_to_a_heading();
  if (step < 0) walk_to_a_heading();
  settle_on_a_row(1);
}

std::vector<ClubList::Choice> ClubList::present_choices() const {
  std::vector<Choice> all = rows_.empty() ? std::vector<Choice>{} : row_at(cursor_.row()).choices;
  for (Choice& choice : choices()) {
    if (std::ranges::count(all, choice.key, &Choice::key) == 0) all.push_back(std::move(choice));
  }
  return all;
}

Transition ClubList::handle(const Event& event) {
  update();
  const int before = cursor_.row();
  bool clicked = false;
  if (is_key(event, key::tab) || is_key(event, key::back_tab)) {
    skip_section(is_key(event, key::tab) ? 1 : -1);
  } else if (!rows_.empty()) {
    clicked = cursor_.handle(event, count(), list_area());
    const std::optional<int> step = scroll_step(event, 2);
    if (!step && row_at(cursor_.row()).choices.empty()) {
      cursor_.select(before);
      return Transition{};
    }
    // Passing through the heading brings it into view.
    cursor_.handle(Event(Key{}), count(), list_area());
    const bool goes_round = std::holds_alternative<Key>(event) || cursor_.row() > 0;
    settle_on_a_row(step == -1 && goes_round ? -1 : 1);
  }
  if (cursor_.row() != before) chosen_ = row_at(cursor_.row()).identity;
  if (clicked || !std::holds_alternative<Mouse>(event)) refusal_.clear();
  try {
    for (const Choice& choice : present_choices()) {
      if (clicked ? choice.key == key::enter : is_key(event, choice.key)) return choice.run();
    }
  } catch (const std::runtime_error& error) {
    refusal_ = text::sentence(error.what());
  }
  return {};
}

Help ClubList::help() const {
  return Screen::help().on("The club",
                           "Whatever waits for you is at the top of the lobby. A game is live "
                           "while both players are here, and goes on by correspondence if not.");
}

void ClubList::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  const Rect area = list_area();
  draw_title(canvas, text::shorten(title(), body.width));
  const std::vector<int> widths = columns(area.width - 2);
  canvas.write({body.x + 2, body.y}, cells_line(header(), widths, area.width - 2), style::muted);
  const int first = cursor_.first_shown(count(), area.height);
  for (int at = first; at < std::min(count(), first + area.height); ++at) {
    const Row& row = row_at(at);
    const Point start{area.x, area.y + at - first};
    if (row.choices.empty()) {
      canvas.write(start, text::shorten(row.cells.front(), area.width),
                   row.is_news ? style::strong : style::muted);
      continue;
    }
    const bool chosen = at == cursor_.row();
    canvas.write(start,
                 text::pad((chosen ? "> " : "  ") + cells_line(row.cells, widths, area.width - 2),
                           area.width),
                 chosen ? style::selected : style::plain);
    if (chosen) canvas.cursor = start;
  }
  draw_scroll_signs(canvas, area, first, count());
  const int y = std::min(area.y + count() + 1, body.bottom() - club_description_rows);
  canvas.write_wrapped(
      {body.x, y, body.width, club_description_rows},
      !refusal_.empty() || rows_.empty() ? refusal_ : row_at(cursor_.row()).description,
      refusal_.empty() ? style::plain : style::alert);
}

std::vector<Prompt> ClubList::prompts() const {
  std::vector<Prompt> prompts = {{"↑↓", "choose", {}, Need::Spare}};
  const std::size_t own = rows_.empty() ? 0 : row_at(cursor_.row()).choices.size();
  for (const Choice& choice : present_choices()) {
    const bool is_enter = choice.key == key::enter;
    const bool is_spare = choice.key == 'b' || choice.key == '/';
    prompts.push_back({is_enter ? "enter" : text::encode(choice.key), choice.label, choice.key,
                       is_enter                ? Need::Vital
                       : prompts.size() <= own ? Need::Main
                       : is_spare              ? Need::Spare
                                               : Need::Usual});
  }
  if (count() > list_area().height) prompts.push_back({"tab", "section", key::tab, Need::Spare});
  prompts.push_back(prompt_for(Action::Menu, Need::Handy, "back"));
  prompts.push_back(prompt_for(Action::Help, Need::Main));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
