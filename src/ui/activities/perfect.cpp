// Beat Perfect: a run on the board, and the page of how far the player has come.
#include <algorithm>

#include "connect4/notation.hpp"
#include "play/training.hpp"
#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using model::Run;

constexpr const char* about_perfect =
    "The first player can always win, and here you learn how. Perfect defends as long as it can. "
    "A move that no longer wins is a slip: it is taken back, and its position comes back another "
    "time. A win with no slip and no hint is clean. A threat is a free slot that would make four. "
    "These games are not rated.";

std::string stage_title(int stage) {
  return "Stage " + std::to_string(stage + 1) + ": the last " +
         std::to_string(model::stage_lengths[stage]) + " moves";
}

std::string reply_title(int reply) {
  static constexpr std::array columns = {"4", "3 or 5", "2 or 6", "1 or 7"};
  return std::string("Against column ") + columns[reply];
}

class BeatPerfect : public Activity {
 public:
  BeatPerfect(Face& face, Run run) : Activity(face, Rules()), sparring_(face, std::move(run)) {
    subject = "Beat Perfect";
    about = about_perfect;
    introduce();
  }

  Actions actions() override {
    const std::optional<model::Slip>& slip = sparring_.slip();
    const std::string_view is_over = unless(!sparring_.is_over(), "this one is won");
    return {
        {{"enter space n", "next", Need::Vital},
         {"next", "n", "", "The next game or position; Enter does the same"},
         [this] { go_on(); },
         unless(sparring_.is_over(), "win this one first")},
        {{"i", "hint", Need::Main},
         {"hint", "i", "", "The idea, and then the column"},
         [this] { sparring_.ask_for_hint(); },
         is_over},
        {{"w", "show me", Need::Vital},
         {"show", "w", "", "Play out what comes of the slip"},
         [this, slip] {
           open_line(face_, {sparring_.record(), slip->reason.line.front()});
         },
         unless(slip.has_value(), "there is no slip to show")},
        {{"u", "again", Need::Handy},
         {"again", "u", "", "Start again, against the same defence"},
         [this] {
           sparring_.restart();
           introduce();
         },
         unless(kind() != Run::Kind::Slip, "this is only one move")},
        way_out("stages", "Leave the game; your progress is kept",
                "Your progress is kept. To see it, type stage."),
    };
  }

  const model::Record* record() const override { return &sparring_.record(); }
  bool takes_moves() const override { return !sparring_.is_over(); }
  void play(Move move) override { sparring_.attempt(move); }
  bool is_busy() const override { return sparring_.is_busy(); }
  std::string prompt() const override {
    return sparring_.is_over() ? "Press Enter for the next, or type stop: "
                               : "Type a move, hint, again or stop: ";
  }

  void update() override {
    const std::optional<play::Sparring::Step> step = sparring_.update(is_falling);
    if (!step) return;
    if (const auto* slip = std::get_if<model::Slip>(&*step)) return tell_slip(*slip);
    if (const auto* plan = std::get_if<model::Plan>(&*step)) return tell_plan(*plan);
    if (sparring_.is_over()) return tell_end();
    if (sparring_.is_busy()) return;
    face_.narrate(last_move_words(*record()));
    face_.narrate_board(*record());
  }

  Scene scene() const override {
    Scene scene = bare_scene("Beat Perfect");
    scene.subtitle = place_;
    if (sparring_.is_over()) return end_scene(scene);
    const bool has_begun = record()->game.length() > std::ssize(sparring_.run().moves);
    scene.message = has_begun ? "" : task();
    if (!sparring_.is_clean()) scene.message = "So far: " + aid_words(sparring_) + ".";
    if (!has_begun || !face_.remark.words.empty()) scene.detail.clear();
    position().to_move() == Player::First ? show_hand(scene) : hand.show_selection(scene.board);
    if (sparring_.slip() && !face_.remark.words.empty())
      mark_line(scene.board, position(), sparring_.slip()->reason, record()->lineup);
    return scene;
  }

 private:
  Run::Kind kind() const { return sparring_.run().kind; }
  model::Road road() const { return play::road_of(face_.profile); }

  bool is_stage_done() const {
    return road().wins_at(sparring_.run().stage) >= model::wins_for_a_stage;
  }

  std::string task() const {
    if (kind() == Run::Kind::Slip) return "You slipped here before. Find a move that still wins.";
    const std::string rule = " A move that no longer wins is taken back.";
    if (kind() == Run::Kind::Stage) return "This game is yours to win. Finish it." + rule;
    return "The first player can always win." + rule + " For shorter games first, " +
           (face_.speaks() ? "type stage." : "press esc.");
  }

  void introduce() {
    const std::optional<int> reply = sparring_.run().first_reply;
    place_ = kind() == Run::Kind::Whole   ? (reply ? reply_title(*reply) : "From the first disc")
             : kind() == Run::Kind::Stage ? stage_title(sparring_.run().stage)
                                          : "Your slips";
    const std::string waiting = kind() == Run::Kind::Slip ? ": " + waiting_words(road()) : "";
    face_.narrate("Beat Perfect. " + place_ + waiting + ". You play " + mark_of(Seat::One) + ".");
    face_.narrate_board(*record(), kind() != Run::Kind::Whole);
    face_.narrate(task());
  }

  void go_on() {
    const std::optional<Run> next = sparring_.next_run();
    if (!next) return end("That was the last for today. To play on, type learn perfect.");
    sparring_.begin(*next);
    introduce();
  }

  void tell_slip(const model::Slip& slip) {
    const char* legend = face_.speaks() ? "" : " The numbers show what would have followed.";
    face_.tell({slip_words(slip, *record()) + legend, style::alert});
    const std::span<const Move> line = slip.reason.line;
    face_.narrate("The line: " + spaced_moves(line.first(moves_to_draw(slip.reason))) +
                  ". Type show to see it played out.");
  }

  void tell_plan(const model::Plan& plan) {
    Remark remark{plan_words(plan, *record(), sparring_.tells_column()), style::good};
    if (sparring_.tells_column()) {
      hand.aim(plan.move(), rules());
      remark.reason = plan.reason;
    }
    face_.tell(remark);
  }

  std::string result() const {
    if (kind() == Run::Kind::Slip) return "That still wins.";
    if (!sparring_.is_clean()) return "You won.";
    if (kind() == Run::Kind::Whole) return "You beat Perfect!";
    return is_stage_done() ? "Stage " + std::to_string(sparring_.run().stage + 1) + " is done!"
                           : "A clean win!";
  }

  std::vector<std::string> result_facts() const {
    if (kind() == Run::Kind::Slip)
      return {sparring_.is_clean() ? "It will come back on a later day."
                                   : "You had help, so it will come back soon, to try without.",
              road().due().empty() ? "No more slips wait today." : waiting_words(road()) + "."};
    std::vector<std::string> facts = {
        sparring_.is_clean() ? "No slip, and no hint." : "It took " + aid_words(sparring_) + "."};
    if (!sparring_.is_clean()) facts.emplace_back("Only a win with neither counts.");
    if (sparring_.is_first_triumph())
      facts.emplace_back(
          "Your first clean win from the first disc. Now Perfect will try new ways.");
    if (kind() == Run::Kind::Stage) {
      facts.push_back(is_stage_done()
                          ? "The next game starts further back."
                          : "This stage: " + stage_wins_words(road(), sparring_.run().stage) + ".");
    }
    return facts;
  }

  void tell_end() {
    facts_ = result_facts();
    if (sparring_.is_first_triumph()) face_.ring();
    if (!face_.speaks()) return;
    if (kind() == Run::Kind::Slip) {
      face_.say(result() + " " + facts_.front());
      return go_on();
    }
    face_.narrate_board(*record());
    if (sparring_.slips() > 0) face_.say("To go over where you went wrong, type slips.");
    face_.say(text::join(facts_, " ") + " " + result());
  }

  Scene end_scene(Scene scene) const {
    const bool is_triumph = kind() == Run::Kind::Whole && sparring_.is_clean();
    scene.ending = EndCard{.result = result(),
                           .winner = Seat::One,
                           .facts = facts_,
                           .is_match_won = is_triumph,
                           .has_cup = is_triumph};
    scene.headline = scene.message = scene.detail = "";
    return scene;
  }

  play::Sparring sparring_;
  std::string place_;
  std::vector<std::string> facts_;  ///< Of the run's end.
};

void open_run(Face& face, Run run) {
  face.open(std::make_unique<BeatPerfect>(face, std::move(run)));
}

Row run_row(std::vector<std::string> cells, std::string description, const std::string& moves,
            Deed start) {
  return {.cells = std::move(cells),
          .description = std::move(description),
          .actions = {on_key("enter", "play", std::move(start))},
          .picture = board_picture(view_of(parse_game(moves).position(), {}))};
}

Rows stage_rows(Face& face, const model::Road& road) {
  Rows rows;
  for (int stage = 0; stage < model::stage_count; ++stage) {
    rows.push_back(run_row({stage_title(stage), stage_wins_words(road, stage)},
                           "Finish a won game. To pass, win three with no hint and no slip, which "
                           "is a move that gives up the win.",
                           road.stage(stage, 0).moves,
                           [&face, stage] { open_stage(face, std::to_string(stage + 1)); }));
  }
  rows.push_back(run_row({"From the first disc", road.has_beaten_any() ? "beaten" : "not yet"},
                         "The whole game, to be won with no slip and no hint. Until then, Perfect "
                         "steers toward positions that you have met.",
                         "", [&face] { open_run(face, {}); }));
  return rows;
}

Rows reply_rows(Face& face, const model::Road& road) {
  Rows rows;
  for (int reply = 0; reply < model::first_replies; ++reply) {
    const std::string reach = road.has_beaten(reply)  ? "beaten"
                              : road.reach(reply) > 0 ? text::counted(road.reach(reply), "move")
                                                      : "not yet";
    rows.push_back(
        run_row({reply_title(reply), reach},
                "The whole game, after this first reply. The count is the furthest that you have "
                "come with no slip and no hint; a win takes up to 21 moves.",
                "4" + std::to_string(4 - reply),
                [&face, reply] { open_run(face, {.first_reply = reply}); }));
  }
  return rows;
}

}  // namespace

PageSource perfect_page(Face& face) {
  return [&face] {
    const model::Road road = play::road_of(face.profile);
    const std::vector<model::Card> due = road.due();
    const Run next = road.has_beaten_any() ? Run{} : road.next_from(0, 0);
    Page page{
        .title = "Beat Perfect",
        .width = 42,
        .columns = {std::min(42, page_body(face.window).width) - 15},
        .start = next.kind == Run::Kind::Stage ? stage_title(next.stage) : "From the first disc",
        .subject = "Beat Perfect",
        .about = about_perfect,
        .telling = {.closing = "Type stage and its number, learn perfect, or slips."}};
    page.rows = stage_rows(face, road);
    page.rows.push_back(run_row({"Your slips", std::to_string(due.size()) + " waiting"},
                                "Positions where you slipped. They come back less often as you "
                                "get them right.",
                                due.empty() ? "" : due.front().moves,
                                [&face] { open_slips(face); }));
    add_section(page.rows, "Choose Perfect's first reply", reply_rows(face, road));
    return page;
  };
}

void open_perfect(Face& face) {
  if (!face.speaks()) face.open(perfect_page(face));
  open_run(face, {});
}

void open_stage(Face& face, Argument number) {
  if (number.empty()) return face.open(perfect_page(face));
  const int stage = store::read_number(number, 1, model::stage_count) - 1;
  // As its picture shows it. Those that follow may be mirrored.
  open_run(face, play::road_of(face.profile).stage(stage, 0));
}

void open_slips(Face& face) {
  const model::Road road = play::road_of(face.profile);
  const std::vector<model::Card> due = road.due();
  if (!due.empty()) return open_run(face, {Run::Kind::Slip, due.front().moves});
  face.say(waiting_words(road) + (road.slip_count() > 0
                                      ? " today. Your slips will come back on a later day."
                                      : ". They are the ones where you slip in Beat Perfect."));
}

}  // namespace connect4::ui
