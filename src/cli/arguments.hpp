// The command line, checked against one table of options and one of commands.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/notation.hpp"
#include "os/time.hpp"

namespace connect4::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// Wrong usage, as opposed to bad input.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  const char* name;
  char letter;             ///< 0 if there is no short form.
  std::string_view value;  ///< Empty if it takes none; in brackets if it may be left out.
  std::string_view help;
};

struct Arguments;

struct Command {
  std::string_view name;  ///< Empty for playing.
  std::string_view operands;
  std::string_view help;
  std::string_view options;  ///< Those that it takes, or their groups, parted by spaces.
  int (*run)(const Arguments&);
  std::string_view manual = "connect4(6)";

  bool takes(std::string_view option) const;
};

std::span<const Option> options();
std::span<const Command> commands();

struct Arguments {
  std::string program;  ///< As it was typed.
  const Command* command = nullptr;
  std::map<std::string, std::string> given;
  std::vector<std::string> operands;

  bool has(const std::string& option) const { return given.contains(option); }

  bool has_any(std::initializer_list<const char*> options) const {
    return std::ranges::any_of(options, [this](const char* option) { return has(option); });
  }

  std::optional<std::string> text(const std::string& option) const {
    return has(option) ? std::optional(given.at(option)) : std::nullopt;
  }

  std::optional<std::string> operand() const {
    return operands.empty() ? std::nullopt : std::optional(operands.front());
  }

  /// The option's value as `parse` reads it; empty if the option was not given.
  template <class Parse>
  auto get(const std::string& option, Parse parse) const {
    using Value = std::decay_t<decltype(parse(option))>;
    if (!has(option)) return std::optional<Value>();
    return std::optional<Value>(blame("--" + option, [&] { return parse(given.at(option)); }));
  }

  /// Runs `read`, and turns its failure into a usage error about `subject`.
  template <class Read>
  static auto blame(const std::string& subject, Read read) try {
    return read();
  } catch (const std::runtime_error& error) {
    throw UsageError(subject + ": " + error.what());
  }

  std::optional<int> number(const std::string& option, int least, int most) const;
  void expect_operands(std::size_t least, std::size_t most) const;
  void forbid_together(const std::string& option, const std::vector<std::string>& others) const;
  /// The rules that --variant, --size and --connect choose, with the rest taken from `usual`.
  Rules rules(const Rules& usual = {}) const;
  Numbering numbering() const {
    return has("zero-based") ? Numbering::FromZero : Numbering::FromOne;
  }
  /// --seed, or else a new one each run.
  std::uint64_t seed() const;
  /// --timeout: how long an outside bot may take over a move.
  Duration timeout() const;
};

/// The COMMAND of "run:COMMAND"; empty for any other word. Throws UsageError if it is blank.
std::optional<std::string> program_command(std::string_view word);

/// Throws UsageError.
Arguments parse_arguments(int count, char** words);

}  // namespace connect4::cli
