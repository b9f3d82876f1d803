// Whatever a release stored opens whole. Each archive in releases/ holds home folders, as that
// release's own program left them.
#include <doctest/doctest.h>

#include <filesystem>

#include "store/settings.hpp"
#include "store/stores.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

namespace {

struct Release {
  explicit Release(const std::string& version) {
    const std::string archive = "tests/store/releases/" + version + ".tar.gz";
    REQUIRE(run({"tar", "-xzf", archive, "--no-same-owner", "-C", scratch.path()}).status == 0);
  }

  std::string home(const std::string& name) const { return scratch.path() + "/stored/" + name; }

  /// What the game prints in one of the homes. A kiosk knows the visitor by their key.
  std::string play(const std::string& name, const Words& arguments, std::string_view typed = {},
                   const std::string& visitor = {}) const {
    Environment environment = {{"HOME", home(name)}};
    if (!visitor.empty()) {
      environment["SSH_USER_AUTH"] =
          scratch.write("key", "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5" + visitor + "\n");
    }
    const Result result = run(connect4_command(arguments), typed, environment);
    CHECK(result.status == 0);
    CHECK(result.err.empty());
    return result.out;
  }

  std::string look_after_club(const std::string& task) const {
    return play("club",
                {"club", task, "--club", home("club") + "/.local/state/connect4/kiosk/club"});
  }

  model::Settings settings() const {
    Warnings warnings;
    const model::Settings read =
        parse_settings(contents_of(home("settings") + "/.config/connect4/config"), "", warnings);
    CHECK(warnings.all().empty());
    return read;
  }

  Home scratch;
};

/// The file as it would be written today; empty for one of another kind.
std::string written_again(const std::filesystem::path& file) {
  if (file.extension() == ".game") return format_record(parse_record(contents_of(file)));
  if (file.extension() == ".study") return format_study(parse_study(contents_of(file)));
  if (file.extension() != ".tournament") return {};
  return format_tournament(parse_tournament(contents_of(file)));
}

}  // namespace

TEST_CASE("every game, study and tournament that a release stored is read with all that it says") {
  for (const auto& [version, count] : {std::pair{"1.0", 13}, {"1.1", 14}, {"1.2", 20}}) {
    const Release release(version);
    int files = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(release.scratch.path())) {
      INFO(file.path().string());
      const std::string again = written_again(file);
      if (again.empty()) continue;
      ++files;
      for (const Entry& entry : parse_entries(contents_of(file.path()))) {
        if (entry.key != "version") CHECK(contains(again, format_entry(entry.key, entry.value)));
      }
    }
    CHECK(files == count);
  }
}

TEST_CASE("the games and tournaments of every release can be played on") {
  for (const char* version : {"1.0", "1.1", "1.2"}) {
    const Release release(version);
    const std::string listed = release.play("games", {"games"});
    int resumed = 0;
    for (const std::string_view line : text::split(listed, '\n')) {
      if (!contains(std::string(line), "to move")) continue;
      const std::string id(line.substr(0, line.find('\t')));
      CHECK(contains(release.play("games", {"--plain", "--resume", id}, "moves\n"), "Moves: "));
      ++resumed;
    }
    CHECK(resumed >= 3);
  }
  const Release release("1.2");
  const std::string said =
      release.play("tournaments", {"tournament", "--plain", "--resume"}, "moves\n");
  CHECK(contains(said, "Now Ann v Bob"));
  CHECK(contains(said, "Moves: 44"));
  CHECK(contains(release.play("tournaments", {"tournament", "--plain", "--resume", "1"}), "Cy"));
  CHECK(contains(Release("1.0").play("kiosk", {"kiosk", "--plain"}, "resume\nmoves\n", "ann"),
                 "Moves: 445"));
}

TEST_CASE("the settings and the progress of every release are read whole") {
  const model::Settings first = Release("1.0").settings();
  CHECK(first.rules() == Rules("popout", Size{8, 7}, 5));
  CHECK(first.names == std::array<std::string, 2>{"Zoë #1", "Bob"});
  CHECK(first.theme == model::Theme::ColourBlind);

  const model::Settings second = Release("1.1").settings();
  CHECK(second.bot == model::Computer{Rating{1300}});
  CHECK(second.terms_of(model::Way::Hotseat) == model::Terms{read_clock("50+3"), 3});

  const model::Settings third = Release("1.2").settings();
  CHECK(third.terms_of(model::Way::Hotseat) == model::Terms{read_clock("50+3,10+0"), 3});
  CHECK(third.handicaps.of("Bob").threats);
  CHECK(third.handicaps.of("Zoë").head_start == model::HeadStart::Starts);
  CHECK((third.quiet && third.confirm && third.theme == model::Theme::Light));

  for (const char* version : {"1.0", "1.2"}) {
    const Release release(version);
    CHECK(parse_progress(contents_of(release.home("progress") + "/.local/state/connect4/progress"))
              .contains("diagonals-1"));
  }
}

TEST_CASE("the club of release 1.1 opens with its members, ratings and games") {
  const Release release("1.1");
  CHECK(contains(release.look_after_club("members"), "Ann\t962\t1\t0\t0\taway\tkey ssh-ed25519 "));
  CHECK(contains(release.look_after_club("check"), "agrees"));
  const std::string said = release.play("club", {"kiosk", "--plain"},
                                        "club\nplay Eve\nmoves\nclub\nplay Bob\nmoves\n", "ann");
  CHECK(contains(said, "Moves: 45p4"));
  CHECK(contains(said, "Moves: 121212"));
}

// Its unfinished games had seven days for a move, so they are forfeited once anyone comes in.
TEST_CASE("the club of release 1.2 opens with its talk, its tournament and its visitors' games") {
  const Release release("1.2");
  const std::string members = release.look_after_club("members");
  for (const char* name : {"Ann\t", "Bob\t", "Eve\t"}) CHECK(contains(members, name));
  CHECK(contains(release.look_after_club("check"), "agrees"));
  std::string typed = "resume\nmoves\nclub\nstandings 1\nresults\n";
  for (const char number : {'1', '2', '3', '4', '5'})
    typed += std::string("recall ") + number + "\nclub\nresults\n";
  const std::string said = release.play("club", {"kiosk", "--plain"}, typed, "ann");
  for (const char* words : {"Moves: 445", "Round robin", "Good luck, Zoë!", "=1+1"}) {
    INFO(said);
    CHECK(contains(said, words));
  }
  CHECK(contains(release.look_after_club("check"), "agrees"));
}
