// The structure of JSON, and of what Python prints.
#pragma once

#include <string_view>
#include <vector>

namespace connect4 {

/// The item at the front: a string, all from a bracket to its partner, or a word.
std::string_view first_item(std::string_view text);
/// The items of a list, or an object's keys and values in turn. Brackets around all are taken off.
std::vector<std::string_view> items_of(std::string_view text);
/// Whether a bracket or a quote opens after the first bracket. It is quick, where items_of() is
/// not.
bool may_have_groups(std::string_view text);
/// Whether the text is one list of several lists or strings, or of objects.
bool is_list_of_groups(std::string_view text);
/// How many more square brackets and braces are opened than closed.
std::ptrdiff_t open_brackets(std::string_view text);
std::string_view unquoted(std::string_view item);

}  // namespace connect4
