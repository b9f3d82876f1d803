#include "ui/screens/entrants_screen.hpp"

#include <algorithm>

#include "play/tournaments.hpp"
#include "store/setting_table.hpp"
#include "store/values.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/tournament_screen.hpp"
#include "ui/view/standings_art.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {

namespace {

constexpr int entrants_width = 34;
constexpr int entrants_label_width = 10;
constexpr int entrants_description_rows = 2;
constexpr auto tournament_settings = std::to_array<std::string_view>({"best-of", "clock", "rules"});

auto named(const std::string& name) {
  return [folded = text::caseless(name)](const std::string& each) {
    return text::caseless(each) == folded;
  };
}

}  // namespace

// One character past the limit is enough to have a name refused as too long.
EntrantsScreen::EntrantsScreen(Context& context, int options)
    : Screen(context),
      field_row_(options),
      people_(play::known_people(context.profile)),
      field_("", model::longest_name + 1) {
  cursor_.select(field_row_);
}

bool EntrantsScreen::is_in(const std::string& name) const {
  return std::ranges::any_of(entrants(), named(name));
}

void EntrantsScreen::list_first(const std::vector<std::string>& names) {
  for (const std::string& name : names) std::erase_if(people_, named(name));
  people_.insert(people_.begin(), names.begin(), names.end());
}

void EntrantsScreen::add_typed() {
  add(store::read_name(field_.text()));
  field_.handle(key::control_u);
  list_first(entrants());
}

void EntrantsScreen::toggle(const std::string& name) {
  if (!is_in(name)) {
    add(name);
  } else if (cost_of_leaving().empty() || std::exchange(leaving_, name) == name) {
    remove(name);
  } else {
    refusal_ = "Press Enter again if " + name + " is leaving. " + cost_of_leaving();
    return;
  }
  // So that Enter after Enter picks one after another, and then goes on.
  cursor_.select(cursor_.row() + 1 < count() && cost_of_leaving().empty() ? cursor_.row() + 1
                                                                          : field_row_);
}

Transition EntrantsScreen::obey(const Event& event) {
  const Key* pressed = std::get_if<Key>(&event);
  const bool is_on_field = cursor_.row() == field_row_;
  const bool is_space = is_key(event, ' ') && !is_on_field;
  const bool is_text =
      pressed != nullptr
          ? !is_space && ((*pressed >= ' ' && *pressed < key::left) || *pressed == key::control_u)
          : std::holds_alternative<Paste>(event);
  if (is_text) {
    cursor_.select(field_row_);
    field_.handle(event);
    return {};
  }
  if (is_key(event, key::tab)) return finish();
  const bool is_clicked = cursor_.handle(event, count(), list_area());
  // Going down from the field is to pick someone, and not to take out the name just typed.
  if (is_on_field && is_key(event, key::down) && cost_of_leaving().empty()) {
    while (cursor_.row() > field_row_ && cursor_.row() + 1 < count() &&
           is_in(person_at(cursor_.row())))
      cursor_.select(cursor_.row() + 1);
  }
  const int row = cursor_.row();
  if (is_key(event, key::left) || is_key(event, key::right)) {
    step(row < field_row_ ? row : 0, is_key(event, key::left) ? -1 : 1);
  } else if (row > field_row_ && (is_clicked || is_space || is_key(event, key::enter))) {
    toggle(person_at(row));
  } else if (row < field_row_ && (is_clicked || is_space)) {
    step(row, 1);
  } else if (is_key(event, key::enter)) {
    if (field_.text().empty()) return finish();
    add_typed();
  }
  return {};
}

Transition EntrantsScreen::handle(const Event& event) {
  if (is_key(event, key::escape)) return {Transition::Kind::Back};
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) refusal_.clear();
  try {
    Transition transition = obey(event);
    if (refusal_.empty()) leaving_.clear();
    return transition;
  } catch (const std::runtime_error& error) {
    refusal_ = text::sentence(error.what());
    return {};
  }
}

Rect EntrantsScreen::list_area() const {
  const Rect body = page_body(context().window);
  return {body.x, body.y, std::min(body.width, entrants_width),
          body.height - entrants_description_rows};
}

std::string EntrantsScreen::row_words(int row, int width) const {
  if (row > field_row_)
    return (is_in(person_at(row)) ? "[x] " : "[ ] ") + text::shorten(person_at(row), width - 4);
  if (row == field_row_)
    return text::pad("Add name", entrants_label_width) +
           field_.tails(width - entrants_label_width - 1).back();
  const Option option = options()[static_cast<std::size_t>(row)];
  const bool steps = row == (cursor_.row() < field_row_ ? cursor_.row() : 0);
  return text::pad(option.label, entrants_label_width - 2) +
         (steps ? "< " + option.value + " >" : "  " + option.value);
}

std::string EntrantsScreen::description() const {
  if (cursor_.row() < field_row_)
    return options()[static_cast<std::size_t>(cursor_.row())].description;
  const std::string advice = people_.size() > entrants().size()
                                 ? "Type a name and Enter, or pick below."
                                 : "Type a name, and press Enter.";
  const bool needs_names = std::ssize(entrants()) < model::fewest_entrants;
  return options().empty() ? advice + " If someone is leaving, choose their name."
         : needs_names     ? advice + " It takes 3 to 16 people."
                           : options().front().description;
}

void EntrantsScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  const Rect list = list_area();
  draw_title(canvas, title());
  draw_list(canvas, list, cursor_, count(),
            [&](int row) { return row_words(row, list.width - 2); });
  if (cursor_.row() == field_row_) {
    const int x = list.x + 2 + entrants_label_width;
    canvas.fill({x, canvas.cursor.y, list.right() - x, 1}, style::plain);
    canvas.cursor.x = canvas.write({x, canvas.cursor.y}, field_.tails(list.right() - x - 1).back());
    canvas.cursor_visible = true;
  }
  canvas.write_wrapped({body.x, list.bottom(), body.width, entrants_description_rows},
                       refusal_.empty() ? description() : refusal_,
                       refusal_.empty() ? style::plain : style::alert);

  const Rect side{list.right() + 3, list.y, body.right() - list.right() - 3, list.height};
  const std::optional<model::Tournament> shown = side.width >= 30 ? preview() : std::nullopt;
  if (shown)
    draw_chart(canvas, side, standings_chart(*shown, {side.width, side.height}, canvas.look()));
}

std::vector<Prompt> EntrantsScreen::prompts() const {
  const int row = cursor_.row();
  std::string enter = field_.text().empty() ? last_step() : "add";
  if (row > field_row_) enter = is_in(person_at(row)) ? "take out" : "add";
  std::vector<Prompt> prompts = {{"↑↓", "choose", {}, Need::Handy},
                                 {"enter", enter, key::enter, Need::Vital}};
  if (enter != last_step()) prompts.push_back({"tab", last_step(), key::tab, Need::Main});
  if (field_row_ > 0)
    prompts.push_back({"←→", row < field_row_ ? "change" : "format", key::right, Need::Usual});
  prompts.push_back({"esc", "back", key::escape, Need::Main});
  return prompts;
}

NewTournamentScreen::NewTournamentScreen(Context& context)
    : NewTournamentScreen(context, model::Format::RoundRobin,
                          play::tournament_settings(context.profile)) {}

NewTournamentScreen::NewTournamentScreen(Context& context, model::Format format,
                                         model::Settings settings)
    : EntrantsScreen(context, 1 + static_cast<int>(tournament_settings.size())),
      format_(format),
      settings_(std::move(settings)) {}

std::string NewTournamentScreen::title() const {
  return names_.size() < 2 ? "New tournament"
                           : "New tournament: " + std::to_string(names_.size()) + " people";
}

std::vector<EntrantsScreen::Option> NewTournamentScreen::options() const {
  std::vector<Option> all = {{"Format", format_words(format_), format_guide(format_)}};
  for (const std::string_view name : tournament_settings) {
    const store::Setting& setting = *store::setting_named(name);
    all.push_back(
        {std::string(setting.label), setting.value(settings_), setting.description(settings_)});
  }
  if (settings_.terms().best_of == 0)
    all[1] = {all[1].label, "One game", "Each pairing is one game."};
  return all;
}

void NewTournamentScreen::step(int option, int direction) {
  if (option > 0) {
    const std::string_view name = tournament_settings[static_cast<std::size_t>(option - 1)];
    return store::setting_named(name)->step(settings_, direction);
  }
  const int formats = static_cast<int>(store::format_names().size());
  format_ = static_cast<model::Format>((static_cast<int>(format_) + direction + formats) % formats);
}

/// The lots of a knockout are not to be seen before everyone has entered.
std::optional<model::Tournament> NewTournamentScreen::preview() const {
  if (std::ssize(names_) < model::fewest_entrants || format_ == model::Format::Knockout)
    return std::nullopt;
  return model::Tournament(format_, names_);
}

void NewTournamentScreen::add(const std::string& name) {
  model::check_entrant(name, names_);
  names_.push_back(name);
}

Transition NewTournamentScreen::finish() {
  play::open_tournament(context(), format_, names_, settings_.rules(), settings_.terms());
  return {Transition::Kind::Replace, std::make_unique<TournamentScreen>(context())};
}

LateEntrantsScreen::LateEntrantsScreen(Context& context) : EntrantsScreen(context, 0) {
  list_first(LateEntrantsScreen::entrants());
}

std::vector<std::string> LateEntrantsScreen::entrants() const {
  std::vector<std::string> names;
  for (const model::Entrant entrant : tournament().entrants()) {
    if (!tournament().has_left(entrant)) names.push_back(tournament().name(entrant));
  }
  return names;
}

void LateEntrantsScreen::add(const std::string& name) {
  play::add_entrant(context(), name);
}

void LateEntrantsScreen::remove(const std::string& name) {
  play::remove_entrant(context(), name);
}

}  // namespace connect4::ui
