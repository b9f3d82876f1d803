// How the releases' programs print what the library gives them.
#pragma once

#include <connect4/notation.hpp>
#include <cstdio>
#include <string>
#include <type_traits>

namespace client {

using namespace connect4;

template <class Value>
std::string word(const Value& value) {
  if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
    return std::to_string(static_cast<long long>(value));
  } else if constexpr (std::is_same_v<Value, Move>) {
    return to_string(value);
  } else if constexpr (std::is_same_v<Value, Cell>) {
    return word(value.column) + "," + word(value.row);
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return std::string(std::string_view(value));
  } else if constexpr (requires { value.has_value(); }) {
    return value ? word(*value) : "none";
  } else {
    std::string words = "[";
    for (const auto& item : value) words += " " + word(item);
    return words + " ]";
  }
}

template <class... Values>
void say(const Values&... values) {
  std::puts(((word(values) + " ") + ...).c_str());
}

}  // namespace client
