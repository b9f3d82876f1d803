#include "ui/screens/game_screen.hpp"

#include "connect4/notation.hpp"
#include "play/clubhouse.hpp"
#include "play/handicaps.hpp"
#include "ui/screens/club_tournament_screens.hpp"
#include "ui/screens/drill_screen.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/handicap_screen.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/page.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/screens/talk_screen.hpp"
#include "ui/words/club_table_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {

using play::News;
using play::Presence;
using play::Verb;

constexpr Duration time_to_see_result{900};
constexpr Duration second_press{400};

void GameScreen::say(std::string words, Style style) {
  message_ = std::move(words);
  message_style_ = style;
  reason_.reset();
}

void GameScreen::hear(const News& news, bool is_latest) {
  if (is_worth_a_bell(news, table()) && context().profile.settings.bell)
    context().requests.bell = true;
  if (news.changes_board()) {
    // Only the latest can be the move that the game now ends with.
    const bool falls = news.kind == News::Kind::Moved && is_latest;
    animation_ = falls ? context().animate(match().record(), match().game().length()) : Animation();
    table().hold(std::max(animation_.end(), context().now) + context().lag);
    hand_.put_back(match().game().rules());
    last_move_inexact_ = news.inexact;
    if (match().is_over())
      context().ignores_enter_until = context().now + time_to_see_result + context().lag;
    goes_forward_ = news.kind == News::Kind::Moved;
  }
  const std::string words = news_words(news, table());
  if (news.kind == News::Kind::Hinted) {
    say(words, style::good);
    if (news.advice->nudge) return;
    hand_.aim(news.advice->hint.best.move, *rules());
    reason_ = news.advice->reason;
  } else if (news.kind == News::Kind::Refused) {
    // A key pressed twice, or a moment early, is no mistake to be warned of.
    const bool is_move = news.command.verb == Verb::Move;
    was_early_ = is_move && table().opponent().presence() == Presence::Thinking;
    // Words would hide the countdown to a claim, which says the same and stays true.
    if (news.command.verb == Verb::Claim && is_counting_down_to_claim(context())) return say("");
    if (!was_early_ && !(is_move && match().is_over())) say(words, style::alert);
  } else if (!news.is_from_table()) {
    say(words);
  }
}

void GameScreen::update() {
  const std::vector<News> all = table().take_news();
  for (auto news = all.begin(); news != all.end(); ++news)
    hear(*news, std::none_of(news + 1, all.end(), std::mem_fn(&News::changes_board)));
  table().point_at(hand_.column());
  play_only_move();
}

/// Pop 10 often leaves one column, as when a popped disc goes back where it came from.
void GameScreen::play_only_move() {
  if (!goes_forward_ || !applies(Action::Fill, *rules()) || !table().is_own_turn() ||
      animation_.next_frame(context().now))
    return;
  const std::vector<Move> moves = match().position().legal_moves();
  if (moves.size() != 1) return;
  goes_forward_ = false;
  hand_.aim(moves[0], *rules());
  table().obey({Verb::Move, moves[0]});
  update();
}

Transition GameScreen::act(Action action) {
  if (action == Action::NewGame && table().opponent().leads_to_standings())
    return standings_after_game(context());
  if (const club::ClubGame* next = game_to_go_on_to(context());
      next != nullptr && action == Action::NewGame)
    return context().attempt([&] { context().club().open(next->id); });
  if (action == Action::Say && has_use_for(binding_of(action)))
    return open<TalkScreen>(*context().club().game_on_table());
  if (action == Action::Handicap && table().takes_handicaps()) {
    const std::optional<Seat> seat = table().outmatched();
    return open<HandicapScreen>(play::people_here(context()),
                                seat ? std::optional(match().lineup().name(*seat)) : std::nullopt);
  }
  if (action == Action::Practise && has_lesson())
    return open<DrillScreen>(model::lessons().chapters[*model::lesson_for(rules()->variant())]);
  if ((table().must_answer() || table().asks_to_fill()) &&
      (action == Action::Copy || action == Action::NewGame)) {
    table().obey({action == Action::Copy ? Verb::Agree : Verb::Decline});
  } else if (action == Action::Copy && !table().is_paused()) {
    const bool is_invited = table().opponent().presence() == Presence::Invited;
    say(context().copy(is_invited ? invitation_words(context()) : to_string(match().game())));
  } else if (action == Action::Bell && has_use_for(binding_of(action))) {
    context().profile.toggle(&model::Settings::bell);
    say(bell_words(context().profile.settings));
  } else if (action == Action::Practise && has_use_for(binding_of(action))) {
    return open<DrillScreen>(context().tutor.next_step(context().tutor.last_loss()));
  } else if (const Binding& binding = binding_of(action); binding.verb && has_use_for(binding)) {
    if (!applies(action, *rules()) || !table().obey({*binding.verb})) return {};
    if (action == Action::Hint) say("Looking for a hint...");
    if (action == Action::ShowMe) return open<ShowScreen>(play::LineRequest{match().record()});
    if (action == Action::Review) return open<ReviewScreen>(match().record());
  }
  return {};
}

Transition GameScreen::handle(const Event& event) {
  // The game may have changed since it was last shown, even to another board.
  update();
  std::optional<Action> action = action_for(event);
  const auto* mouse = std::get_if<Mouse>(&event);
  if (mouse == nullptr || mouse->kind != Mouse::Kind::Move) {
    say("");
    was_early_ = false;
    const bool resigning = action == Action::Resign && table().offers(Verb::Resign);
    about_to_resign_ = resigning && !about_to_resign_;
    if (about_to_resign_) return {};
  }
  if (table().is_paused() && action == Action::Drop) {
    action = Action::Pause;
  } else if (match().is_over() && is_key(event, key::enter)) {
    const std::vector<Prompt> offered = keys_after_game(table());
    action = offered.empty() ? std::nullopt : action_for(*offered.front().press);
    context().ignores_enter_until = context().now + second_press;
  } else if (const auto move = hand_.handle(event, match().position(), context().window)) {
    if (table().is_own_turn()) hand_.aim(*move, *rules());
    table().obey({Verb::Move, *move});
  }
  Transition transition = action ? act(*action) : Transition{};
  update();
  return transition;
}

bool GameScreen::has_use_for(const Binding& binding) const {
  if (binding.action == Action::Club) return context().profile.club.has_value();
  if (binding.action == Action::Practise)
    return has_lesson() || (match().is_over() && context().tutor.last_loss().has_value());
  if (binding.action == Action::Say) {
    return context().club().allows_talk() && context().club().game_on_table() != nullptr &&
           match().lineup().own_seat();
  }
  if (binding.action == Action::Handicap) return table().takes_handicaps();
  if (binding.action == Action::Bell) return table().opponent().acts_unseen();
  return !binding.verb || table().objection(*binding.verb) != play::Objection::NotHere;
}

bool GameScreen::has_lesson() const {
  return !match().is_over() && table().opponent().can_wait() &&
         model::lesson_for(rules()->variant());
}

bool GameScreen::may_abort() const {
  const club::ClubGame* game = context().club().game_on_table();
  return game != nullptr && !game->both_moved && !game->tournament && table().offers(Verb::Abort);
}

bool GameScreen::may_claim() const {
  const club::ClubGame* game = context().club().game_on_table();
  if (game == nullptr || !table().offers(Verb::Claim)) return false;
  const Seat own = *match().lineup().own_seat();
  if (game->awaits_arrival_of(other(own))) return table().opponent().presence() == Presence::ByPost;
  return game->wait_to_claim(own, context().club().visit()->now()) == Duration();
}

Help GameScreen::help() const {
  std::vector<Binding> keys(bindings().begin(), bindings().end());
  std::erase_if(keys, [this](const Binding& binding) { return !has_use_for(binding); });
  return {game_key_help(keys, *rules()), marks_on(scene().board)};
}

void GameScreen::draw_invitation(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "Hosting " + rules_words(*rules()));
  int y = body.y;
  const auto write = [&](const std::string& words, int indent, Style look) {
    y = canvas.write_wrapped({body.x + indent, y, body.width - indent, body.bottom() - y}, words,
                             look);
    if (body.height > 12) ++y;
  };
  const int indent = body.width > 40 ? 4 : 0;
  write("Waiting for a friend. Ask them to type this:", 0, {});
  canvas.cursor = {body.x + indent, y};
  write(invitation_words(context()), indent, style::good);
  if (!message_.empty()) write(message_, 0, style::muted);
  if (const std::string remote = remote_invitation_words(context()); !remote.empty()) {
    write("From another machine:", 0, {});
    write(remote, indent, style::good);
  }
}

void GameScreen::show_turn(Scene& scene) const {
  const Position position = match().position();
  const model::Lineup& lineup = match().lineup();
  const Seat mover = match().seat_to_move();
  hand_.show_selection(scene.board);
  if (table().is_own_turn()) {
    scene.message = table().asks_to_fill() ? fill_question : hand_.advice(position);
    if (table().asks_to_fill()) scene.detail.clear();
    if (table().lesson_to_offer())
      scene.message += (scene.message.empty() ? "" : "\n") + lesson_offer(*rules(), "Press g");
    hand_.show_disc(scene.board, position, lineup.colour_of(mover));
    if (lineup.marked[index(mover)]) mark_threats(scene.board, position, lineup);
  } else if (!position.is_over() && table().opponent().pointer()) {
    scene.board.hand_column = table().opponent().pointer();
    scene.board.hand.disc = lineup.colour_of(mover);
  }
  if (table().analysis() != nullptr && table().offers(Verb::Hint))
    show_analysis(scene, position, lineup, *table().analysis(), hand_.chosen(position));
  if (!reason_) return;
  mark_reason(scene.board, *reason_, lineup);
  // The hint has given that column's verdict.
  if (table().analysis() != nullptr) scene.detail.clear();
}

void GameScreen::draw(Canvas& canvas) const {
  if (table().opponent().presence() == Presence::Invited) return draw_invitation(canvas);
  table().is_paused() ? draw_scene(canvas, scene()) : BoardScreen::draw(canvas);
}

Scene GameScreen::scene() const {
  const Presence presence = table().opponent().presence();
  Scene scene = scene_of(table());
  if (!table().is_paused()) show_turn(scene);
  if (scene.ending && has_use_for(binding_of(Action::Practise)))
    show_loss(*scene.ending, *context().tutor.last_loss());
  if (const std::string company = company_words(context()); !company.empty() && !match().is_over())
    scene.message += (scene.message.empty() ? "" : "\n") + company;
  const std::string urgent = !about_to_resign_ ? waiting_words(table())
                             : may_abort()     ? "Press x again to abort."
                                               : "Press x again to resign.";
  if (match().is_over() && message_.empty()) {
    if (!urgent.empty()) scene.detail = urgent;
  } else if (!urgent.empty() || !message_.empty()) {
    scene.message = message_.empty() ? urgent : message_;
    scene.message_style = message_.empty() ? style::alert : message_style_;
  }
  if (presence == Presence::Away && !match().is_over() && !invitation_words(context()).empty())
    scene.detail = invitation_words(context());
  for (const std::string& words : {deadline_words(context()), watchers_words(context())}) {
    if (!words.empty() && !match().is_over())
      scene.detail += (scene.detail.empty() ? "" : "\n") + words;
  }
  // It stays up over the reply, which may come too soon for it to be read.
  if (was_early_ && scene.message.empty() && !match().is_over()) {
    scene.message = "That key came too early.";
    scene.message_style = style::muted;
  }
  if (last_move_inexact_) scene.caveat = "Not exact. ";
  if (context().profile.disk.has_unsaved_play()) scene.caveat = "Not saved. " + scene.caveat;
  return scene;
}

/// The keys for what the game is waiting for.
std::vector<Prompt> GameScreen::leading_prompts() const {
  if (table().opponent().presence() == Presence::Invited)
    return {prompt_for(Action::Copy, Need::Usual)};
  if (table().is_paused()) return {prompt_for(Action::Drop, Need::Vital, "go on")};
  if (const club::ClubGame* next = game_to_go_on_to(context())) {
    const std::string& name = next->opponent_of(context().club().visit()->me().id).name;
    return {prompt_for(Action::NewGame, Need::Vital, "next: " + text::shorten(name, 12))};
  }
  if (table().must_answer() && table().opponent().offer()->verb == Verb::Move)
    return {{"y", "confirm", U'y', Need::Vital}, {"n", "choose again", U'n', Need::Vital}};
  if (table().must_answer()) {
    const bool is_undo = table().opponent().offer()->verb == Verb::Undo;
    return {{"y", is_undo ? "allow the undo" : "agree", U'y', Need::Vital},
            {"n", "refuse", U'n', Need::Vital}};
  }
  if (!match().is_over()) {
    const std::optional<Seat> own = match().lineup().own_seat();
    const std::optional<play::Objection> refusal = table().objection(Verb::Move);
    if (refusal == play::Objection::Away || refusal == play::Objection::Watching) return {};
    // The keys of your last turn stay up while the other side thinks, so that the row keeps still.
    return hand_.prompts(match().last_turn_of(own.value_or(match().seat_to_move())));
  }
  std::vector<Prompt> prompts;
  if (has_use_for(binding_of(Action::NewGame))) prompts.push_back(next_game_prompt(table()));
  if (table().offers(Verb::StepUp)) {
    const std::string level(model::strength_text(*table().report()->next_level));
    prompts.push_back(prompt_for(Action::StepUp, Need::Main, "try " + level));
  }
  if (table().outmatched()) prompts.push_back(prompt_for(Action::Handicap, Need::Usual));
  prompts.push_back(prompt_for(Action::Review, Need::Main));
  if (has_use_for(binding_of(Action::Practise)))
    prompts.push_back(prompt_for(Action::Practise, Need::Usual));
  prompts.push_back(prompt_for(Action::Copy, Need::Handy));
  return prompts;
}

std::vector<Prompt> GameScreen::prompts() const {
  std::vector<Prompt> prompts = leading_prompts();
  // Where the game goes on without you, the ways out of it matter more.
  const bool goes_on = !table().opponent().can_wait();
  // One that would only be refused for the moment stays, again so that the row keeps still.
  const auto add = [&](Action action, Need need) {
    using enum play::Objection;
    const auto refusal = table().objection(*binding_of(action).verb);
    if (!refusal || refusal == NotYourTurn || refusal == NothingToUndo || refusal == NoAnswer)
      prompts.push_back(prompt_for(action, need));
  };
  if (!table().must_answer() && !table().is_paused()) {
    if (table().asks_to_fill()) {
      prompts.insert(prompts.begin(),
                     {{"y", "fill", U'y', Need::Vital}, {"n", "by hand", U'n', Need::Main}});
    } else if (match().position().in_setup()) {
      add(Action::Fill, Need::Vital);
    }
    if (table().lesson_to_offer())
      prompts.push_back(prompt_for(Action::Practise, Need::Main, "lesson"));
    add(Action::Undo, Need::Usual);
    add(Action::Redo, Need::Handy);
    add(reason_ ? Action::ShowMe : Action::Hint, reason_ ? Need::Main : Need::Handy);
    add(Action::Analyse, Need::Spare);
    if (match().lineup().terms.clock) add(Action::Pause, Need::Usual);
    add(Action::OfferDraw, Need::Handy);
    if (table().opponent().runs_clock()) add(Action::Adjourn, Need::Handy);
    if (may_claim()) add(Action::Claim, Need::Vital);
    if (may_abort()) {
      prompts.push_back(prompt_for(Action::Resign, Need::Usual, "abort"));
    } else if (match().lineup().own_seat()) {
      add(Action::Resign, goes_on ? Need::Usual : Need::Spare);
    }
  }
  if (has_use_for(binding_of(Action::Say))) prompts.push_back(prompt_for(Action::Say, Need::Usual));
  if (has_use_for(binding_of(Action::Bell))) {
    prompts.push_back(prompt_for(Action::Bell, Need::Spare,
                                 context().profile.settings.bell ? "bell off" : "bell on"));
  }
  const bool has_standings = table().opponent().tournament() != nullptr;
  const char* way_out = goes_on ? "leave" : has_standings ? "back" : "";
  prompts.push_back(prompt_for(Action::Menu, Need::Vital, way_out));
  prompts.push_back(prompt_for(Action::Help, Need::Main));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
