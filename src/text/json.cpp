#include "text/json.hpp"

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace connect4::text {

Json::Json(std::string_view words) : text_("\"") {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  const std::string_view plain(words.begin(), std::ranges::find_if_not(words, is_plain));
  text_ += plain;
  for (words.remove_prefix(plain.size()); !words.empty();) {
    const char32_t character = take_character(words);
    if (character == '"' || character == '\\') text_ += '\\';
    if (!is_control(character)) {
      text_ += encode(character);
      continue;
    }
    text_ += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4)
      text_ += "0123456789abcdef"[(character >> shift) & 15];
  }
  text_ += '"';
}

Json Json::raw(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

Json& Json::append(std::string_view member) {
  if (text_.size() > 2) text_.insert(text_.size() - 1, ",");
  text_.insert(text_.size() - 1, member);
  return *this;
}

Json& Json::add(std::string_view key, const Json& value) {
  return append(Json(key).text_ + ":" + value.text_);
}

Json& Json::merge(const Json& object) {
  const std::string_view members =
      std::string_view(object.text_).substr(1, object.text_.size() - 2);
  return members.empty() ? *this : append(members);
}

}  // namespace connect4::text
