#include <doctest/doctest.h>

#include "support/pty.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// What the engine says, without the figures of its searches.
std::string replies(const std::string& commands) {
  const Result result = run_connect4({"engine", "--seed", "1"}, commands);
  CHECK(result.status == 0);
  std::string kept;
  for (const std::string_view line : text::split(text::trim(result.out), '\n')) {
    if (!line.starts_with("info nodes")) kept.append(line) += '\n';
  }
  return kept;
}

}  // namespace

TEST_CASE("the engine introduces itself, and goes on after what it does not know") {
  const std::string said =
      replies("ugi\r\nsetoption name hash value 128\nxyzzy\n\nisready\nquit\nisready\n");
  CHECK(said.starts_with("id name connect4 "));
  CHECK(contains(said, "option name Level type combo default perfect var easy"));
  CHECK(
      said.ends_with("ugiok\ninfo string there is no option 'hash'\ninfo string unknown command "
                     "'xyzzy'\nreadyok\n"));
}

TEST_CASE("the engine answers questions about the game") {
  const std::string ask = "\nquery p1turn\nquery gameover\nquery result\n";
  CHECK(replies("position startpos moves d1" + ask) ==
        "response false\nresponse false\nresponse none\n");
  CHECK(replies("position startpos moves a1 b1 a2 b2 a3 b3 a4" + ask)
            .ends_with("true\nresponse p1win\n"));
  CHECK(replies("position fen 7/7/7/7/7/7 y 1 moves a1 b1 a2 b2 a3 b3 a4" + ask) ==
        "response true\nresponse true\nresponse p2win\n");
  CHECK(replies("position fen 7/7/7/7/3y3/1yyrrr1 r 1 moves g1" + ask).ends_with("p1win\n"));
}

TEST_CASE("the engine finishes a search under each kind of limit") {
  for (const std::string limit :
       {"depth 2", "nodes 500", "movetime 60000", "p1time 600000 p2time 600000 p1inc 0 p2inc 0"})
    CHECK(replies("position startpos moves a1 b1 a2 b2 a3\ngo " + limit + "\n") == "bestmove a4\n");
  const std::string wide =
      "setoption name Width value 10\nsetoption name Height value 10\nposition startpos moves j1\n";
  for (const char* limit : {"movetime 1", "p1time 600000 p2time 0", "infinite"})
    CHECK(replies(wide + "go " + limit + "\n").starts_with("bestmove "));
  CHECK(replies("setoption name Variant value popout\nsetoption name Rating value 900\nposition "
                "startpos moves 1 2 p1 2 7 2 7\ngo\n") == "bestmove 2\n");
}

TEST_CASE("the engine never moves in a position that it could not read") {
  CHECK(replies("position startpos moves d1 d1\ngo depth 1\n")
            .starts_with("info string a disc in that column lands on d2"));
  CHECK(replies("position fen 7/7/7/7/3y3/7 r\ngo depth 1\n").ends_with("bestmove 0000\n"));
  CHECK(replies("position startpos moves 1 2 1 2 1 2 1\ngo\n") ==
        "info string the game is over\nbestmove 0000\n");
}

TEST_CASE("an endless search answers only when it is stopped") {
  const Home home;
  Pty pty(home, {"engine"});
  pty.type("position startpos\ngo infinite\n");
  pty.expect(" pv d1");
  pty.type("isready\n");
  pty.expect("readyok");
  CHECK_FALSE(contains(pty.output(), "bestmove"));
  pty.type("stop\n");
  pty.expect("bestmove d1");
  pty.type("quit\n");
  CHECK(pty.finish() == 0);
}
