#include "ui/words/account_words.hpp"

#include "link/code.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::ui {

std::string key_words(const club::MemberKey& key) {
  constexpr std::size_t end_shown = 16;
  const auto parts = text::split(key.credential, ' ');
  if (parts.size() != 3 || parts[2].size() <= end_shown) return text::printable(key.credential);
  return text::printable(std::string(parts[1]) + " ..." +
                         std::string(parts[2].substr(parts[2].size() - end_shown)));
}

std::string link_advice() {
  return "Come in with your other key within " + text::counted(club::link_life.count(), "minute") +
         ", and type this line there. Show it to nobody: whoever types it becomes you.";
}

std::string linked_words(const club::Person& member, bool is_kiosk) {
  return "This key is linked: you are " + member.name + "." +
         (is_kiosk ? " Your saved games and settings are shared from when you next connect." : "");
}

std::optional<std::string> link_code_in(std::string_view line) {
  constexpr std::string_view command = "link ";
  const std::string plain = text::lower(text::trim(line));
  if (!plain.starts_with(command)) return std::nullopt;
  const std::string_view typed = text::trim(std::string_view(plain).substr(command.size()));
  // With its hyphens, since "Link Hero of Hyrule" is a name.
  return link::read_code(typed) == typed ? std::optional(std::string(typed)) : std::nullopt;
}

}  // namespace connect4::ui
