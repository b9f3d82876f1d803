// The table by itself: what each command does, against each opponent, in each state.
#include <doctest/doctest.h>

#include "club/premises.hpp"
#include "play/clubhouse.hpp"
#include "play/friend.hpp"
#include "play/party.hpp"
#include "store/values.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

using model::Way;
using play::Verb;

enum class Stage : std::uint8_t { OwnTurn, TheirTurn, Paused, Over };

/// A game in which both sides have moved, against one kind of opponent.
class Seated : public Party {
 public:
  Seated(Way way, Stage stage) : way_(way) {
    if (way == Way::Friend) {
      meet_friend();
    } else if (way == Way::Club) {
      meet_member();
    } else {
      start(way);
    }
    while (match().game().length() < 2 || !table().is_own_turn()) play_a_move();
    if (stage == Stage::TheirTurn) play_a_move();
    if (stage == Stage::Paused) REQUIRE(table().obey({Verb::Pause}));
    if (stage == Stage::Over) REQUIRE(table().obey({Verb::Resign}));
    table().take_news();
  }

 private:
  void meet_friend() {
    session.host();
    play::Call call(guest_.emplace().session, table().opponent().invitation());
    wait_until(
        [&] {
          pass(1ms);
          return call.poll();
        },
        [] { return "the host's answer"; });
  }

  void meet_member() {
    premises_.emplace().today = calendar_time();
    profile.club = {premises_->home.path(), true, "ann"};
    club::Visit& ann = session.club().enter();
    ann.choose_name("ann");
    member_ = premises_->enter("bob");
    member_->challenge(ann.me().id, {});
    game_ = ann.accept(ann.read_own(club::lobby_for).challenges.at(0).id);
    session.club().open(game_);
  }

  void play_a_move() {
    const int length = match().game().length();
    const play::Command move{Verb::Move, drop(length)};
    if (table().is_own_turn()) return static_cast<void>(table().obey(move));
    if (way_ == Way::Bot) return await_bot();
    if (member_) member_->act_in(game_, club::play_move, length, move.move);
    wait_until(
        [&] {
          if (guest_) guest_->pass(1ms);
          if (guest_ && guest_->table().is_own_turn()) guest_->table().obey(move);
          pass(1ms);
          return match().game().length() > length;
        },
        [] { return "the other side's move"; });
  }

  Way way_;
  std::optional<Party> guest_;
  std::optional<Premises> premises_;
  Premises::Member member_;
  club::GameId game_{};
};

constexpr auto verb_names = std::to_array<std::pair<Verb, std::string_view>>({
    {Verb::Move, "move"},
    {Verb::Fill, "fill"},
    {Verb::Undo, "undo"},
    {Verb::Redo, "redo"},
    {Verb::NewGame, "new"},
    {Verb::StepUp, "try"},
    {Verb::Resign, "resign"},
    {Verb::OfferDraw, "draw"},
    {Verb::Agree, "yes"},
    {Verb::Decline, "no"},
    {Verb::Pause, "pause"},
    {Verb::ShowMe, "show"},
    {Verb::Review, "review"},
});

/// In a word, the chief thing that a command does.
std::string effect_of(Seated& at, const play::Command& command) {
  const model::Record before = at.match().record();
  const bool was_paused = at.table().is_paused();
  REQUIRE(at.table().obey(command));
  const int gain = at.match().game().length() - before.game.length();
  if (at.table().opponent().offer()) return "asked";
  if (at.match().lineup().seed != before.lineup.seed) return "begun";
  if (gain != 0) return (gain > 0 ? "+" : "") + std::to_string(gain);
  if (at.match().is_over() && !before.game.position().is_over()) return "over";
  if (at.table().is_paused() != was_paused) return was_paused ? "resumed" : "paused";
  return at.match().lineup().helped ? "helped" : "allowed";
}

/// A refusal gives its reason, and changes nothing.
void check_refused(Seated& at, const play::Command& command) {
  const std::string before = store::format_record(at.match().record());
  const std::optional<play::Objection> objection = at.table().objection(command.verb);
  at.table().take_news();
  CHECK_FALSE(at.table().obey(command));
  const play::News last = at.table().take_news().back();
  CHECK(last.kind == play::News::Kind::Refused);
  CHECK(last.refusal == objection);
  CHECK(store::format_record(at.match().record()) == before);
}

/// Each command that is on offer, and what it does.
std::string effects_in(Way way, Stage stage) {
  Seated untouched(way, stage);
  std::string effects;
  for (const auto& [verb, name] : verb_names) {
    const std::string_view shown = name;
    INFO(shown);
    const play::Command command{verb, drop(6)};
    if (untouched.table().offers(verb)) {
      Seated at(way, stage);
      effects.append(effects.empty() ? "" : " ").append(name) += ":" + effect_of(at, command);
    } else {
      check_refused(untouched, command);
    }
  }
  return effects;
}

}  // namespace

TEST_CASE("the table in hot-seat") {
  CHECK(effects_in(Way::Hotseat, Stage::OwnTurn) ==
        "move:+1 undo:-1 new:begun resign:over pause:paused show:helped review:helped");
  CHECK(effects_in(Way::Hotseat, Stage::Paused) == "undo:-1 new:begun resign:over pause:resumed");
  CHECK(effects_in(Way::Hotseat, Stage::Over) == "undo:-1 new:begun review:allowed");
}

TEST_CASE("the table against the bot") {
  CHECK(effects_in(Way::Bot, Stage::OwnTurn) ==
        "move:+1 undo:-2 new:begun resign:over pause:paused show:helped review:helped");
  CHECK(effects_in(Way::Bot, Stage::TheirTurn) ==
        "undo:-1 new:begun resign:over pause:paused review:helped");
  CHECK(effects_in(Way::Bot, Stage::Paused) == "undo:-2 new:begun resign:over pause:resumed");
  CHECK(effects_in(Way::Bot, Stage::Over) == "undo:-2 new:begun review:allowed");
}

TEST_CASE("the table against a friend") {
  CHECK(effects_in(Way::Friend, Stage::OwnTurn) == "move:+1 undo:asked resign:over draw:asked");
  CHECK(effects_in(Way::Friend, Stage::TheirTurn) == "undo:asked resign:over draw:asked");
  CHECK(effects_in(Way::Friend, Stage::Over) == "new:asked review:allowed");
}

TEST_CASE("the table against a member of the club") {
  CHECK(effects_in(Way::Club, Stage::OwnTurn) == "move:+1 undo:asked resign:over draw:asked");
  CHECK(effects_in(Way::Club, Stage::TheirTurn) == "undo:asked resign:over draw:asked");
  CHECK(effects_in(Way::Club, Stage::Over) == "new:asked review:allowed");
}

TEST_CASE_FIXTURE(Party, "a game against the bot in which you have not moved counts for nothing") {
  profile.settings.terms().clock = store::read_clock("15s");
  SUBCASE("resigned at once") {
    start(Way::Bot);
    table().obey({Verb::Resign});
  }
  SUBCASE("resigned, or lost on time, after the bot's first move") {
    profile.settings.choices().opponent_starts = true;
    start(Way::Bot);
    await_bot();
    REQUIRE(home.saved_games().size() == 1);
    SUBCASE("resigned") {
      table().obey({Verb::Resign});
    }
    SUBCASE("on time") {
      pass(16s);
    }
  }
  CHECK(match().is_aborted());
  CHECK_FALSE(table().is_busy());
  CHECK_FALSE(table().report());
  table().obey({Verb::NewGame});
  CHECK(match().lineup().earlier.games() == 0);
  session.close();
  for (const model::Summary& game : profile.games.list()) CHECK_FALSE(game.is_over());
}

TEST_CASE_FIXTURE(Party,
                  "a resignation after one move counts, as does one that is already stored") {
  model::Record stored = profile.new_game();
  stored.game.resign(Player::First);
  store::SavedGame saved{stored};
  profile.games.save(saved);
  start(Way::Bot);
  table().obey({Verb::Move, drop(3)});
  table().obey({Verb::Resign});
  CHECK(model::Stats(profile.games.list()).standing(Rules()).score.wins[1] == 2);
}

TEST_CASE("while the program is stopped, the clock stops if the opponent can wait") {
  for (const Way way : {Way::Bot, Way::Hotseat}) {
    Party at;
    at.profile.settings.terms_of(way).clock = store::read_clock("1+0");
    at.start(way);
    at.table().obey({Verb::Move, drop(3)});
    if (way == Way::Bot) at.await_bot();
    at.pass(10s);
    at.session.continue_at(at.session.now + 1h);
    at.table().set_hidden(false);
    at.pass(5s);
    CHECK(at.match().time_left(at.match().seat_to_move()) == 45s);
  }
}
