// The text of a tournament, and its numbered files.
#include "store/stores.hpp"

#include <algorithm>

namespace connect4::store {
namespace {

using model::TournamentEvent;

constexpr int tournament_version = 1;
constexpr std::size_t largest_tournament = 1 << 20;

/// In the order of TournamentEvent::Kind.
constexpr auto event_keys =
    std::to_array<std::string_view>({"add", "remove", "begin", "win", "draw", "forfeit"});

/// Entrants are numbered from 1.
std::string event_line(const TournamentEvent& event) {
  const std::string_view key = event_keys[static_cast<std::size_t>(event.kind)];
  if (event.kind == TournamentEvent::Kind::Add) return format_entry(key, event.name);
  if (event.kind == TournamentEvent::Kind::Remove) return number_entry(key, event.one + 1);
  return format_entry(key, std::to_string(event.one + 1) + " " + std::to_string(event.two + 1));
}

TournamentEvent read_event(TournamentEvent::Kind kind, std::string_view value) {
  const auto entrant = [](std::string_view word) { return read_number(word, 1, 100'000) - 1; };
  if (kind == TournamentEvent::Kind::Add) return {.kind = kind, .name = read_name(value)};
  if (kind == TournamentEvent::Kind::Remove) return {kind, entrant(value)};
  const std::size_t gap = std::min(value.size(), value.find_first_of(" \t"));
  return {kind, entrant(value.substr(0, gap)), entrant(value.substr(gap))};
}

model::Tournament read_tournament(const Fields& fields, int best_of) {
  std::vector<std::string> names;
  const auto enter = [&names](std::string_view name) {
    model::check_entrant(read_name(name), names);
    names.push_back(read_name(name));
  };
  for (const Entry& entry : fields.entries()) {
    if (entry.key == "name") read_entry(entry, enter);
  }
  const std::uint64_t seed = fields.get("seed", read_seed);
  model::Tournament tournament = fields.get("format", [&](std::string_view word) {
    return model::Tournament(read_format(word), names, best_of, seed);
  });
  for (const Entry& entry : fields.entries()) {
    const auto place = std::ranges::find(event_keys, entry.key) - event_keys.begin();
    if (place == std::ssize(event_keys)) continue;
    const auto kind = static_cast<TournamentEvent::Kind>(place);
    read_entry(entry, [&](std::string_view value) { tournament.apply(read_event(kind, value)); });
  }
  return tournament;
}

}  // namespace

std::vector<std::string> format_names() {
  return {"round-robin", "knockout", "winner-stays"};
}

model::Format read_format(std::string_view word) {
  return static_cast<model::Format>(read_choice(word, format_names(), "format"));
}

std::string format_tournament(const SavedTournament& saved) {
  const model::Tournament& tournament = saved.tournament;
  std::string text =
      "# A tournament of connect4; see connect4-files(5).\n" +
      number_entry("version", tournament_version) +
      format_entry("format", format_names()[static_cast<std::size_t>(tournament.format())]) +
      format_rules(saved.rules) + format_terms(saved.terms) +
      number_entry("seed", tournament.seed());
  for (const std::string& name : tournament.first_names()) text += format_entry("name", name);
  for (const TournamentEvent& event : tournament.events()) text += event_line(event);
  // The last line is needed, so a file that has been cut short is seen to be.
  return text + format_entry("game", saved.game) +
         format_entry("playing", flag_text(saved.awaits_result));
}

SavedTournament parse_tournament(std::string_view bytes) {
  const Fields fields(bytes, tournament_version);
  const model::Terms terms = read_terms(fields);
  return {.tournament = read_tournament(fields, terms.best_of),
          .rules = read_rules(fields),
          .terms = terms,
          .game = fields.get("game", text::lower),
          .awaits_result = fields.get("playing", read_flag)};
}

std::string TournamentStore::path(int number) const {
  return folder_ + "/" + std::to_string(number) + ".tournament";
}

int TournamentStore::newest() const {
  int newest = 0;
  for (const std::string& stem : os::stems_in(folder_, ".tournament"))
    newest = std::max(newest, text::parse_number<int>(stem).value_or(0) % 1'000'000'000);
  return newest;
}

std::string TournamentStore::resume_command() const {
  const bool is_newest = current_->number == newest();
  return "connect4 tournament --resume" + (is_newest ? "" : " " + std::to_string(current_->number));
}

const SavedTournament* TournamentStore::current() {
  try {
    if (!std::exchange(has_looked_, true) && newest() > 0) take_up(0);
  } catch (const os::FileError& error) {
    disk_.warnings.add(error.what());
  }
  return current_ ? &*current_ : nullptr;
}

void TournamentStore::take_up(int number) {
  const int wanted = number > 0 ? number : newest();
  std::optional<std::string> bytes;
  try {
    if (!folder_.empty()) bytes = os::read_file(path(wanted), largest_tournament);
    if (bytes) current_ = parse_tournament(*bytes);
  } catch (const os::FileError& error) {
    throw os::FileError(os::unusable(path(wanted), error));
  }
  if (!bytes)
    throw os::FileError("there is no tournament " +
                        (number > 0 ? std::to_string(number) : "to resume"));
  current_->number = wanted;
  current_->on_disk = *bytes;
  has_looked_ = true;
}

void TournamentStore::refresh() {
  if (!current_ || disk_.is_waiting(Kept::Tournaments)) return;
  try {
    if (os::read_file(path(current_->number), largest_tournament) != current_->on_disk)
      take_up(current_->number);
  } catch (const os::FileError& error) {
    disk_.warnings.add(error.what());
  }
}

void TournamentStore::begin(SavedTournament saved) {
  if (disk_.is_waiting(Kept::Tournaments)) set_aside_.push_back(*current_);
  current_ = saved;
  save(std::move(saved));
}

void TournamentStore::save(SavedTournament saved) {
  // The caller's copy may be from before a write that had been waiting.
  saved.number = current_->number;
  saved.on_disk = current_->on_disk;
  current_ = std::move(saved);
  has_looked_ = has_changed_ = true;
  disk_.save(Kept::Tournaments, folder_, [this] {
    for (; !set_aside_.empty(); set_aside_.erase(set_aside_.begin())) write(set_aside_.front());
    write(*current_);
  });
}

void TournamentStore::write(SavedTournament& saved) {
  const bool is_ours =
      saved.number > 0 && os::read_file(path(saved.number), largest_tournament) == saved.on_disk;
  const int number = is_ours ? saved.number : newest() + 1;
  const std::string bytes = format_tournament(saved);
  os::write_file(path(number), bytes);
  saved.number = number;
  saved.on_disk = bytes;
}

}  // namespace connect4::store
