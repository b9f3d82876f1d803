// What every screen is, and what the screens share.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ui/event.hpp"
#include "ui/play/link_game.hpp"
#include "ui/play/session.hpp"
#include "ui/play/task.hpp"
#include "ui/profile.hpp"
#include "ui/view/animation.hpp"
#include "ui/view/footer.hpp"
#include "ui/view/layout.hpp"

namespace connect4::ui {

/// What the screens ask of the terminal, besides a picture.
struct Requests {
  bool repaint = false;
  bool bell = false;
  std::optional<std::string> clipboard;
};

struct Context {
  Profile& profile;
  Workers workers;
  Instant now;
  Size window;
  std::optional<Session> session;  ///< The game last played, whether or not it is on screen.
  std::unique_ptr<LinkGame> link;  ///< Set while the session is being played with a friend.
  Requests requests;

  /// Takes up a game. Throws std::runtime_error if it is a friend's and cannot be hosted.
  void take_up(store::SavedGame game) {
    if (game.record.lineup.link()) {
      link = LinkGame::resume(session, profile, std::move(game));
    } else {
      session.emplace(std::move(game), profile.games);
    }
  }

  /// Returns the words that say so.
  std::string copy(const std::string& text) {
    if (text.empty()) return "There are no moves to copy.";
    requests.clipboard = text;
    return "Copied: " + text;
  }

  /// The move of this number as it happens from now, if the player likes to see that.
  Animation animate(const model::Record& record, int number) const {
    return profile.settings.animation ? Animation(record, number, now) : Animation();
  }
};

class Screen;

/// Where to go after an event. Screens form a stack with the menu at the bottom.
struct Transition {
  enum class Kind : std::uint8_t { Stay, Open, Back, Play, Quit };

  Kind kind = Kind::Stay;
  std::unique_ptr<Screen> screen;
};

class Screen {
 public:
  explicit Screen(Context& context) : context_(context) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Help, quit, repaint and Esc are dealt with before an event comes here.
  virtual Transition handle(const Event& event) = 0;
  /// Called when time has passed, background work has finished, or the screen is uncovered.
  virtual void update() {}
  /// When update() is next due; empty if nothing moves.
  virtual std::optional<Instant> deadline() const { return std::nullopt; }
  virtual void draw(Canvas& canvas) const = 0;
  virtual std::vector<Prompt> prompts() const = 0;
  /// While text is being typed, every key but repaint comes to handle().
  virtual bool is_typing() const { return false; }
  /// The rules that help should explain; empty if help does not apply here.
  virtual std::optional<Rules> rules() const { return context_.profile.settings.rules(); }
  /// Whether help should list this screen's prompts, in place of the game's keys.
  virtual bool has_own_keys() const { return true; }
  /// In a smaller window the screen still takes keys, but is not drawn.
  virtual Size smallest_size() const { return smallest_window; }

 protected:
  Context& context() const { return context_; }

  template <class Next, class... Arguments>
  Transition open(Arguments&&... arguments) const {
    return {Transition::Kind::Open,
            std::make_unique<Next>(context_, std::forward<Arguments>(arguments)...)};
  }

  /// Leaves everything above the menu, and plays this game.
  Transition play(store::SavedGame game) const {
    try {
      context_.take_up(std::move(game));
    } catch (const std::runtime_error& error) {
      context_.profile.warnings.add(error.what());
      return {};
    }
    return {Transition::Kind::Play};
  }

 private:
  Context& context_;
};

}  // namespace connect4::ui
