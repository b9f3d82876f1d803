// Holds frames back while the link is behind. SSH buffers a megabyte before a write would block,
// so only the terminal itself knows: every few frames it is asked for its status, and while too
// many frames are ahead of its answer, no more are sent. The next one shows the latest state.
#pragma once

#include <optional>
#include <utility>

#include "ui/event.hpp"

namespace connect4::terminal {

class Throttle {
 public:
  static constexpr int frames_between_requests = 4;
  static constexpr int most_frames_ahead = 6;

  /// Counts a frame, and says whether to follow it with a status request. The first always is, to
  /// learn early whether the terminal answers at all.
  bool frame_sent(Instant now) {
    ++frames_;
    // An answer can be lost, as when a multiplexer changes clients; then ask again.
    const bool waiting = asked_at_ && (!answers_ || now < *asked_at_ + patience);
    if (waiting || frames_ < frames_between_requests) return false;
    frames_ = 0;
    if (answers_) ++unanswered_;
    asked_at_ = now;
    return true;
  }

  /// Gives the time that the answer took, if it is to the latest request.
  std::optional<Duration> answered(Instant now) {
    answers_ = true;
    unanswered_ = 0;
    if (std::exchange(earlier_answer_owed_, false) || !asked_at_) return std::nullopt;
    return std::chrono::floor<Duration>(now - *std::exchange(asked_at_, std::nullopt));
  }

  /// Counts the request that is sent on leaving, whose answer may not be the next to come.
  void last_request_sent(Instant now) {
    earlier_answer_owed_ = asked_at_ && now < *asked_at_ + patience;
    asked_at_ = now;
  }

  /// Until when to send nothing, short of an answer. A terminal that has never answered may not
  /// know how, and is never waited for.
  std::optional<Instant> held_until(Instant now) const {
    if (!answers_ || !asked_at_ || frames_ < most_frames_ahead) return std::nullopt;
    return now < *asked_at_ + patience ? std::optional(*asked_at_ + patience) : std::nullopt;
  }

  /// Whether a terminal that used to answer has let several requests go by, as on a dead link. SSH
  /// does not notice one while a clock ticks, since it only probes a quiet connection.
  bool has_fallen_silent() const { return unanswered_ >= requests_to_give_up; }

  /// Until when to wait for an answer before leaving, so that it does not land in the shell.
  std::optional<Instant> answer_due() const {
    if (!asked_at_) return std::nullopt;
    return *asked_at_ + (answers_ ? patience : Duration(300));
  }

 private:
  static constexpr Duration patience{3000};
  static constexpr int requests_to_give_up = 4;

  int frames_ = frames_between_requests - 1;
  std::optional<Instant> asked_at_;
  bool earlier_answer_owed_ = false;
  bool answers_ = false;
  int unanswered_ = 0;
};

}  // namespace connect4::terminal
