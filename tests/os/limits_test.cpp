// The game and the build both keep to a container's limits, here in a made-up /proc and /sys.
#include "os/process.hpp"

#include <doctest/doctest.h>

#include "support/process.hpp"

using namespace connect4;

namespace {

struct Container {
  testing::Home root;
  const int all = os::usable_processors(root.path());

  void set(const std::string& file, const std::string& text) const {
    root.write("sys/fs/cgroup/" + file, text + "\n");
  }
  void set_megabytes(const std::string& file, std::int64_t megabytes) const {
    set(file, std::to_string(megabytes << 20));
  }
  int jobs() const { return std::stoi(testing::run({"sh", "src/make/jobs.sh", root.path()}).out); }
  int processors() const {
    CHECK(jobs() == os::usable_processors(root.path()));
    return os::usable_processors(root.path());
  }
  std::size_t table(std::size_t wanted, int threads = 1) const {
    return os::affordable_megabytes(wanted, threads, root.path());
  }
};

}  // namespace

TEST_CASE_FIXTURE(Container, "outside a container nothing is held back") {
  CHECK(processors() >= 1);
  CHECK(table(1 << 20) == 1 << 20);
  root.write("proc/self/cgroup", "4:memory:/a\n2:cpu,cpuacct:/a\n0::/a\n");
  set("a/cpu.max", "max 100000");
  set("a/memory.max", "max");
  set("cpu/a/cpu.cfs_quota_us", "-1");
  set("cpu/a/cpu.cfs_period_us", "100000");
  set("memory/a/memory.limit_in_bytes", "9223372036854771712");
  CHECK(processors() == all);
  CHECK(table(1 << 20) == 1 << 20);
}

TEST_CASE_FIXTURE(Container, "a quota is rounded up to whole processors, and an outer one holds") {
  root.write("proc/self/cgroup", "0::/pod/box\n");
  set("pod/box/cpu.max", "150000 100000");
  CHECK(processors() == std::min(all, 2));
  set("pod/cpu.max", "20000 100000");
  CHECK(processors() == 1);
}

TEST_CASE_FIXTURE(Container, "the table leaves room for what is in use, but not for cached files") {
  root.write("proc/self/cgroup", "0::/\n");
  set_megabytes("memory.max", 100);
  set("memory.stat", "anon 1000000\nfile 90000000\nshmem 0");
  CHECK(table(64) == 64);
  CHECK(table(4096) < 100);
  CHECK(table(64, 16) < 100 - 16 * 2 - 16);
  set("memory.stat", "anon 30000000\nfile 30000000\nshmem 30000000");
  CHECK(table(64) < 40);
  set_megabytes("memory.max", 10);
  CHECK(table(64) == 0);
  CHECK(jobs() == 1);
}

TEST_CASE_FIXTURE(Container, "the first version of control groups shows a container only its own") {
  root.write("proc/self/cgroup",
             "5:cpuset:/other\n4:memory:/docker/1f\n2:cpu,cpuacct:/docker/1f\n");
  set("cpu/cpu.cfs_quota_us", "100000");
  set("cpu/cpu.cfs_period_us", "100000");
  CHECK(processors() == 1);
  set("cpu/cpu.cfs_quota_us", "-1");
  set_megabytes("memory/memory.limit_in_bytes", 512);
  CHECK(table(4096) > 256);
  CHECK(table(4096) < 512);
  set("memory/memory.stat", "rss 0\ntotal_rss 300000000");
  CHECK(table(4096) < 256);
  CHECK(jobs() == 1);
}

#ifdef __linux__
#include <sched.h>

#include <future>

TEST_CASE_FIXTURE(Container, "an affinity mask counts") {
  // On a thread of its own, whose mask no other test inherits.
  std::async(std::launch::async, [this] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
    CHECK(processors() == 1);
  }).get();
}
#endif
