#include "link/link.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::link {
namespace {

using Words = std::array<std::string_view, 9>;

constexpr Words act_words = {"move",   "fill",    "undo", "agree", "decline",
                             "resign", "rematch", "draw", "flag"};
constexpr Words call_words = {"first", "again"};
constexpr Words refusal_words = {"code", "taken", "busy", "version", "nobody"};

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(line.size(), word.size() + 1));
  return word;
}

bool is_word(std::string_view text) {
  constexpr std::size_t longest = 80;
  return !text.empty() && text.size() <= longest &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

template <class Enum>
Enum read_word(std::string_view word, const Words& words) {
  const auto* found = std::ranges::find(words, word);
  if (word.empty() || found == words.end()) throw store::BadValue("unknown word");
  return static_cast<Enum>(found - words.begin());
}

Message read_hello(std::string_view line, int version) {
  Hello hello{.code = read_code(take_word(line)).value_or(""), .version = version};
  if (version != protocol_version) return hello;
  hello.identity = take_word(line);
  if (!is_word(hello.identity)) return Garbage{};
  hello.is_redial = read_word<bool>(take_word(line), call_words);
  hello.name = store::read_name(line);
  return hello;
}

Message read_greeting(std::string_view line) {
  const int version = store::read_number(take_word(line), 1, 1'000'000);
  const std::string_view kind = take_word(line);
  if (kind == "hello") return read_hello(line, version);
  if (version != protocol_version) return Foreign{version < protocol_version};
  if (kind == "welcome") return Welcome{store::parse_record(text::replaced(line, "\t", "\n"))};
  if (kind == "refused") return read_word<Rejection>(line, refusal_words);
  return Garbage{};
}

Message read_act(std::string_view line) {
  Act act;
  act.number = store::read_number(take_word(line), 0, 1'000'000'000);
  act.by = model::seats[store::read_number(take_word(line), 1U, 2U) - 1];
  act.kind = read_word<Act::Kind>(take_word(line), act_words);
  if (act.kind != Act::Kind::Move) return line.empty() ? Message(act) : Garbage{};
  const std::optional<Move> move = parse_move(take_word(line));
  if (!move) return Garbage{};
  act.move = *move;
  if (!line.empty()) act.time_left = Duration(store::read_number(line, 0, 1'000'000'000));
  return act;
}

std::string greeting(const std::string& rest, int version = protocol_version) {
  return "connect4 " + std::to_string(version) + " " + rest;
}

std::string word_of(auto value, const Words& words) {
  return std::string(words[static_cast<std::size_t>(value)]);
}

constexpr std::size_t group = 4;

std::string grouped(const std::string& letters) {
  return letters.substr(0, group) + "-" + letters.substr(group, group) + "-" +
         letters.substr(2 * group);
}

}  // namespace

std::string format_message(const Message& message) {
  if (const auto* hello = std::get_if<Hello>(&message)) {
    return greeting("hello " + hello->code + " " + hello->identity + " " +
                        word_of(hello->is_redial, call_words) + " " + hello->name,
                    hello->version);
  }
  // A saved game travels as one line, with tabs for its line ends. Names hold neither.
  if (const auto* welcome = std::get_if<Welcome>(&message))
    return greeting("welcome " + text::replaced(store::format_record(welcome->record), "\n", "\t"));
  if (const auto* refusal = std::get_if<Rejection>(&message))
    return greeting("refused " + word_of(*refusal, refusal_words));
  if (const auto* selection = std::get_if<Selection>(&message))
    return "select " + std::to_string(selection->column + 1);
  if (const auto* act = std::get_if<Act>(&message)) {
    return "act " + std::to_string(act->number) + " " + std::to_string(index(act->by) + 1) + " " +
           word_of(act->kind, act_words) +
           (act->kind == Act::Kind::Move ? " " + to_string(act->move) : "") +
           (act->time_left ? " " + std::to_string(act->time_left->count()) : "");
  }
  if (const auto* said = std::get_if<Said>(&message)) return "say " + said->words;
  if (const auto* host = std::get_if<HostUser>(&message))
    return "host " + std::to_string(host->user);
  return {};  // The others are never sent.
}

Message parse_message(std::string_view line) try {
  const std::string_view kind = take_word(line);
  if (kind == "connect4") return read_greeting(line);
  if (kind == "select") return Selection{store::read_number(line, 1, max_side) - 1};
  if (kind == "act") return read_act(line);
  if (kind == "say") return Said{std::string(line)};
  if (kind == "host")
    return HostUser{store::read_number<uid_t>(line, 0, std::numeric_limits<uid_t>::max())};
  return is_word(kind) ? Message(Unknown{}) : Garbage{};
} catch (const std::runtime_error&) {
  return Garbage{};
}

std::string new_code() {
  return grouped(store::random_word(3 * group));
}

std::optional<std::string> read_code(std::string_view typed) {
  std::string letters = text::lower(text::trim(typed));
  std::erase_if(letters, [](char c) { return c == '-' || c == ' '; });
  const bool plain =
      letters.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  return plain && letters.size() == 3 * group ? std::optional(grouped(letters)) : std::nullopt;
}

std::string checked_code(std::string_view typed) {
  if (const std::optional<std::string> code = read_code(typed)) return *code;
  throw Error(text::quote(typed) + " is not a code; one looks like k3f9-x2mq-7b4d");
}

std::string game_name(const std::string& code) {
  return code.substr(0, group);
}

std::string socket_name(const std::string& code) {
  return "connect4/" + game_name(code);
}

std::string home_identity(const std::string& folder) {
  return "home-" + std::to_string(std::hash<std::string>()(folder));
}

std::string key_identity(const std::string& digest) {
  return "key-" + digest;
}

bool is_key_identity(std::string_view identity) {
  return identity.starts_with("key-");
}

}  // namespace connect4::link
