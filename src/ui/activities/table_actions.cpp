// What can be done at the table, besides a move. The table itself says what is allowed now, and
// tells a refusal as news, so these rows have no objections of their own.
#include "connect4/notation.hpp"
#include "play/clubhouse.hpp"
#include "play/session.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using play::Objection;
using play::Verb;

bool is_listed(const Face& face, Verb verb) {
  const play::Table* table = face.table();
  if (table == nullptr) {
    constexpr std::array rare = {Verb::StepUp, Verb::OfferDraw, Verb::Adjourn, Verb::Claim};
    return std::ranges::count(rare, verb) == 0 &&
           (verb != Verb::Fill || Position(face.profile.settings.rules()).in_setup());
  }
  const std::optional<Objection> refusal = table->objection(verb);
  if (verb == Verb::Fill && !Position(table->match().game().rules()).in_setup()) return false;
  if (!face.speaks()) return refusal != Objection::NotHere;
  if (verb == Verb::Pause && !table->match().lineup().terms.clock) return false;
  // Help that is read aloud has only what is on offer, now or in a move's time.
  return !refusal || refusal == Objection::NothingToUndo || refusal == Objection::NotYourTurn;
}

/// Makes the rows that are listed when the table has a use for a verb.
struct VerbRows {
  Face& face;

  Action operator()(std::string_view keys, Usage usage, Verb verb, Deed run) const {
    return {{keys}, usage, std::move(run), {}, is_listed(face, verb)};
  }
  Action operator()(std::string_view keys, Usage usage, Verb verb) const {
    return (*this)(keys, usage, verb, [&face = face, verb] { face.table()->obey({verb}); });
  }
};

void agree(Face& face) {
  const std::optional<play::Offer> offer = face.table()->opponent().offer();
  face.table()->obey({offer && offer->verb == Verb::NewGame ? Verb::NewGame : Verb::Agree});
}

void new_game(Face& face) {
  if (!face.speaks() && face.table()->opponent().leads_to_standings()) {
    if (const club::ClubGame* game = face.club().game_on_table())
      face.open(club_standings_page(face, *game->tournament));
    return face.back();
  }
  const club::ClubGame* next = face.speaks() ? nullptr : game_to_go_on_to(face);
  next != nullptr ? face.club().open(next->id) : void(face.table()->obey({Verb::NewGame}));
}

void resign(Face& face) {
  // A key is easily pressed by accident, and a word is not.
  const bool asks = !face.speaks() && face.table()->offers(Verb::Resign);
  if (asks && !face.is_confirmed(std::string("Press x again to ") +
                                 (face.club().may_abort() ? "abort." : "resign.")))
    return;
  face.table()->obey({Verb::Resign});
}

void copy_game(Face& face) {
  const play::Table& table = *face.table();
  if (table.is_paused()) return;
  if (table.opponent().presence() == play::Presence::Invited) {
    const std::vector<play::Invitation> all = invitations(face);
    const play::Invitation& next = all[face.invitations_copied++ % all.size()];
    face.copy(next.command);
    if (all.size() > 1) face.say(face.remark.words + "\nPress y again for the next command.");
    return;
  }
  const std::string text = to_string(table.match().game());
  text.empty() ? face.say("There are no moves to copy.") : face.copy(text);
}

void tell_time(Face& face) {
  const play::Match& match = face.table()->match();
  face.say("Score: " + score_words(match.record().score(), match.lineup()) + ".");
  face.say(clocks_words(match));
  face.say(deadline_words(face));
}

/// The coach makes a game unrated, so a key asks first. Line by line, a game says so as it begins.
bool consult_coach(Face& face, Verb verb) {
  play::Table& table = *face.table();
  if (table.match().is_rated() && table.offers(verb) && !face.speaks() &&
      !face.is_confirmed("With help, this game will not be rated. Press again to go on."))
    return false;
  return table.obey({verb});
}

Actions coach_actions(Face& face) {
  const VerbRows row{face};
  // Each of these counts as help, if the table allows it.
  const auto with_help = [&face](void (*look)(Face&, const model::Record&, Argument)) -> Deed {
    return [&face, look](Argument argument) {
      if (consult_coach(face, Verb::Review)) look(face, face.table()->match().record(), argument);
    };
  };
  const auto hint = [&face] {
    if (consult_coach(face, Verb::Hint) && !face.speaks()) face.say("Looking for a hint...");
  };
  const auto show = [&face, of_move = with_help(show_move)](Argument number) {
    if (!number.empty()) return of_move(number);
    if (consult_coach(face, Verb::ShowMe)) open_line(face, {face.table()->match().record()});
  };
  const auto review = [](Face& in, const model::Record& record, Argument word) {
    open_review(in, record, word);
  };
  // The new game is the helped one, and this one stays as it is.
  const auto from = [&face](Argument number) {
    const std::optional<Objection> refusal = face.table()->objection(Verb::Review);
    if (refusal && refusal != Objection::NothingToReview)
      return void(face.table()->obey({Verb::Review}));
    play_from(face, face.table()->match().record(), number);
  };
  const auto meaning = [&face](const char* shown, const char* spoken) {
    return face.speaks() ? spoken : shown;
  };
  return {row("i", {"hint", "i", "", meaning("Hint", "The best move, and why")}, Verb::Hint, hint),
          row("w",
              {"show", "w", "[N]",
               meaning("Show me the best line", "Play out the best line, or what came of move N")},
              Verb::ShowMe, show),
          row("a",
              {"analyse", "a", "",
               meaning("Analysis on or off", "What each move leads to, and the threats")},
              Verb::Analyse, [&face] { consult_coach(face, Verb::Analyse); }),
          row("v", {"review", "v", "[all]", "Review the game"}, Verb::Review, with_help(review)),
          row("", {"explore", "", "[N]", "Study the board here, or after move N"}, Verb::Review,
              with_help(explore)),
          row("", {"from", "", "N", "Play on after move N, in a new game"}, Verb::Review, from)};
}

/// Line by line, these are among the commands that work at any prompt.
Actions side_actions(Face& face) {
  const play::Table* table = face.table();
  const bool is_over = table != nullptr && table->match().is_over();
  // The game can wait while the player takes the lesson on its rules.
  const auto lesson = table != nullptr && !is_over && table->opponent().can_wait()
                          ? model::lesson_for(table->match().game().rules().variant())
                          : std::nullopt;
  const auto practise = [&face, lesson] {
    open_drill(face, lesson ? model::lessons().chapters[*lesson]
                            : face.tutor.next_step(face.tutor.last_loss()));
  };
  const auto handicap = [&face, table] {
    const std::optional<Seat> seat = table->outmatched();
    face.open(handicap_page(face, play::people_here(face),
                            seat ? table->match().lineup().name(*seat) : ""));
  };
  const auto bell = [&face] {
    face.profile.toggle(&model::Settings::bell);
    face.say(bell_words(face.profile.settings));
  };
  const auto row = [](std::string_view key, const char* meaning, Deed run, bool is_of_use) {
    return Action{{key}, {.meaning = meaning}, std::move(run), {}, is_of_use};
  };
  return {row(
              "s", "Say something to your opponent", [&face] { face.open(talk_page(face)); },
              can_talk(face)),
          row("g", "Practise what lost the game, or these rules", practise,
              lesson || (is_over && face.tutor.last_loss())),
          row("e", "Handicaps, at one keyboard", handicap, !table || table->takes_handicaps()),
          row("b", "Bell on or off, against a friend", bell,
              !table || table->opponent().acts_unseen())};
}

}  // namespace

Actions table_actions(Face& face) {
  const VerbRows row{face};
  const play::Table* table = face.table();
  // While a question stands, y and n are its answers, and so they come first.
  const bool asks = table != nullptr && (table->must_answer() || table->asks_to_fill());
  const std::string_view y = asks ? "y" : "";
  const std::string_view n = asks ? "n" : "";
  Actions actions = {
      {{y}, {"yes", y, "", "Agree to what is asked"}, [&face] { agree(face); }, {}, asks},
      {{n}, {"no", n, "", "Refuse it"}, [&face] { face.table()->obey({Verb::Decline}); }, {}, asks},
      row("f", {"fill", "f", "", "Fill the board at random"}, Verb::Fill),
      row("u", {"undo", "u", "", "Undo"}, Verb::Undo),
      row("r", {"redo", "r", "", "Redo"}, Verb::Redo)};
  append(actions, coach_actions(face));
  append(actions,
         {row("n", {"new", "n", "", "New game or rematch"}, Verb::NewGame,
              [&face] { new_game(face); }),
          {{"y"}, {.meaning = "Copy the game"}, [&face] { copy_game(face); }},
          row("x", {"resign", "", "", face.speaks() ? "Resign" : "Resign; press it twice"},
              Verb::Resign, [&face] { resign(face); }),
          row("d", {"draw", "", "", "Offer a draw"}, Verb::OfferDraw),
          row("", {"abort", "", "", "Call off a club game in which one side has not yet moved"},
              Verb::Abort),
          row("o", {"adjourn", "", "", "Offer to adjourn, which stops both clocks"}, Verb::Adjourn),
          row("m", {"claim", "", "", "Claim the win from an opponent who has left"}, Verb::Claim),
          {{},
           {"time", "", "", "The score, and both clocks"},
           [&face] { tell_time(face); },
           {},
           table != nullptr && table->match().lineup().terms.clock},
          row("z", {"pause", "z", "", "Pause, with the board hidden"}, Verb::Pause),
          row("t", {"try", "t", "", "Try the bot suggested after a game"}, Verb::StepUp)});
  append(actions, side_actions(face));
  return actions;
}

}  // namespace connect4::ui
