// What every screen is, and what the screens share.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "play/session.hpp"
#include "ui/event.hpp"
#include "ui/keys.hpp"
#include "ui/screens/help.hpp"
#include "ui/view/animation.hpp"
#include "ui/view/footer.hpp"
#include "ui/view/layout.hpp"
#include "ui/view/legend.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// What the screens ask of the terminal, besides a picture.
struct Requests {
  bool repaint = false;
  bool bell = false;
  std::optional<std::string> clipboard;
};

inline constexpr const char* clipboard_advice = "If your terminal declined, hold Shift and drag.";

class Screen;

/// Where to go after an event. Screens form a stack with the menu at the bottom. Sitting down at
/// a table needs none: the game then opens by itself.
struct Transition {
  enum class Kind : std::uint8_t { Stay, Open, Replace, Back, Lobby, Quit };

  Kind kind = Kind::Stay;
  std::unique_ptr<Screen> screen;
};

struct Context : play::Session {
  using Session::Session;

  Size window;
  Duration lag{};  ///< How long a picture takes to reach the player, and a key to come back.
  Requests requests;
  /// Until then, Enter is taken for the second of a double press. Any other key ends the wait.
  Instant ignores_enter_until;

  template <class Next, class... Arguments>
  Transition open(Arguments&&... arguments) {
    return {Transition::Kind::Open,
            std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...)};
  }

  /// Runs something that may be refused with std::runtime_error, and warns if it is.
  template <class Work>
  Transition attempt(Work work);

  /// Returns the words that say so. A terminal may drop the request, and does not tell.
  std::string copy(const std::string& text) {
    if (text.empty()) return "There are no moves to copy.";
    requests.clipboard = text;
    return text + " was offered to the clipboard. " + clipboard_advice;
  }

  /// The move of this number as it happens from now, if the player likes to see that.
  Animation animate(const model::Record& record, int number) const {
    return profile.settings.animation ? Animation(record, number, now) : Animation();
  }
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
  /// update() is due when one of these is readable.
  virtual std::vector<int> descriptors() const { return {}; }
  virtual void draw(Canvas& canvas) const = 0;
  virtual std::vector<Prompt> prompts() const = 0;
  /// While text is being typed, every key but repaint comes to handle().
  virtual bool is_typing() const { return false; }
  /// The rules that help should explain; empty if help does not apply here.
  virtual std::optional<Rules> rules() const { return context_.profile.settings.rules(); }
  virtual Help help() const { return {key_help(prompts())}; }
  /// Whether a game that begins here leads back here, and not to the menu.
  virtual bool outlasts_games() const { return false; }
  /// Whether a game that begins in the club may open over it unasked.
  virtual bool waits_for_a_game() const { return false; }
  /// In a smaller window the screen still takes keys, but is not drawn.
  virtual Size smallest_size() const { return smallest_window; }

 protected:
  Context& context() const { return context_; }

  template <class Next, class... Arguments>
  Transition open(Arguments&&... arguments) const {
    return context_.open<Next>(std::forward<Arguments>(arguments)...);
  }

  Transition play(store::SavedGame game) const {
    return context_.attempt([&] { context_.take_up(std::move(game)); });
  }

 private:
  Context& context_;
};

/// One that shows a board of its rules(), on which a move may be falling.
class BoardScreen : public Screen {
 public:
  using Screen::Screen;

  std::optional<Instant> deadline() const override { return animation_.next_frame(context().now); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }
  void draw(Canvas& canvas) const override {
    Scene moving = scene();
    animation_.apply(moving.board, context().now);
    draw_scene(canvas, moving);
  }
  Help help() const override { return {key_help(prompts()), marks_on(scene().board)}; }

 protected:
  /// The picture, as it is once the move has fallen.
  virtual Scene scene() const = 0;

  Animation animation_;
};

template <class Work>
Transition Context::attempt(Work work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    profile.warnings.add(error.what());
  }
  return {};
}

}  // namespace connect4::ui
