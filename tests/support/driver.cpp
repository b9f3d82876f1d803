#include "support/driver.hpp"

#include <atomic>
#include <clocale>
#include <cstdlib>
#include <ctime>

#include "connect4/notation.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

namespace connect4::testing {
namespace {

/// Noon on the first of March 2026, and a little later at every call.
Timestamp steady_calendar() {
  static std::atomic<int> since_noon = 0;
  using namespace std::chrono;
  return sys_days(year(2026) / 3 / 1) + hours(12) + milliseconds(++since_noon);
}

}  // namespace

Driver::Driver(const Home& home, Size window)
    : profile(home.folders(), 1, {}, steady_calendar),
      app(profile, [] {}, window, {}),
      home_(home) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  setenv("TZ", "UTC", 1);
  tzset();
  app.update(now_);
}

void Driver::play(std::string_view moves, const Rules& rules) {
  app.start(profile.new_game(parse_game(moves, rules)));
  app.update(now_);
}

void Driver::play_hotseat(std::string_view moves, const Rules& rules) {
  profile.settings.way = model::Way::Hotseat;
  play(moves, rules);
}

void Driver::play_bot(Level level, std::string_view moves, const Rules& rules) {
  profile.settings.way = model::Way::Bot;
  profile.settings.bot = {level};
  play(moves, rules);
}

void Driver::send(const ui::Event& event) {
  app.handle(event, now_);
  app.update(now_);
}

void Driver::type(std::string_view keys) {
  for (const char32_t key : text::decode(keys)) send(key);
}

void Driver::go_to(const std::string& label) {
  send(ui::key::home);
  for (int i = 0; i < 30 && !has_selected(label); ++i) send(ui::key::down);
  if (!has_selected(label)) throw std::runtime_error("no row '" + label + "' in:\n" + screen());
}

bool Driver::has_selected(const std::string& label) const {
  const std::string whole = screen();
  for (const char digit : std::string_view("1234567890")) {
    if (contains(whole, std::string("> ") + digit + " " + label)) return true;
  }
  return contains(whole, "> " + label);
}

void Driver::choose(const std::vector<std::string>& labels) {
  for (const std::string& label : labels) {
    go_to(label);
    send(ui::key::enter);
  }
}

void Driver::advance(Duration time) {
  app.update(now_ += time);
}

void Driver::await(const std::string& text) {
  wait_until(
      [&] {
        advance(Duration(1000));
        return shows(text);
      },
      [&] { return "'" + text + "' in:\n" + screen(); });
  settle();
}

void Driver::advance_to(const std::string& text, Duration step) {
  for (int steps = 0; !shows(text); ++steps) {
    if (steps == 5000) throw std::runtime_error("no '" + text + "' in:\n" + screen());
    advance(step);
  }
}

void Driver::settle() {
  // A guest whose host is away has a deadline for ever.
  const Instant limit = now_ + Duration(3000);
  for (auto due = app.deadline(); due && *due < limit; due = app.deadline())
    app.update(now_ = std::max(now_, *due));
}

std::string Driver::screen() const {
  return canvas({.depth = ui::Depth::None, .shapes = ui::Shapes::Ascii}).to_text();
}

bool Driver::shows(std::string_view text) const {
  return contains(screen(), text);
}

ui::Point Driver::find(std::string_view text) const {
  const std::string whole = screen();
  int y = 0;
  for (const std::string_view row : text::split(whole, '\n')) {
    if (contains(row, text)) return {text::width(row.substr(0, row.find(text))), y};
    ++y;
  }
  throw std::runtime_error("no '" + std::string(text) + "' in:\n" + whole);
}

std::string Driver::moves() const {
  const std::vector<std::string> games = home_.saved_games();
  return games.empty() ? "" : games[0];
}

}  // namespace connect4::testing
