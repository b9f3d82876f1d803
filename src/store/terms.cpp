#include "store/terms.hpp"

namespace connect4::store {
namespace {

using model::Terms;

template <auto Member, auto Read>
void read_term(Terms& terms, std::string_view word) {
  terms.*Member = Read(word);
}

template <auto Member, auto Write>
std::string write_term(const Terms& terms) {
  return Write(terms.*Member);
}

constexpr auto term_table = std::to_array<TermField>({
    {"best-of", "N|off", "Match", "Play on for as long as you like, or to a winner.",
     read_term<&Terms::best_of, read_best_of>, write_term<&Terms::best_of, best_of_text>,
     "off 3 5 7 9",
     [](const Terms& terms) {
       return terms.best_of > 0 ? "Best of " + std::to_string(terms.best_of) : "Open";
     }},
    {"clock", "CLOCK|off", "Clock",
     "15s is for every move; 2+3 is two minutes, and three seconds more a move.",
     read_term<&Terms::clock, read_clock>, write_term<&Terms::clock, clock_text>, usual_clocks},
    {"opening", "fair|empty", "Opening",
     "A fair one is a few discs, proved drawn, played once from each side.",
     read_term<&Terms::fair_opening, read_opening>, write_term<&Terms::fair_opening, opening_text>,
     "empty fair"},
    {"head-start", "", "", "", read_term<&Terms::head_start, read_head_start>,
     write_term<&Terms::head_start, head_start_text>, head_starts},
});

}  // namespace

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
