#include "store/stores.hpp"

#include <doctest/doctest.h>

#include <cerrno>

#include "store/saves.hpp"
#include "support/process.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

TEST_CASE("a visitor's id follows the key") {
  const Home home;
  const auto id = [&home](const std::optional<std::string>& key) {
    return Visit::begin(home.path(), {1}, key)->id();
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
    const auto staying = Visit::begin(home.path(), {9}, {});
    alive = home.write("places/1.games/unfinished/a.game", "");
    const std::string dead = kill_a_visit();
    const auto coming = Visit::begin(home.path(), {9}, "key");
    CHECK_FALSE(os::exists(dead));
    CHECK(os::exists(alive));
    CHECK_FALSE(Visit::begin(home.path(), {2}, {}));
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
  CHECK_THROWS_WITH_AS(Visit::begin(home.path(), {9}, {}), "No locks available", os::FileError);
}

TEST_CASE("however many keys come and write all that they may, the store keeps to its room") {
  const Home home;
  const Room room{9, 64 << 10, 600 << 10};
  const auto fill = [](const Visit& visit) {
    os::make_folder(visit.folders().state);
    for (int file = 0; file < 20; ++file) {
      const std::string path = visit.folders().state + "/" + std::to_string(file);
      try {
        visit.require_room(path, 8192);
        os::write_file(path, std::string(8192, 'x'));
      } catch (const os::FileError&) {
        return;
      }
    }
  };
  for (int round = 0; round < 5; ++round) {
    std::vector<Visit> together;
    together.reserve(5);
    for (int each = 0; each < 5; ++each)
      together.push_back(*Visit::begin(home.path(), room, std::to_string(5 * round + each)));
    for (const Visit& visit : together) fill(visit);
  }
  const int kilobytes = std::stoi(run({"du", "-sk", home.path()}).out);
  CHECK(kilobytes > 300);
  CHECK(kilobytes <= 600);

  const auto known = Visit::begin(home.path(), room, "0");
  const std::string saved = known->folders().state + "/0";
  CHECK(known->is_store_full());
  CHECK_NOTHROW(known->require_room(saved, 8192));
  CHECK_THROWS_WITH(known->require_room(saved, 8193), "this server is full");
  const auto newcomer = Visit::begin(home.path(), room, "new");
  CHECK(newcomer->is_throwaway());
  os::make_folder(newcomer->folders().state);
  newcomer->take_over("0");
  CHECK(os::exists(saved));
}

TEST_CASE("a certificate stands for the key inside it, or for the one that version 1 stored") {
  const Home home;
  const auto first_words = [](const std::string& file) {
    const std::string line = contents_of(file);
    return line.substr(0, line.rfind(' '));
  };
  for (const std::string type : {"ed25519", "ecdsa", "rsa"}) {
    const std::string key = home.path() + "/" + type;
    run({"ssh-keygen", "-q", "-t", type, "-b", type == "rsa" ? "1024" : "256", "-N", "", "-C", "c",
         "-f", key});
    const auto renewed = [&] {
      run({"ssh-keygen", "-s", home.path() + "/ed25519", "-I", "ann", key + ".pub"});
      return first_words(key + "-cert.pub");
    };
    const std::string old = renewed();
    CHECK(lasting_key(home.path(), old) == first_words(key + ".pub"));
    CHECK(lasting_key(home.path(), old.substr(0, 90)) == old.substr(0, 90));
    Visit::begin(home.path(), {}, old);
    REQUIRE(renewed() != old);
    CHECK(lasting_key(home.path(), renewed()) == old);
  }
}
