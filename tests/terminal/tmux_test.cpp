// Whole games of the real binary, seen as a person sees them.
#include "support/tmux.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "connect4/bot.hpp"
#include "connect4/notation.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// The keys with which a person would make the move.
Words keys_for(const Position& position, Move move) {
  const std::string column = std::to_string(move.column + 1);
  if (move.kind == MoveKind::TakeDraw) return {"="};
  if (move.kind == MoveKind::Drop) return {column};
  Words keys;
  if (move.kind == MoveKind::Pop) {
    keys.assign(static_cast<std::size_t>(move.column), "Right");
    keys.insert(keys.begin(), "Home");
    keys.emplace_back("Up");
    return keys;
  }
  const std::vector<MoveKind> specials = position.supply(position.to_move()).specials;
  keys.assign(
      static_cast<std::size_t>(std::ranges::find(specials, move.kind) - specials.begin()) + 1,
      "Tab");
  keys.push_back(column);
  return keys;
}

}  // namespace

TEST_CASE("a hot-seat game by arrow keys, a rematch, and the board left behind") {
  const Home home;
  const Tmux tmux(home, "$CONNECT4 --hotseat");
  tmux.expect("Player 1 to move.");
  tmux.press({"Enter", "Down", "Left", "Space", "j", "Left", "Enter", "Enter", "1"});
  tmux.expect("Player 1 wins!");
  CHECK(occurrences(tmux.expect("★"), "Player 1 wins!") == 1);
  tmux.press({"n"});
  tmux.expect("Player 2 to move.");
  tmux.press({"7", "q"});
  CHECK(contains(tmux.expect("status 0"), "Moves: 7"));
  CHECK(home.saved_games() == Words{"7", "4433221"});
}

TEST_CASE("a whole game against the bot, one key from the menu") {
  const Home home;
  const Tmux tmux(home, "$CONNECT4 --seed 5 --no-animation");
  tmux.expect("New game");
  tmux.press({"Enter"});
  tmux.expect("Your move.");
  for (Game game; !game.position().is_over();) {
    const int length = game.length();
    tmux.press({std::to_string(game.position().legal_moves()[0].column + 1)});
    wait_until(
        [&] {
          if (!home.saved_games().empty()) game = parse_game(home.saved_games()[0]);
          return game.length() == length + 2 || game.position().is_over();
        },
        [&] { return tmux.screen(); });
  }
  tmux.expect("Bot 600 wins!");
  CHECK(contains(tmux.expect("rematch"), "Bot 600 wins!"));
}

TEST_CASE("a whole game of each variant") {
  for (const Variant* variant : variants()) {
    INFO(variant->name);
    const Home home;
    const Tmux tmux(home, "$CONNECT4 --hotseat --variant " + std::string(variant->name));
    tmux.expect(std::string(variant->title));
    Game game(Rules(variant->name));
    std::array bots = {Bot(Level::Medium), Bot(Level::Easy)};
    Words keys;
    while (!game.position().is_over()) {
      const Move move =
          bots[game.position().to_move() == Player::First ? 0 : 1].choose(game, 3)->move;
      for (const std::string& key : keys_for(game.position(), move)) keys.push_back(key);
      game.play(move);
    }
    tmux.press(keys);
    tmux.expect(game.position().outcome() == Outcome::Draw ? "It's a draw." : " wins!");
    CHECK(home.saved_games() == Words{to_string(game)});
  }
}

TEST_CASE("the picture follows the window, and the cursor rests on the selection") {
  const Home home;
  const Tmux tmux(home, "$CONNECT4 --hotseat --theme monochrome");
  tmux.expect(">4<");
  tmux.resize({20, 6});
  tmux.expect("too small");
  tmux.resize({30, 12});
  tmux.press({"Right"});
  tmux.expect(">5<");
  wait_until([&] { return tmux.query("#{cursor_x},#{cursor_y}") == "18,8"; },
             [&] { return tmux.screen(); });
  CHECK(tmux.query("#{cursor_flag}") == "1");
}

TEST_CASE("a name with a joined emoji leaves every row as a plain name of its width would") {
  const auto screen_with = [](const std::string& name) {
    const Home home;
    home.write(".config/connect4/config", "name1 = " + name + "\n");
    const Tmux tmux(home, "$CONNECT4 --hotseat --no-animation");
    tmux.expect("to move.");
    // A frame each, since what goes wrong is the repainting of a part of a row.
    for (const char* headline : {"Player 2 to move.", "z to move."}) {
      tmux.press({"4"});
      tmux.expect(headline);
    }
    tmux.press({"3"});
    tmux.expect("Player 2 to move.");
    // A frame may arrive in pieces, and this is its last word: the new move in the list.
    return tmux.expect("3. ● 3");
  };
  CHECK(screen_with("Al👩\u200d🚀❤\ufe0f🇩🇪👍🏽z") == screen_with("Al👩🚀❤DE👍z"));
}

TEST_CASE("Ctrl-Z gives the shell a clean terminal, and fg repaints") {
  const Home home;
  const Tmux tmux(home, "PS1='ready> ' bash --norc -i");
  const std::string modes = "#{alternate_on}#{mouse_any_flag}#{keypad_flag}#{cursor_flag}";
  tmux.expect("ready>");
  tmux.press({"$CONNECT4 --hotseat --moves 44", "Enter"});
  tmux.expect("Player 1 to move.");
  CHECK(tmux.query(modes) == "1110");
  tmux.press({"C-z"});
  tmux.expect("Stopped");
  CHECK(tmux.query(modes) == "0001");
  tmux.press({"fg", "Enter"});
  tmux.expect("Player 1 to move.");
  tmux.press({"Right", "Enter"});
  tmux.expect("Player 2 to move.");
  CHECK(tmux.query(modes) == "1110");
  CHECK(home.saved_games() == Words{"445"});
}
