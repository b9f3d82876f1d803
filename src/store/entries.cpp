// The lines of a file, and the terms of play as such lines.
#include <algorithm>

#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::store {
namespace {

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

}  // namespace connect4::store
