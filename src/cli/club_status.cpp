#include "cli/club_status.hpp"

#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "club/listings.hpp"
#include "store/record.hpp"
#include "text/words.hpp"
#include "ui/words/club_words.hpp"

namespace connect4::cli {
namespace {

using club::Waiting;

std::string counts_line(const std::vector<Waiting>& all) {
  const auto games = std::ranges::count(all, Waiting::Kind::Game, &Waiting::kind);
  const auto challenges = std::ssize(all) - games;
  std::vector<std::string> parts;
  if (games > 0) parts.push_back("Your turn in " + text::counted(games, "game") + ".");
  if (challenges > 0) parts.push_back(text::counted(challenges, "challenge") + " to answer.");
  return text::join(parts, " ") + "\n";
}

std::string long_line(const std::vector<Waiting>& all, Timestamp now) {
  std::vector<std::string> parts;
  parts.reserve(all.size());
  for (const auto& [kind, opponent, deadline] : all) {
    parts.push_back((kind == Waiting::Kind::Game ? "Your turn against " + opponent
                                                 : opponent + " challenges you") +
                    (deadline ? ", " + ui::span_words(*deadline - now) + " left." : "."));
  }
  return text::join(parts, " ") + "\n";
}

std::string json_lines(const std::vector<Waiting>& all) {
  std::string lines;
  for (const auto& [kind, opponent, deadline] : all) {
    lines += text::Json::object()
                 .add("type", kind == Waiting::Kind::Game ? "game" : "challenge")
                 .add("opponent", opponent)
                 .add("deadline", deadline ? store::timestamp_text(*deadline) : text::Json())
                 .line();
  }
  return lines;
}

}  // namespace

std::optional<StatusForm> status_requested(const std::vector<std::string>& words) {
  const std::string request = text::join(words, " ");
  if (request == "club status") return StatusForm::Counts;
  if (request == "club status --long") return StatusForm::Long;
  if (request == "club status --json") return StatusForm::Json;
  return std::nullopt;
}

int print_club_status(const std::string& folder, const club::Identity& identity, StatusForm form) {
  if (!club::Folder(folder).has(club::Database::file_name)) return exit_success;
  club::Club club{club::Folder(folder)};
  const std::vector<Waiting> all = club.read([&identity](club::Act& act) {
    const std::optional<club::Person> member = member_with(act, identity);
    return member ? waiting_for(act, member->id) : std::vector<Waiting>();
  });
  if (all.empty()) return exit_success;
  print(form == StatusForm::Json   ? json_lines(all)
        : form == StatusForm::Long ? long_line(all, club.now())
                                   : counts_line(all));
  return exit_success;
}

}  // namespace connect4::cli
