#include "ui/lines/help.hpp"

#include "connect4/notation.hpp"
#include "text/width.hpp"
#include "ui/lines/general_commands.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

Rules rules_in_view(LineGame& game) {
  const play::Table* table = game.session().table();
  // The table refuses its record while it is paused.
  if (game.is_at_table() && table != nullptr) return table->match().game().rules();
  const model::Record* record = game.top().record();
  return record != nullptr ? record->game.rules() : game.session().profile.settings.rules();
}

void explain_command(LineGame& game, const std::string& word) {
  LineSession& session = game.session();
  if (word == "rules") session.say(rules_guide(rules_in_view(game)));
  if (const Usage* usage = find_usage(game.top().usages(), word))
    return session.say(usage_line(*usage));
  const Usage* usage = general_command(word);
  if (usage != nullptr) session.say(usage_line(*usage));
  if (const store::Setting* setting = store::setting_named(word))
    return session.say(setting_guide(session, *setting, game.is_in_club()));
  if (usage == nullptr) throw Error(text::quote(word) + " is not a command here; type ? for help");
}

void name_commands(LineSession& session, const std::string& title,
                   std::span<const GeneralCommand> group) {
  std::vector<std::string> names;
  for (const Usage& usage : group) names.emplace_back(usage.name);
  session.say(title + ": " + text::join(names, ", ") + ".");
}

}  // namespace

std::string usage_line(const Usage& usage) {
  std::string form(usage.name);
  if (!usage.argument.empty()) form.append(" ").append(usage.argument);
  if (!usage.letter.empty()) form.append(", or ").append(usage.letter);
  return "  " + text::pad(form + ": ", 18) + std::string(usage.meaning) + ".";
}

std::string rules_guide(const Rules& rules) {
  return std::string(rules.variant().text) + "\nA line is " + std::to_string(rules.connect()) +
         " discs long. Row 1 is the bottom.\n";
}

std::string moves_guide(const Rules& rules) {
  std::string words = "Type a column's number to drop a disc there.";
  for (const MoveKind kind : rules.variant().move_kinds) {
    const std::string example = " Type " + to_string(Move{kind, 3});
    if (kind == MoveKind::Pop) words += example + " to pop column 4.";
    if (kind == MoveKind::TakeDraw) words += example + " to take the draw.";
    if (!disc_name(kind).empty())
      words += example + " for the " + disc_name(kind) + " in column 4.";
  }
  return words;
}

void give_help(LineGame& game, std::string_view topic) {
  if (!topic.empty()) return explain_command(game, text::lower(topic));
  LineSession& session = game.session();
  const Talk& talk = game.top();
  session.say(talk.guide());
  for (const Usage& usage : talk.usages()) {
    if (talk.offers(usage)) session.say(usage_line(usage));
  }
  if (talk.is_lobby()) {
    // The first is the way to the lobby.
    for (const Usage& usage : club_commands().subspan(1)) session.say(usage_line(usage));
  }
  if (game.is_at_table() ? session.table() != nullptr : talk.record() != nullptr)
    name_commands(session, "To hear the board", board_commands());
  name_commands(session, "Other games", game_commands());
  name_commands(session, "Tournaments", tournament_commands());
  name_commands(session, "To improve", training_commands());
  if (session.profile.club && !talk.is_lobby()) name_commands(session, "The club", club_commands());
  name_commands(session, "At any time", anytime_commands());
  session.say("For more, type help and any of those words, or help rules.");
}

}  // namespace connect4::ui
