#include "fuzz/promises.hpp"

#include <array>

#include "connect4/notation.hpp"
#include "link/link.hpp"
#include "store/settings.hpp"
#include "store/stores.hpp"
#include "text/formats.hpp"

namespace connect4::testing {
namespace {

void promise(bool kept, const char* what) {
  if (!kept) throw std::logic_error(what);
}

void check_game(std::string_view bytes) {
  const std::string text = text::decode_file(bytes);
  // The length picks the rules, so that a corpus file is nothing but a game.
  const Variant& variant = *variants()[bytes.size() % variants().size()];
  const bool wide = variant.resizable && bytes.size() % 2 == 1;
  const Rules rules(variant.name, wide ? Size{10, 10} : variant.size);
  try {
    const Game game =
        read_game(text, rules, bytes.size() % 7 == 0 ? Numbering::FromZero : Numbering::FromOne)
            .game;
    promise(parse_game(to_string(game), game.rules()).position() == game.position(),
            "a game reads back");
  } catch (const BadGame& error) {
    const std::string words = error.what();
    promise(words.size() < 200 && text::printable(words) == words, "a refusal is short and safe");
  }
}

void check_board(std::string_view bytes) {
  const std::string text = text::decode_file(bytes);
  detail::DrawingSoFar drawing;
  for (const std::string_view line : text::split(text, '\n')) drawing.take(line);
  try {
    const Reading reading = read_game(text);
    promise(reading.form == form_of(text), "a text has one form");
    const Position position = reading.game.position();
    std::array<std::vector<Cell>, 2> cells;
    for (int i = 0; i < max_side * max_side; ++i) {
      const Cell cell{i / max_side, i % max_side};
      if (const auto owner = position.at(cell))
        cells[owner == Player::First ? 0 : 1].push_back(cell);
    }
    if (reading.form == TextForm::Board)
      promise(game_reaching(cells[0], cells[1], position.rules()).position() == position,
              "a board reads back");
  } catch (const BadGame& error) {
    const std::string words = error.what();
    promise(words.size() < 200 && text::printable(words) == words, "a refusal is short and safe");
  }
}

void check_table(std::string_view bytes) {
  const char separator = text::separator_of(bytes);
  const std::vector<std::string> fields = text::split_row(bytes, separator).values;
  const text::Fields again = text::split_row(text::join_row(fields, separator), separator);
  promise(again.quoting == text::Fields::Quoting::Sound && again.values == fields,
          "a row reads back");
}

void check_tournament(std::string_view bytes) {
  std::string written;
  try {
    written = store::format_tournament(store::parse_tournament(bytes));
  } catch (const os::FileError&) {
    return;
  }
  promise(store::format_tournament(store::parse_tournament(written)) == written,
          "a tournament reads back");
}

void check_save(std::string_view bytes) {
  check_tournament(bytes);
  try {
    store::parse_progress(bytes);
  } catch (const os::FileError& error) {
    promise(text::printable(error.what()) == error.what(), "a refusal is safe");
  }
  std::string written;
  try {
    written = store::format_record(store::parse_record(bytes));
  } catch (const os::FileError&) {
    return;
  }
  promise(store::format_record(store::parse_record(written)) == written, "a save reads back");
}

void check_config(std::string_view bytes) {
  store::Warnings warnings;
  model::Settings settings;
  try {
    settings = parse_settings(bytes, "config", warnings);
  } catch (const os::FileError&) {
    return;
  }
  promise(settings.rules().width() >= min_side, "the settings make rules");
  const std::string edited =
      store::with_value(text::decode_file(bytes), "hotseat.name2", settings.names[0]);
  settings.names[1] = settings.names[0];
  promise(parse_settings("\n\n" + edited, "config", warnings) == settings,
          "an edit changes one setting");
}

void check_link(std::string_view bytes) {
  const std::string written = link::format_message(link::parse_message(bytes));
  promise(written.find('\n') == std::string::npos, "a message is one line");
  promise(link::format_message(link::parse_message(written)) == written, "a message reads back");
}

constexpr auto parser_table = std::to_array<Parser>({{"game", check_game},
                                                     {"board", check_board},
                                                     {"table", check_table},
                                                     {"save", check_save},
                                                     {"config", check_config},
                                                     {"link", check_link}});

}  // namespace

std::span<const Parser> parsers() {
  return parser_table;
}

}  // namespace connect4::testing
