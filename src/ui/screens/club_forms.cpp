#include "ui/screens/club_forms.hpp"

#include "text/words.hpp"
#include "ui/screens/account_screen.hpp"
#include "ui/screens/club_screens.hpp"
#include "ui/screens/menu_pages.hpp"
#include "ui/screens/page.hpp"
#include "ui/words/account_words.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/tournament_words.hpp"

namespace connect4::ui {
namespace {

int stepped_days(int days, int step) {
  constexpr std::array usual = {0, 1, 2, 3, 7, 14, club::most_days};
  const auto at = std::ranges::lower_bound(usual, days) - usual.begin();
  return usual[(at + step + usual.size()) % usual.size()];
}

}  // namespace

NameScreen::NameScreen(Context& context)
    : QuestionScreen(context, "Choose your name",
                     name_advice + std::string(" Or press Esc, and only look on.")) {}

Transition NameScreen::accept(const std::string& text) {
  const std::optional<std::string> code = link_code_in(text);
  code ? link_by_code(context(), *code) : context().club().enter().choose_name(text);
  return {Transition::Kind::Back};
}

FindScreen::FindScreen(Context& context)
    : QuestionScreen(context, "Find a member",
                     "Type a name, to challenge them or see their games.") {}

Transition FindScreen::accept(const std::string& text) {
  Transition transition =
      open<MemberScreen>(context().club().enter().read(club::member_named, text));
  transition.kind = Transition::Kind::Replace;
  return transition;
}

ChallengeScreen::ChallengeScreen(Context& context, const std::optional<club::Person>& opponent)
    : Screen(context), rivals_{opponent} {
  club::Visit& visit = context.club().enter();
  std::set<club::MemberId> listed = {visit.me().id, opponent ? opponent->id : visit.me().id};
  const auto add = [&](const club::Person& person) {
    if (listed.insert(person.id).second) rivals_.emplace_back(person);
  };
  std::ranges::for_each(visit.read_own(club::lobby_for).here, add);
  for (const club::LadderEntry& standing : visit.read_own(club::ladder_for)) add(standing.person);
  if (opponent) rivals_.emplace_back();
}

ChallengeScreen::Field ChallengeScreen::first_field() const {
  const auto step_format = [](ChallengeScreen& form, int /*step*/) {
    using enum model::Format;
    form.format_ = form.format_ == RoundRobin ? Knockout : RoundRobin;
  };
  if (format_) return {"Format", format_words(*format_), format_guide(*format_), step_format};
  const auto step_opponent = [](ChallengeScreen& form, int step) {
    auto& rivals = form.rivals_;
    std::rotate(rivals.begin(), step > 0 ? rivals.begin() + 1 : rivals.end() - 1, rivals.end());
  };
  return {"Opponent", rivals_[0] ? person_words(*rivals_[0]) : "Anyone",
          "Those who are here come first. Others answer when they are back.", step_opponent};
}

std::vector<ChallengeScreen::Field> ChallengeScreen::fields() const {
  std::vector<Field> fields = {first_field()};
  std::vector<MenuRow> rows;
  add_rules_and_terms(rows, context(), context().profile.settings.for_way(model::Way::Club));
  const auto stepper = [](const store::Setting* setting) {
    return [setting](ChallengeScreen& form, int step) {
      model::Settings chosen = form.context().profile.settings.for_way(model::Way::Club);
      setting->step(chosen, step);
      form.context().profile.choose(chosen);
    };
  };
  for (const MenuRow& row : rows)
    fields.push_back({row.label, row.value, row.description, stepper(row.setting), row.choose});
  const store::Setting* rated = store::setting_named("rated");
  fields.push_back({std::string(rated->label), rated->value(context().profile.settings),
                    rated->description(context().profile.settings), stepper(rated)});
  // A tournament always has a limit.
  const int days = format_ && context().club().days == 0 ? club::usual_days : context().club().days;
  fields.push_back({"Days", days == 0 ? "No limit" : std::to_string(days) + " a move",
                    "Whoever takes longer than this over a move loses.",
                    [days](ChallengeScreen& form, int step) {
                      const int next = stepped_days(days, step);
                      form.context().club().days =
                          form.format_ && next == 0 ? stepped_days(next, step) : next;
                    }});
  return fields;
}

Rect ChallengeScreen::list_area() const {
  const Rect body = page_body(context().window);
  return {body.x, body.y, std::min(body.width, 48),
          std::min(body.height - 2, static_cast<int>(fields().size()))};
}

Transition ChallengeScreen::handle(const Event& event) {
  const std::vector<Field> all = fields();
  const bool clicked = cursor_.handle(event, static_cast<int>(all.size()), list_area());
  if (!std::holds_alternative<Mouse>(event)) refusal_.clear();
  const std::optional<Action> action = action_for(event);
  const Field& field = all[cursor_.row()];
  const bool goes_on = clicked || action == Action::Right || is_key(event, ' ');
  if (goes_on && field.open) return field.open();
  if (!field.open && (goes_on || action == Action::Left)) field.step(*this, goes_on ? 1 : -1);
  if (!is_key(event, key::enter)) return {};
  try {
    if (format_) {
      context().club().enter().act(club::open_tournament, *format_, context().club().offer());
      return {Transition::Kind::Lobby};
    }
    // A game that has begun takes this screen's place by itself.
    if (!context().club().challenge(rivals_[0] ? std::optional(rivals_[0]->id) : std::nullopt))
      return {Transition::Kind::Lobby};
  } catch (const std::runtime_error& error) {
    refusal_ = text::sentence(error.what());
  }
  return {};
}

void ChallengeScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  const Rect area = list_area();
  const std::vector<Field> all = fields();
  draw_title(canvas, format_ ? "A tournament" : "A challenge");
  draw_list(canvas, area, cursor_, static_cast<int>(all.size()), [&](int row) {
    const Field& field = all[row];
    const std::string value = text::shorten(field.value, area.width - 15);
    return text::pad(field.label, 9) + (row == cursor_.row() ? "< " + value + " >" : "  " + value);
  });
  const int y = std::min(area.bottom() + 1, body.bottom() - 2);
  canvas.write_wrapped({body.x, y, body.width, body.bottom() - y},
                       refusal_.empty() ? all[cursor_.row()].description : refusal_,
                       refusal_.empty() ? style::plain : style::alert);
}

std::vector<Prompt> ChallengeScreen::prompts() const {
  return {{"↑↓", "choose", {}, Need::Handy},
          {"←→", "change", key::right, Need::Main},
          {"enter", format_ ? "open it" : "send", key::enter, Need::Vital},
          prompt_for(Action::Menu, Need::Usual, "cancel")};
}

}  // namespace connect4::ui
