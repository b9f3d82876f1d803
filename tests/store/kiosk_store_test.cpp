#include "store/kiosk_store.hpp"

#include <doctest/doctest.h>

#include <cerrno>

#include "store/saves.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

TEST_CASE("a visitor's id follows the key") {
  const Home home;
  const auto id = [&home](const std::optional<std::string>& key) {
    return Visit::begin(home.path(), 1, key)->id();
  };
  CHECK(id("ssh-ed25519 AAAA") == id("ssh-ed25519 AAAA"));
  CHECK(id("ssh-ed25519 AAAA") != id("ssh-ed25519 AAAB"));
  CHECK(id({}) != id({}));
}

TEST_CASE("a killed keyless visitor's games go when anyone next comes or leaves") {
  const Home home;
  const auto kill_a_visit = [&home] {
    home.write("places/7", "");
    return home.write("places/7.games/unfinished/a.game", "");
  };
  std::string alive;
  {
    const auto staying = Visit::begin(home.path(), 9, {});
    alive = home.write("places/1.games/unfinished/a.game", "");
    const std::string dead = kill_a_visit();
    const auto coming = Visit::begin(home.path(), 9, "key");
    CHECK_FALSE(os::exists(dead));
    CHECK(os::exists(alive));
    CHECK_FALSE(Visit::begin(home.path(), 2, {}));
    kill_a_visit();
  }
  CHECK_FALSE(os::exists(alive));
  CHECK_FALSE(os::exists(home.path() + "/places/7.games"));
}

TEST_CASE_FIXTURE(Saves, "without locks, games are saved, and a kiosk names the cause") {
  struct NoLocks {
    NoLocks() {
      os::injected_fault = [](os::DiskCall call) {
        return call == os::DiskCall::Lock ? ENOLCK : 0;
      };
    }
    ~NoLocks() { os::injected_fault = nullptr; }
  } const no_locks;
  SavedGame game = save("4");
  play(game, 4);
  CHECK(home.saved_games() == Games{"44"});
  CHECK_THROWS_WITH_AS(Visit::begin(home.path(), 9, {}), "No locks available", os::FileError);
}
