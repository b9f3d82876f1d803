// The manual is held to the program.
#include <doctest/doctest.h>

#include <iomanip>
#include <set>
#include <sstream>

#include "cli/arguments.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"
#include "ui/keys.hpp"
#include "ui/lines/line_game.hpp"

using namespace connect4;
using namespace testing;

namespace {

std::string without_escapes(const std::string& path) {
  const std::string source = contents_of(path);
  std::string page;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const bool is_escape = source[at] == '\\';
    const char c = source[at += is_escape ? 1 : 0];
    if (!is_escape || c != '&') page += is_escape && c == 'e' ? '\\' : c;
  }
  return page;
}

/// The first word of each term in bold, from "Line by line" to the end of that section.
std::set<std::string> typed_commands(const std::string& page) {
  std::set<std::string> terms;
  bool is_inside = false;
  for (const std::string_view line : text::split(page, '\n')) {
    if (line.starts_with(".SH")) is_inside = false;
    const std::size_t start = line.starts_with(".S") ? 4 : 0;
    if (text::lower(line.substr(std::min(start, line.size()))).starts_with("line by line"))
      is_inside = true;
    if (!is_inside || !line.starts_with(".B")) continue;
    std::istringstream arguments{std::string(line)};
    std::string macro;
    arguments >> macro;
    // .BR and .BI alternate between bold and another face.
    bool is_bold = true;
    for (std::string term; arguments >> std::quoted(term); is_bold = macro != ".B" && !is_bold) {
      if (is_bold) terms.emplace(text::split(text::trim(term), ' ').front());
    }
  }
  return terms;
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
  const std::string page =
      without_escapes("man/connect4.6") + without_escapes("man/connect4-scripting.7") +
      without_escapes("man/connect4-club.7") + without_escapes("man/connect4-hosting.7");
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
  const std::set<std::string> typed =
      typed_commands(without_escapes("man/connect4.6") + without_escapes("man/connect4-club.7"));
  for (const ui::LineGame::Command& command : ui::LineGame::commands())
    CHECK_MESSAGE(typed.contains(std::string(command.name)), command.name);
  for (const Variant* variant : variants())
    CHECK(contains(page, ".SS " + std::string(variant->title)));
}

TEST_CASE("the examples in the README and the manual print what they show") {
  CHECK(check_examples("README.md") >= 2);
  CHECK(check_examples("man/connect4-scripting.7") >= 10);
}

TEST_CASE("the manual's bot is under ten lines, and plays whole games") {
  const std::string page = without_escapes("man/connect4-scripting.7");
  const std::size_t start = page.find("#!/bin/sh");
  const std::string source = page.substr(start, page.find(".EE", start) - start);
  CHECK(occurrences(source, "\n") < 10);
  const Home home;
  const std::string bot = "run:sh " + home.write("bot.sh", source);
  CHECK(run_connect4({"move", "--bot", bot, "", "444444"}).out == " 4\n444444 3\n");
  const Result result = run_connect4({"match", bot, "easy", "--games", "6"});
  CHECK(result.out.starts_with(bot + " against easy: "));
  CHECK(result.err.empty());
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
