#include "club/names.hpp"

#include <algorithm>
#include <span>

#include "club/values.hpp"
#include "store/values.hpp"
#include "text/unicode.hpp"
#include "text/width.hpp"

namespace connect4::club {
namespace {

struct Characters {
  char32_t first;
  char32_t last;
};

bool is_among(std::span<const Characters> ranges, char32_t c) {
  return std::ranges::any_of(ranges,
                             [c](Characters range) { return range.first <= c && c <= range.last; });
}

/// Hangul's fillers, and the Braille cell without dots.
constexpr std::u32string_view blank_letters = U"\u115f\u1160\u2800\u3164\uffa0";

/// Unicode's other "default ignorable" characters, but for those that folded() passes over.
constexpr auto invisible = std::to_array<Characters>({{0x034f, 0x034f},
                                                      {0x061c, 0x061c},
                                                      {0x17b4, 0x17b5},
                                                      {0x180b, 0x180f},
                                                      {0x2061, 0x206f},
                                                      {0xfe00, 0xfe0e},
                                                      {0xfff0, 0xfffb},
                                                      {0x1bca0, 0x1bca3},
                                                      {0x1d159, 0x1d159},
                                                      {0x1d173, 0x1d17a},
                                                      {0xe0000, 0xe0fff}});

constexpr auto latin = std::to_array<Characters>(
    {{'A', 'Z'}, {'a', 'z'}, {0xc0, 0xd6}, {0xd8, 0xf6}, {0xf8, 0x2af}, {0x1e00, 0x1eff}});
constexpr auto greek = std::to_array<Characters>({{0x370, 0x3ff}, {0x1f00, 0x1fff}});
constexpr auto cyrillic =
    std::to_array<Characters>({{0x400, 0x52f}, {0x1c80, 0x1c8f}, {0xa640, 0xa69f}});

void require_one_alphabet(std::string_view word) {
  const std::u32string letters = text::decode(word);
  std::vector<std::string> used;
  const auto look_for = [&](const char* name, std::span<const Characters> alphabet) {
    if (std::ranges::any_of(letters, [alphabet](char32_t c) { return is_among(alphabet, c); }))
      used.emplace_back(name);
  };
  look_for("Latin", latin);
  look_for("Greek", greek);
  look_for("Cyrillic", cyrillic);
  if (used.size() > 1) {
    throw Refused("a name cannot mix " + text::join(used, " and ") + " letters in one word, as " +
                  text::quote(word) + " does");
  }
}

}  // namespace

std::string folded(std::string_view name) {
  constexpr std::u32string_view unseen =
      U" \t\u00a0\u00ad\u1680\u202f\u205f\u2060\u3000\ufe0f\ufeff";
  std::u32string kept = text::decode(name);
  std::erase_if(kept, [unseen](char32_t c) {
    return unseen.find(c) != unseen.npos || (c >= 0x2000 && c <= 0x200f);
  });
  return text::caseless(text::encode(kept));
}

bool is_reserved(std::string_view name) {
  const std::string key = folded(name);
  const std::string guest = folded(guest_word);
  return key == "you" || key == "anyone" || key == folded(former_member) ||
         (key.starts_with(guest) && key.find_first_not_of("0123456789", guest.size()) == key.npos);
}

std::string new_name(std::string_view typed) {
  // Else one of these, added to a member's name, would make another that looks the same.
  std::u32string shown = text::decode(typed);
  std::erase_if(shown, [](char32_t c) { return is_among(invisible, c); });
  std::ranges::replace_if(
      shown, [](char32_t c) { return blank_letters.find(c) != blank_letters.npos; }, U' ');
  std::string name;
  try {
    name = store::read_name(text::encode(shown));
  } catch (const store::BadValue& error) {
    throw Refused(error.what());
  }
  if (text::width(folded(name)) == 0) throw Refused("a name cannot be empty, or show nothing");
  for (const std::string_view word : text::split(name, ' ')) require_one_alphabet(word);
  return name;
}

}  // namespace connect4::club
