// Every screen and the adaptive bot have the same rating.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "play/opponent.hpp"
#include "play/profile.hpp"
#include "support/home.hpp"

using namespace connect4;
using namespace std::chrono_literals;

namespace {

model::Record bot_game(const char* moves, Timestamp saved) {
  return {parse_game(moves), {model::Computer{Level::Hard}}, saved};
}

}  // namespace

TEST_CASE("the adaptive bot remembers a player through any number of hot-seat games") {
  const testing::Home home;
  play::Profile profile(home.folders(), 1, {.bot = {.adaptive = true}});
  const auto put = [&home](int number, const model::Record& record) {
    home.write(".local/state/connect4/finished/" + std::to_string(number) + ".game",
               store::format_record(record));
  };
  for (int number = 0; number < 5; ++number) put(number, bot_game("1212121", Timestamp(1s)));
  const model::Computer before = *profile.new_game().lineup.bot();
  REQUIRE(std::get<Rating>(before.strength).value > 1200);
  const model::Record hotseat{parse_game("1212121"), {}, Timestamp(2s)};
  for (int number = 5; number < 510; ++number) put(number, hotseat);
  CHECK(*profile.new_game().lineup.bot() == before);
}

TEST_CASE("a result tells the rating that the stats show, even after the clock is set back") {
  std::vector<model::Summary> history;
  for (const char* moves : {"1212121", "1212121", "12121232"})
    history.push_back(
        summary_of(std::to_string(9 - history.size()), bot_game(moves, Timestamp(9h))));
  const auto rating = [&history] { return model::Stats(history).standing(Rules()).rating(); };
  const Rating before = rating();
  history.push_back(summary_of("last", bot_game("1212121", Timestamp(1h))));
  const play::RatingChange change = *play::report_of(history.back(), history).rating;
  CHECK(change.before == before);
  CHECK(change.after == rating());
}

TEST_CASE("the coach has the new rating as soon as a game ends") {
  const testing::Home home;
  play::Profile profile(home.folders(), 1);
  store::SavedGame game{bot_game("121212", {})};
  profile.games.save(game);
  const Rating before = profile.coached_rating(Rules());
  game.record.game.play(drop(0));
  profile.games.save(game);
  CHECK(profile.coached_rating(Rules()) > before);
}
