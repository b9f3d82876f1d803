// The table on the full screen, whoever the opponent is: the keys go to it, its news comes back,
// and the picture is made from both.
#include "play/clubhouse.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"
#include "ui/screens/app.hpp"
#include "ui/view/board.hpp"
#include "ui/words/club_words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

using play::News;
using play::Presence;
using play::Verb;

constexpr Duration time_to_see_result{900};
constexpr Duration second_press{400};

class GameScreen : public Screen {
 public:
  explicit GameScreen(App& app) : app_(app), hand_(rules()) {}

  void handle(const Event& event) override {
    if (!is_pointer_move(event)) was_early_ = false;
    // A second press must not skip the standings.
    if (table().opponent().leads_to_standings()) app_.ignores_enter_until = app_.now + second_press;
    if (table().is_paused() && is_among(event, keys::drop)) return press('z');
    if (match().is_over() && is_key(event, key::enter)) return take_next_step();
    if (const auto move = hand_.handle(event, match().position(), app_.window)) {
      if (table().is_own_turn()) hand_.aim(*move, rules());
      table().obey({Verb::Move, *move});
    } else if (const Key* pressed = std::get_if<Key>(&event)) {
      press(*pressed);
    }
  }

  void update() override {
    const std::vector<News> all = table().take_news();
    for (auto news = all.begin(); news != all.end(); ++news) {
      if (is_worth_a_bell(*news, table())) app_.ring();
      // Only the latest can be the move that the game now ends with.
      if (news->changes_board())
        show_change(*news, std::none_of(news + 1, all.end(), std::mem_fn(&News::changes_board)));
      tell(*news);
    }
    table().point_at(hand_.column());
    play_only_move();
  }

  void draw(Canvas& canvas) const override {
    if (table().opponent().presence() == Presence::Invited) return draw_invitation(canvas);
    Scene moving = scene();
    if (!table().is_paused()) animation_.apply(moving.board, app_.now);
    draw_scene(canvas, moving);
  }

  std::optional<Instant> deadline() const override { return animation_.next_frame(app_.now); }
  std::vector<Prompt> prompts() const override { return game_footer(app_, hand_); }
  Size smallest_size() const override { return smallest_window_for(rules().size()); }
  std::optional<Help> help() const override {
    return Help{rules(), game_key_help(app_, rules()), scene().board};
  }

 private:
  play::Table& table() const { return *app_.table(); }
  const play::Match& match() const { return table().match(); }
  const Rules& rules() const { return match().game().rules(); }

  // Keys.

  void press(Key key) {
    const Actions actions = table_actions(app_);
    const Action* action = action_for(actions, key);
    if (action != nullptr && action->is_listed) action->run({});
  }

  void take_next_step() {
    app_.ignores_enter_until = app_.now + second_press;
    const std::vector<Prompt> offered = keys_after_game(table());
    if (!offered.empty()) press(*offered.front().press);
  }

  /// Pop 10 often leaves one column, as when a popped disc goes back where it came from.
  void play_only_move() {
    if (!goes_forward_ || !Position(rules()).in_setup() || !table().is_own_turn() || deadline())
      return;
    const std::vector<Move> moves = match().position().legal_moves();
    if (moves.size() != 1) return;
    goes_forward_ = false;
    hand_.aim(moves[0], rules());
    table().obey({Verb::Move, moves[0]});
    update();
  }

  // News.

  void show_change(const News& news, bool is_latest) {
    goes_forward_ = news.kind == News::Kind::Moved;
    animation_ = goes_forward_ && is_latest
                     ? app_.animate(match().record(), match().game().length())
                     : Animation();
    table().hold(std::max(animation_.end(), app_.now) + app_.lag);
    hand_.put_back(rules());
    last_move_inexact_ = news.inexact;
    if (match().is_over()) app_.ignores_enter_until = app_.now + time_to_see_result + app_.lag;
  }

  void tell(const News& news) {
    const std::string words = news_words(news, table());
    if (news.kind == News::Kind::Hinted) {
      if (!news.advice->nudge) hand_.aim(news.advice->hint.best.move, rules());
      app_.tell({words, style::good,
                 news.advice->nudge ? std::nullopt : std::optional(news.advice->reason)});
    } else if (news.kind == News::Kind::Refused) {
      // A key pressed twice, or a moment early, is no mistake to be warned of.
      const bool is_move = news.command.verb == Verb::Move;
      was_early_ = is_move && table().opponent().presence() == Presence::Thinking;
      // Words would hide the countdown to a claim, which says the same and stays true.
      const bool is_shown = news.command.verb == Verb::Claim && is_counting_down_to_claim(app_);
      if (!was_early_ && !is_shown && !(is_move && match().is_over()))
        app_.tell({words, style::alert});
    } else if (!news.is_from_table()) {
      app_.say(words);
    }
  }

  // The picture.

  Scene scene() const {
    Scene scene = scene_of(table());
    if (!table().is_paused()) show_turn(scene);
    if (scene.ending && app_.tutor.last_loss())
      scene.ending->facts.push_back(loss_words(*app_.tutor.last_loss()));
    if (!match().is_over()) show_company(scene);
    show_message(scene);
    if (last_move_inexact_) scene.caveat = "Not exact. ";
    if (app_.profile.disk.has_unsaved_play()) scene.caveat = "Not saved. " + scene.caveat;
    return scene;
  }

  void show_turn(Scene& scene) const {
    const Position position = match().position();
    const model::Lineup& lineup = match().lineup();
    const Seat mover = match().seat_to_move();
    hand_.show_selection(scene.board);
    if (table().is_own_turn()) {
      scene.message = table().asks_to_fill() ? fill_question : hand_.advice(position);
      if (table().asks_to_fill()) scene.detail.clear();
      if (table().lesson_to_offer())
        scene.message = join_filled({scene.message, lesson_offer(rules(), "Press g")}, "\n");
      hand_.show_disc(scene.board, position, lineup.colour_of(mover));
      if (lineup.marked[index(mover)]) mark_threats(scene.board, position, lineup);
    } else if (!position.is_over() && table().opponent().pointer()) {
      scene.board.hand_column = table().opponent().pointer();
      scene.board.hand.disc = lineup.colour_of(mover);
    }
    if (table().analysis() != nullptr && table().offers(Verb::Hint))
      show_analysis(scene, position, lineup, *table().analysis(), hand_.chosen(position));
    if (!app_.remark.reason) return;
    mark_reason(scene.board, *app_.remark.reason, lineup);
    // The hint has given that column's verdict.
    if (table().analysis() != nullptr) scene.detail.clear();
  }

  /// What there is to know of someone at another terminal.
  void show_company(Scene& scene) const {
    scene.message = join_filled({scene.message, company_words(app_)}, "\n");
    if (table().opponent().presence() == Presence::Away && !invitations(app_).empty())
      scene.detail = invitations(app_).front().command;
    scene.detail = join_filled({scene.detail, deadline_words(app_), watchers_words(app_)}, "\n");
  }

  /// A remark comes first, then whatever is being waited for.
  void show_message(Scene& scene) const {
    const std::string awaited = waiting_words(table());
    if (!app_.remark.words.empty()) {
      scene.message = app_.remark.words;
      scene.message_style = app_.remark.style;
    } else if (!awaited.empty()) {
      (match().is_over() ? scene.detail : scene.message) = awaited;
      scene.message_style = style::alert;
    } else if (was_early_ && scene.message.empty() && !match().is_over()) {
      // It stays up over the reply, which may come too soon for it to be read.
      scene.message = "That key came too early.";
      scene.message_style = style::muted;
    }
  }

  void draw_invitation(Canvas& canvas) const {
    const Rect body = page_body(canvas.size());
    draw_title(canvas, "Hosting " + rules_words(rules()));
    int y = body.y;
    const auto write = [&](const std::string& words, int indent, Style look) {
      y = canvas.write_wrapped({body.x + indent, y, body.width - indent, body.bottom() - y}, words,
                               look);
      if (body.height > 12) ++y;
    };
    const int indent = body.width > 40 ? 4 : 0;
    write("Waiting for a friend. Ask them to type one of these.", 0, {});
    canvas.cursor = {body.x, body.y};
    for (const play::Invitation& invitation : invitations(app_)) {
      if (body.height > 12) canvas.write({body.x, y++}, invitation.heading + ":");
      write(invitation.command, indent, style::good);
    }
    write(app_.remark.words, 0, style::muted);
  }

  App& app_;
  Hand hand_;
  Animation animation_;
  bool last_move_inexact_ = false;
  bool was_early_ = false;     ///< The last key was a move, made while the bot thought.
  bool goes_forward_ = false;  ///< Not after an undo, which an only move would at once undo.
};

// Which of a game's keys the footer offers. It keeps still from turn to turn.

using play::Objection;
using play::Verb;

/// The key that follows a finished game.
Prompt next_game_prompt(const play::Table& table) {
  const model::Tournament* tournament = table.opponent().tournament();
  const bool goes_on =
      tournament != nullptr || table.match().record().series().is_unfinished_match();
  const char* label = goes_on ? "next game" : "rematch";
  if (table.opponent().leads_to_standings()) label = "standings";
  if (tournament != nullptr && tournament->is_over()) label = "see who won";
  return prompt_of({"n", label, Need::Vital});
}

class GameFooter {
 public:
  GameFooter(Face& face, const Hand& hand) : face_(face), table_(*face.table()) {
    const bool is_held_up = add_what_is_awaited();
    if (!is_held_up) match().is_over() ? add_next_steps() : add_moves(hand);
    if (!table_.must_answer() && !table_.is_paused()) add_usual_keys();
    add_if_listed({"s", "say"});
    add_if_listed({"b", face.profile.settings.bell ? "bell off" : "bell on", Need::Spare});
    const char* way_back = table_.opponent().tournament() != nullptr ? "back" : "menu";
    add({"esc", goes_on_unattended() ? "leave" : way_back, Need::Vital});
    add({"?", "help", Need::Main});
    add({"q", "quit", Need::Handy});
  }

  std::vector<Prompt> prompts;

 private:
  const play::Match& match() const { return table_.match(); }
  bool goes_on_unattended() const { return !table_.opponent().can_wait(); }
  void add(const Button& button) { prompts.push_back(prompt_of(button)); }

  void add_if_listed(const Button& button) {
    if (action_for(actions_, *prompt_of(button).press)->is_listed) add(button);
  }

  /// One that would only be refused for the moment stays, so that the row keeps still.
  void add_for(Verb verb, const Button& button) {
    using enum Objection;
    const auto refusal = table_.objection(verb);
    if (!refusal || refusal == NotYourTurn || refusal == NothingToUndo || refusal == NoAnswer)
      add(button);
  }

  /// Says whether the game waits for anything but a move.
  bool add_what_is_awaited() {
    if (table_.opponent().presence() == play::Presence::Invited) {
      add({"y", "copy"});
    } else if (table_.is_paused()) {
      add({"enter", "go on", Need::Vital});
    } else if (const club::ClubGame* next = game_to_go_on_to(face_)) {
      const std::string& name = next->opponent_of(face_.club().visit()->me().id).name;
      add({"n", "next: " + text::shorten(name, 12), Need::Vital});
    } else if (table_.must_answer()) {
      const Verb asked = table_.opponent().offer()->verb;
      const char* yes = asked == Verb::Undo ? "allow the undo" : "agree";
      add({"y", asked == Verb::Move ? "confirm" : yes, Need::Vital});
      add({"n", asked == Verb::Move ? "choose again" : "refuse", Need::Vital});
    }
    return !prompts.empty();
  }

  void add_moves(const Hand& hand) {
    if (table_.asks_to_fill()) {
      add({"y", "fill", Need::Vital});
      add({"n", "by hand", Need::Main});
    }
    const std::optional<Objection> refusal = table_.objection(Verb::Move);
    if (refusal == Objection::Away || refusal == Objection::Watching) return;
    // The keys of your last turn stay up while the other side thinks.
    const Seat seat = match().lineup().own_seat().value_or(match().seat_to_move());
    append(prompts, hand.prompts(match().last_turn_of(seat)));
  }

  void add_next_steps() {
    std::vector<Prompt> steps = keys_after_game(table_);
    // Enter takes the likeliest.
    if (!steps.empty())
      steps.front() = {"enter", steps.front().label, steps.front().press, Need::Vital};
    if (steps.empty() && table_.objection(Verb::NewGame) != Objection::NotHere)
      steps.push_back(next_game_prompt(table_));
    if (std::ranges::count(steps, std::optional(U'v'), &Prompt::press) == 0)
      steps.push_back(prompt_of({"v", "review", Need::Main}));
    append(prompts, std::move(steps));
    add_if_listed({"g", "practise", Need::Main});
    add({"y", "copy", Need::Handy});
  }

  void add_usual_keys() {
    if (match().position().in_setup() && !table_.asks_to_fill())
      add_for(Verb::Fill, {"f", "fill", Need::Vital});
    if (table_.lesson_to_offer()) add({"g", "lesson", Need::Main});
    add_for(Verb::Undo, {"u", "undo"});
    add_for(Verb::Redo, {"r", "redo", Need::Handy});
    face_.remark.reason ? add_for(Verb::ShowMe, {"w", "show me", Need::Main})
                        : add_for(Verb::Hint, {"i", "hint", Need::Handy});
    add_for(Verb::Analyse, {"a", "analysis", Need::Spare});
    if (match().lineup().terms.clock) add_for(Verb::Pause, {"z", "pause"});
    add_for(Verb::OfferDraw, {"d", "offer a draw", Need::Handy});
    if (table_.opponent().runs_clock()) add_for(Verb::Adjourn, {"o", "adjourn", Need::Handy});
    if (face_.club().may_claim()) add_for(Verb::Claim, {"m", "claim the win", Need::Vital});
    if (face_.club().may_abort()) return add({"x", "abort"});
    // Where the game goes on without you, the ways out of it matter more.
    if (match().lineup().own_seat())
      add_for(Verb::Resign, {"x", "resign", goes_on_unattended() ? Need::Usual : Need::Spare});
  }

  Face& face_;
  const play::Table& table_;
  Actions actions_ = table_actions(face_);
};

}  // namespace

std::unique_ptr<Screen> game_screen(App& app) {
  return std::make_unique<GameScreen>(app);
}

std::vector<Prompt> keys_after_game(const play::Table& table) {
  // While an offer stands, n may be the answer to it.
  if (table.opponent().offer()) return {};
  std::vector<Prompt> keys;
  if (table.report() && table.report()->invites_review)
    keys.push_back(prompt_of({"v", "see why", Need::Main}));
  if (table.offers(play::Verb::StepUp)) {
    const std::string level(model::strength_text(*table.report()->next_level));
    keys.push_back(prompt_of({"t", "try " + level, Need::Main}));
  }
  if (table.offers(play::Verb::NewGame) || table.opponent().leads_to_standings())
    keys.push_back(next_game_prompt(table));
  if (table.outmatched()) keys.push_back(prompt_of({"e", "even it up", Need::Usual}));
  return keys;
}

std::vector<Prompt> game_footer(Face& face, const Hand& hand) {
  return GameFooter(face, hand).prompts;
}

}  // namespace connect4::ui
