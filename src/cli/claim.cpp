#include "cli/claim.hpp"

#include <algorithm>
#include <optional>

#include "cli/input.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::cli {
namespace {

/// What may stand between a game and its score, or around either.
constexpr std::string_view claim_gaps = " \t,;|\"";

/// Without a comment, and with the spaces and minus signs of a word processor made plain.
std::string plain_claim(std::string_view line) {
  std::u32string characters = text::decode(line);
  for (char32_t& c : characters) {
    if (c == U'\u2212' || c == U'\u2013') c = '-';
    if (c == U'\u00a0' || c == U'\u202f' || c == U'\u3000') c = ' ';
  }
  const std::size_t comment =
      std::min({characters.find(U" #"), characters.find(U"\t#"), characters.find(U" //")});
  return text::encode(characters.substr(0, comment));
}

std::string_view without_last_gaps(std::string_view text) {
  return text.substr(0, text.find_last_not_of(claim_gaps) + 1);
}

/// "-2", "+2", "-2.0".
std::optional<int> claimed_score(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::size_t last = word.find_last_not_of('0');
  if (last != std::string_view::npos && word[last] == '.') word = word.substr(0, last);
  return text::parse_number<int>(word);
}

}  // namespace

Claim read_claim(std::string_view line) {
  std::string plain = plain_claim(line);
  plain.resize(without_last_gaps(plain).size());
  // Where semicolons or tabs part the fields, "2,0" is one number.
  const std::size_t field = plain.find_last_of(";\t");
  if (field != std::string::npos &&
      std::count(plain.begin() + static_cast<std::ptrdiff_t>(field), plain.end(), ',') == 1)
    plain[plain.rfind(',')] = '.';
  const std::string_view text = plain;
  const std::size_t gap = text.find_last_of(claim_gaps);
  if (gap == std::string_view::npos || (gap == 0 && text[0] == '"'))
    throw Error("expected a game, a space and a score");
  const std::string_view word = text.substr(gap + 1);
  const std::optional<int> score = claimed_score(word);
  if (!score) throw Error(text::quote(word) + " is not a score");
  return {std::string(without_last_gaps(text.substr(0, gap))), *score};
}

bool is_claim_header(std::string_view line, const Arguments& arguments) {
  if (line.find_first_of("0123456789") != std::string_view::npos) return false;
  line.remove_prefix(std::min(line.find_first_not_of(claim_gaps), line.size()));
  // "DDEC,win" has no digit either, but it starts with a game.
  return !moves_in(line.substr(0, line.find_first_of(claim_gaps)), arguments);
}

}  // namespace connect4::cli
