// The one list of the fields of Terms. Saved games, the link, the club, the settings and the
// options all walk it, so a new term is a member of Terms and a row in terms.cpp.
#pragma once

#include <span>

#include "store/values.hpp"

namespace connect4::store {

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
