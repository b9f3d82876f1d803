// A board with its panel of players, status and moves: the picture of every screen with a game.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/tournament.hpp"
#include "ui/view/board.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// The end of a game: who won, and what that means.
struct EndCard {
  std::string result;
  std::optional<Seat> winner;  ///< By colour, if it is someone to cheer: not your opponent.
  std::vector<std::string> facts;
  std::string last_turn;  ///< Under the card, when nothing else is.
  bool is_match_won = false;
  bool has_cup = false;  ///< Above the card, where there is room.
};

// The players' chances after each move of a game, as a curve.

struct Graph {
  std::vector<int> chances;          ///< Seat one's, from 0 to 100.
  int shown = 0;                     ///< The number of the move to point at, from 1.
  std::array<std::string, 2> names;  ///< By colour.
};

/// It fills the area: the curve rises above the middle where seat one is ahead, over the numbers of
/// the moves. In under three rows it is one row of marks.
void draw_graph(Canvas& canvas, Rect area, const Graph& graph);

// A numbered list of moves, each with a word on it, that keeps the present one in view.

struct MoveTable {
  struct Entry {
    int number;
    Seat seat;
    std::string move;
    std::string note;
    Tone tone = Tone::Neutral;
  };

  std::vector<Entry> entries;
  int shown = 0;  ///< The number of the move that is on the board.
};

void draw_move_table(Canvas& canvas, Rect area, const MoveTable& table);
/// The latest moves of a game that is being played, with nothing said about them.
void draw_move_log(Canvas& canvas, Rect area, const std::vector<MoveTable::Entry>& entries);

// The two players, with their scores, discs and clocks, in as much room as there is.

struct PlayerCard {
  std::string name;
  std::string score;
  std::string supply;        ///< "18 discs left"
  std::string short_supply;  ///< "3/10" or "2 specials", where space is short.
  bool to_move = false;
  std::string clock;
  bool is_short_of_time = false;
};

/// By colour.
using PlayerCards = std::array<PlayerCard, 2>;

/// At the top of a panel beside the board, in as few rows as they need. Returns the row after them.
int draw_players(Canvas& canvas, Rect panel, const PlayerCards& cards);
/// The same in a row each, with no clocks.
int draw_players_briefly(Canvas& canvas, Rect panel, const PlayerCards& cards);
/// Above the board, in one row or two.
void draw_players_above(Canvas& canvas, Rect header, const PlayerCards& cards);

struct Scene {
  BoardView board;
  std::string title;
  std::string subtitle;
  PlayerCards players;
  std::string headline;  ///< Whose turn it is, or the result.
  std::string message;   ///< What must be read now, such as a refusal or what this step needs.
  Style message_style;
  std::string detail;  ///< The first thing to go when there is no room.
  std::string caveat;  ///< Leads the detail, or the message where the detail has no room.
  std::vector<MoveTable::Entry> moves;
  std::optional<MoveTable> table;  ///< In place of the moves.
  std::optional<Graph> graph;      ///< Under the table.
  std::optional<EndCard> ending;   ///< Above the message, which has the first claim on the room.
  bool is_tall = false;  ///< The panel takes all the room that there is, for a table and a graph.
};

void draw_scene(Canvas& canvas, const Scene& scene);
/// Says that the window is too small, as well as its size allows.
void draw_too_small(Canvas& canvas, Size needed);

// The one page of a tournament: who plays now, who is next, and how everyone stands.

struct TournamentPage {
  std::string terms;                      ///< "Classic 7x6, clock 2+3".
  std::optional<model::Pairing> playing;  ///< The pairing to show at the top.
  std::string remark;                     ///< Beneath that.
  Style remark_style;
  bool shows_results = false;  ///< Of a finished tournament, in place of the trophy.
  int top = 0;                 ///< How far the standings are scrolled.
};

/// Returns how far the standings can scroll.
int draw_tournament(Canvas& canvas, const model::Tournament& tournament,
                    const TournamentPage& page);

// A tournament's table, or its bracket.

/// Rows of text, which may be more than there is room for.
struct Chart {
  struct Piece {
    Point at;
    std::string words;
    Style style;
  };
  std::vector<Piece> pieces;
  int fixed_rows = 0;  ///< At the top, which do not scroll.

  Size size() const;
};

/// The places, names and points. Each result is there too, if there is room and it is `in_full`.
Chart table_chart(const model::Tournament& tournament, int width, const Look& look, bool in_full);
/// The bracket of a knockout, or else the table in full.
Chart standings_chart(const model::Tournament& tournament, Size room, const Look& look);

/// Draws it in the middle of the area's width, scrolled by `top` rows. Returns how far it can
/// scroll.
int draw_chart(Canvas& canvas, Rect area, const Chart& chart, int top = 0);

// Pictures made of half blocks: the wordmark, large letters and figures, a cup and confetti.

/// Rows of square dots, two to a cell: '#' gold, '+' its shade, 'o' red, '=' the board's colour,
/// '*' white or black, and '.' none.
using Sprite = std::vector<std::string>;

extern const Sprite wordmark;
/// A name in capitals five dots high; empty if it has anything but plain letters and spaces.
Sprite large_name(std::string_view name, char dot = 'o');
Size cells_of(const Sprite& picture, int scale);
void draw_picture(Canvas& canvas, Point corner, const Sprite& picture, int scale);

/// The cells that a cup takes at a scale of 1.
inline constexpr Size small_cup{15, 6};

void draw_cup(Canvas& canvas, Point corner, int scale);
/// The same each time.
void draw_confetti(Canvas& canvas, Rect area, Rect kept_clear);
/// Digits and colons three rows high, which end before `top_right`. Returns their first column.
int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink);

}  // namespace connect4::ui
