// The saved games and what they add up to. The latest are there at once, and the rest follow.
#pragma once

#include "play/session.hpp"

namespace connect4::play {

class Archive {
 public:
  explicit Archive(Session& session) : task_(session.workers) {
    constexpr std::size_t at_once = 200;
    store::GameStore& store = session.profile.games;
    contents_.games = store.recent(at_once);
    count_ = contents_.games.size() < at_once ? contents_.games.size() : store.count();
    if (count_ < at_once) {
      contents_.stats.emplace(contents_.games);
      return;
    }
    task_.start([list = store.lister()](const std::stop_token& stop, const auto& publish) {
      Contents all{list(stop)};
      all.stats.emplace(all.games);
      publish(std::move(all));
    });
  }

  std::size_t count() const { return count_; }
  /// Newest first.
  const std::vector<model::Summary>& games() const { return contents_.games; }
  /// Empty until all the games are there.
  const std::optional<model::Stats>& stats() const { return contents_.stats; }

  void update() {
    if (std::optional<Contents> all = task_.take()) {
      contents_ = std::move(*all);
      count_ = contents_.games.size();
    }
  }

 private:
  struct Contents {
    std::vector<model::Summary> games;
    std::optional<model::Stats> stats;
  };

  Contents contents_;
  std::size_t count_;
  Task<Contents> task_;
};

}  // namespace connect4::play
