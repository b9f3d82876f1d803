// How the two sides of a LinkGame meet, and meet again. Their play is in link_game.cpp.
#include <algorithm>

#include "link/code.hpp"
#include "ui/play/link_game.hpp"

namespace connect4::ui {
namespace {

std::string own_name(const Profile& profile) {
  return profile.settings.names[0].empty() ? profile.login_name : profile.settings.names[0];
}

std::optional<store::SavedGame> saved_side(Profile& profile, const std::string& code,
                                           bool hosting) {
  for (const model::Summary& game : profile.games.list()) {
    const model::Link* link = game.lineup.link();
    if (link && link->code == code && link->hosting == hosting)
      return profile.games.load_or_warn(game.id);
  }
  return std::nullopt;
}

/// Whether the host's game is ours, give or take what we missed while away.
bool carries_on(const model::Record& theirs, const model::Record& ours) {
  const auto known = ours.game.moves();
  return theirs.game.rules() == ours.game.rules() && theirs.lineup.earlier == ours.lineup.earlier &&
         theirs.lineup.starter == ours.lineup.starter &&
         std::ranges::mismatch(known, theirs.game.moves()).in1 == known.end() &&
         (!ours.game.position().is_over() || theirs.game.position() == ours.game.position());
}

}  // namespace

LinkGame::LinkGame(std::optional<Session>& session, Profile& profile, const model::Link& link)
    : session_(session), profile_(profile), connection_(link, own_name(profile)) {}

std::unique_ptr<LinkGame> LinkGame::host(std::optional<Session>& session, Profile& profile) {
  auto game = std::make_unique<LinkGame>(session, profile, model::Link{.hosting = true});
  const model::Lineup lineup{
      .rival = game->connection_.link(), .names = {own_name(profile)}, .seed = profile.take_seed()};
  session.emplace(store::SavedGame{{Game(profile.settings.rules()), lineup}}, profile.games);
  return game;
}

std::unique_ptr<LinkGame> LinkGame::join(std::optional<Session>& session, Profile& profile,
                                         std::string_view code) {
  const std::optional<std::string> standard = link::read_code(code);
  if (!standard)
    throw std::runtime_error(text::quote(code) + " is not a code; one looks like k3f9-x2mq-7b4d");
  std::optional<store::SavedGame> saved = saved_side(profile, *standard, false);
  auto game = std::make_unique<LinkGame>(
      session, profile, saved ? *saved->record.lineup.link() : model::Link{false, *standard});
  link::Connection& connection = game->connection_;
  std::optional<link::Message> welcome;
  while (!(welcome = connection.receive(std::chrono::steady_clock::now()))) {
    if (!connection.trouble().empty()) throw std::runtime_error(connection.trouble());
    connection.watch().wait(*connection.deadline());
  }
  session.reset();
  if (saved) session.emplace(std::move(*saved), profile.games);
  game->adopt(std::get<link::Welcome>(*welcome).record);
  return game;
}

std::unique_ptr<LinkGame> LinkGame::resume(std::optional<Session>& session, Profile& profile,
                                           store::SavedGame saved) {
  // Where both players share a home, the latest save is the guest's even if the host has dropped.
  const model::Link link = *saved.record.lineup.link();
  if (!link.hosting && !os::Channel::connect(link::socket_name(link.code))) {
    saved = saved_side(profile, link.code, true).value_or(saved);
  }
  auto game = std::make_unique<LinkGame>(session, profile, *saved.record.lineup.link());
  session.emplace(std::move(saved), profile.games);
  return game;
}

void LinkGame::begin_connection() {
  acts_done_ = 0;
  requested_.reset();
  undo_asker_.reset();
  rematch_asker_.reset();
  friends_column_.reset();
  own_column_.reset();
  news_.push_back({friends_name() + " is here.", false, true, true});
}

void LinkGame::greet(const link::Hello& hello) {
  model::Record record = session_->record();
  record.lineup.rival = connection_.link();
  record.lineup.names[1] = hello.name;
  session_->replace(record, Session::Earlier::Overwrite);
  connection_.send(link::Welcome{record});
  begin_connection();
}

void LinkGame::adopt(model::Record record) {
  record.lineup.rival = connection_.link();
  record.lineup.names[1] = own_name(profile_);
  if (!session_)
    session_.emplace(store::SavedGame{{Game(record.game.rules()), record.lineup}}, profile_.games);
  // A host can say anything, so a game of ours that it does not carry on is kept as it is.
  const bool is_same = carries_on(record, session_->record());
  session_->replace(record, is_same ? Session::Earlier::Overwrite : Session::Earlier::Keep);
  begin_connection();
}

}  // namespace connect4::ui
