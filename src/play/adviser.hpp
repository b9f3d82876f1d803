// The coach, analysing one position in the background, and then explaining a move of it.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "connect4/coach.hpp"
#include "play/profile.hpp"

namespace connect4::play {

// Work on a thread of its own, whose results the screen picks up when it is woken.

/// What tasks share: the way to wake the event loop, and a limit on how many run at once.
class Workers {
 public:
  /// `wake` is called from other threads.
  Workers(std::function<void()> wake, int most) : wake_(std::move(wake)), free_(most) {}

  void wake() const { wake_(); }
  /// The thread runs the work when there is room, unless it is stopped first. The work must not
  /// throw.
  std::jthread start(std::function<void(const std::stop_token&)> work);

 private:
  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable_any has_room_;
  int free_;
};

template <class Result>
class Task {
 public:
  using Publish = std::function<void(Result)>;

  explicit Task(Workers& workers) : workers_(workers) {}

  /// Cancels any earlier work first, so a stale result can never be taken.
  /// `work` is given a stop token and a Publish.
  template <class Work>
  void start(Work work) {
    cancel();
    thread_ = workers_.start([this, work = std::move(work)](const std::stop_token& stop) {
      try {
        work(stop, publish_);
      } catch (...) {
        post(failure_, std::current_exception());
      }
    });
  }

  void cancel() {
    thread_ = {};
    result_.reset();
    failure_ = nullptr;
  }

  /// The newest result not yet taken. Throws whatever the work threw.
  std::optional<Result> take() {
    const std::lock_guard lock(mutex_);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::exchange(result_, std::nullopt);
  }

 private:
  template <class Place, class Value>
  void post(Place& place, Value value) {
    {
      const std::lock_guard lock(mutex_);
      place = std::move(value);
    }
    workers_.wake();
  }

  Workers& workers_;
  Publish publish_ = [this](Result result) { post(result_, std::move(result)); };
  std::mutex mutex_;
  std::optional<Result> result_;
  std::exception_ptr failure_;
  // Last, so that it is stopped and joined before the rest is destroyed.
  std::jthread thread_;
};

/// Where to look, without the move.
enum class Nudge : std::uint8_t { WinNow, Block, ForcedWin, SlotAbove, Trap, Room };

struct Advice {
  Hint hint;
  Reason reason;
  std::optional<Nudge> nudge;  ///< If there is one, it is all that may be told.
  bool is_plain = false;       ///< The reason is only what the board shows, in place of a deep one.
};

/// How a player is advised.
struct Manner {
  bool nudges_first = true;
  bool suits_rating = true;  ///< Off where the deep idea is what is being taught.
};

class Adviser {
 public:
  Adviser(Workers& workers, Profile& profile, Manner manner = {})
      : profile_(profile), manner_(manner), analysing_(workers), explaining_(workers) {}

  /// Starts on the game's position, unless it has already started since the last forget().
  void study(const Game& game);
  /// Takes a finished analysis in place of studying the position.
  void know(const Game& game, const Analysis& analysis);
  void forget();
  void update();
  /// For someone who has asked again before the nudge was ready.
  void skip_nudge() { has_nudged_ = true; }

  const Analysis& analysis() const { return findings_.analysis; }
  bool is_done() const { return findings_.complete; }

  // These two are empty until the analysis, and then the reason, is ready. Ask again when woken.
  std::optional<Advice> advice();
  /// What comes of a move, with no word of a better one.
  std::optional<Reason> refutation(Move move);

 private:
  struct Findings {
    Analysis analysis;
    bool complete = false;
  };
  using Ask = decltype(&Coach::explain);

  std::optional<Reason> reason(Move move, Ask ask);
  bool suits(const Reason& reason) const;

  Profile& profile_;
  Manner manner_;
  bool has_nudged_ = false;
  Coach coach_;
  std::optional<Game> game_;
  Findings findings_;
  std::optional<std::pair<Move, Ask>> asked_;
  std::optional<Reason> reason_;
  Task<Findings> analysing_;
  Task<Reason> explaining_;
};

}  // namespace connect4::play
