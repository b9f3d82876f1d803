#include "cli/ugi_words.hpp"

#include <algorithm>
#include <limits>

#include "connect4/notation.hpp"
#include "store/values.hpp"

namespace connect4::cli::ugi {
namespace {

std::string joined(Words::iterator begin, Words::iterator end) {
  return text::join({begin, end}, " ");
}

bool has_cells(const Rules& rules) {
  return rules.variant().move_kinds.size() == 1;
}

Move read_move(const Position& position, const std::string& word) {
  const bool is_cell = has_cells(position.rules()) && word[0] >= 'a' && word[0] < 'a' + max_side;
  const std::optional<Move> move = is_cell ? drop(word[0] - 'a') : parse_move(word);
  if (!move) throw Error(text::quote(word) + " is not a move");
  if (const auto objection = position.objection(*move))
    throw Error(text::quote(word) + ": " + objection->what());
  if (is_cell && word.size() > 1 && word != move_text(position, *move))
    throw Error("a disc in that column lands on " + move_text(position, *move) + ", not " +
                text::quote(word));
  return *move;
}

/// Some time is kept back for the pipes and for a busy machine.
Duration less_overhead(Duration time) {
  return time - std::min(time / 2, Duration(10) + time / 20);
}

}  // namespace

Rules Options::rules() const {
  return variant->resizable ? Rules(variant->name, size, connect) : Rules(variant->name);
}

std::string Options::lines() const {
  const auto combo = [](const char* name, std::string_view usual,
                        const std::vector<std::string>& all) {
    return std::string("option name ") + name + " type combo default " + std::string(usual) +
           " var " + text::join(all, " var ") + "\n";
  };
  const auto spin = [](const char* name, int usual, int least, int most) {
    return std::string("option name ") + name + " type spin default " + std::to_string(usual) +
           " min " + std::to_string(least) + " max " + std::to_string(most) + "\n";
  };
  const auto* level = std::get_if<Level>(&strength);
  return combo("Level", to_string(level != nullptr ? *level : Level::Perfect),
               store::level_names()) +
         spin("Rating", level != nullptr ? 0 : std::get<Rating>(strength).value, 0,
              highest_rating.value) +
         combo("Variant", variant->name, store::variant_names()) +
         spin("Width", size.width, min_side, max_side) +
         spin("Height", size.height, min_side, max_side) +
         spin("Connect", connect, min_connect, max_connect) +
         "option name Seed type string default " + std::to_string(seed) + "\n";
}

void Options::set(Words words) {
  const auto mark = std::ranges::find(words, "value");
  if (words.size() < 2 || words[0] != "name" || mark == words.end())
    throw Error("expected setoption name NAME value VALUE");
  const std::string name = text::lower(joined(words.begin() + 1, mark));
  const std::string value = joined(mark + 1, words.end());
  if (name == "level" || name == "rating") {
    // A runner may send each default back, and a rating of 0 leaves it to the level.
    if (value != "0") strength = store::read_strength(value);
  } else if (name == "variant") {
    variant = &store::read_variant(value);
  } else if (name == "width" || name == "height") {
    (name == "width" ? size.width : size.height) = store::read_number(value, min_side, max_side);
  } else if (name == "connect") {
    connect = store::read_number(value, min_connect, max_connect);
  } else if (name == "seed") {
    seed = store::read_number<std::uint64_t>(value, 0, std::numeric_limits<std::uint64_t>::max());
  } else {
    throw Error("there is no option " + text::quote(name));
  }
}

Setup read_position(Words words, const Rules& rules) {
  const auto moves = std::ranges::find(words, "moves");
  Setup setup{Game(rules)};
  if (moves - words.begin() > 1 && words[0] == "fen") {
    if (words[1] != "startpos")
      setup.game = read_game(joined(words.begin() + 1, moves), rules).game;
    const std::string side = moves - words.begin() > 2 ? text::lower(words[2]) : "";
    const Player mover = setup.game.position().to_move();
    if (!side.empty() && words[1].find('/') != std::string_view::npos)
      setup.player_one = side == "y" || side == "o" || side == "2" ? opponent(mover) : mover;
  } else if (moves - words.begin() != 1 || words[0] != "startpos") {
    throw Error("expected startpos, or fen and a board");
  }
  if (moves == words.end()) return setup;
  for (auto word = moves + 1; word != words.end(); ++word)
    setup.game.play(read_move(setup.game.position(), text::lower(*word)));
  return setup;
}

Go read_go(Words words, bool is_player_one) {
  // A week of milliseconds keeps the sums below from overflowing.
  constexpr long long longest = 604'800'000;
  const auto number = [words](std::string_view name) -> std::optional<long long> {
    const auto word = std::ranges::find(words, name);
    if (word == words.end()) return std::nullopt;
    const auto value =
        word + 1 == words.end() ? std::nullopt : text::parse_number<long long>(word[1]);
    if (!value) throw Error(std::string(name) + " needs a number");
    return std::max(*value, 0LL);
  };
  const auto time = [&](std::string_view name) {
    const std::optional<long long> value = number(name);
    return value ? std::optional(Duration(std::min(*value, longest))) : std::nullopt;
  };
  Go go{.is_infinite = std::ranges::count(words, "infinite") > 0};
  if (const auto depth = number("depth"))
    go.limits.depth = static_cast<int>(std::clamp<long long>(*depth, 1, max_moves));
  if (const auto nodes = number("nodes")) go.limits.nodes = static_cast<std::uint64_t>(*nodes);
  if (const auto fixed = time("movetime")) go.limits.time = less_overhead(*fixed);
  if (const auto left = time(is_player_one ? "p1time" : "p2time")) {
    const Duration increment = time(is_player_one ? "p1inc" : "p2inc").value_or(Duration());
    const Duration share = less_overhead(std::min(*left / 10 + increment, *left / 2));
    go.limits.time = std::min(share, go.limits.time.value_or(share));
  }
  return go;
}

std::string move_text(const Position& position, Move move) {
  if (!has_cells(position.rules())) return to_string(move);
  return static_cast<char>('a' + move.column) + std::to_string(position.height(move.column) + 1);
}

}  // namespace connect4::cli::ugi
