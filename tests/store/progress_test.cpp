#include "store/stores.hpp"

#include <doctest/doctest.h>

#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE("two copies add to one progress file of format 1") {
  const Home home;
  store::Disk disk;
  store::Progress one(home.folders().state, disk);
  store::Progress two(home.folders().state, disk);
  CHECK_FALSE(two.has("4455"));
  one.add("centre-1");
  two.add("4455");
  const std::string sample = contents_of("tests/store/samples/version1.progress");
  CHECK(contents_of(home.folders().state + "/progress") == sample);
  CHECK(store::parse_progress(sample) == std::set<std::string>{"4455", "centre-1"});
}

TEST_CASE("a progress file that cannot be used is reported and kept") {
  for (const char* content : {"version = 2\n", "garbage", "version = 1\nsovled = 4"}) {
    const Home home;
    store::Disk disk;
    const std::string path = home.write(".local/state/connect4/progress", content);
    store::Progress progress(home.folders().state, disk);
    progress.add("44");
    CHECK(progress.has("44"));
    CHECK(contents_of(path) == content);
    CHECK(contains(disk.warnings.all().at(0), path));
  }
}
