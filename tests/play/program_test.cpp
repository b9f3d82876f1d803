#include "play/opponent.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <sstream>

#include "connect4/notation.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace connect4::testing;
using namespace std::chrono_literals;

namespace {

std::string answer_text(const play::Program::Answer& answer) {
  if (const Move* move = std::get_if<Move>(&answer)) return to_string(*move);
  return std::get<play::Program::Fault>(answer).words;
}

std::string answer_of(const std::string& command, std::string_view game = "44") {
  return answer_text(play::Program(command, 60s).await(parse_game(game)));
}

}  // namespace

TEST_CASE("an outside bot answers with a move, or with the game and a move") {
  CHECK(answer_of("read game; echo 3") == "3");
  CHECK(answer_of("read game; printf '\\n%s 5\\r\\n' $game") == "5");
  CHECK(answer_of("read game; echo \"$game 5\"", "") == "5");
  CHECK(answer_of("yes chatter | head -c 300000 >&2; printf 6") == "6");
}

TEST_CASE("each fault of an outside bot is put in words") {
  CHECK(answer_of("echo 'a trace' >&2; printf 'no \\033module\\n' >&2; exit 3") ==
        "crashed (exit status 3): no ?module");
  CHECK(answer_of("kill -TERM $$") == "crashed (terminated)");
  CHECK(answer_of("sleep 600 & true") == "exited without an answer");
  CHECK(answer_of("yes 4").starts_with("flooded"));
  CHECK(answer_of("cat /dev/zero").starts_with("flooded"));
  CHECK(answer_of("yes ''").starts_with("flooded"));
  CHECK(answer_of("echo 4", "444444") == "gave the illegal answer '4': column 4 is full");
  CHECK(answer_of("echo 0").ends_with("columns count from 1"));
  CHECK(answer_of("echo hello").ends_with("that is not a move"));
  CHECK(answer_of("echo 45 4").ends_with("that is not the game it was given"));

  play::Program silent("sleep 600", 1500ms);
  silent.ask(Game(), {});
  CHECK_FALSE(silent.poll(Instant(1499ms)));
  CHECK(contains(answer_text(silent.poll(*silent.deadline()).value()), "time limit of 1.5 s"));
  CHECK(silent.descriptors().empty());
}

TEST_CASE("an outside bot keeps running between moves, and never gives a stale answer") {
  play::Program counter("n=0; while read game; do n=$((n + 1)); echo $n; done", 60s);
  CHECK(answer_text(counter.await(Game())) == "1");
  CHECK(answer_text(counter.await(parse_game("11"))) == "2");

  play::Program copier("while read game; do echo $game; done", 60s);
  copier.ask(parse_game("1"), {});
  CHECK(answer_text(copier.await(parse_game("2"))) == "2");
  CHECK(answer_text(copier.await(parse_game("22"))).ends_with("not a move"));
  CHECK(answer_text(copier.await(parse_game("3"))) == "3");
}

TEST_CASE("an outside bot leaves no process behind, on Linux even one that has left its group") {
#ifdef CONNECT4_POSIX
  const std::string new_session;
#else
  const std::string new_session = "setsid ";
#endif
  const Home home;
  const std::string ids = home.path() + "/ids";
  {
    play::Program program("trap '' TERM HUP; sleep 600 & echo $$ $! >" + ids + "; " + new_session +
                              "sh -c 'echo $$ >>" + ids + "; echo 4; exec sleep 600' & wait",
                          60s);
    REQUIRE(answer_text(program.await(Game())) == "4");
  }
  std::istringstream list(contents_of(ids));
  int count = 0;
  for (pid_t id = 0; list >> id; ++count) {
#ifdef CONNECT4_POSIX
    // A killed orphan keeps its id until init collects it. On Linux the keeper has done so.
    wait_until([id] { return kill(id, 0) != 0; }, [] { return "the end of a bot's process"; });
#endif
    CHECK(kill(id, 0) != 0);
  }
  CHECK(count == 3);
}
