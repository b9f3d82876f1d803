#include "ui/app.hpp"

#include "ui/screens/course_screen.hpp"
#include "ui/screens/game_screen.hpp"
#include "ui/screens/help_screen.hpp"
#include "ui/screens/link_screen.hpp"
#include "ui/screens/menu_screen.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

App::App(Profile& profile, std::function<void()> wake, Size window, Instant now)
    : context_{profile, {std::move(wake), profile.limits.threads}, now, window}, last_event_(now) {
  screens_.push_back(std::make_unique<MenuScreen>(context_));
}

void App::play(store::SavedGame game) {
  context_.take_up(std::move(game));
  follow({Transition::Kind::Play});
}

void App::host() {
  context_.link = LinkGame::host(context_.session, context_.profile);
  follow({Transition::Kind::Play});
}

void App::join(std::string_view code) {
  context_.link = LinkGame::join(context_.session, context_.profile, code);
  follow({Transition::Kind::Play});
}

std::optional<Instant> App::deadline() const {
  const auto idle = context_.profile.limits.idle;
  return earliest({top().deadline(), context_.link ? context_.link->deadline() : std::nullopt,
                   idle ? std::optional(last_event_ + *idle) : std::nullopt});
}

void App::study(Subject subject) {
  screens_.push_back(std::make_unique<CourseScreen>(context_, subject));
  follow(top().handle(key::enter));
}

void App::update(Instant now) {
  context_.now = now;
  if (const auto idle = context_.profile.limits.idle; idle && now >= last_event_ + *idle)
    done_ = idled_ = true;
  if (context_.link) context_.link->update(now);
  top().update();
  for (std::string& words : context_.profile.warnings.take_new())
    warnings_.push_back(std::move(words));
}

Transition App::dispatch(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (action == Action::Repaint) {
    context_.requests.repaint = true;
    return {};
  }
  if (top().is_typing()) return top().handle(event);
  if (action == Action::Quit) return {Transition::Kind::Quit};
  if (action == Action::Menu) return {Transition::Kind::Back};
  if (action == Action::Help && top().rules()) {
    HelpTopic topic{*top().rules(), draw({}).cut_short};
    if (top().has_own_keys()) topic.own_keys = top().prompts();
    return {Transition::Kind::Open, std::make_unique<HelpScreen>(context_, std::move(topic))};
  }
  return top().handle(event);
}

void App::follow(Transition transition) {
  switch (transition.kind) {
    case Transition::Kind::Stay: break;
    case Transition::Kind::Open: screens_.push_back(std::move(transition.screen)); break;
    case Transition::Kind::Back:
      if (screens_.size() > 1) screens_.pop_back();
      // The menu is made afresh after a game, since what there is to continue has changed.
      if (screens_.back()) break;
      context_.link.reset();
      screens_.back() = std::make_unique<MenuScreen>(context_);
      break;
    case Transition::Kind::Play:
      screens_.clear();
      screens_.emplace_back();
      if (context_.session->lineup().link()) {
        screens_.push_back(std::make_unique<LinkScreen>(context_));
      } else {
        context_.link.reset();
        screens_.push_back(std::make_unique<GameScreen>(context_));
      }
      break;
    case Transition::Kind::Quit: done_ = true; break;
  }
}

void App::handle(const Event& event, Instant now) {
  context_.now = last_event_ = now;
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) warnings_.clear();
  const std::optional<Key> button = mouse != nullptr && mouse->kind == Mouse::Kind::Click
                                        ? footer_key_at(mouse->at, context_.window, top().prompts())
                                        : std::nullopt;
  follow(dispatch(button ? Event(*button) : event));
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
  Canvas canvas(context_.window, able.with(context_.profile.settings));
  const Size needed = top().smallest_size();
  if (canvas.size().width < needed.width || canvas.size().height < needed.height) {
    draw_too_small(canvas, needed);
    return canvas;
  }
  canvas.cursor_visible = !canvas.look().has_colour();
  top().draw(canvas);
  draw_footer(canvas, top().prompts());
  draw_warnings(canvas);
  return canvas;
}

std::string App::farewell() const {
  if (!context_.session || context_.session->game().length() == 0) return idled_ ? idle_words : "";
  const auto& [game, lineup, saved, time_left] = context_.session->record();
  return board_text(view_of(game, game.length(), lineup)) + "x: " + lineup.name(Seat::One) +
         ". o: " + lineup.name(Seat::Two) + ". " + rules_words(game.rules()) + ". " +
         headline_words(game.position(), lineup) + "\n" +
         parting_words(*context_.session, context_.profile.resume_advice) +
         (idled_ ? idle_words : "");
}

}  // namespace connect4::ui
