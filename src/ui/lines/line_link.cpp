// A line-by-line game against a friend at another terminal.
#include "ui/lines/line_game.hpp"
#include "ui/play/hand.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using Kind = LinkGame::Kind;

void LineGame::begin_link(std::unique_ptr<LinkGame> link) {
  put_aside();
  link_ = std::move(link);
  if (link_->seat() == Seat::One)
    say("Waiting for a friend. Ask them to type: " + link_->invitation());
  update(std::chrono::steady_clock::now());
}

void LineGame::host(std::string_view /*unused*/) {
  begin_link(LinkGame::host(session_, profile_));
}

void LineGame::join(std::string_view code) {
  begin_link(LinkGame::join(session_, profile_, code));
}

bool LineGame::update(Instant now, bool at_prompt) {
  if (!link_) return false;
  link_->update(now);
  const std::vector<News> all = link_->take_news();
  if (all.empty()) return false;
  if (at_prompt) say("");
  bool rings = false;
  bool changed = false;
  for (const News& news : all) {
    if (!news.words.empty()) say(news.words);
    rings = rings || (news.needs_you && profile_.settings.bell);
    changed = changed || news.changed_board;
  }
  if (changed) describe();
  if (!link_->waiting_words().empty()) say(link_->waiting_words());
  if (rings) say_("\a");
  return true;
}

std::optional<std::string> LineGame::link_prompt() const {
  if (link_->must_answer()) return "Type yes or no: ";
  if (link_->is_my_turn() || (link_->is_friend_here() && session_->position().is_over()))
    return std::nullopt;
  return "Waiting for " + session_->lineup().name(other(link_->seat())) + ": ";
}

/// Says whether the line was for the link, and not a command that works as it does alone.
bool LineGame::ask_link(const std::string& typed, const Command* command) {
  static constexpr auto acts =
      std::to_array<std::pair<std::string_view, Kind>>({{"undo", Kind::AskUndo},
                                                        {"fill", Kind::Fill},
                                                        {"new", Kind::Rematch},
                                                        {"resign", Kind::Resign},
                                                        {"yes", Kind::Agree},
                                                        {"no", Kind::Decline}});
  std::string_view name = command != nullptr ? command->name : "";
  if (link_->must_answer() && (typed == "y" || typed == "n")) name = typed == "y" ? "yes" : "no";
  const auto* act = std::ranges::find(acts, name, &std::pair<std::string_view, Kind>::first);
  std::optional<std::string> refusal;
  if (act != acts.end()) {
    refusal = link_->request(act->second);
  } else if (command == nullptr) {
    refusal = link_->request(Kind::Move, typed_move(typed, session_->position()));
  } else if (name == "redo") {
    refusal = "There is nothing to redo.";
  } else if (command->needs == Needs::Game && name != "moves" && !session_->position().is_over()) {
    refusal = no_coaching;
  } else {
    return false;
  }
  if (refusal) say(*refusal);
  update(std::chrono::steady_clock::now());
  return true;
}

void LineGame::needs_link(std::string_view /*unused*/) {
  say("That is for a game against a friend; type host to start one.");
}

void LineGame::toggle_bell(std::string_view /*unused*/) {
  say(profile_.toggle_bell());
}

}  // namespace connect4::ui
