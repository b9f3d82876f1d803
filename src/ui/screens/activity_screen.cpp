#include "ui/screens/activity_screen.hpp"

#include "text/words.hpp"
#include "ui/screens/overlay.hpp"

namespace connect4::ui {

Transition ActivityScreen::dispatch(const Event& event) {
  std::optional<std::string_view> objection;
  for (const play::ActionRow& row : activity().actions()) {
    if (!is_among(event, row.keys)) continue;
    objection = activity().objection(row.request);
    if (objection) continue;
    remark_ = {};
    return perform(row.request);
  }
  // The arrows and Enter make moves whenever the table has no use for them.
  if (objection && !only_points(event) && action_for(event) != Action::Drop)
    throw Error(std::string(*objection));
  if (!only_points(event)) remark_ = {};
  take(event);
  return {};
}

Transition ActivityScreen::handle(const Event& event) {
  try {
    return dispatch(event);
  } catch (const std::runtime_error& error) {
    remark_ = {text::sentence(error.what())};
    return {};
  }
}

void ActivityScreen::show_remark(Scene& scene, const model::Lineup& lineup) const {
  if (remark_.reason) mark_reason(scene.board, *remark_.reason, lineup);
  if (remark_.words.empty()) return;
  scene.message = remark_.words;
  scene.message_style = remark_.style;
}

std::vector<Prompt> ActivityScreen::prompts() const {
  std::vector<Prompt> prompts = move_prompts();
  for (const play::ActionRow& row : activity().actions()) {
    if (!row.keys.empty() && activity().offers(row.request))
      prompts.push_back(prompt_for(row, activity().need_for(row)));
  }
  prompts.push_back(prompt_for(Action::Help, Need::Main));
  return prompts;
}

Help ActivityScreen::help() const {
  Help help = BoardScreen::help();
  help.keys = key_help(move_prompts());
  for (const play::ActionRow& row : activity().actions()) {
    if (!row.keys.empty() && activity().offers(row.request))
      help.keys.push_back({prompt_for(row, row.need).keys, std::string(row.usage.meaning)});
  }
  help.keys.push_back({"q", "Quit"});
  return help;
}

}  // namespace connect4::ui
