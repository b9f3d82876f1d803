// Both ends of the way to a host on another machine: the guest's ssh, and the relay that it runs.
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "link/link.hpp"
#include "text/formats.hpp"
#include "text/text.hpp"

namespace connect4::link {
namespace {

using namespace std::chrono_literals;

/// The relay's first line. Whatever comes before it is a shell's greeting.
constexpr std::string_view relay_mark = "connect4 relay";
/// A command that sshd runs has a short PATH. This form suits every shell, and a kiosk reads only
/// its last word. The code is no part of it, since any user can list a command.
constexpr const char* relay_command =
    R"(env "PATH=$PATH":"$HOME/.local/bin":/usr/local/bin:/opt/homebrew/bin connect4 relay)";

std::vector<std::string> ssh_words(const std::string& destination, bool may_ask) {
  check_destination(destination);
  std::vector<std::string> words = {"ssh", "-T"};
  const auto set = [&words](const char* option) { words.insert(words.end(), {"-o", option}); };
  // A game needs nothing forwarded, and its end must not take the user's other logins with it.
  for (const char* option : {"ForwardAgent=no", "ForwardX11=no", "ClearAllForwardings=yes",
                             "RemoteCommand=none", "ControlMaster=no", "ServerAliveInterval=5"})
    set(option);
  set(may_ask ? "ConnectTimeout=30" : "ConnectTimeout=10");
  if (!may_ask) set("BatchMode=yes");
  words.insert(words.end(), {"--", destination, relay_command});
  return words;
}

class Relay {
 public:
  explicit Relay(const RelayLimits& limits) : limits_(limits) {}

  void run() {
    tell("\n" + std::string(relay_mark));
    while (hear_host()) {
      if (!guest_.is_ready()) {
        os::await_input({STDIN_FILENO, host_ ? host_->descriptor() : -1},
                        std::chrono::steady_clock::now() + 1h);
      } else if (const auto line = guest_.next();
                 !line || line->too_long || !hear_guest(line->text)) {
        return;
      }
    }
  }

 private:
  /// The alarm ends a relay whose guest has gone quiet, or has stopped reading.
  void tell(const std::string& line) const {
    constexpr unsigned seconds_to_call = 30;
    alarm(host_ ? limits_.idle_seconds : seconds_to_call);
    os::write_all(STDOUT_FILENO, line + "\n");
  }

  // These say whether to go on.

  bool hear_host() {
    if (!host_) return true;
    while (const std::optional<std::string> line = host_->receive()) {
      const Message message = parse_message(*line);
      if (!std::holds_alternative<Selection>(message)) tell(*line);
      if (std::holds_alternative<Rejection>(message)) return false;
    }
    if (host_->is_open()) return true;
    host_.reset();
    tell(format_message(Rejection::Nobody));
    return true;
  }

  bool hear_guest(const std::string& line) {
    const Message message = parse_message(line);
    if (const auto* hello = std::get_if<Hello>(&message)) return !host_ && call(*hello);
    if (std::holds_alternative<Garbage>(message)) return false;
    if (const auto* expected = std::get_if<HostUser>(&message)) {
      host_user_ = expected->user;
    } else if (host_) {
      host_->send(line);
    } else if (!host_user_) {
      return false;
    }
    // No player is this fast, and a flood waits in the sender's own pipe.
    std::this_thread::sleep_for(10ms);
    return true;
  }

  bool call(Hello hello) {
    if (!limits_.game.empty() && game_name(hello.code) != limits_.game) {
      tell(format_message(Rejection::WrongCode));
      return false;
    }
    if (!limits_.identity.empty()) hello.identity = limits_.identity;
    host_ = reach_host(hello.code, host_user_);
    if (host_) {
      host_user_ = host_->user();
      host_->send(format_message(hello));
      tell(format_message(HostUser{host_->user()}));
    } else {
      tell(format_message(Rejection::Nobody));
      // So that nobody can search for games.
      std::this_thread::sleep_for(250ms);
    }
    return true;
  }

  const RelayLimits& limits_;
  text::LineReader guest_{STDIN_FILENO, os::Channel::longest_line};
  std::optional<os::Channel> host_;
  std::optional<uid_t> host_user_;
};

}  // namespace

void check_destination(const std::string& destination) {
  if (destination.empty() || destination.starts_with('-') ||
      destination.find_first_of(" '`\"$;&<>|(){}") != std::string::npos ||
      text::printable(destination) != destination)
    throw Error(text::quote(destination) + " is not a destination; one looks like ann@example.org");
}

Tunnel::Tunnel(std::string destination, bool may_ask)
    : destination_(std::move(destination)),
      may_ask_(may_ask),
      ssh_(ssh_words(destination_, may_ask), may_ask) {}

std::vector<int> Tunnel::descriptors() const {
  return {ssh_.errors->descriptor(), ssh_.lines ? ssh_.lines->descriptor() : -1};
}

void Tunnel::read_errors() {
  constexpr std::size_t kept = 4096;
  for (int count = 0; count < 100; ++count) {
    const std::optional<std::string> line = ssh_.errors->receive();
    if (!line) return;
    const std::string words = text::printable(text::trim(*line)) + "\n";
    if (may_ask_ && !is_ready_) os::write_all(STDERR_FILENO, words);
    errors_ += words;
    errors_.erase(0, std::max(errors_.size(), kept) - kept);
  }
}

bool Tunnel::is_ready() {
  read_errors();
  for (int count = 0; !is_ready_ && count < 100; ++count) {
    const std::optional<std::string> line = ssh_.lines->receive();
    if (!line) break;
    is_ready_ = *line == relay_mark;
  }
  if (is_ready_ || ssh_.lines->is_open()) return is_ready_;
  const int status = ssh_.end(1s);
  read_errors();
  throw Error(failure(status));
}

void Tunnel::await() {
  while (!is_ready()) os::await_input(descriptors(), std::chrono::steady_clock::now() + 1h);
}

std::string Tunnel::failure(int status) const {
  constexpr int not_found = 127;
  constexpr int own_failure = 255;
  const auto says = [this](const char* words) { return errors_.find(words) != std::string::npos; };
  const std::string& there = destination_;
  if (status == not_found && errors_.empty())
    return "there is no ssh here; install OpenSSH's client";
  if (status == not_found)
    return there + " has no connect4 in its PATH; the host can install it, or use host --invite";
  if (says("unknown command") || says("only plays"))
    return "the connect4 at " + there + " is too old; the host must upgrade, or you can use ssh -t";
  if (status != own_failure) {
    const std::string last(text::split(text::trim(errors_), '\n').back());
    return there + " did not start connect4" + (last.empty() ? "; ask the host why" : ": " + last);
  }
  if (says("Host key verification failed"))
    return "ssh does not trust the host key of " + there + "; check it with the host";
  if (!says("Permission denied") && !says("authentication failures"))
    return "cannot reach " + there + "; check the address, your network, and that it runs sshd";
  if (!may_ask_)
    return there +
           " refused your key; wait for the host, or to type a password run connect4 --resume";
  return there + " refused your key or password; send the host your .pub file, for host --invite";
}

void relay(const RelayLimits& limits) {
  Relay(limits).run();
}

}  // namespace connect4::link
