// The text of a saved game, and the lines that it shares with other files.
#include <algorithm>
#include <climits>
#include <ctime>

#include "connect4/notation.hpp"
#include "store/stores.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::store {
namespace {

// The lines of a file, and the terms of play as such lines.

constexpr std::size_t none = std::string_view::npos;

bool starts_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with(';') || text.starts_with("//");
}

/// A comment after a value starts at a mark that follows a blank, so "C#" is a name.
std::string_view before_comment(std::string_view rest) {
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const bool after_blank = i == 0 || rest[i - 1] == ' ' || rest[i - 1] == '\t';
    if (after_blank && starts_comment(rest.substr(i))) return text::trim(rest.substr(0, i));
  }
  return rest;
}

/// Reads the value at the start of `rest`, and returns its length as written.
std::size_t read_value(std::string_view rest, std::string& value) {
  if (rest.starts_with('"') || rest.starts_with('\'')) {
    for (std::size_t i = 1; i < rest.size(); ++i) {
      if (rest[i] == rest[0] && before_comment(text::trim(rest.substr(i + 1))).empty())
        return i + 1;
      if (rest[i] == '\\' && rest[0] == '"' && i + 1 < rest.size()) ++i;
      value += rest[i];
    }
  }
  value = before_comment(rest);
  return value.size();
}

Entry parse_line(std::string_view whole, std::string_view line, int number) {
  const std::size_t length = std::min(line.find_first_of("=: \t"), line.size());
  std::string_view rest = text::trim(line.substr(length));
  if (rest.starts_with('=') || rest.starts_with(':')) rest = text::trim(rest.substr(1));
  Entry entry{.line = number, .key = text::lower(text::trim(line.substr(0, length)))};
  entry.value_begin = static_cast<std::size_t>(rest.data() - whole.data());
  entry.value_end = entry.value_begin + read_value(rest, entry.value);
  return entry;
}

std::string format_value(std::string_view value) {
  if (value.find_first_of("#;/\"'\\") == none && value.find_first_of("=:") != 0 &&
      text::trim(value) == value) {
    return std::string(value);
  }
  return '"' + text::replaced(text::replaced(value, "\\", R"(\\)"), "\"", R"(\")") + '"';
}

using model::Terms;
using Word = std::string_view;

constexpr auto term_table = std::to_array<TermField>({
    {"best-of", "N|off", "Match", "Play on for as long as you like, or to a winner.",
     [](Terms& t, Word word) { t.best_of = read_best_of(word); },
     [](const Terms& t) { return t.best_of > 0 ? std::to_string(t.best_of) : "off"; },
     "off 3 5 7 9",
     [](const Terms& t) {
       return t.best_of > 0 ? "Best of " + std::to_string(t.best_of) : "Open";
     }},
    {"clock", "CLOCK|off", "Clock",
     "15s is for every move; 2+3 is two minutes, and three seconds more a move.",
     [](Terms& t, Word word) { t.clock = read_clock(word); },
     [](const Terms& t) { return clock_text(t.clock); }, usual_clocks},
    {"opening", "fair|empty", "Opening",
     "A fair one is a few discs, proved drawn, played once from each side.",
     [](Terms& t, Word word) { t.fair_opening = read_opening(word); },
     [](const Terms& t) { return std::string(t.fair_opening ? "fair" : "empty"); }, "empty fair"},
    {"head-start", "", "", "", [](Terms& t, Word word) { t.head_start = read_head_start(word); },
     [](const Terms& t) { return head_start_text(t.head_start); }, head_starts},
});

// The text of a saved game.

constexpr int record_version = 3;

/// The endings that the moves do not show.
constexpr std::array written_endings = {Ending::Resignation, Ending::OutOfTime, Ending::Agreement,
                                        Ending::Forfeit};
/// In the order of Outcome.
constexpr std::array outcome_words = {"none", "first", "second", "draw"};

int read_count(std::string_view word) {
  return read_number(word, 0, 100'000'000);
}

Duration read_time_left(std::string_view word) {
  return Duration(read_number<Duration::rep>(word, 0, 1'000'000'000));
}

model::Seat read_seat(std::string_view word) {
  return model::seats[read_number(word, 1U, 2U) - 1];
}

std::vector<std::string> read_invited(std::string_view words) {
  std::vector<std::string> keys;
  for (const std::string_view key : text::split(words, ';')) {
    if (!key.empty()) keys.push_back(text::printable(key));
  }
  return keys;
}

model::OpponentKind read_opponent(const Fields& fields) {
  const std::string opponent = fields.get("opponent", text::lower);
  if (opponent == "hotseat") return model::Hotseat{};
  if (opponent == "program") return model::Program{};
  if (opponent == "member") {
    return model::Member{fields.get_or(
        "seat", [](std::string_view word) { return std::optional(read_seat(word)); })};
  }
  if (opponent != "guest" && opponent != "host") {
    return model::Computer{fields.get("opponent", read_strength),
                           fields.get_or("adaptive", read_flag)};
  }
  const auto read_user = [](std::string_view word) {
    return word.empty() ? std::nullopt : std::optional(read_number(word, 0U, UINT_MAX));
  };
  return model::Link{opponent == "guest",
                     fields.get("code", read_name),
                     fields.get("user", read_user),
                     fields.get_or("visitor", text::printable),
                     fields.get_or("destination", text::printable),
                     fields.get_or("invited", read_invited)};
}

model::Lineup read_lineup(const Fields& fields) {
  return {
      .opponent = read_opponent(fields),
      .names = {fields.get("name1", read_name), fields.get("name2", read_name)},
      .starter = fields.get("starter", read_seat),
      .earlier = {{fields.get("wins1", read_count), fields.get("wins2", read_count)},
                  fields.get("draws", read_count)},
      .seed = fields.get("seed", read_seed),
      .helped = fields.get("helped", read_flag),
      .terms = read_terms(fields),
      .given = fields.get_or("given",
                             [](std::string_view word) { return read_number(word, 0, max_moves); }),
      .marked = {fields.get_or("marked1", read_flag), fields.get_or("marked2", read_flag)},
      .swaps_colours = fields.get_or("swapped", read_flag),
  };
}

void read_resignation(const Fields& fields, Game& game) {
  fields.get("resigned", [&game](std::string_view word) {
    const std::size_t who = read_choice(word, {"no", "first", "second"}, "player");
    if (who > 0) game.resign(who == 1 ? Player::First : Player::Second);
  });
}

void read_ending(const Fields& fields, Game& game) {
  const auto outcome = static_cast<Outcome>(fields.get("winner", [](std::string_view word) {
    return read_choice(word, {outcome_words.begin(), outcome_words.end()}, "winner");
  }));
  fields.get("ending", [&](std::string_view word) {
    const std::vector<std::string> words = text::words_for(written_endings, ending_text);
    game.adjudicate(outcome, written_endings[read_choice(word, words, "ending")]);
  });
}

Game read_game(const Fields& fields) {
  const Rules rules = read_rules(fields);
  Game game = fields.get("moves", [&](std::string_view moves) { return parse_game(moves, rules); });
  const int played = game.length();
  fields.get("undone", [&](const std::string& undone) {
    if (!undone.empty()) game = parse_game(to_string(game) + undone, rules);
  });
  while (game.length() > played) game.undo();
  return game;
}

std::string opponent_text(const model::Lineup& lineup) {
  if (lineup.link()) return lineup.link()->hosting ? "guest" : "host";
  if (lineup.bot()) return model::strength_text(lineup.bot()->strength);
  if (std::holds_alternative<model::Program>(lineup.opponent)) return "program";
  return lineup.member() ? "member" : "hotseat";
}

/// Whether the line "resigned" tells how the game ended.
bool is_resigned_link(const model::Record& record) {
  const Position position = record.game.position();
  return record.lineup.link() && position.ending() == Ending::Resignation &&
         winner(position.outcome());
}

/// The lines that only a game between two terminals has.
std::string link_lines(const model::Record& record) {
  const model::Link* link = record.lineup.link();
  if (!link) return {};
  const char* resigned = !is_resigned_link(record)                                ? "no"
                         : record.game.position().outcome() == Outcome::FirstWins ? "second"
                                                                                  : "first";
  return format_entry("code", link->code) +
         format_entry("user", link->friend_user ? std::to_string(*link->friend_user) : "") +
         format_entry("resigned", resigned);
}

/// The lines that stand only where they have something to say.
std::string optional_lines(const model::Record& record) {
  const model::Lineup& lineup = record.lineup;
  const model::Terms& terms = lineup.terms;
  std::string lines;
  const auto add = [&lines](bool used, std::string_view key, std::string_view value) {
    if (used) lines += format_entry(key, value);
  };
  add(lineup.bot() && lineup.bot()->adaptive, "adaptive", "yes");
  if (const auto* link = lineup.link()) {
    add(!link->friend_visitor.empty(), "visitor", text::printable(link->friend_visitor));
    add(!link->destination.empty(), "destination", link->destination);
    add(!link->invited.empty(), "invited", text::join(link->invited, ";"));
  }
  if (lineup.member() && lineup.own_seat())
    add(true, "seat", std::to_string(index(*lineup.own_seat()) + 1));
  add(terms.clock.has_value(), "clock", clock_text(terms.clock));
  for (const model::Seat seat : model::seats) {
    const Duration left = std::max(record.time_left[index(seat)], Duration{});
    const std::string number = std::to_string(index(seat) + 1);
    add(terms.clock.has_value(), "left" + number, std::to_string(left.count()));
    add(lineup.marked[index(seat)], "marked" + number, "yes");
  }
  // The clock stands above, with the time left on it.
  model::Terms others = terms;
  others.clock.reset();
  lines += format_terms(others);
  add(lineup.swaps_colours, "swapped", "yes");
  add(lineup.given > 0, "given", std::to_string(lineup.given));
  const Position position = record.game.position();
  for (const Ending ending : written_endings) {
    const bool used = ending == position.ending() && !is_resigned_link(record);
    add(used, "ending", ending_text(ending));
    add(used, "winner", outcome_words[static_cast<std::size_t>(position.outcome())]);
  }
  return lines;
}

}  // namespace

std::vector<Entry> parse_entries(std::string_view text) {
  std::vector<Entry> entries;
  int number = 1;
  for (std::size_t begin = 0; begin < text.size(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    const std::string_view line = text::trim(text.substr(begin, end - begin));
    if (!line.empty() && !starts_comment(line)) entries.push_back(parse_line(text, line, number));
    begin = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
  return entries;
}

std::string format_entry(std::string_view key, std::string_view value) {
  return std::string(key) + (value.empty() ? " =" : " = ") + format_value(value) + "\n";
}

std::string with_value(std::string text, std::string_view key, std::string_view value) {
  const std::vector<Entry> entries = parse_entries(text);
  // The last one is the one that counts.
  const auto entry = std::ranges::find(entries.rbegin(), entries.rend(), key, &Entry::key);
  if (entry != entries.rend()) {
    const std::size_t length = entry->value_end - entry->value_begin;
    std::string written = format_value(value);
    // Where there was no value, there may be no blank to part it from the key or a comment.
    if (length == 0 && text[entry->value_begin - 1] != ' ') written.insert(0, " ");
    if (starts_comment(std::string_view(text).substr(entry->value_end))) written += " ";
    return text.replace(entry->value_begin, length, written);
  }
  const std::string line_end = text.find("\r\n") != none ? "\r\n" : "\n";
  if (!text.empty() && !text.ends_with('\n') && !text.ends_with('\r')) text += line_end;
  std::string line = format_entry(key, value);
  line.pop_back();
  return text + line + line_end;
}

void check_version(const std::vector<Entry>& entries, int newest) {
  const auto entry = std::ranges::find(entries, "version", &Entry::key);
  if (entry == entries.end()) return;
  const auto version = text::parse_number<int>(entry->value);
  if (!version || *version < 1) {
    throw os::FileError("line " + std::to_string(entry->line) + ": " + text::quote(entry->value) +
                        " is not a format version");
  }
  if (*version > newest) {
    throw os::FileError("it is in format " + entry->value + ", from a newer version of connect4");
  }
}

Fields::Fields(std::string_view bytes, int newest_version)
    : entries_(parse_entries(text::decode_file(bytes))) {
  find("version");
  check_version(entries_, newest_version);
}

bool Fields::has(const std::string& key) const {
  return std::ranges::count(entries_, key, &Entry::key) > 0;
}

const Entry& Fields::find(const std::string& key) const {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  if (entry == entries_.end()) throw os::FileError("it is damaged: there is no '" + key + "' line");
  return *entry;
}

std::span<const TermField> term_fields() {
  return term_table;
}

std::string format_terms(const Terms& terms) {
  std::string lines;
  for (const TermField& field : term_table) {
    if (field.is_set(terms)) lines += format_entry(field.key, field.write(terms));
  }
  return lines;
}

Terms read_terms(const Fields& fields) {
  Terms terms;
  for (const TermField& field : term_table) {
    const std::string key(field.key);
    if (fields.has(key)) fields.get(key, [&](std::string_view word) { field.read(terms, word); });
  }
  return terms;
}

Terms parse_terms(std::string_view lines) {
  return read_terms(Fields(number_entry("version", 1).append(lines), 1));
}

std::string format_rules(const Rules& rules) {
  return format_entry("variant", rules.variant().name) +
         format_entry("size", size_text(rules.size())) + number_entry("connect", rules.connect());
}

Rules read_rules(const Fields& fields) {
  const std::string_view variant =
      fields.get("variant", [](std::string_view word) { return read_variant(word).name; });
  const Size size = fields.get("size", read_size);
  return fields.get("connect", [&](std::string_view word) {
    return Rules(variant, size, read_number(word, min_connect, max_connect));
  });
}

Timestamp read_timestamp(const std::string& word) {
  const std::string plain = text::lower(word);
  std::tm parts{};
  if (const char* rest = strptime(plain.c_str(), "%Y-%m-%dt%H:%M:%S.", &parts)) {
    const auto thousandths = text::parse_number<unsigned>(std::string_view(rest).substr(0, 3));
    const Timestamp time{std::chrono::seconds(timegm(&parts)) + Duration(thousandths.value_or(0))};
    // Writing it again catches a 30th of February, and a line that was cut short.
    if (text::lower(timestamp_text(time)) == plain) return time;
  }
  throw BadValue(text::quote(word) + " is not a time");
}

std::string timestamp_text(Timestamp time) {
  const auto whole = std::chrono::floor<std::chrono::seconds>(time);
  const std::time_t seconds = whole.time_since_epoch().count();
  std::tm parts{};
  std::array<char, 32> buffer{};
  std::strftime(buffer.data(), buffer.size(), "%Y-%m-%dT%H:%M:%S.", gmtime_r(&seconds, &parts));
  return buffer.data() + std::to_string(1000 + (time - whole).count()).substr(1) + "Z";
}

std::string format_record(const model::Record& record) {
  const model::Lineup& lineup = record.lineup;
  // The time comes last and has a fixed form, so a file cut short anywhere is seen to be.
  return "# A game of connect4; see connect4-files(5).\n" +
         number_entry("version", record_version) + format_rules(record.game.rules()) +
         format_entry("moves", to_string(record.game)) +
         format_entry("undone", to_string(record.game.undone_moves())) +
         format_entry("opponent", opponent_text(lineup)) + link_lines(record) +
         format_entry("name1", lineup.names[0]) + format_entry("name2", lineup.names[1]) +
         number_entry("starter", index(lineup.starter) + 1) +
         number_entry("wins1", lineup.earlier.wins[0]) +
         number_entry("wins2", lineup.earlier.wins[1]) +
         number_entry("draws", lineup.earlier.draws) + number_entry("seed", lineup.seed) +
         format_entry("helped", flag_text(lineup.helped)) + optional_lines(record) +
         format_entry("saved", timestamp_text(record.saved));
}

model::Record parse_record(std::string_view bytes) {
  const Fields fields(bytes, record_version);
  model::Record record{read_game(fields), read_lineup(fields), fields.get("saved", read_timestamp)};
  // The return game is made from the opening's moves, so they must be there.
  if (record.opening_length() > record.game.length()) record.lineup.given = record.game.length();
  if (record.lineup.terms.clock)
    record.time_left = {fields.get("left1", read_time_left), fields.get("left2", read_time_left)};
  if (record.lineup.link()) read_resignation(fields, record.game);
  if (fields.has("ending") || fields.has("winner")) read_ending(fields, record.game);
  return record;
}

}  // namespace connect4::store
