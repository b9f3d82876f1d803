// Characters: their encodings, their case and their widths.
#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <cwctype>
#include <locale>
#include <utility>

// A Mac declares towupper_l here, and only if <cwctype> has come first.
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace connect4::text {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr char32_t replacement = 0xfffd;
constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

char32_t byte(char c) {
  return static_cast<unsigned char>(c);
}

bool is_within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

std::size_t first_line_length(std::string_view paragraph, int columns) {
  const std::size_t fitting = clip(paragraph, columns).size();
  if (fitting == paragraph.size()) return fitting;
  const std::size_t space = paragraph.rfind(' ', fitting);
  if (space != std::string_view::npos && space > 0) return space;
  return std::max(fitting, std::min(sequence_length(paragraph[0]), paragraph.size()));
}

}  // namespace

std::size_t sequence_length(char first) {
  const char32_t value = byte(first);
  if (value < 0xc2 || value > 0xf4) return 1;
  return value < 0xe0 ? 2 : value < 0xf0 ? 3 : 4;
}

char32_t take_character(std::string_view& text) {
  static constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
  const std::size_t length = sequence_length(text.front());
  char32_t value = byte(text.front()) & (0xffU >> (length + 1));
  bool valid = length > 1 && length <= text.size();
  for (std::size_t i = 1; valid && i < length; ++i) {
    valid = (byte(text[i]) & 0xc0) == 0x80;
    value = (value << 6) | (byte(text[i]) & 0x3f);
  }
  const bool is_surrogate = is_within(value, 0xd800, 0xdfff);
  valid = valid && value >= smallest[length] && value <= 0x10ffff && !is_surrogate;
  if (!valid) value = byte(text.front());
  text.remove_prefix(valid ? length : 1);
  return value;
}

std::u32string decode(std::string_view text) {
  std::u32string result;
  while (!text.empty()) result += take_character(text);
  return result;
}

std::string encode(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  std::string result(1, static_cast<char>((0xff80U >> tail) | (character >> (6 * tail))));
  for (int i = tail - 1; i >= 0; --i) {
    result += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3f));
  }
  return result;
}

std::string encode(std::u32string_view text) {
  std::string result;
  for (const char32_t character : text) result += encode(character);
  return result;
}

bool is_control(char32_t character) {
  // The last two ranges break lines and reverse the direction of the text around them.
  return character < 0x20 || is_within(character, 0x7f, 0x9f) ||
         is_within(character, 0x2028, 0x202e) || is_within(character, 0x2066, 0x2069);
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t c : decode(text)) result += encode(is_control(c) ? U'?' : c);
  return result;
}

std::string caseless(std::string_view text) {
  // An older Mac has no such locale.
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  std::u32string letters = decode(text);
  for (char32_t& letter : letters) {
    letter = unicode != nullptr ? towlower_l(towupper_l(letter, unicode), unicode)
                                : std::towlower(letter);
  }
  return encode(letters);
}

std::string for_charset(std::string_view text, bool utf8) {
  std::string result;
  for (const char32_t c : decode(text)) result += encode(utf8 || c < 0x80 ? c : U'?');
  return result;
}

void FileDecoder::detect() {
  if (pending_.empty()) return;
  // A lone line end is a whole line, whose answer must not wait for another byte.
  if (pending_.size() < 2 && pending_ != "\n") return;
  if (pending_.size() < utf8_mark.size() && utf8_mark.starts_with(pending_)) return;
  is_detected_ = true;
  const bool is_marked = pending_.starts_with("\xff\xfe") || pending_.starts_with("\xfe\xff");
  is_marked_ = is_marked || pending_.starts_with(utf8_mark);
  if (is_marked || (pending_.size() >= 2 && (pending_[0] == '\0') != (pending_[1] == '\0'))) {
    high_byte_ = pending_[0] == '\0' || pending_.starts_with("\xfe\xff") ? 0 : 1;
    if (is_marked) pending_.erase(0, 2);
  } else if (pending_.starts_with(utf8_mark)) {
    pending_.erase(0, utf8_mark.size());
  }
}

// Not by iconv, which loads its converters from the system even in a static build.
std::string FileDecoder::take_utf16() {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < pending_.size(); at += 2)
    units += static_cast<char16_t>(byte(pending_[at + *high_byte_]) << 8 |
                                   byte(pending_[at + 1 - *high_byte_]));
  using Converter = std::codecvt<char16_t, char8_t, std::mbstate_t>;
  const auto& converter = std::use_facet<Converter>(std::locale::classic());
  std::u8string result(3 * units.size(), u8'\0');
  const char16_t* from = units.data();
  char8_t* to = result.data();
  std::mbstate_t state{};
  while (converter.out(state, from, units.data() + units.size(), from, to,
                       result.data() + result.size(), to) == Converter::error)
    units[from - units.data()] = replacement;
  pending_.erase(0, 2 * (from - units.data()));
  return {result.data(), to};
}

std::string FileDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  if (!is_detected_) detect();
  if (!is_detected_) return {};
  return high_byte_ ? take_utf16() : std::exchange(pending_, {});
}

std::string FileDecoder::finish() {
  const std::string rest = std::exchange(pending_, {});
  return !is_detected_ || rest.empty() ? rest : encode(replacement);
}

std::string decode_file(std::string_view bytes) {
  FileDecoder decoder;
  const std::string most = decoder.feed(bytes);
  return most + decoder.finish();
}

std::string to_base64(std::string_view bytes) {
  std::string result;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = (bits << 8) | (i < group.size() ? byte(group[i]) : 0);
    for (std::size_t i = 0; i < 4; ++i)
      result += i <= group.size() ? base64_digits[(bits >> (18 - 6 * i)) & 63] : '=';
  }
  return result;
}

std::string from_base64(std::string_view digits) {
  std::string bytes;
  std::size_t bits = 0;
  int count = 0;
  for (const char digit : digits.substr(0, digits.find_first_not_of(base64_digits))) {
    bits = (bits << 6) | base64_digits.find(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

bool is_showable(char32_t character) {
  return !is_control(character) && wcwidth(static_cast<wchar_t>(character)) >= 0;
}

char32_t drawn_as(char32_t character) {
  constexpr char32_t flag_a = 0x1f1e6;
  if (is_within(character, flag_a, flag_a + 25)) return U'A' + (character - flag_a);
  const bool is_joiner = character == 0x200d;
  const bool is_keycap = character == 0x20e3;
  const bool is_variation = is_within(character, 0xfe00, 0xfe0f);
  const bool is_skin_tone = is_within(character, 0x1f3fb, 0x1f3ff);
  const bool is_flag_tag = is_within(character, 0xe0020, 0xe007f);
  return is_joiner || is_keycap || is_variation || is_skin_tone || is_flag_tag ? 0 : character;
}

int width(char32_t character) {
  if (const char32_t drawn = drawn_as(character); drawn != character) return drawn == 0 ? 0 : 1;
  return is_showable(character) ? wcwidth(static_cast<wchar_t>(character)) : 1;
}

int width(std::string_view text) {
  int total = 0;
  while (!text.empty()) total += width(take_character(text));
  return total;
}

std::string_view clip(std::string_view text, int columns) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
    columns -= width(take_character(rest));
    if (columns < 0) break;
  }
  return text.substr(0, length);
}

std::string shorten(std::string_view text, int columns) {
  if (width(text) <= columns || columns < 5) return std::string(clip(text, columns));
  return std::string(clip(text, columns - 2)) + "..";
}

std::string pad(std::string_view text, int columns) {
  return std::string(text).append(static_cast<std::size_t>(std::max(0, columns - width(text))),
                                  ' ');
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  for (std::string_view paragraph : split(text, '\n')) {
    do {
      const std::size_t length = first_line_length(paragraph, columns);
      lines.emplace_back(paragraph.substr(0, length));
      paragraph = trim(paragraph.substr(length));
    } while (!paragraph.empty());
  }
  return lines;
}

}  // namespace connect4::text
