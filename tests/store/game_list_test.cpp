#include "store/game_list.hpp"

#include <doctest/doctest.h>

#include "store/saves.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE_FIXTURE(Saves, "a list shows the files as they are, whatever has changed them") {
  const store::SavedGame first = save("44");
  save("1212121");
  CHECK(games.list().at(0).moves == "1212121");
  model::Record later = first.record;
  later.saved = time + std::chrono::hours(1);
  put("unfinished/" + first.id + ".game", store::format_record(later));
  CHECK(games.list().at(0).moves == "44");
  os::remove_all(home.folders().state + "/latest");
  CHECK(games.latest()->id == first.id);
}

TEST_CASE_FIXTURE(Saves, "a file whose name could not be printed is reported, and not listed") {
  put("finished/\x1b[2J\tx.game", sample);
  CHECK(games.list().empty());
  CHECK(contains(warnings.all().at(0), "?[2J?x.game"));
}

TEST_CASE_FIXTURE(Saves, "a lister outlives its store, and can be stopped") {
  save("44");
  const auto lister = store::GameStore(home.folders().state, warnings).lister();
  CHECK(lister({}).size() == 1);
  std::stop_source stop;
  stop.request_stop();
  CHECK(lister(stop.get_token()).empty());
}
