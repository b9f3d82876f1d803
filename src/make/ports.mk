# make ports repeats the checks for other systems. It takes some minutes, so CI leaves it out.
#
#   port-libcxx   runs the tests with libc++ 19 on the POSIX form of src/os, as a Mac or FreeBSD has
#                 them, and compiles the game file by file; needs clang-19 and libc++-19-dev
#   port-macos    compiles the game and the libraries for arm64 macOS, and links them; needs ZIG
#   port-freebsd  the same for x86-64 FreeBSD
#   port-arm64    runs the engine's tests on arm64 Linux; needs ZIG and QEMU
#   port-newest   builds with NEWEST_CXX, which should name the latest g++ to be had

ZIG ?= zig
QEMU ?= qemu-aarch64
NEWEST_CXX ?= g++
PORTS := $(BUILD)/ports
CURSES_FILES = $(foreach name,ncursesw tinfo,$(shell $(CXX) -print-file-name=lib$(name).so.6))

.PHONY: ports port-libcxx port-macos port-freebsd port-arm64 port-newest check-engine

ports: port-libcxx port-macos port-freebsd port-arm64 port-newest

libcxx = BUILD=$(PORTS)/$(1) CXX='clang++-19 -stdlib=libc++' CPPFLAGS=-Werror POSIX=1
port-libcxx:
	$(MAKE) $(call libcxx,libcxx) check
	$(MAKE) $(call libcxx,libcxx) each-file

# $(call zig,TARGET): the options of a make for that system.
zig = BUILD=$(PORTS)/$(1) CXX='$(ZIG) c++ -target $(1)' AR='$(ZIG) ar' \
  CPPFLAGS='-isystem $(PORTS)/include' CURSES_FLAGS=

port-macos: $(PORTS)/aarch64-macos/stand-ins.o | $(PORTS)/include
	$(MAKE) $(call zig,aarch64-macos) CXXFLAGS='-O0 -g0 -Werror' CURSES_LIBS=$< \
	  $(PORTS)/aarch64-macos/connect4 libraries

# zig turns 512-bit vectors off by name, so -mavx512vl alone does not bring them back.
port-freebsd: $(PORTS)/x86_64-freebsd/stand-ins.o | $(PORTS)/include
	$(MAKE) $(call zig,x86_64-freebsd) CXXFLAGS='-O0 -g0 -Werror -mevex512' CURSES_LIBS= LDFLAGS=$< \
	  $(PORTS)/x86_64-freebsd/connect4 libraries

# zig would sanitize the tests, which are not optimised, and then link without the sanitizer.
port-arm64: | $(PORTS)/include
	$(MAKE) $(call zig,aarch64-linux-musl) CXXFLAGS='-O2 -g0 -Werror -fno-sanitize=undefined' \
	  RUNNER='$(QEMU)' check-engine

# Such a compiler may bring an older C library than the one that this machine's ncurses calls.
port-newest: | $(PORTS)/include
	$(MAKE) BUILD=$(PORTS)/newest CXX='$(NEWEST_CXX)' CXXFLAGS='-O2 -Werror' \
	  CPPFLAGS='-isystem $(PORTS)/include' CURSES_LIBS='$(CURSES_FILES) -Wl,--allow-shlib-undefined' \
	  $(PORTS)/newest/connect4 libraries

# Those compilers bring only the system's own headers, so they borrow these from this machine.
$(PORTS)/include:
	@mkdir -p $@
	ln -sf $(addprefix /usr/include/,curses.h ncurses_dll.h term.h unctrl.h sqlite3.h doctest) $@

# zig has no ncurses, nor the compiler's record of an x86 processor. Stand-ins
# take their names, so that linking still shows that the system has all else that the game calls.
$(PORTS)/%/stand-ins.o:
	@mkdir -p $(@D)
	nm -DP --defined-only $(CURSES_FILES) | \
	  sed -n 's/^\([A-Za-z0-9_]*\)[^ ]* [TBDR].*/void \1(void) {}/p' | sort -u >$(@:.o=.c)
	echo '__attribute__((visibility("hidden"))) unsigned __cpu_model[4];' >>$(@:.o=.c)
	$(ZIG) cc -target $* -w -c -o $@ $(@:.o=.c)

# The other tests need Linux. RUNNER is an emulator, if the program needs one.
check-engine: $(BUILD)/engine-tests
	$(RUNNER) $< $(ONLY)

$(BUILD)/engine-tests: $(ENGINE_TESTS) $(OBJ)/tests/support/plain_solver.o $(OBJ)/data.o $(ENGINE)
	$(link) $(SYSTEM_LIBS)
