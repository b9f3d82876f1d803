// What both forms of src/os promise. `make check POSIX=1` tests the other one.
#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "os/process.hpp"
#include "store/values.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace connect4::testing;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;

bool is_readable(int descriptor, int milliseconds = 0) {
  pollfd input{descriptor, POLLIN, 0};
  return poll(&input, 1, milliseconds) > 0;
}

std::string unused_name() {
  return "connect4/test/" + store::random_word(12);
}

}  // namespace

TEST_CASE("a socket's name has one holder, who can be known, and is free once they leave") {
  const std::string name = unused_name();
  std::optional<os::Listener> listener = os::Listener::open(name);
  REQUIRE(listener);
  CHECK_FALSE(os::Listener::open(name));
  os::Channel caller = os::Channel::connect(name).value();
  CHECK(caller.user() == geteuid());
  CHECK(caller.process() == getpid());
  const std::string longest(os::Channel::longest_line, 'x');
  caller.send(longest);
  CHECK(listener->accept().value().receive() == longest);

  listener.reset();
  CHECK_FALSE(os::Channel::connect(name));
  for (const std::string& file : os::list_folder("/tmp"))
    CHECK_FALSE(contains(file, name.substr(name.rfind('/') + 1)));
  CHECK(os::Listener::open(name));
}

TEST_CASE("a socket's name is free once its holder is killed") {
  const std::string name = unused_name();
  const pid_t holder = fork();
  if (holder == 0) {
    const auto listener = os::Listener::open(name);
    _exit(listener ? raise(SIGKILL) : 1);
  }
  int status = 0;
  waitpid(holder, &status, 0);
  REQUIRE(WIFSIGNALED(status));
  CHECK_FALSE(os::Channel::connect(name));
  const auto listener = os::Listener::open(name);
  CHECK(os::Channel::connect(name).value().process() == getpid());
}

TEST_CASE("a child inherits no descriptor, and takes its process group with it") {
  const Home home;
  const std::string path = home.path() + "/held";
  REQUIRE(mkfifo(path.c_str(), 0600) == 0);
  const os::Descriptor held(open(path.c_str(), O_RDONLY | O_NONBLOCK));
  os::Pipe ours;
  fcntl(ours.writer.get(), F_SETFD, 0);
  os::Child child("trap '' TERM HUP; exec 4>" + path + "; sleep 600 & echo ready; wait");
  REQUIRE(os::await_input(child.descriptors(), std::chrono::steady_clock::now() + 1min));
  REQUIRE(child.receive() == "ready\n");

  // A pipe ends only when all who could write to it have gone.
  ours.writer = os::Descriptor();
  CHECK(is_readable(ours.reader.get(), patience));
  CHECK_FALSE(is_readable(held.get()));
  CHECK(child.end() == 128 + SIGKILL);
  CHECK(is_readable(held.get(), patience));
}
