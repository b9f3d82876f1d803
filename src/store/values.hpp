// The "key = value" lines that every file of ours is made of, read as people really type them, and
// the values that files, options and commands share. Each read_ of a word throws BadValue.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/settings.hpp"
#include "os/files.hpp"
#include "text/text.hpp"

namespace connect4::store {

/// A value that does not suit its key. what() says what would.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Entry {
  int line = 0;
  std::string key;    ///< In lower case.
  std::string value;  ///< Without quotes or a trailing comment.
  // Where the value stands in the text, so that it can be changed and all else kept.
  std::size_t value_begin = 0;
  std::size_t value_end = 0;
};

std::vector<Entry> parse_entries(std::string_view text);
/// A whole line, with the value in quotes if it would not read back without them.
std::string format_entry(std::string_view key, std::string_view value);
std::string number_entry(std::string_view key, auto number) {
  return format_entry(key, std::to_string(number));
}
/// The text with the key's value replaced, or with a line added for it.
std::string with_value(std::string text, std::string_view key, std::string_view value);
/// Throws FileError if the entries name a format version that is not from 1 to `newest`.
void check_version(const std::vector<Entry>& entries, int newest);

/// Reads the value with `parse`, and throws FileError with the line if it is bad.
template <class Parse>
auto read_entry(const Entry& entry, Parse parse) try {
  return parse(entry.value);
} catch (const std::runtime_error& error) {
  throw os::FileError("line " + std::to_string(entry.line) + ": " + error.what());
}

/// The entries of a file that the program wrote, where a missing one means damage.
class Fields {
 public:
  /// Throws FileError.
  Fields(std::string_view bytes, int newest_version);

  const std::vector<Entry>& entries() const { return entries_; }

  /// Throws FileError if the line is missing or bad.
  template <class Parse>
  auto get(const std::string& key, Parse parse) const {
    return read_entry(find(key), parse);
  }

  /// The same for a line that may be left out, and then gives the type's default.
  template <class Parse>
  auto get_or(const std::string& key, Parse parse) const {
    return has(key) ? get(key, parse) : decltype(get(key, parse)){};
  }

  bool has(const std::string& key) const;

 private:
  const Entry& find(const std::string& key) const;

  std::vector<Entry> entries_;
};

/// The index of the word among the choices, whatever its case. `what` names it in the error.
std::size_t read_choice(std::string_view word, const std::vector<std::string>& choices,
                        std::string_view what);
/// Whether it is the bot, and not you.
bool read_starter(std::string_view word);
bool read_flag(std::string_view word);
/// A level's name or a rating.
model::Strength read_strength(std::string_view word);
/// The same, or "adaptive".
model::Computer read_computer(std::string_view word);
/// "2+3", "0.5+1", "90s+1", "15s"; or "off"; or two of those with a comma, seat one's first.
std::optional<model::TimeControls> read_clock(std::string_view word);
/// 0 for "off".
int read_best_of(std::string_view word);
/// Whether it is "fair", and not "empty".
bool read_opening(std::string_view word);
model::HeadStart read_head_start(std::string_view word);
std::uint64_t read_seed(std::string_view word);
model::Theme read_theme(std::string_view word);
Size read_size(std::string_view word);
const Variant& read_variant(std::string_view word);
/// The name as valid UTF-8, without control characters.
std::string read_name(std::string_view name);

template <class Number>
Number read_number(std::string_view word, Number least, Number most) {
  const auto number = text::parse_number<Number>(text::trim(word));
  if (number && *number >= least && *number <= most) return *number;
  throw BadValue(text::quote(word) + " is not a number from " + std::to_string(least) + " to " +
                 std::to_string(most));
}

inline constexpr std::string_view usual_clocks = "off 5s 15s 30s 1+1 2+3 5+3 10+5";
/// In the order of HeadStart.
inline constexpr std::string_view head_starts = "none starts disc";

/// The words of a list with blanks between.
std::vector<std::string> words_of(std::string_view list);
std::vector<std::string> level_names();
std::vector<std::string> theme_names();
std::vector<std::string> variant_names();

/// Unpredictable, and easy to read out: 27 choices a character.
std::string random_word(std::size_t length);

std::string flag_text(bool flag);
std::string computer_text(const model::Computer& bot);
std::string control_text(const model::TimeControl& control);
std::string clock_text(const std::optional<model::TimeControls>& clock);
/// Empty for none.
std::string ending_text(Ending ending);
std::string head_start_text(model::HeadStart start);
std::string theme_text(model::Theme theme);
std::string size_text(Size size);
/// "Classic 8x7, line of 5".
std::string rules_text(const Rules& rules);

// Handicaps as people type them, and as the config file keeps them.

/// "clock off, threats, starts", or "none".
std::string handicap_text(const model::Handicap& handicap);
/// The handicap, changed as the words say: any of "clock CLOCK|same", "threats [off]", "starts
/// [off]", "disc [off]" and "none". Throws BadValue.
model::Handicap read_handicap(std::string_view words, model::Handicap handicap = {});
/// One side's clock, which may be "off"; empty for "same", the game's. Throws BadValue.
std::optional<model::TimeControl> read_own_clock(std::string_view word);
/// Whether a handicap's words can begin with this one.
bool is_handicap_word(std::string_view word);

/// "handicap.mary%20ann".
std::string handicap_key(std::string_view name);
/// Empty if the key is not a handicap's.
std::optional<std::string> name_in_handicap_key(std::string_view key);

/// A row of the one list of the fields of Terms. Saved games, the link, the club, the settings and
/// the options all walk it, so a new term is a member of Terms and a row in record.cpp.
struct TermField {
  std::string_view key;  ///< In files, and as a typed command and an option.
  std::string_view argument;
  std::string_view label;  ///< Empty for one that is no setting.
  std::string_view help;
  /// Throws BadValue.
  void (*read)(model::Terms&, std::string_view word);
  std::string (*write)(const model::Terms&);
  /// The values that a menu steps through, with blanks between.
  std::string_view usual;
  /// In a menu, if not as it is written.
  std::string (*show)(const model::Terms&) = nullptr;

  bool is_set(const model::Terms& terms) const { return write(terms) != write({}); }
};

std::span<const TermField> term_fields();

/// A "key = value" line for each field that is set.
std::string format_terms(const model::Terms& terms);
/// These two throw FileError.
model::Terms read_terms(const Fields& fields);
model::Terms parse_terms(std::string_view lines);

}  // namespace connect4::store
