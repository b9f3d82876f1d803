// What a player has kept or may work through: games, studies and courses.
#include <ctime>

#include "play/session.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string local_time(Timestamp time, const char* format) {
  const std::time_t seconds =
      std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  std::tm parts{};
  std::array<char, 32> buffer{};
  std::strftime(buffer.data(), buffer.size(), format, localtime_r(&seconds, &parts));
  return buffer.data();
}

/// As many as a list of this width has room for.
std::vector<std::string> game_cells(const model::Summary& game, int width) {
  const std::optional<Seat> winner = game.lineup.winning_seat(game.outcome);
  const std::string result = !game.is_over() ? "unfinished"
                             : winner        ? text::shorten(game.lineup.name(*winner), 11) + " won"
                                             : "tied";
  if (width < 46) return {local_time(game.saved, "%m-%d"), result};
  if (width < 70) return {local_time(game.saved, "%m-%d"), lineup_words(game.lineup), result};
  return {local_time(game.saved, "%Y-%m-%d %H:%M"), lineup_words(game.lineup),
          rules_words(game.rules), result};
}

Row saved_game_row(Face& face, const model::Summary& game, int width) {
  const auto with_game = [&face, &game](void (*act)(Face&, store::SavedGame)) -> Deed {
    return [&face, &game, act] { act(face, face.profile.games.find(game.id)); };
  };
  const auto review = [](Face& in, store::SavedGame saved) { open_review(in, consult(in, saved)); };
  const auto resume = [](Face& in, store::SavedGame saved) { in.take_up(std::move(saved)); };
  return {.cells = game_cells(game, width),
          .actions = {{{"enter", "replay"}, {"replay"}, with_game(open_replay)},
                      on_key("v", "review", with_game(review)),
                      {{"c", "continue"}, {"resume"}, with_game(resume), {}, !game.is_over()}},
          .id = game.id,
          .spoken = lineup_words(game.lineup) + ", " + rules_words(game.rules) + ". " +
                    headline_words(game.outcome, game.to_move, game.lineup)};
}

Row share_row(Face& face, const Game& game, ShareForm form) {
  const auto text = [game, form] {
    std::string shared = shared_text(game, form);
    if (shared.empty()) throw Error("there are no moves yet");
    return shared;
  };
  const auto draw = [text](Canvas& canvas, Rect area) {
    try {
      const std::string shared = text();
      // Wrapping the whole would lose the spaces that line a diagram up.
      for (int y = area.y; const std::string_view line : text::split(shared, '\n')) {
        if (text::width(line) > area.width) {
          y = canvas.write_wrapped({area.x, y, area.width, area.bottom() - y}, line);
        } else if (y < area.bottom()) {
          canvas.write({area.x, y++}, line);
        }
      }
    } catch (const Error& error) {
      canvas.write_wrapped(area, text::sentence(error.what()), style::muted);
    }
  };
  return {.cells = {text::capitalised(share_form_names[static_cast<std::size_t>(form)])},
          .actions = {{{"enter y", "copy"}, {"share"}, [&face, text] { face.copy(text()); }}},
          .picture = draw,
          .rules = game.rules()};
}

/// A course, and how its chapters are typed for.
struct Chapters : std::enable_shared_from_this<Chapters> {
  Chapters(Face& in, model::Course course, std::string word)
      : face(in), syllabus(in, std::move(course)), command(std::move(word)) {}

  const std::vector<model::Chapter>& all() const { return syllabus.course().chapters; }

  /// That of the player's own mistakes has first to be looked for.
  void begin(std::size_t number) {
    if (all()[number].from_own_games) syllabus.look_for_mistakes();
    const auto is_found = [self = shared_from_this(), number] {
      self->syllabus.update();
      return !self->all()[number].from_own_games ||
             self->syllabus.search() == play::Syllabus::Search::Done;
    };
    face.when(is_found, [self = shared_from_this(), number] { self->open(number); });
  }

  void open(std::size_t number) const {
    if (all()[number].exercises.empty())
      return face.say("There are no mistakes in your latest finished games.");
    const std::string next = " For the next, type " + command + " " + std::to_string(number + 2);
    open_drill(face, all()[number], number + 1 < all().size() ? next + "." : "");
  }

  std::string tally(const model::Chapter& chapter) const {
    static constexpr std::array searches = {"", "looking...", "none"};
    if (chapter.exercises.empty()) return searches[static_cast<std::size_t>(syllabus.search())];
    const int solved = chapter.count_solved(face.profile.progress.solved());
    const auto count = std::ssize(chapter.exercises);
    return solved == count ? "done" : std::to_string(solved) + "/" + std::to_string(count);
  }

  Page page() {
    syllabus.update();
    Page page{
        .title = syllabus.course().title,
        .width = 48,
        .columns = {std::min(48, page_body(face.window).width) - 11},
        .start = all()[syllabus.first_open()].title,
        .telling = {"For another chapter, type " + command + " and its number.", "", "chapter"}};
    for (const model::Chapter& chapter : all()) {
      page.rows.push_back({{chapter.title, tally(chapter)},
                           chapter.description,
                           {on_key("enter", chapter.exercises.empty() ? "look" : "play",
                                   [this, number = page.rows.size()] { begin(number); })}});
    }
    return page;
  }

  Face& face;
  play::Syllabus syllabus;
  std::string command;
};

}  // namespace

PageSource history_page(Face& face) {
  return [&face, archive = std::make_shared<play::Archive>(face)] {
    archive->update();
    const int width = page_body(face.window).width;
    const auto count = static_cast<long long>(archive->count());
    Page page{
        .title = "History: " + text::counted(count, "game"),
        .columns = width < 70 ? std::vector{5, width - 26} : std::vector{16, width - 53, 14},
        .subject = "History",
        .about = "Every game is saved as it is played, and listed here, newest first.",
        .telling = {text::counted(count, "saved game") +
                        (count > 0 ? ". The newest is first. Type replay or resume, and its number."
                                   : "."),
                    "", "saved game", "history", 10, true},
        .is_loading = !archive->stats(),
        .is_settled = true};
    for (const model::Summary& game : archive->games())
      page.rows.push_back(saved_game_row(face, game, width));
    if (page.rows.empty())
      page.note =
          page.is_loading ? "Reading..." : "Every game that you play is saved, and listed here.";
    return page;
  };
}

PageSource studies_page(Face& face, play::StudyBoard& board,
                        std::function<void(const model::SavedStudy&)> open) {
  return [&face, &board, open = std::move(open)] {
    const int room = page_body(face.window).width;
    // In a wide window, it leaves room for the chosen study's board.
    Page page{.title = "Saved studies",
              .width = room >= 76 ? room - 25 : room,
              .telling = {"", "Type open or delete, and its number.", "study", "studies", 1000},
              .is_settled = true};
    for (const model::SavedStudy& saved : face.profile.studies.list()) {
      const std::string words = study_words(saved.study);
      const auto take_up = [&face, &open, saved] {
        open(saved);
        face.back();
      };
      const auto discard = [&face, &board, id = saved.id, words] {
        if (!face.speaks() && !face.is_confirmed("Press x again to delete it.")) return;
        board.discard(id);
        face.narrate("Deleted: " + words + ".");
      };
      const std::string day = store::timestamp_text(saved.saved).substr(5, 5) + "  ";
      page.rows.push_back({.cells = {(page.width > 50 ? day : "") + words},
                           .actions = {{{"enter", "open"}, {"open"}, take_up},
                                       {{"x", "delete"}, {"delete"}, discard}},
                           .id = saved.id,
                           .spoken = words + ".",
                           .picture = board_picture(view_of(saved.study.game().position(),
                                                            {.starter = saved.study.starter()}))});
    }
    if (page.rows.empty())
      page.note = page.telling.closing = "None yet. A study is saved once you play in it.";
    return page;
  };
}

void share(Face& face, const Game& game, Argument form) {
  const PageSource page = [&face, game] {
    Page forms{.title = "Share", .width = 10};
    for (std::size_t each = 0; each < share_form_names.size(); ++each)
      forms.rows.push_back(share_row(face, game, static_cast<ShareForm>(each)));
    return forms;
  };
  if (!face.speaks()) return face.open(page);
  face.choose(page, "share", form, "choose from moves, diagram, emoji and link");
}

PageSource course_page(Face& face, model::Course course, std::string command) {
  return [chapters = std::make_shared<Chapters>(face, std::move(course), std::move(command))] {
    return chapters->page();
  };
}

void start_course(Face& face, model::Course course, std::string command, Argument number) {
  const auto chapters = std::make_shared<Chapters>(face, std::move(course), std::move(command));
  if (!number.empty())
    return chapters->begin(store::read_number<std::size_t>(number, 1, chapters->all().size()) - 1);
  face.open([chapters] { return chapters->page(); });
  chapters->begin(chapters->syllabus.first_open());
}

void train(Face& face, model::Subject subject, Argument number) {
  start_course(face, course_on(subject, face.profile.today()),
               subject == model::Subject::Puzzles ? "puzzle" : "learn", number);
}

}  // namespace connect4::ui
