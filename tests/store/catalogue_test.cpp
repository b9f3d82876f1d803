#include "store/catalogue.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include "store/saves.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

namespace {

/// Files as a script leaves them, and budgets so small that a few dozen make a shelf very full.
struct Archive : Saves {
  GameFiles files{home.folders().state};
  std::map<std::string, std::string> truth;  ///< The text of each game, by its file.

  Archive() {
    for (int number = 0; number < 40; ++number) add(number);
  }
  static std::string file_of(int number) {
    return (number % 4 == 0 ? "unfinished/" : "finished/") + std::to_string(number) + ".game";
  }
  /// Writes in place, with a text that is always as long.
  void add(int number) {
    model::Record record{parse_game(number % 4 == 0 ? "44" : "1212121"),
                         {model::Link{false, "code" + std::to_string(number), 1}},
                         time += std::chrono::seconds(1)};
    const std::string path = put(file_of(number), truth[file_of(number)] = format_record(record));
    std::filesystem::last_write_time(path, std::chrono::file_clock::from_sys(time));
  }
  Games expected(std::size_t most = 1000) const {
    std::vector<model::Summary> all;
    for (const auto& [file, text] : truth)
      all.push_back(summary_of(std::filesystem::path(file).stem(), parse_record(text)));
    std::ranges::sort(all, is_newer);
    all.resize(std::min(most, all.size()));
    return described(all);
  }
  static Games described(const std::vector<model::Summary>& list) {
    Games words;
    for (const model::Summary& game : list)
      words.push_back(game.id + " " + game.moves + " " + timestamp_text(game.saved));
    return words;
  }
  /// Files that have only just been written are not indexed.
  void make_index(Catalogue& catalogue) {
    wait_until(
        [&] {
          catalogue.all(warnings);
          return Index(files.index_path(GameFolder::Finished), Index::Part::Whole).size() ==
                 files.ids(GameFolder::Finished).size();
        },
        [] { return std::string("an index"); });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Archive, "the lists agree with the files, whatever else changes them") {
  Catalogue catalogue(files, {.unindexed = 0});
  std::mt19937 random(1);
  for (int step = 0; step < 60; ++step) {
    if (step % 10 == 1) make_index(catalogue);
    const int number = static_cast<int>(random() % 50);
    if (random() % 3 == 0) {
      os::remove_all(files.root() + "/" + file_of(number));
      truth.erase(file_of(number));
    } else {
      add(number);
    }
    REQUIRE(catalogue.count() == truth.size());
    REQUIRE(described(catalogue.newest(5, warnings)) == expected(5));
    REQUIRE(catalogue.with_code("code" + std::to_string(number)).size() ==
            truth.count(file_of(number)));
    REQUIRE(described(catalogue.all(warnings)) == expected());
  }
  CHECK(warnings.all().empty());
}

TEST_CASE_FIXTURE(Archive, "on a very full shelf, new games are seen at once and edits soon") {
  Catalogue catalogue(files, {.unindexed = 2, .read = 4, .stamped = 12});
  CHECK(described(catalogue.newest(5, warnings)) == expected(5));
  make_index(catalogue);
  add(41);
  os::remove_all(files.root() + "/" + file_of(39));
  truth.erase(file_of(39));
  CHECK(described(catalogue.newest(5, warnings)) == expected(5));
  CHECK(catalogue.with_code("code1").size() == 1);
  CHECK(catalogue.with_code("code41").size() == 1);
  CHECK(catalogue.with_code("code39").empty());
  add(1);
  CHECK(described(catalogue.all(warnings)) == expected());
  CHECK(described(catalogue.newest(5, warnings)) == expected(5));
}

TEST_CASE_FIXTURE(Archive, "a damaged index is passed over, and a damaged game is still reported") {
  Catalogue catalogue(files, {.unindexed = 0});
  make_index(catalogue);
  const std::string index = contents_of(files.index_path(GameFolder::Finished));
  // This one never writes an index, which would only slow the test.
  Catalogue reader(files);
  for (std::size_t at = 0; at < index.size(); at += at < 40 ? 7 : 499) {
    std::string changed = index;
    changed[at] ^= 0x41;
    for (const std::string& damaged : {changed, index.substr(0, at)}) {
      put("finished.index", damaged);
      REQUIRE(described(reader.all(warnings)) == expected());
      REQUIRE(described(reader.newest(3, warnings)) == expected(3));
    }
  }
  put("finished.index", index);
  const std::string path = put(file_of(1), "version = 1\n");
  CHECK(reader.all(warnings).size() == 39);
  CHECK(contains(warnings.all().at(0), path));
}

TEST_CASE_FIXTURE(Archive, "a file whose name could not be printed is reported, and not listed") {
  put("finished/\x1b[2J\tx.game", truth.at(file_of(1)));
  CHECK(described(Catalogue(files).all(warnings)) == expected());
  CHECK(contains(warnings.all().at(0), "?[2J?x.game"));
}

TEST_CASE("a lister outlives its store, and can be stopped") {
  Archive archive;
  const auto lister = GameStore(archive.files.root(), archive.warnings).lister();
  CHECK(Archive::described(lister({})) == archive.expected());
  std::stop_source stop;
  stop.request_stop();
  CHECK(lister(stop.get_token()).empty());
}
