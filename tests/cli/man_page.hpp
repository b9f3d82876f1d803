// Reads the pages in man/, named as in "connect4(6)".
#pragma once

#include <iomanip>
#include <set>
#include <sstream>

#include "support/process.hpp"
#include "text/text.hpp"

namespace connect4::testing {

inline std::string without_escapes(const std::string& path) {
  const std::string source = contents_of(path);
  std::string page;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const bool is_escape = source[at] == '\\';
    const char c = source[at += is_escape ? 1 : 0];
    if (!is_escape || c != '&') page += is_escape && c == 'e' ? '\\' : c;
  }
  return page;
}

using Terms = std::set<std::string>;

/// What a line such as .BR a ", " b sets in bold. All but .B alternate with another face.
inline Words bold_in(std::string_view line) {
  std::istringstream arguments{std::string(line)};
  std::string macro;
  arguments >> macro;
  Words bold;
  bool is_bold = macro.starts_with(".B");
  for (std::string term; macro.starts_with(".B") && arguments >> std::quoted(term, '"', '\0');
       is_bold = macro == ".B" || !is_bold) {
    if (is_bold) bold.emplace_back(text::trim(term));
  }
  return bold;
}

/// A tagged paragraph of a page.
struct ManEntry {
  std::string section;
  std::string tag;
  std::string body;
};

inline std::vector<ManEntry> entries_of(std::string_view manual) {
  const std::size_t bracket = manual.find('(');
  const std::string page =
      without_escapes("man/" + std::string(manual.substr(0, bracket)) + "." + manual[bracket + 1]);
  std::vector<ManEntry> entries;
  std::string section;
  bool is_open = false;
  for (const std::string_view line : text::split(page, '\n')) {
    if (line.starts_with(".S")) section = line.substr(4);
    if (line == ".TP") entries.push_back({section});
    if (line == ".TP" || line == ".PP" || line.starts_with(".S")) {
      is_open = line == ".TP";
    } else if (is_open && entries.back().tag.empty()) {
      entries.back().tag = line;
    } else if (is_open) {
      entries.back().body.append(line) += '\n';
    }
  }
  return entries;
}

/// The words in bold in the tags of a page, or of one of its sections.
inline Terms tags_of(std::string_view manual, std::string_view section = {}) {
  Terms terms;
  for (const ManEntry& entry : entries_of(manual)) {
    if (!section.empty() && entry.section != section) continue;
    for (const std::string& bold : bold_in(entry.tag)) {
      for (const std::string_view word : text::split(bold, ' ')) terms.emplace(word);
    }
  }
  return terms;
}

}  // namespace connect4::testing
