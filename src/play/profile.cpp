#include "play/profile.hpp"

#include "link/code.hpp"
#include "play/new_games.hpp"

namespace connect4::play {

Profile::Profile(const os::Folders& folders, std::uint64_t first_seed,
                 const model::Settings& defaults, store::GameStore::Clock clock)
    : config(folders.config, disk),
      games(folders.state, disk, std::move(clock)),
      progress(folders.state, disk),
      studies(folders.state, disk),
      tournaments(folders.state, disk),
      settings(config.load(defaults)),
      seed(first_seed),
      identity(link::home_identity(folders.state)) {}

void Profile::choose(model::Settings chosen) {
  if (chosen.way == model::Way::Friend || chosen.way == model::Way::Club) chosen.way = settings.way;
  config.save_changes(settings, chosen);
  if (chosen.bot != settings.bot || chosen.way == model::Way::Hotseat) program.reset();
  settings = chosen;
}

void Profile::toggle(bool model::Settings::*flag) {
  model::Settings chosen = settings;
  chosen.*flag = !(chosen.*flag);
  choose(chosen);
}

model::Record Profile::new_game(const Game& given) {
  model::Lineup lineup = lineup_for(settings, take_seed());
  if (program) {
    lineup.opponent = model::Program();
    lineup.names[1].clear();
  }
  model::Record record = given_game(given, lineup);
  adapt_bot(record);
  return record;
}

const model::Stats& Profile::stats() {
  const std::size_t finished = games.count_finished();
  if (!counted_ || counted_->first != finished)
    counted_.emplace(finished, model::Stats(games.list()));
  return counted_->second;
}

void Profile::adapt_bot(model::Record& record) {
  auto* bot = std::get_if<model::Computer>(&record.lineup.opponent);
  if (bot != nullptr && bot->adaptive) bot->strength = stats().adaptive_rating(record.game.rules());
}

}  // namespace connect4::play
