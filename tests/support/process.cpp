#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "support/wait.hpp"

namespace connect4::testing {
namespace {

Words entries_of(Environment environment) {
  environment.insert({{"LANG", "C.UTF-8"}, {"TERM", "xterm-256color"}});
  for (const char* name : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) environment.emplace(name, value);
  }
  Words entries;
  for (const auto& [name, value] : environment) {
    if (!value.empty()) entries.emplace_back(name).append("=").append(value);
  }
  return entries;
}

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = const_cast<char*>(words[i].c_str());
  return pointers;
}

}  // namespace

Words connect4_command(const Words& arguments) {
  const char* binary = std::getenv("CONNECT4");
  if (binary == nullptr) throw std::runtime_error("CONNECT4 must name the binary; use make check");
  Words command = {binary};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

Child::Child(const Words& command, Environment environment, const std::function<void()>& prepare) {
  const Words entries = entries_of(std::move(environment));
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(entries);
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Whoever started the tests may have had signals ignored, as a shell does in the background.
  for (int number = 1; number < 32; ++number) std::signal(number, SIG_DFL);
  prepare();
  execvpe(arguments[0], arguments.data(), variables.data());
  _exit(127);
}

Child::~Child() {
  if (status()) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Child::signal(int number) const {
  if (!status_) kill(id_, number);
}

std::optional<int> Child::status() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return status_;
}

int Child::wait() {
  wait_until([this] { return status().has_value(); }, [] { return "a program's exit"; });
  return *status_;
}

Result run(const Words& command, std::string_view input, const Environment& environment) {
  const Home scratch;
  const Words files = {scratch.write("in", input), scratch.write("out", ""),
                       scratch.write("err", "")};
  Child child(command, environment, [&files] {
    for (int stream = 0; stream < 3; ++stream) {
      dup2(open(files[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
    }
  });
  const int status = child.wait();
  return {status, contents_of(files[1]), contents_of(files[2])};
}

Result run_connect4(const Words& arguments, std::string_view input, const Home* home) {
  const Home fresh;
  return run(connect4_command(arguments), input,
             {{"HOME", (home != nullptr ? *home : fresh).path()}});
}

}  // namespace connect4::testing
