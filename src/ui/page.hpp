// A page: a title, some rows and some actions. Each page is one function from the state to this
// value. screens/page_screen.cpp draws any page, and LineGame reads any page out.
#pragma once

#include <functional>
#include <optional>

#include "ui/action.hpp"
#include "ui/view/board.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// A line of text being typed.
class TextField {
 public:
  /// Whether the line ends and tabs of a paste are kept.
  enum class Lines { One, Many };

  /// The text that it starts with is selected: typing replaces it, and Backspace or Right keeps it
  /// to be edited.
  TextField(std::string_view text, std::size_t longest, Lines lines = Lines::One);

  std::string text() const;
  Style style() const { return is_selected_ ? style::selected : style::plain; }
  /// The end of each line, as much as fits. There is always one.
  std::vector<std::string> tails(int columns) const;
  void handle(const Event& event);

 private:
  void add(char32_t character);

  std::u32string characters_;
  std::size_t longest_;
  Lines lines_;
  bool is_selected_;
};

/// Draws into the room beside a list.
using Picture = std::function<void(Canvas&, Rect)>;

/// One that has no action and no step is a heading.
struct Row {
  std::vector<std::string> cells;
  std::string description;
  Actions actions;
  /// By which the selection and a typed number follow it, if not by its first cell.
  std::string id;
  /// For a value, in the last cell, that left and right change.
  std::function<void(int direction)> step;
  /// Line by line, if not its cells. An empty one is not said.
  std::optional<std::string> spoken;
  /// What is typed to pick it, if not its place in the list. In a menu, an entry that comes and
  /// goes has one, so that it never moves the digits of the others.
  std::string handle;
  Picture picture;
  std::optional<Rules> rules;  ///< For help to explain, if not those of the settings.
  bool is_news = false;        ///< It cannot be chosen, but is no heading.
  bool is_field = false;       ///< The page's field is drawn after its cell.

  const std::string& name() const { return id.empty() ? cells.front() : id; }
  bool can_be_chosen() const { return !actions.empty() || step; }
};
using Rows = std::vector<Row>;

/// Adds nothing if there are no rows. The heading is not spoken.
void add_section(Rows& rows, const std::string& heading, Rows more);

/// How a page is told line by line.
struct Telling {
  std::optional<std::string> opening;  ///< If not the title.
  std::string closing;
  std::string noun;          ///< What a row is, as "saved game". With one, the rows are numbered.
  std::string command;       ///< The word that lists them.
  std::size_t at_once = 20;  ///< The rows of a section that are read out together.
  bool has_pages = false;    ///< The command takes the number of a further page of them.
};

struct Page {
  /// A menu has a digit for each entry. The club's pages change as the club does.
  enum class Kind : std::uint8_t { List, Menu, Club };

  std::string title;
  Rows rows;
  Actions actions;  ///< A row's own come before these.
  Kind kind = Kind::List;
  int width = 76;                  ///< Of the list, at most.
  std::vector<int> columns = {9};  ///< The width of each cell but the last, which takes the rest.
  std::vector<std::string> header;
  std::string start;  ///< The row that is chosen at first, if not the top one.
  std::string note;   ///< Under the chosen row's description.
  Picture picture;    ///< For the rows that have none of their own.
  std::function<void(int direction)> step;  ///< The same, for left and right.
  /// For a page that is no list. It draws from so many lines down, and says how far it can scroll.
  std::function<int(Canvas&, int top)> draw;
  /// If there is one, every letter goes to it.
  TextField* field = nullptr;
  std::string way_out = "back";  ///< The footer's word for Esc.
  std::string subject;           ///< Of its help...
  std::string about;             ///< ...which says this in place of the rules.
  bool explains_games = false;   ///< Its help lists the keys of a game, and not its own.
  Telling telling;
  bool has_wordmark = false;  ///< In place of the title, where it can be drawn.
  bool is_loading = false;
  /// Its function is slow, so it is called again only after an action, or while it is loading.
  bool is_settled = false;
  bool outlasts_games = false;  ///< A game that begins here leads back here, and not to the menu.
};

/// It is called whenever the page may have changed, so what must last is among its captures.
using PageSource = std::function<Page()>;

/// The area under the title and above the footer.
Rect page_body(Size window);
void draw_title(Canvas& canvas, std::string_view title);
/// Arrows beside a list of `count` rows, drawn in `area` from row `first`.
void draw_scroll_signs(Canvas& canvas, Rect area, int first, int count);
Picture board_picture(BoardView view);

/// Words at a column of a line, or a mark as the board draws it.
struct Piece {
  int x;
  std::string words;
  Style style;
  std::optional<Slot> sample;
};
using TextLines = std::vector<std::vector<Piece>>;
/// For Page::draw, of a page that is only read.
int draw_text(Canvas& canvas, std::string_view title, const TextLines& lines, int top);

}  // namespace connect4::ui
