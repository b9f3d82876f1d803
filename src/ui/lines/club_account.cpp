#include "ui/lines/club_account.hpp"

#include <algorithm>

#include "play/clubhouse.hpp"
#include "store/values.hpp"
#include "ui/words/account_words.hpp"

namespace connect4::ui {
namespace {

club::Visit& account_in(LineGame& game) {
  club::Visit& visit = game.session().club().enter();
  visit.update();
  return visit;
}

}  // namespace

void link_keys(LineGame& game, std::string_view code) {
  club::Visit& visit = account_in(game);
  if (code.empty()) {
    const std::string made = visit.act(club::make_link_code);
    game.session().say(link_advice());
    return game.session().say("link " + made);
  }
  visit.link(code);
  game.session().say(linked_words(visit.me(), game.session().profile.club->is_kiosk));
}

void list_keys(LineGame& game, std::string_view /*none*/) {
  club::Visit& visit = account_in(game);
  const std::vector<club::MemberKey> keys = visit.read_own(club::keys_of);
  if (keys.empty()) throw Error("only a member has keys");
  for (const club::MemberKey& key : keys) {
    game.session().say(std::to_string(static_cast<std::int64_t>(key.id)) + ". " + key_words(key) +
                       (visit.came_with(key) ? ", which you came with." : "."));
  }
  game.session().say(keys.size() > 1 ? "To drop one, type unlink and its number."
                                     : "To add another, type link.");
}

void unlink_key(LineGame& game, std::string_view number) {
  account_in(game).unlink(club::KeyId{store::read_number(number, 1, 2'000'000'000)});
  game.session().say("That key is no longer yours.");
}

void rename_self(LineGame& game, std::string_view name) {
  club::Visit& visit = account_in(game);
  visit.has_name() ? visit.act(club::rename_member, name) : visit.choose_name(name);
  game.session().say("You are now " + visit.me().name + ".");
}

bool is_command_at_name_prompt(std::string_view word, std::string_view line) {
  // These were commands in release 1.1. Any other word began a name then, and so still does.
  constexpr std::string_view words =
      "? accept animation ascii bell best-of board bot c challenge clock clock2 club column "
      "connect days decline diagonal first games height help history host hotseat join ladder "
      "learn level load lobby marks moves name name2 opening opponent paste play practice practise "
      "puzzle q quiet quit rating read recall replay results resume row rules seek settings size "
      "stats stop study theme threats watch who width withdraw y";
  return std::ranges::count(text::split(words, ' '), word) > 0 || link_code_in(line).has_value();
}

}  // namespace connect4::ui
