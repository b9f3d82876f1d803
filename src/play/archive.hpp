// The saved games and what they add up to. A long history is read off the loop.
#pragma once

#include "play/session.hpp"

namespace connect4::play {

class Archive {
 public:
  explicit Archive(Session& session)
      : count_(session.profile.games.count()), task_(session.workers) {
    constexpr std::size_t read_at_once = 200;
    store::GameStore& store = session.profile.games;
    if (count_ < read_at_once) {
      take(contents_of(store.list()));
      return;
    }
    task_.start([list = store.lister()](const std::stop_token& stop, const auto& publish) {
      publish(contents_of(list(stop)));
    });
  }

  std::size_t count() const { return count_; }
  /// Newest first. This and the stats are empty until the games have been read.
  const std::vector<model::Summary>& games() const { return contents_.games; }
  const std::optional<model::Stats>& stats() const { return contents_.stats; }

  void update() {
    if (std::optional<Contents> all = task_.take()) take(std::move(*all));
  }

 private:
  struct Contents {
    std::vector<model::Summary> games;
    std::optional<model::Stats> stats;
  };

  static Contents contents_of(std::vector<model::Summary> games) {
    Contents contents{std::move(games)};
    contents.stats.emplace(contents.games);
    return contents;
  }

  void take(Contents contents) {
    contents_ = std::move(contents);
    count_ = contents_.games.size();
  }

  Contents contents_;
  std::size_t count_;
  Task<Contents> task_;
};

}  // namespace connect4::play
