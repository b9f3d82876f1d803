#include "cli/arguments.hpp"

#include <getopt.h>

#include <algorithm>
#include <limits>
#include <random>

#include "store/values.hpp"

namespace connect4::cli {
namespace {

// getopt_long returns this plus the option's place in the table, clear of every letter.
constexpr int first_long = 256;

int value_kind(const Option& option) {
  if (option.value.empty()) return no_argument;
  return option.value.starts_with('[') ? optional_argument : required_argument;
}

[[noreturn]] void refuse_option(std::string_view word) {
  word = word.substr(0, word.find('='));
  std::vector<std::string> names;
  for (const Option& option : options()) names.push_back(std::string("--") + option.name);
  if (std::ranges::count(names, word) > 0) throw UsageError(std::string(word) + " takes no value");
  throw UsageError("unknown option " + text::quote(word) + text::suggestion(word, names));
}

const Option& option_for(int code, std::string_view word) {
  if (code == ':') throw UsageError(std::string(word) + " needs a value");
  if (code == '?') refuse_option(word);
  if (code < first_long)
    return *std::ranges::find(options(), static_cast<char>(code), &Option::letter);
  const Option& option = options()[static_cast<std::size_t>(code - first_long)];
  // getopt_long takes abbreviations, each of which would break when an option is added.
  if (word.substr(2, word.find('=') - 2) != option.name) refuse_option(word);
  return option;
}

/// A board that is drawn with dashes may begin with one, and is no option for that.
std::string guarded(std::string_view word) {
  const std::size_t end = word.find('\n');
  const bool is_drawing = word.starts_with('-') && end != word.npos && word.find('=') > end;
  return (is_drawing ? "\n" : "") + std::string(word);
}

void read_words(int count, char** given, Arguments& arguments) {
  std::vector<std::string> texts(static_cast<std::size_t>(count));
  std::transform(given, given + count, texts.begin(), guarded);
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  char** words = pointers.data();
  std::vector<option> table;
  std::string letters = "-:";  // Operands come back in order, and errors are ours to word.
  for (const Option& known : options()) {
    table.push_back(
        {known.name, value_kind(known), nullptr, first_long + static_cast<int>(table.size())});
    if (known.letter != 0) letters.append(1, known.letter).append(known.value.empty() ? "" : ":");
  }
  table.push_back({});
  optind = 0;
  for (int at = 1, code = 0;
       (code = getopt_long(count, words, letters.c_str(), table.data(), nullptr)) != -1;
       at = optind) {
    if (code == 1) {
      arguments.operands.emplace_back(optarg);
    } else {
      arguments.given[option_for(code, words[at]).name] = optarg != nullptr ? optarg : "";
    }
  }
  arguments.operands.insert(arguments.operands.end(), words + optind, words + count);
}

const Command& take_command(Arguments& arguments) {
  if (arguments.operands.empty()) return commands().front();
  const std::string word = arguments.operands.front();
  const bool is_command = std::ranges::count(commands(), word, &Command::name) > 0;
  if (arguments.has("resume") && !is_command) return commands().front();
  arguments.operands.erase(arguments.operands.begin());
  std::vector<std::string> names;
  for (const Command& command : commands().subspan(1)) {
    if (command.name == word) return command;
    names.emplace_back(command.name);
  }
  if (word != "help")
    throw UsageError("unknown command " + text::quote(word) + text::suggestion(word, names));
  arguments.given["help"];
  return take_command(arguments);
}

}  // namespace

bool Command::takes(std::string_view option) const {
  return option == "help" || option == "version" ||
         std::ranges::count(text::split(options, ' '), option) > 0;
}

Arguments parse_arguments(int count, char** words) {
  Arguments arguments{.program = words[0]};
  read_words(count, words, arguments);
  arguments.command = &take_command(arguments);
  const std::string_view name = arguments.command->name;
  for (const auto& [option, value] : arguments.given) {
    if (arguments.command->takes(option)) continue;
    throw UsageError("--" + option + " does not apply to " +
                     std::string(name.empty() ? "playing" : name));
  }
  return arguments;
}

std::optional<int> Arguments::number(const std::string& option, int least, int most) const {
  return get(option, [=](std::string_view word) { return store::read_number(word, least, most); });
}

void Arguments::expect_operands(std::size_t least, std::size_t most) const {
  if (operands.size() > most)
    throw UsageError("unexpected argument " + text::quote(operands[most]));
  if (operands.size() < least) {
    throw UsageError(std::string(command->name) + " needs " + std::string(command->operands));
  }
}

void Arguments::forbid_together(const std::string& option,
                                const std::vector<std::string>& others) const {
  const auto other = std::ranges::find_if(others, [this](const auto& name) { return has(name); });
  if (has(option) && other != others.end())
    throw UsageError("--" + option + " cannot go with --" + *other);
}

Rules Arguments::rules(const Rules& usual) const {
  const auto variant =
      get("variant", [](std::string_view word) { return &store::read_variant(word); });
  std::optional<Size> size = get("size", store::read_size);
  std::optional<int> connect = number("connect", min_connect, max_connect);
  const Variant* chosen = variant.value_or(&usual.variant());
  // Options override what is usual, so a size asked for displaces a variant that has its own.
  if (!variant && !chosen->resizable && (size || connect)) chosen = variants().front();
  if (chosen->resizable && usual.variant().resizable) {
    size = size.value_or(usual.size());
    connect = connect.value_or(std::min(usual.connect(), std::max(size->width, size->height)));
  }
  try {
    return Rules(chosen->name, size, connect);
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
}

std::uint64_t Arguments::seed() const {
  const auto chosen = get("seed", [](std::string_view word) {
    return store::read_number<std::uint64_t>(word, 0, std::numeric_limits<std::uint64_t>::max());
  });
  return chosen ? *chosen : std::random_device()();
}

Duration Arguments::timeout() const {
  const auto chosen = get("timeout", [](std::string_view word) {
    const std::string_view digits = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    const double seconds = text::parse_number<double>(digits).value_or(0);
    if (seconds >= 0.001 && seconds <= 86'400)
      return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
    throw UsageError(text::quote(word) + " is not a number of seconds from 0.001 to 86400");
  });
  return chosen.value_or(std::chrono::seconds(10));
}

std::optional<std::string> program_command(std::string_view word) {
  constexpr std::string_view prefix = "run:";
  if (!word.starts_with(prefix)) return std::nullopt;
  const std::string_view command = text::trim(word.substr(prefix.size()));
  if (command.empty()) throw UsageError("run: needs a command, as in 'run:python3 bot.py'");
  return std::string(command);
}

}  // namespace connect4::cli
