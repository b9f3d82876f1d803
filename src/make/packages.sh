#!/bin/sh
# Installs whatever is missing of the named groups of tools: build, test, ci.
# On Debian and Ubuntu it uses apt-get, through sudo if need be; elsewhere it says what to install.
set -eu

cxx=${CXX:-g++}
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
      need abigail-tools has abidiff
      need dpkg-dev has dpkg-shlibdeps
      for tool in ccache clang-format clang-tidy fish git mandoc pkg-config shellcheck zsh; do need "$tool" has "$tool"; done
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
