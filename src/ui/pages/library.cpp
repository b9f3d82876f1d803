// What a player has kept or may work through: games, studies and courses.
#include <ctime>

#include "connect4/notation.hpp"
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
          y = canvas.write_wrapped(area.below(y), line);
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
  Chapters(Face& in, model::Course whole, std::string word = {})
      : face(in), course(std::move(whole)), command(std::move(word)) {}

  const std::vector<model::Chapter>& all() const { return course.chapters; }
  std::size_t first_open() const { return course.first_open(face.profile.progress.solved()); }

  /// That of the player's own mistakes has first to be looked for.
  void begin(std::size_t number) {
    if (!all()[number].from_own_games) return open(number);
    if (!std::exchange(looking_for, number)) {
      search.start([list = face.profile.games.lister()](const auto& stop, const auto& publish) {
        publish(model::own_mistakes(list(stop), stop));
      });
    }
    face.when([self = shared_from_this()] { return self->has_found_mistakes(); },
              [self = shared_from_this(), number] { self->open(number); });
  }

  bool has_found_mistakes() {
    if (auto found = search.take()) {
      course.chapters[*looking_for].exercises = std::move(*found);
      is_found = true;
    }
    return is_found;
  }

  void open(std::size_t number) const {
    if (all()[number].exercises.empty())
      return face.say("There are no mistakes in your latest finished games.");
    const std::string next = " For the next, type " + command + " " + std::to_string(number + 2);
    open_drill(face, all()[number], number + 1 < all().size() ? next + "." : "");
  }

  std::string tally(const model::Chapter& chapter) const {
    if (chapter.exercises.empty()) return is_found ? "none" : looking_for ? "looking..." : "";
    const int solved = chapter.count_solved(face.profile.progress.solved());
    const auto count = std::ssize(chapter.exercises);
    return solved == count ? "done" : std::to_string(solved) + "/" + std::to_string(count);
  }

  Page page() {
    has_found_mistakes();
    Page page{
        .title = course.title,
        .width = 48,
        .columns = {std::min(48, page_body(face.window).width) - 11},
        .start = all()[first_open()].title,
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
  model::Course course;
  std::string command;
  std::optional<std::size_t> looking_for;  ///< The chapter of mistakes, once it is asked for.
  bool is_found = false;
  play::Task<std::vector<model::Exercise>> search{face.workers};
};

/// A game that only other rules can read is offered under those, and taken at the next Enter.
Reading read_or_offer(Face& face, const std::string& text, std::string& offered) {
  try {
    return play::read_pasted(text, face.profile.settings.rules());
  } catch (const play::OtherRules& others) {
    if (std::exchange(offered, text) == text) return read_game(text, others.rules);
    throw Error(others.cause + ".\nPress Enter again to load it as " + rules_words(others.rules));
  }
}

void ask_for_game(Face& face) {
  const auto load = [&face, offered = std::string()](const std::string& text) mutable {
    const Reading reading = read_or_offer(face, text, offered);
    // A study takes a board as it stands, and a review says itself that the order is invented.
    if (reading.doubt != Doubt::None) face.profile.warnings.add(reading_words(reading));
    if (reading.game.length() == 0) throw Error("there are no moves here");
    reading.game.position().is_over()
        ? open_review(face, {reading.game}, {}, reading.is_order_invented())
        : open_study(face, play::study_of(reading));
  };
  face.ask({.title = "Load a game: " + rules_words(face.profile.settings.rules()),
            .advice = "Type or paste the moves, as 4453, as d d e c, as 1. d1 d2 2. e1 c1, or as a "
                      "link with ?pos=; or paste a board. It opens on the study board, or for "
                      "review if it is finished.",
            .accept = load,
            .stays = true});
}

}  // namespace

PageSource history_page(Face& face) {
  return [&face, archive = std::make_shared<play::Archive>(face),
          files = face.profile.games.count()] {
    const auto& saved = archive->contents();
    const int width = page_body(face.window).width;
    const auto count = static_cast<long long>(saved ? saved->games.size() : files);
    Page page{
        .title = "History: " + text::counted(count, "game"),
        .columns = width < 70 ? std::vector{5, width - 26} : std::vector{16, width - 53, 14},
        .subject = "History",
        .about = "Every game is saved as it is played, and listed here, newest first.",
        .telling = {text::counted(count, "saved game") +
                        (count > 0 ? ". The newest is first. Type replay or resume, and its number."
                                   : "."),
                    "", "saved game", "history", 10, true},
        .is_loading = !saved,
        .is_settled = true};
    if (!saved) {
      page.note = "Reading...";
      return page;
    }
    for (const model::Summary& game : saved->games)
      page.rows.push_back(saved_game_row(face, game, width));
    if (page.rows.empty()) page.note = "Every game that you play is saved, and listed here.";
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

PageSource train_page(Face& face) {
  return [&face, search = std::make_shared<play::HabitSearch>(face.tutor, face.workers, false)] {
    const std::optional<model::Habits>& habits = search->habits();
    const std::optional<model::Habit> habit = habits ? habits->commonest() : std::nullopt;
    const auto course = [&face](model::Subject subject) -> Deed {
      return [&face, subject] {
        const auto chapters =
            std::make_shared<Chapters>(face, course_on(subject, face.profile.today()));
        face.open([chapters] { return chapters->page(); });
      };
    };
    const Deed next_step = [&face, &habits, habit] {
      if (habits) open_drill(face, face.tutor.next_step(habit));
    };
    Page page = menu_page(
        face, "Train",
        {entry("Puzzles", "Find the win, from the plainest to the deepest.",
               course(model::Subject::Puzzles)),
         entry("Lessons", "Short ones, played on the board.", course(model::Subject::Lessons)),
         entry("Study board", "Play both sides with analysis on, set up a position, or share one.",
               [&face] { open_study(face, play::latest_study(face.profile)); }),
         entry("Load a game", "Type or paste a game or a board.", [&face] { ask_for_game(face); }),
         entry(habit ? text::capitalised(practice_words(*habit)) : "Your next step",
               habits ? next_step_words(*habits, face.profile.progress.solved())
                      : "Looking through your games...",
               next_step)});
    page.rows.back().id = "next step";
    page.rows.push_back(entry("Beat Perfect", "Learn the first player's win, a stage at a time.",
                              [&face] { face.open(perfect_page(face)); }));
    if (habits) page.actions.push_back({{"g", "next step", Need::Main}, {}, next_step});
    return page;
  };
}

void start_course(Face& face, model::Course course, std::string command, Argument number) {
  const auto chapters = std::make_shared<Chapters>(face, std::move(course), std::move(command));
  if (!number.empty())
    return chapters->begin(store::read_number<std::size_t>(number, 1, chapters->all().size()) - 1);
  face.open([chapters] { return chapters->page(); });
  chapters->begin(chapters->first_open());
}

void train(Face& face, model::Subject subject, Argument number) {
  start_course(face, course_on(subject, face.profile.today()),
               subject == model::Subject::Puzzles ? "puzzle" : "learn", number);
}

}  // namespace connect4::ui
