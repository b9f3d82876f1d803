// The menu, and the pages on which a game is set up.
#include "play/session.hpp"
#include "store/settings.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::Settings;
using model::Way;

/// The start of Pop 10's play, with the discs that would be kept.
BoardView full_board(const Rules& rules) {
  Game game(rules);
  game.finish_setup(1);
  BoardView view = view_of(game.position(), {});
  mark_prizes(view, game.position());
  return view;
}

/// A few discs in a heap, to show the theme, the size and what is special to the rules.
BoardView sample_board(const Rules& rules) {
  const Position start(rules);
  if (start.in_setup()) return full_board(rules);
  BoardView view = view_of(start, {});
  const std::vector<MoveKind> specials = start.supply(Player::First).specials;
  const int left = (rules.width() - 4) / 2;
  for (int at = 0; const std::string_view stack : {"x", "ox", "oox", "xoox"}) {
    int y = 0;
    for (const char mark : stack)
      view.at({left + at, y++}).disc = mark == 'x' ? Seat::One : Seat::Two;
    if (at < std::ssize(specials)) view.at({left + at, y - 1}).letter = disc_letter(specials[at]);
    ++at;
  }
  if (rules.allows(MoveKind::Pop) && specials.empty())
    view.at({left + 3, 0}).emphasis = Emphasis::Leaving;
  return view;
}

/// An entry that leads to a page, which is made only when it is wanted.
Row door(Face& face, std::string label, std::string description,
         std::function<PageSource(Face&)> page) {
  return {
      {std::move(label)},
      std::move(description),
      {on_key("enter → l", "select", [&face, page = std::move(page)] { face.open(page(face)); })}};
}

Row game_row(Face& face, std::string label, const Settings& settings) {
  return {{std::move(label)},
          "New game: " + lineup_words(model::lineup_for(settings)) + ", " +
              terms_words(settings.rules(), settings.terms()) + ".",
          {on_key("enter", "play", [&face, settings] { face.start_with(settings); })}};
}

Rows terms_rows(Face& face, const Settings& settings) {
  // Between two people, odds are a handicap. The row stays for those who have them by seat.
  const model::TimeControls clocks = settings.terms().controls();
  const bool hides_odds = settings.way == Way::Hotseat && clocks[0] == clocks[1];
  Rows rows;
  for (const store::Setting& setting : store::menu_settings()) {
    if (setting.scope == store::Setting::Scope::Terms && !(setting.name == "odds" && hides_odds))
      append(rows, setting_rows(face, settings, {setting.name}));
  }
  return rows;
}

/// Enter on any of its settings starts the game just set up.
Page game_options(Face& face, std::string title, const Settings& settings, Rows people) {
  Rows rows = {game_row(face, "Start", settings)};
  append(rows, std::move(people));
  append(rows, terms_rows(face, settings));
  Page page = menu_page(face, std::move(title), std::move(rows));
  page.actions = {on_key("enter n", "play", [&face, settings] { face.start_with(settings); })};
  return page;
}

PageSource bot_page(Face& face) {
  return [&face] {
    const Settings settings = face.profile.settings.for_way(Way::Bot);
    return game_options(face, "Play the bot", settings,
                        setting_rows(face, settings, {"level", "first"}));
  };
}

/// Left and right go through the people who have played here, if they are known.
Row name_row(Face& face, const Settings& settings, Seat seat, const model::Stats* people) {
  const store::Setting& setting = *store::setting_named(seat == Seat::One ? "name" : "name2");
  const auto accept = [&face, &setting, settings](const std::string& name) {
    Settings chosen = settings;
    setting.read(chosen, name);
    face.profile.choose(chosen);
  };
  const Question question{std::string(setting.label), "Type a name.", accept, settings.name(seat)};
  Row row{{std::string(setting.label), setting.value(settings)},
          setting.description(settings),
          {on_key("enter", "edit", [&face, question] { face.ask(question); })}};
  if (people == nullptr || people->recent_people().empty()) return row;
  row.step = [&face, settings, seat, people](int direction) {
    Settings chosen = settings;
    store::step_name(chosen, seat, people->recent_people(), direction);
    face.profile.choose(chosen);
  };
  const model::Lineup lineup = model::lineup_for(settings);
  const model::Score score = people->head_to_head(lineup.names[0], lineup.names[1]);
  if (score.games() > 0) row.description = "All time: " + score_words(score, lineup) + ".";
  return row;
}

Row handicap_row(Face& face, const Settings& settings) {
  const std::vector<std::string> people = model::lineup_for(settings).both_names();
  const std::vector<std::string> given = handicap_sentences(people, settings.handicaps);
  const std::string& someone =
      people[settings.handicaps.of(people[0]) != model::Handicap() ? 0 : 1];
  Row row = door(face, "Handicap",
                 given.empty() ? "For unequal players: a head start, the threats shown, or a clock "
                                 "of their own."
                               : text::join(given, " "),
                 [people](Face& in) { return handicap_page(in, people); });
  row.cells.push_back(given.empty() ? "None" : given.size() > 1 ? "Both" : someone);
  return row;
}

PageSource hotseat_page(Face& face) {
  return [&face, archive = std::make_shared<play::Archive>(face)] {
    const Settings settings = face.profile.settings.for_way(Way::Hotseat);
    const model::Stats* people = archive->contents() ? &archive->contents()->stats : nullptr;
    Rows rows = {name_row(face, settings, Seat::One, people),
                 name_row(face, settings, Seat::Two, people)};
    append(rows, setting_rows(face, settings, {"first"}));
    rows.push_back(handicap_row(face, settings));
    return game_options(face, "Friend, same keyboard", settings, std::move(rows));
  };
}

PageSource friend_page(Face& face) {
  return [&face] {
    const Settings settings = face.profile.settings.for_way(Way::Friend);
    Rows rows = {entry("Host a friend",
                       "Someone else logged in to this machine: " +
                           terms_words(settings.rules(), settings.terms()) + ".",
                       [&face] { face.host(); }),
                 entry("Join a friend", "Enter the code that their screen shows.",
                       [&face] { join_friend(face); }),
                 {{""}}};
    append(rows, terms_rows(face, settings));
    return menu_page(face, "Friend, other terminal", std::move(rows));
  };
}

PageSource size_page(Face& face) {
  return [&face] {
    Page page = menu_page(
        face, "Size", setting_rows(face, face.profile.settings, {"width", "height", "connect"}));
    page.actions.push_back(on_key("enter", "done", [&face] { face.back(); }));
    return page;
  };
}

Row size_row(Face& face, const Settings& settings) {
  Row row =
      door(face, "Size", "The board's width and height, and the length of a line.", size_page);
  const bool is_usual = settings.connect == variants().front()->connect;
  row.cells.push_back(store::size_text(settings.size) +
                      (is_usual ? "" : ", line " + std::to_string(settings.connect)));
  return row;
}

/// The rules are for this game and its rematches, and the menu's own games stay as they were.
void start_variant(Face& face, const Variant& variant, Way way) {
  if (way != Way::Friend) face.profile.choose(face.profile.settings.for_way(way));
  // That is the way out for someone whose config file names another.
  if (&variant == variants().front()) face.profile.choose(face.profile.settings.with(variant));
  const Rules rules = face.profile.settings.with(variant).rules();
  way == Way::Friend ? face.host_under(rules) : face.start(face.profile.new_game(Game(rules)));
}

PageSource variants_page(Face& face) {
  return [&face, way = face.profile.settings.way]() mutable {
    Page page = menu_page(face, "Variants", {});
    for (const Variant* variant : variants()) {
      const Rules rules = face.profile.settings.with(*variant).rules();
      page.rows.push_back(
          {.cells = {std::string(variant->title)},
           .description = std::string(variant->summary),
           .actions = {on_key("enter n", "play",
                              [&face, variant, way] { start_variant(face, *variant, way); })},
           .picture = board_picture(sample_board(rules)),
           .rules = rules});
    }
    static constexpr std::array opponents = {"The bot", "Same keyboard", "Other terminal"};
    const auto step = [&way](int direction) {
      way = model::ways[(static_cast<int>(way) + direction + opponents.size()) % opponents.size()];
    };
    append(page.rows, {{{""}},
                       {.cells = {"Against", opponents[static_cast<std::size_t>(way)]},
                        .description = "Whom you play when you pick the rules above.",
                        .step = step},
                       size_row(face, face.profile.settings)});
    return page;
  };
}

PageSource settings_page(Face& face) {
  return [&face] {
    // The name here is the player's own, which a friend sees.
    const Settings settings = face.profile.settings.for_way(Way::Friend);
    Rows rows = {name_row(face, settings, Seat::One, nullptr)};
    append(rows, setting_rows(face, settings, {"theme", "animation", "bell", "mouse", "ascii"}));
    if (face.profile.club) append(rows, setting_rows(face, settings, {"confirm"}));
    return menu_page(face, "Settings", std::move(rows));
  };
}

Row continue_row(Face& face, const store::SavedGame& game) {
  // It is found again, since a review from the history may have marked it as helped.
  Row row = entry("Continue", continue_words(face.profile, game),
                  [&face, &game] { face.carry_on(face.game_to_continue().value_or(game)); });
  row.handle = "0";
  const model::Record& record = game.record;
  // A game on a clock stays hidden, since the clock is stopped.
  row.picture = board_picture(record.lineup.terms.clock
                                  ? sample_board(record.game.rules())
                                  : view_of(record.game, record.game.length(), record.lineup));
  return row;
}

Row way_row(Face& face, std::string label, Way way, PageSource (*options)(Face&)) {
  Row row = game_row(face, std::move(label), face.profile.settings.for_way(way));
  row.actions.push_back(
      on_key(keys::right, "options", [&face, options] { face.open(options(face)); }));
  return row;
}

}  // namespace

Page menu_page(Face& face, std::string title, Rows rows) {
  return {.title = std::move(title),
          .rows = std::move(rows),
          .actions = {on_key("n", "", [&face] { face.start(face.profile.new_game()); })},
          .kind = Page::Kind::Menu,
          .picture = board_picture(sample_board(face.profile.settings.rules()))};
}

Row entry(std::string label, std::string description, Deed run) {
  return {{std::move(label)}, std::move(description), {on_key("enter", "select", std::move(run))}};
}

PageSource main_menu(Face& face) {
  const bool is_hotseat = face.profile.settings.way == Way::Hotseat;
  return [&face, is_hotseat, game = face.game_to_continue()] {
    Rows rows;
    if (game) rows.push_back(continue_row(face, *game));
    rows.push_back(way_row(face, "Play the bot", Way::Bot, bot_page));
    rows.push_back(way_row(face, "Friend, same keyboard", Way::Hotseat, hotseat_page));
    rows.push_back(entry("Tournament", "For 3 to 16 people at this keyboard.",
                         [&face] { open_tournament(face); }));
    append(rows,
           {door(face, "Friend, other terminal",
                 "One of you hosts, and the other joins by a code, as over SSH.", friend_page),
            door(face, "Variants", "Other rules, and other sizes of board.", variants_page),
            door(face, "Train", "Puzzles, lessons, the study board, and games from elsewhere.",
                 train_page),
            door(face, "History", "Your saved games, to replay, review or continue.", history_page),
            door(face, "Stats", "Your rating, your results, and what you have learnt.", stats_page),
            door(face, "Settings", "Your name, the colours, and the bell.", settings_page)});
    if (face.profile.club) {
      rows.push_back(entry("Club", "Find an opponent, watch a game, or see the ladder.",
                           [&face] { face.enter_lobby(); }));
      rows.back().handle = "c";
    }
    Page page = menu_page(face, "Connect Four", std::move(rows));
    page.has_wordmark = true;
    if (is_hotseat && !game) page.start = "Friend, same keyboard";
    page.way_out.clear();
    // That is what a newcomer is asking about.
    page.explains_games = true;
    return page;
  };
}

Rows setting_rows(Face& face, const Settings& settings,
                  std::initializer_list<std::string_view> names) {
  Rows rows;
  for (const std::string_view name : names) {
    const store::Setting& setting = store::menu_setting(name);
    if (!setting.applies(settings)) continue;
    rows.push_back({.cells = {std::string(setting.label), setting.value(settings)},
                    .description = setting.description(settings),
                    .step = [&face, &setting, chosen = settings](int direction) mutable {
                      setting.step(chosen, direction);
                      face.profile.choose(chosen);
                    }});
  }
  return rows;
}

Rows rules_and_terms(Face& face, const Settings& settings) {
  Rows rows = terms_rows(face, settings);
  append(rows, setting_rows(face, settings, {"rules"}));
  if (settings.variant->resizable) rows.push_back(size_row(face, settings));
  return rows;
}

void join_friend(Face& face, const std::string& code) {
  if (!code.empty()) face.call(code, true);
  if (face.speaks()) return;
  face.ask({.title = "Join a friend",
            .advice = "Type the code on your friend's screen.",
            .accept = [&face](const std::string& typed) { face.call(typed, false); },
            .stays = true});
}

}  // namespace connect4::ui
