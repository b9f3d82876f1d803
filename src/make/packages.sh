#!/bin/sh
# Installs whatever is missing of the named groups of tools: build, test, ci.
# On Debian and Ubuntu it uses apt-get, through sudo if need be; elsewhere it says what to install.
set -eu

cxx=${CXX:-g++}
system=$(uname -s)
missing=

has() { command -v "$1" >/dev/null 2>&1; }
# CXX may be several words, such as "ccache g++".
# shellcheck disable=SC2086
has_header() { echo "#include <$1>" | $cxx -std=c++20 -x c++ -E - >/dev/null 2>&1; }
has_sshd() { has sshd || [ -x /usr/sbin/sshd ]; }
# See server_environment in tests/support/sshd.cpp.
sshd_can_open_terminals() {
  [ "$(id -u)" = 0 ] || grep -q '/dev/pts .*gid=' /proc/mounts || /sbin/ldconfig -p | grep -q libnss_wrapper
}
has_sanitizers() { ls "$(clang++ -print-resource-dir)"/lib/*/libclang_rt.asan*; } >/dev/null 2>&1

# need PACKAGE CHECK...
need() {
  package=$1
  shift
  "$@" || missing="$missing $package"
}

# On a Mac or a BSD the system's own compiler and curses may be there, and too old.
# shellcheck disable=SC2086
compiles() { printf '%s\n' "$@" | $cxx -std=c++20 -x c++ -fsyntax-only - >/dev/null 2>&1; }
has_cxx20() { compiles '#include <thread>' 'std::jthread thread;'; }
has_ncurses6() { compiles '#include <curses.h>' 'auto needed = init_extended_pair;'; }

# name_packages COMMAND SQLITE GROUPS EXAMPLE: for a system on which nothing is installed unasked.
name_packages() {
  case $3 in *test* | *ci*)
    echo "Only the engine's tests run beyond Linux: install doctest, and make check-engine." >&2
    exit 1
    ;;
  esac
  need gcc has_cxx20
  need 'ncurses pkgconf' has_ncurses6
  need "$2" has_header sqlite3.h
  [ -n "$missing" ] || exit 0
  echo "Some packages are missing. Run: $1$missing" >&2
  case $missing in
    *gcc*) echo "This compiler is too old, so then name the new one, as in: $4" >&2 ;;
  esac
  exit 1
}

case $system in
  Darwin) name_packages 'brew install' sqlite "$*" 'CXX=g++-15 make play' ;;
  FreeBSD | DragonFly) name_packages 'pkg install' sqlite3 "$*" 'CXX=g++14 gmake play' ;;
  NetBSD) name_packages 'pkgin install' sqlite3 "$*" 'CXX=/usr/pkg/gcc14/bin/g++ gmake play' ;;
  OpenBSD) name_packages pkg_add sqlite3 "$*" 'CXX=eg++ gmake play' ;;
esac

for group in "$@"; do
  case $group in
    build)
      need g++ has_header span
      need libncurses-dev has_header curses.h
      need libsqlite3-dev has_header sqlite3.h
      ;;
    test)
      need doctest-dev has_header doctest/doctest.h
      need tmux has tmux
      need openssh-server has_sshd
      need openssh-client has ssh
      need libnss-wrapper sshd_can_open_terminals
      need ncurses-term sh -c 'infocmp xterm-direct >/dev/null 2>&1'
      ;;
    ci)
      need make has make
      need clang has clang++
      need libclang-rt-dev has_sanitizers
      need man-db has man
      need dpkg-dev has dpkg-shlibdeps
      for tool in ccache clang-format clang-tidy-22 fish git jq lintian mandoc pkg-config shellcheck zsh; do need "$tool" has "$tool"; done
      ;;
    *)
      echo "$0: unknown group '$group'" >&2
      exit 2
      ;;
  esac
done
[ -n "$missing" ] || exit 0

echo "Missing packages:$missing" >&2
if ! has apt-get; then
  echo "Those are Debian's names. Install your system's equivalents, then try again." >&2
  exit 1
fi
sudo=
if [ "$(id -u)" != 0 ]; then
  if ! has sudo; then
    echo "As root, run: apt-get install$missing" >&2
    exit 1
  fi
  sudo=sudo
fi
case $missing in
  *openssh-server*) echo "The tests run their own sshd on loopback; the package may also start the system's." >&2 ;;
esac
# One unreachable source should not stop an install that the others can serve.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
