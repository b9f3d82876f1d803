// The manual is held to the program.
#include <doctest/doctest.h>

#include "cli/arguments.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"
#include "ui/keys.hpp"
#include "ui/lines/line_game.hpp"

using namespace connect4;
using namespace testing;

namespace {

std::string without_escapes(const std::string& path) {
  std::string page = contents_of(path);
  for (const std::string_view escape : {"\\&", "\\"}) {
    for (std::size_t at = 0; (at = page.find(escape, at)) != std::string::npos;)
      page.erase(at, escape.size());
  }
  return page;
}

/// Runs each line that starts with "$ connect4", and compares its output with the lines after it.
int check_examples(const std::string& path) {
  const std::string page = without_escapes(path);
  const auto lines = text::split(page, '\n');
  int count = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!line->starts_with("$ ") || !contains(*line, "connect4")) continue;
    std::string expected;
    for (auto next = line + 1; !next->starts_with("$ ") && *next != ".EE" && *next != "```"; ++next)
      expected.append(*next) += '\n';
    const Home home;
    const std::string script = R"(connect4() { "$0" "$@"; }; )" + std::string(line->substr(2));
    const Result result =
        run({"sh", "-c", script, connect4_command()[0]}, "", {{"HOME", home.path()}});
    INFO(script);
    CHECK(result.status == 0);
    CHECK(result.out == expected);
    ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("the manual has every key, option, command and variant") {
  const std::string page = without_escapes("man/connect4.6") +
                           without_escapes("man/connect4-scripting.7") +
                           without_escapes("man/connect4-club.7");
  for (const ui::Binding& binding : ui::bindings()) {
    CHECK_MESSAGE(
        contains(page, ".B " + std::string(binding.names) + "\n" + std::string(binding.meaning)),
        binding.names);
  }
  for (const cli::Option& option : cli::options()) {
    CHECK_MESSAGE(contains(page, std::string("--") + option.name), std::string(option.name));
  }
  for (const cli::Command& command : cli::commands())
    CHECK(contains(page, "connect4 " + std::string(command.name)));
  for (const ui::LineGame::Command& command : ui::LineGame::commands())
    CHECK(contains(page, command.name));
  for (const Variant* variant : variants())
    CHECK(contains(page, ".SS " + std::string(variant->title)));
}

TEST_CASE("the examples in the README and the manual print what they show") {
  CHECK(check_examples("README.md") >= 2);
  CHECK(check_examples("man/connect4-scripting.7") >= 5);
}

TEST_CASE("every command has its own help, and the manual the program's version") {
  for (const cli::Command& command : cli::commands().subspan(1)) {
    const Result result = run_connect4({std::string(command.name), "--help"});
    CHECK(result.out.starts_with("Usage: connect4 " + std::string(command.name)));
    for (const cli::Option& option : cli::options()) {
      CHECK(contains(result.out, std::string("--") + option.name + " ") ==
            command.takes(option.name));
    }
  }
  CHECK(contains(contents_of("man/connect4.6"), text::trim(run_connect4({"--version"}).out)));
}
