// The club's pages that ask for something: a name, a key, the terms of a game, a line of talk.
#include "club/acts.hpp"
#include "text/text.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

Row question_row(Face& face, std::string label, std::string word, const Question& question) {
  return {.cells = {std::move(label)},
          .description = question.advice,
          .actions = {on_key("enter", std::move(word), [&face, question] { face.ask(question); })},
          .spoken = ""};
}

Row key_row(Face& face, const club::MemberKey& key) {
  club::Visit& visit = face.club().enter();
  const bool is_in_use = visit.came_with(key);
  const auto drop = [&face, &visit, id = key.id] {
    visit.unlink(id);
    face.narrate("That key is no longer yours.");
  };
  return {.cells = {key_words(key), is_in_use ? "In use" : ""},
          .description =
              is_in_use ? "You came with this key." : "Once dropped, it comes in as a stranger.",
          .actions = {{{"x", "drop"}, {"unlink"}, drop}},
          .id = key.credential,
          .spoken = id_text(key.id) + ". " + key_words(key) +
                    (is_in_use ? ", which you came with." : "."),
          .handle = id_text(key.id)};
}

/// A tournament always has a limit of days.
Page terms_form(Face& face, std::string title, Rows first, bool is_tournament, Action send) {
  const model::Settings settings = face.profile.settings.for_way(model::Way::Club);
  const int days = is_tournament && face.club().days == 0 ? club::usual_days : face.club().days;
  const auto step_days = [&face, days, is_tournament](int direction) {
    constexpr std::array usual = {0, 1, 2, 3, 7, 14, club::most_days};
    const auto choices = std::span(usual).subspan(is_tournament ? 1 : 0);
    const auto at = std::ranges::lower_bound(choices, days) - choices.begin();
    face.club().days = choices[(at + direction + choices.size()) % choices.size()];
  };
  Page page{.title = std::move(title),
            .rows = std::move(first),
            .actions = {std::move(send)},
            .width = 48,
            .way_out = "cancel"};
  append(page.rows, rules_and_terms(face, settings));
  append(page.rows, setting_rows(face, settings, {"rated"}));
  page.rows.push_back({.cells = {"Days", days == 0 ? "No limit" : std::to_string(days) + " a move"},
                       .description = "Whoever takes longer than this over a move loses.",
                       .step = step_days});
  return page;
}

/// The game goes on behind the talk.
std::string talk_status(Face& face) {
  const club::ClubGame* game = face.club().game_on_table();
  if (game == nullptr && play::friend_at(face) == nullptr) return {};
  const play::Match& match = face.table()->match();
  const bool is_ticking = game != nullptr
                              ? game->running_since && game->offer.terms.is_timed(game->to_move)
                              : match.is_clock_running();
  return status_words(*face.table()) +
         (is_ticking ? " " + clock_face(match.time_left(match.seat_to_move())) : "");
}

/// The latest of what has been said, or from `back` lines earlier; then the field and the status.
int draw_talk(Canvas& canvas, const std::vector<club::Remark>& talk, int back,
              const TextField& field, const Remark& status) {
  Rect area = page_body(canvas.size());
  area.height = std::max(1, area.height - 4);
  std::vector<std::string> lines;
  for (const club::Remark& remark : talk) {
    // The indent keeps the rest of a long line from passing for someone else's.
    std::string indent;
    for (const std::string& line : text::wrap(remark_words(remark), area.width - 2))
      lines.push_back(std::exchange(indent, "  ") + line);
  }
  const int count = static_cast<int>(lines.size());
  const int shown = std::min(count, area.height);
  const int first = std::max(0, count - shown - back);
  for (int row = 0; row < shown; ++row) canvas.write({area.x, area.y + row}, lines[first + row]);
  if (count == 0) canvas.write({area.x, area.y}, "Nothing has been said.", style::muted);
  draw_scroll_signs(canvas, area, first, count);
  const int y = area.y + std::max(shown, 1) + 1;
  const int x = canvas.write({area.x, y}, "> ", style::strong);
  canvas.cursor = {canvas.write({x, y}, field.tails(area.width - 3).back()), y};
  canvas.cursor_visible = true;
  canvas.write_wrapped({area.x, y + 1, area.width, 2}, status.words, status.style);
  return count - shown;
}

/// One character past the limit is enough to have a line refused as too long.
TextField remark_field(std::string_view words = {}) {
  return {words, club::longest_remark + 1};
}

/// With a member of the club or with a friend, as it stands now.
struct Conversation {
  std::string name;
  std::vector<club::Remark> remarks;
  bool is_muted;
  std::function<void(const std::string&)> say;
  std::function<void(bool)> set_muted;
};

// It stays open until Esc, so that no key meant for it can reach the board.
PageSource page_of_talk(Face& face, bool is_over, bool is_begun,
                        std::function<Conversation()> look) {
  // Tab begins with the phrase that suits the moment.
  const std::size_t first_phrase = is_over ? 2 : is_begun ? 1 : 0;
  return [&face, look = std::move(look), field = remark_field(), phrase = first_phrase]() mutable {
    const Conversation talk = look();
    const auto send = [&field, say = talk.say] {
      if (!text::trim(field.text()).empty()) say(field.text());
      field = remark_field();
    };
    const auto draw = [&, talk](Canvas& canvas, int back) {
      draw_title(canvas, "Table talk with " + talk.name);
      const bool calls = face.table() != nullptr && face.table()->is_own_turn();
      const Remark status{talk.is_muted ? muting_words(talk.name, true) : talk_status(face),
                          calls ? style::alert : style::muted};
      return draw_talk(canvas, talk.remarks, back, field,
                       face.remark.words.empty() ? status : face.remark);
    };
    return Page{
        .actions = {on_key("enter", "send", send),
                    on_key("tab", "ready phrases",
                           [&] {
                             field = remark_field(ready_phrases[phrase++ % ready_phrases.size()]);
                           }),
                    {{"ctrl-x", talk.is_muted ? "unmute" : "mute", Need::Handy},
                     {},
                     [talk] { talk.set_muted(!talk.is_muted); }}},
        .draw = draw,
        .field = &field};
  };
}

}  // namespace

Question name_question(Face& face) {
  return {"Choose your name",
          "The club will know you by this name. If it knows you by another key, press y in the "
          "lobby there, and type the line that it gives you here. Or press Esc, and only look on.",
          [&face](const std::string& text) {
            const std::optional<std::string> code = link_code_in(text);
            code ? link_key(face, *code) : face.club().enter().choose_name(text);
          }};
}

Action as_member(Face& face, Action action) {
  if (!face.club().enter().has_name()) action.run = [&face] { face.ask(name_question(face)); };
  return action;
}

void link_key(Face& face, std::string_view code) {
  club::Visit& visit = face.club().enter();
  visit.link(code);
  face.say("This key is linked: you are " + visit.me().name + "." +
           (face.profile.club->is_kiosk
                ? " Your saved games and settings are shared from when you next connect."
                : ""));
}

PageSource account_page(Face& face) {
  return [&face, code = std::string(), keys_at_code = std::size_t{}]() mutable {
    club::Visit& visit = face.club().enter();
    const std::vector<club::MemberKey> keys = visit.read_own(club::keys_of);
    // When there are more keys, the code has been used.
    if (std::exchange(keys_at_code, keys.size()) != keys.size()) code.clear();
    Page page = club_page("You: " + visit.me().name);
    page.columns = {std::min(page_body(face.window).width - 2, 40)};
    page.rows = {
        question_row(face, "Change your name", "change",
                     {"Your new name", "Your rating and your games stay yours.",
                      [&face](const std::string& name) { face.club().rename(name); }}),
        {.cells = {code.empty() ? "Link another key" : "link " + code},
         .description = code.empty() ? "Makes a code that lets your other computer come in as you."
                                     : link_advice(),
         .actions = {on_key("enter", code.empty() ? "make a code" : "new code",
                            [&] { code = visit.act(club::make_link_code); })},
         .id = "code",
         .spoken = ""},
        question_row(face, "Type a code from another key", "type",
                     {"The code from your other key",
                      "This key, with its games, then belongs to the member who made the code.",
                      [&face](const std::string& text) {
                        link_key(face, link_code_in(text).value_or(text));
                      }})};
    Rows rows;
    for (const club::MemberKey& key : keys) rows.push_back(key_row(face, key));
    add_section(page.rows, "Your keys", std::move(rows));
    page.telling = {keys.empty() ? "Only a member has keys." : "",
                    keys.size() > 1 ? "To drop one, type unlink and its number."
                                    : "To add another, type link."};
    return page;
  };
}

void send_challenge(Face& face, const Rival& rival, bool leads_to_lobby) {
  // A game that has begun takes the page's place by itself.
  if (face.club().challenge(rival ? std::optional(rival->id) : std::nullopt)) return;
  if (leads_to_lobby) face.enter_lobby();
  face.say("Your challenge to " + (rival ? rival->name : "anyone") + " stands: " +
           club_offer_words(face.club().offer()) + ". You will be told of an answer.");
}

Row rival_row(Face& face, const Rival& rival, bool leads_to_lobby) {
  const std::string name = rival ? rival->name : "anyone";
  const auto send = [&face, rival, leads_to_lobby] { send_challenge(face, rival, leads_to_lobby); };
  const auto terms = [&face, name, rival] {
    return terms_form(face, "A challenge to " + name, {}, false,
                      on_key("enter", "send", [&] { send_challenge(face, rival, true); }));
  };
  return {.cells = {rival ? person_words(*rival) : "Anyone"},
          .description = "Challenge " + name + " to " + club_offer_words(face.club().offer()) + ".",
          .actions = {as_member(face, on_key("enter", "challenge", send)),
                      as_member(face, on_key("→", "terms", [&face, terms] { face.open(terms); }))},
          .id = "rival " + name};
}

PageSource challenge_page(Face& face, const Rival& chosen) {
  return [&face, chosen] {
    club::Visit& visit = face.club().enter();
    const club::Lobby lobby = visit.read_own(club::lobby_for);
    Rows here, away;
    for (const club::Person& person : lobby.here) {
      if (person.id != visit.me().id) here.push_back(rival_row(face, person, true));
    }
    for (const club::LadderEntry& each : visit.read_own(club::ladder_for)) {
      if (!lobby.is_here(each.person.id)) away.push_back(rival_row(face, each.person, true));
    }
    Page page = club_page("A challenge");
    page.rows = {rival_row(face, {}, true)};
    add_section(page.rows, "Here now", std::move(here));
    add_section(page.rows, "Away, to answer later", std::move(away));
    page.start = rival_row(face, chosen, true).id;
    page.outlasts_games = false;
    return page;
  };
}

PageSource club_tournament_form(Face& face) {
  using enum model::Format;
  return [&face, format = RoundRobin]() mutable {
    const auto send = [&] {
      face.club().enter().act(club::open_tournament, format, face.club().offer());
      face.enter_lobby();
    };
    return terms_form(
        face, "A tournament",
        {{.cells = {"Format", format_words(format)},
          .description = format_guide(format),
          .step = [&](int) { format = format == RoundRobin ? Knockout : RoundRobin; }}},
        true, on_key("enter", "open it", send));
  };
}

PageSource talk_page(Face& face, const club::ClubGame& game) {
  club::Visit& visit = face.club().enter();
  const club::Person& opponent = game.opponent_of(visit.me().id);
  return page_of_talk(
      face, game.is_over(), game.both_moved, [&face, &visit, id = game.id, opponent] {
        return Conversation{
            opponent.name, face.club().talk_in(id), visit.read_own(club::has_muted, opponent.id),
            [&face, id](const std::string& words) { face.club().say(id, words); },
            [&visit, opponent](bool muted) { visit.act(club::set_muted, opponent.id, muted); }};
      });
}

bool can_talk(const Face& face) {
  if (play::friend_at(face) != nullptr)
    return face.profile.friends.allows_talk &&
           face.table()->opponent().presence() != play::Presence::Invited;
  return face.club().allows_talk() && face.club().game_on_table() != nullptr &&
         face.table()->match().lineup().own_seat();
}

PageSource talk_page(Face& face) {
  if (const club::ClubGame* game = face.club().game_on_table()) return talk_page(face, *game);
  const play::Match& match = face.table()->match();
  // A new table closes every page, so this one cannot outlive the friend.
  return page_of_talk(face, match.is_over(), match.game().length() > 1,
                      [&them = *play::friend_at(face)] {
                        return Conversation{them.name(), them.remarks(), them.is_muted,
                                            [&them](const std::string& words) { them.say(words); },
                                            [&them](bool muted) { them.is_muted = muted; }};
                      });
}

}  // namespace connect4::ui
