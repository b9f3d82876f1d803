#include "play/friend.hpp"

#include <algorithm>

#include "club/acts.hpp"
#include "link/link.hpp"
#include "play/match.hpp"
#include "text/text.hpp"

namespace connect4::play {
namespace {

using link::Act;

/// So that a peer that floods cannot keep the game from its player.
constexpr int most_messages_at_once = 64;
/// A guest's further keys are kept for this long, so that they find its last one made.
constexpr Duration echo_wait{1000};
/// Each side times its own turns, so the host calls time on the guest only after this much more.
constexpr Duration guests_grace{3000};
/// An invitation lasts only some hours, in case of a kill.
constexpr std::chrono::minutes between_admissions{30};
constexpr std::size_t most_remarks = 200;

/// In the order of Act::Kind.
constexpr std::array verbs_of_acts = {Verb::Move,    Verb::Fill,   Verb::Undo,    Verb::Agree,
                                      Verb::Decline, Verb::Resign, Verb::NewGame, Verb::OfferDraw};

bool is_same_game(const model::Record& one, const model::Record& other) {
  return one.game.rules() == other.game.rules() && one.lineup.earlier == other.lineup.earlier &&
         one.lineup.starter == other.lineup.starter;
}

}  // namespace

bool carries_on(const model::Record& theirs, const model::Record& ours) {
  if (!is_same_game(theirs, ours)) return false;
  const auto known = ours.game.moves();
  const bool extends = std::ranges::mismatch(known, theirs.game.moves()).in1 == known.end();
  if (ours.game.position().is_over())
    return extends && theirs.game.position() == ours.game.position();
  // Only an agreed undo makes a friends' game a helped one.
  return extends || theirs.lineup.helped;
}

void require_invitation(const Profile& profile, const model::Link* link) {
  const std::string& only = profile.friends.only_game;
  if (!only.empty() && (link == nullptr || link->hosting || link::game_name(link->code) != only))
    throw Error("you were invited to one game, whose code begins with " + only);
}

Friend* friend_at(const Session& session) {
  return session.table() ? dynamic_cast<Friend*>(&session.table()->opponent()) : nullptr;
}

std::unique_ptr<link::Connection> Friend::connect(Profile& profile, model::Link link) {
  require_invitation(profile, &link);
  return std::make_unique<link::Connection>(std::move(link), profile.own_name(), profile.identity,
                                            std::move(profile.friends.tunnel));
}

Friend::Friend(Match& match, Profile& profile, std::unique_ptr<link::Connection> connection)
    : RemoteOpponent(match), profile_(profile), connection_(std::move(connection)) {
  admit_keys();
}

// The socket is still ours here, so a later login cannot yet have written its own lines.
Friend::~Friend() {
  try {
    if (admitted_) profile_.friends.admit(connection_->link(), false);
  } catch (const std::exception& error) {
    profile_.warnings.add(error.what());
  }
}

void Friend::admit_keys() {
  const model::Link& link = connection_->link();
  if (link.invited.empty() || !connection_->is_listening() || !profile_.friends.admit) return;
  // By the calendar, which goes on while a laptop sleeps.
  if (admitted_ && calendar_time() < *admitted_ + between_admissions) return;
  admitted_ = calendar_time();
  profile_.friends.admit(link, true);
}

Presence Friend::presence() const {
  if (connection_->is_superseded()) return Presence::Superseded;
  if (!connection_->link().friend_user) return Presence::Invited;
  if (!connection_->is_up()) return Presence::Away;
  const bool is_confirming = talk_.requested && match().now() < talk_.patience_ends;
  return is_confirming ? Presence::Confirming : Presence::Here;
}

std::optional<Instant> Friend::deadline() const {
  const bool is_confirming = presence() == Presence::Confirming;
  return earliest(
      {connection_->deadline(), is_confirming ? std::optional(talk_.patience_ends) : std::nullopt,
       admitted_ ? std::optional(match().now() + std::chrono::minutes(1)) : std::nullopt});
}

std::optional<Objection> Friend::objection(Verb verb, Seat by) const {
  if (verb == Verb::Redo) return Objection::NothingToRedo;
  if (verb == Verb::OfferDraw && talk_.offer && talk_.offer->verb == Verb::Undo)
    return Objection::AlreadyAsked;
  return seat_objection(verb, by, talk_.offer);
}

std::optional<Objection> Friend::objection(Verb verb) const {
  // Someone who never comes back must not leave a game that can never end.
  const bool gives_up = verb == Verb::Resign && presence() == Presence::Away;
  if (!connection_->is_up() && !gives_up) return Objection::Away;
  if (connection_->is_up() && talk_.requested) return Objection::NoAnswer;
  return objection(verb, seat());
}

void Friend::obey(const Command& command) {
  if (!connection_->is_up()) return match().resign(seat());
  const auto kind = std::ranges::find(verbs_of_acts, command.verb) - verbs_of_acts.begin();
  Act act{static_cast<Act::Kind>(kind), command.move};
  if (act.kind == Act::Kind::Move && match().lineup().terms.is_timed(seat()))
    act.time_left = match().time_left(seat());
  request(act);
}

void Friend::request(Act act) {
  act.by = seat();
  act.number = talk_.acts_done;
  if (is_host()) return perform(act);
  talk_.requested = act;
  talk_.patience_ends = match().now() + echo_wait;
  connection_->send(act);
}

void Friend::perform(const Act& act) {
  const std::optional<Offer> offer = std::exchange(talk_.offer, std::nullopt);
  const auto tell = [&](News::Kind kind, Verb verb) { match().tell({kind, act.by, {verb}}); };
  // To offer a draw in return is to agree.
  switch (act.kind == Act::Kind::Draw && offer ? Act::Kind::Agree : act.kind) {
    case Act::Kind::Move:
      if (act.time_left) match().set_time_left(act.by, *act.time_left);
      match().play(act.move);
      // One may offer a draw and then move.
      if (offer && offer->verb == Verb::OfferDraw && offer->by == act.by && !match().is_over())
        talk_.offer = offer;
      break;
    case Act::Kind::Fill: match().fill(); break;
    case Act::Kind::Agree:
      offer->verb == Verb::Undo ? match().take_back(offer->by)
                                : match().end(std::nullopt, Ending::Agreement);
      tell(News::Kind::Agreed, offer->verb);
      break;
    case Act::Kind::Decline: tell(News::Kind::Declined, offer->verb); break;
    case Act::Kind::Resign: match().resign(act.by); break;
    case Act::Kind::Flag:
      match().set_time_left(match().seat_to_move(), {});
      match().end(match().seat_to_move(), Ending::OutOfTime);
      break;
    case Act::Kind::Rematch:
      if (offer) {
        match().begin(game_after(match().record()));
        tell(News::Kind::Agreed, Verb::NewGame);
        break;
      }
      [[fallthrough]];
    case Act::Kind::AskUndo:
    case Act::Kind::Draw:
      talk_.offer = {verbs_of_acts[static_cast<std::size_t>(act.kind)], act.by};
      tell(News::Kind::Offered, talk_.offer->verb);
      break;
  }
  ++talk_.acts_done;
  talk_.requested.reset();
  if (is_host()) connection_->send(act);
}

void Friend::say(std::string_view words) {
  if (!profile_.friends.allows_talk) throw Error("table talk is turned off here");
  if (!connection_->is_up()) throw Error(name() + " is away, and would not hear");
  if (is_muted) throw Error("you have muted " + name() + "; unmute them to talk");
  const std::string line = club::checked_remark(words);
  connection_->send(link::Said{line});
  keep_remark(seat(), line);
}

void Friend::hear_remark(std::string_view words) {
  if (is_muted || !profile_.friends.allows_talk || heard_.size() == most_remarks) return;
  heard_.push_back(
      text::printable(text::encode(text::decode(words).substr(0, club::longest_remark))));
  keep_remark(other(seat()), heard_.back());
}

void Friend::keep_remark(Seat by, const std::string& words) {
  if (remarks_.size() == most_remarks) remarks_.erase(remarks_.begin());
  remarks_.push_back({.name = match().lineup().name(by), .words = words});
}

bool Friend::is_allowed(const Act& act) const {
  const model::Terms& terms = match().lineup().terms;
  const Seat mover = match().seat_to_move();
  if (act.kind == Act::Kind::Flag)
    return terms.is_timed(mover) && !match().is_over() && (act.by == Seat::One || act.by == mover);
  if (act.time_left && !terms.is_timed(act.by)) return false;
  return !objection(verbs_of_acts[static_cast<std::size_t>(act.kind)], act.by) &&
         (act.kind != Act::Kind::Move || match().position().is_legal(act.move));
}

/// Says whether the act was one that an honest peer could have sent.
bool Friend::hear_act(const Act& act) {
  if (act.by == seat() && (is_host() || act != talk_.requested)) return false;
  // A request that crossed with one of the host's own acts was made for a game that has moved on.
  if (is_host() && act.number < talk_.acts_done) return true;
  if (act.number != talk_.acts_done || !is_allowed(act)) return false;
  perform(act);
  return true;
}

void Friend::hear(const link::Message& message) {
  if (const auto* hello = std::get_if<link::Hello>(&message)) return greet(*hello);
  if (const auto* welcome = std::get_if<link::Welcome>(&message)) return adopt(welcome->record);
  if (const auto* foreign = std::get_if<link::Foreign>(&message))
    return match().tell({foreign->is_older ? News::Kind::OlderCaller : News::Kind::NewerCaller});
  if (const auto* said = std::get_if<link::Said>(&message)) return hear_remark(said->words);
  const auto* selection = std::get_if<link::Selection>(&message);
  const auto* act = std::get_if<Act>(&message);
  if (selection != nullptr && selection->column < match().game().rules().width()) {
    talk_.their_column = selection->column;
  } else if (act == nullptr || !hear_act(*act)) {
    connection_->drop(match().now(), "the other side broke the rules");
    talk_ = {};
    match().tell({News::Kind::CutOff, other(seat())});
  }
}

void Friend::greet(const link::Hello& hello) {
  model::Record record = match().record();
  record.lineup.opponent = connection_->link();
  record.lineup.names[1] = hello.name;
  if (record.lineup != match().lineup() || match().saved().id.empty()) match().replace(record);
  auto& shown = std::get<model::Link>(record.lineup.opponent);
  shown.friend_visitor.clear();
  shown.invited.clear();
  connection_->send(link::Welcome{record});
  talk_ = {};
  match().tell({News::Kind::Arrived, Seat::Two});
}

void Friend::adopt(model::Record record) {
  record.lineup.opponent = connection_->link();
  record.lineup.names[1] = connection_->name();
  // A host can say anything, so a game of ours that it does not carry on is kept as it is.
  const model::Record& ours = match().record();
  const bool is_same = !ours.is_begun() || carries_on(record, ours);
  // A resignation made while the host was away still stands.
  const bool owes_resignation =
      !record.game.position().is_over() && is_same_game(record, ours) &&
      ours.game.position().ending() == Ending::Resignation &&
      ours.lineup.winning_seat(ours.game.position().outcome()) == Seat::One;
  const std::optional<Act> move = std::exchange(move_in_flight_, std::nullopt);
  const bool owes_move = move && is_same_game(record, ours) && !record.game.position().is_over() &&
                         std::ranges::equal(record.game.moves(), ours.game.moves());
  match().replace(record,
                  is_same || owes_resignation ? Match::Earlier::Overwrite : Match::Earlier::Keep);
  talk_ = {};
  match().tell({News::Kind::Arrived, Seat::One});
  if (owes_resignation || owes_move) request(owes_resignation ? Act{Act::Kind::Resign} : *move);
}

void Friend::watch_clock() {
  const Seat mover = match().seat_to_move();
  if (!runs_clock() || !match().is_clock_running() || (mover != seat() && !is_host())) return;
  if (match().time_left(mover) <= (mover == seat() ? Duration() : -guests_grace))
    request({Act::Kind::Flag});
}

void Friend::update(bool /*held*/) {
  for (int count = 0; count < most_messages_at_once; ++count) {
    const bool was_up = connection_->is_up();
    const std::string earlier_outage = outage();
    const std::optional<link::Message> message = connection_->receive(match().now());
    if (connection_->take_handover()) match().reload();
    if (connection_->is_superseded()) match().stop_saving();
    if (!connection_->is_up() && (was_up || (!outage().empty() && outage() != earlier_outage))) {
      if (talk_.requested && talk_.requested->kind == Act::Kind::Move)
        move_in_flight_ = talk_.requested;
      talk_ = {};
      match().tell({News::Kind::Left, other(seat())});
    }
    if (!message) break;
    hear(*message);
  }
  watch_clock();
  try {
    admit_keys();
  } catch (const std::runtime_error& error) {
    profile_.warnings.add(error.what());
  }
}

void Friend::point_at(int column) {
  const bool is_near = connection_->link().destination.empty();
  if (is_near && connection_->is_up() && std::exchange(talk_.own_column, column) != column)
    connection_->send(link::Selection{column});
}

Call::Call(Session& session, std::string_view code) : session_(session) {
  // The whole of "connect4 join CODE" is as good as the code.
  if (const std::size_t word = code.rfind("join "); word != std::string_view::npos)
    code.remove_prefix(word + 5);
  if (code.find('@') != std::string_view::npos)
    throw Error("to join a game on another machine, quit, and type that command in your shell");
  const std::string standard = link::checked_code(code);
  const model::Link* present = session.table() ? session.table()->match().lineup().link() : nullptr;
  if (present != nullptr && present->code == standard) throw Error("you are in that game now");
  saved_ = session.profile.games.find_link(standard, false);
  model::Link link = saved_ ? *saved_->record.lineup.link() : model::Link{false, standard};
  if (const auto& tunnel = session.profile.friends.tunnel) link.destination = tunnel->destination();
  connection_ = Friend::connect(session.profile, link);
}

bool Call::poll() {
  const std::optional<link::Message> answer = connection_->receive(session_.now);
  if (!connection_->trouble().empty()) throw Error(connection_->trouble());
  if (!answer) return false;
  const model::Record& theirs = std::get<link::Welcome>(*answer).record;
  // An earlier login of ours may have played on since the call began.
  if (saved_) saved_ = session_.profile.games.load_or_warn(saved_->id);
  model::Lineup blank{.opponent = connection_->link()};
  session_.sit_down(
      saved_.value_or(store::SavedGame{{Game(theirs.game.rules()), blank}}), [&](Match& match) {
        auto host = std::make_unique<Friend>(match, session_.profile, std::move(connection_));
        host->adopt(theirs);
        return host;
      });
  return true;
}

}  // namespace connect4::play
