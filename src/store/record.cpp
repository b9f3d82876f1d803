#include "store/record.hpp"

#include <ctime>
#include <limits>

#include "connect4/notation.hpp"
#include "store/values.hpp"

namespace connect4::store {
namespace {

constexpr int record_version = 1;

Timestamp read_timestamp(std::string_view word) {
  using namespace std::chrono;
  const auto part = [word](std::size_t at, std::size_t length) {
    const auto number =
        text::parse_number<unsigned>(word.substr(std::min(at, word.size()), length));
    return number.value_or(0);
  };
  const year_month_day date{year(static_cast<int>(part(0, 4))), month(part(5, 2)), day(part(8, 2))};
  if (date.ok()) {
    const Timestamp time = sys_days(date) + hours(part(11, 2)) + minutes(part(14, 2)) +
                           seconds(part(17, 2)) + milliseconds(part(20, 3));
    if (text::lower(timestamp_text(time)) == text::lower(word)) return time;
  }
  throw BadValue(text::quote(word) + " is not a time");
}

int read_count(std::string_view word) {
  return read_number(word, 0, 100'000'000);
}

template <class Number>
Number read_unsigned(std::string_view word) {
  return read_number<Number>(word, 0, std::numeric_limits<Number>::max());
}

std::string opponent_text(const model::Lineup& lineup) {
  if (lineup.link()) return lineup.link()->hosting ? "guest" : "host";
  return lineup.bot() ? model::strength_text(lineup.bot()->strength) : "hotseat";
}

model::Lineup read_lineup(const Fields& fields) {
  model::Lineup lineup{
      .names = {fields.get("name1", read_name), fields.get("name2", read_name)},
      .starter =
          model::seats[fields.get("starter", [](auto word) { return read_number(word, 1U, 2U); }) -
                       1],
      .earlier = {{fields.get("wins1", read_count), fields.get("wins2", read_count)},
                  fields.get("draws", read_count)},
      .seed = fields.get("seed", read_unsigned<std::uint64_t>),
      .helped = fields.get("helped", read_flag),
  };
  const std::string opponent = fields.get("opponent", text::lower);
  if (opponent == "guest" || opponent == "host") {
    lineup.rival = model::Link{opponent == "guest", fields.get("code", read_name),
                               fields.get("user", read_unsigned<unsigned>)};
  } else if (opponent != "hotseat") {
    lineup.rival = model::Computer{fields.get("opponent", read_level)};
  }
  return lineup;
}

/// The lines that only a game between two terminals has.
std::string link_lines(const model::Record& record) {
  const model::Link* link = record.lineup.link();
  if (!link) return {};
  const Position position = record.game.position();
  const char* resigned = position.ending() != Ending::Resignation   ? "no"
                         : position.outcome() == Outcome::FirstWins ? "second"
                                                                    : "first";
  return format_entry("code", link->code) +
         format_entry("user", std::to_string(link->friend_user.value_or(0))) +
         format_entry("resigned", resigned);
}

void read_resignation(const Fields& fields, Game& game) {
  fields.get("resigned", [&game](std::string_view word) {
    const std::size_t who = read_choice(word, {"no", "first", "second"}, "player");
    if (who > 0) game.resign(who == 1 ? Player::First : Player::Second);
  });
}

Game read_game(const Fields& fields) {
  const std::string_view variant =
      fields.get("variant", [](std::string_view word) { return read_variant(word).name; });
  const Size size = fields.get("size", read_size);
  const Rules rules = fields.get("connect", [&](std::string_view word) {
    return Rules(variant, size, read_number(word, min_connect, max_connect));
  });
  const Game played =
      fields.get("moves", [&](std::string_view moves) { return parse_game(moves, rules); });
  Game game = fields.get("undone", [&](const std::string& undone) {
    return undone.empty() ? played : parse_game(to_string(played) + undone, rules);
  });
  while (game.length() > played.length()) game.undo();
  return game;
}

}  // namespace

std::string timestamp_text(Timestamp time) {
  const auto whole = std::chrono::floor<std::chrono::seconds>(time);
  const std::time_t seconds = whole.time_since_epoch().count();
  std::tm parts{};
  std::array<char, 32> buffer{};
  std::strftime(buffer.data(), buffer.size(), "%Y-%m-%dT%H:%M:%S.", gmtime_r(&seconds, &parts));
  return buffer.data() + std::to_string(1000 + (time - whole).count()).substr(1) + "Z";
}

std::string format_record(const model::Record& record) {
  const Rules& rules = record.game.rules();
  const model::Lineup& lineup = record.lineup;
  const auto number = [](std::string_view key, auto value) {
    return format_entry(key, std::to_string(value));
  };
  // The time comes last and has a fixed form, so a file cut short anywhere is seen to be.
  return "# A game of connect4; see connect4(5).\n" + number("version", record_version) +
         format_entry("variant", rules.variant().name) +
         format_entry("size", size_text(rules.size())) + number("connect", rules.connect()) +
         format_entry("moves", to_string(record.game)) +
         format_entry("undone", to_string(record.game.undone_moves())) +
         format_entry("opponent", opponent_text(lineup)) + link_lines(record) +
         format_entry("name1", lineup.names[0]) + format_entry("name2", lineup.names[1]) +
         number("starter", index(lineup.starter) + 1) + number("wins1", lineup.earlier.wins[0]) +
         number("wins2", lineup.earlier.wins[1]) + number("draws", lineup.earlier.draws) +
         number("seed", lineup.seed) + format_entry("helped", flag_text(lineup.helped)) +
         format_entry("saved", timestamp_text(record.saved));
}

model::Record parse_record(std::string_view bytes) {
  const Fields fields(bytes, record_version);
  model::Record record{read_game(fields), read_lineup(fields), fields.get("saved", read_timestamp)};
  if (record.lineup.link()) read_resignation(fields, record.game);
  return record;
}

}  // namespace connect4::store
