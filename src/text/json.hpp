// Writes JSON. Nothing here reads it.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::text {

class Json {
 public:
  static Json object() { return raw("{}"); }

  /// Null.
  Json() = default;
  /// The result is valid UTF-8 without control characters, whatever the bytes.
  Json(std::string_view words);
  Json(const std::string& words) : Json(std::string_view(words)) {}
  Json(const char* words) : Json(std::string_view(words)) {}
  Json(bool flag) : text_(flag ? "true" : "false") {}
  template <std::integral Number>
  Json(Number number) : text_(std::to_string(number)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : text_(value ? Json(*value).text_ : "null") {}
  template <class Value>
  Json(const std::vector<Value>& values) : text_("[]") {
    for (const Value& value : values) append(Json(value).text_);
  }

  /// These two are for objects.
  Json& add(std::string_view key, const Json& value);
  Json& merge(const Json& object);

  std::string line() const { return text_ + "\n"; }

 private:
  static Json raw(std::string text);
  /// Puts a member before the closing bracket.
  Json& append(std::string_view member);

  std::string text_ = "null";
};

}  // namespace connect4::text
