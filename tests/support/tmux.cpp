#include "support/tmux.hpp"

#include "support/wait.hpp"
#include "text/text.hpp"

namespace connect4::testing {

Tmux::Tmux(const Home& home, const std::string& command, Size size)
    : environment_{
          {"HOME", home.path()}, {"SHELL", "/bin/sh"}, {"CONNECT4", connect4_command()[0]}} {
  const std::string config =
      socket_folder_.write("config", "set -g status off\nset -s escape-time 0\n");
  tmux({"-f", config, "new-session", "-d", "-x", std::to_string(size.width), "-y",
        std::to_string(size.height), command + "; echo \"status $?\"; exec cat"});
}

Tmux::~Tmux() {
  try {
    tmux({"kill-server"});
  } catch (const std::exception&) {
    return;  // It has gone already.
  }
}

std::string Tmux::tmux(Words arguments) const {
  arguments.insert(arguments.begin(), {"tmux", "-u", "-S", socket_folder_.path() + "/socket"});
  const Result result = run(arguments, "", environment_);
  if (result.status != 0) throw std::runtime_error("tmux failed; is it installed? " + result.err);
  return result.out;
}

void Tmux::press(Words keys) const {
  keys.insert(keys.begin(), "send-keys");
  tmux(std::move(keys));
}

void Tmux::resize(Size size) const {
  tmux({"resize-window", "-x", std::to_string(size.width), "-y", std::to_string(size.height)});
}

std::string Tmux::screen() const {
  return tmux({"capture-pane", "-p"});
}

std::string Tmux::expect(const std::string& text) const {
  std::string shown;
  wait_until([&] { return contains(shown = screen(), text); },
             [&] { return "'" + text + "' in:\n" + shown; });
  return shown;
}

std::string Tmux::query(const std::string& format) const {
  return std::string(text::trim(tmux({"display-message", "-p", format})));
}

}  // namespace connect4::testing
