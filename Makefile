# make          builds build/connect4 and the libraries; never installs anything
# make play     installs missing packages, builds, and starts the game
# make test     installs missing packages, builds, and runs the tests
# make check    runs the tests without installing anything
# make bench    runs the benchmarks described in tests/bench/README.md
#
# src/make/ adds install, uninstall, dist, deb, fuzz, coverage, book and ports.
# CXX, CPPFLAGS, CXXFLAGS, LDFLAGS and PKG_CONFIG are honoured. BUILD names the output folder.
# POSIX=1 gives Linux the form of src/os that a Mac or a BSD has.

# A BSD's own make stops here with these words. To GNU make they are a variable's value.
.error => This needs GNU make. Install the package gmake, and run: gmake play

BUILD ?= build
CXXFLAGS ?= -O2
JOBS := $(shell sh src/make/jobs.sh)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
PROJECT_FLAGS = -std=c++20 -pthread $(WARNINGS) -Iinclude -Isrc $(SYSTEM_FLAGS)
PKG_CONFIG ?= pkg-config
FORM := $(if $(filter 1,$(POSIX)),posix,native)

# The system that the compiler builds for. With no compiler yet, make play is about to install one.
MACHINE := $(shell $(CXX) -dumpmachine 2>/dev/null)
ifneq ($(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE)),)
SYSTEM := mac
SYSTEM_LIBS := -liconv
# Homebrew keeps its ncurses out of the way of Apple's, which is too old.
CURSES_PATH := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$$(brew --prefix 2>/dev/null)/opt/ncurses/lib/pkgconfig"
else ifneq ($(findstring bsd,$(MACHINE)),)
SYSTEM := bsd
SYSTEM_FLAGS := -idirafter /usr/local/include
SYSTEM_LIBS := -L/usr/local/lib
else
SYSTEM := linux
endif
CURSES_FLAGS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
  echo -lncursesw $(if $(filter linux,$(SYSTEM)),-ltinfo))

# Without SQLite the game has everything but the club.
HAS_SQLITE := $(shell $(CXX) $(SYSTEM_FLAGS) $(CPPFLAGS) -x c++ -include sqlite3.h -E /dev/null >/dev/null 2>&1 && echo yes || echo no)
SQLITE_LIBS := $(if $(filter yes,$(HAS_SQLITE)),-lsqlite3)
FRONT_LIBS = $(CURSES_LIBS) $(SYSTEM_LIBS) $(SQLITE_LIBS)

sources = $(sort $(foreach folder,$(1),$(shell find $(folder) -name '*.cpp' 2>/dev/null)))
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))

# The objects of some folders. Each folder is compiled as one unit, which is several times quicker
# from scratch. UNITY=0 compiles file by file, which is quicker after a small change.
UNITY ?= 1
MAINS := src/cli/main.cpp tests/fuzz/target.cpp
members = $(filter-out $(MAINS) $(SEPARATE),$(call sources,$(1)))
ifeq ($(UNITY),1)
parts = $(patsubst %,$(BUILD)/obj/%.unity.o,$(1)) $(call objects,$(filter $(SEPARATE),$(call sources,$(1))))
else
parts = $(call objects,$(filter-out $(MAINS),$(call sources,$(1))))
endif
folders = $(patsubst %/,%,$(wildcard $(1)/*/))

# Sources that need compiler options of their own.
SEPARATE := $(wildcard src/engine/solver/*.cpp)
ENGINE := $(call parts,$(call folders,src/engine))
MAIN := $(call objects,src/cli/main.cpp)
FRONT := $(call parts,$(filter-out src/engine src/make src/tools,$(call folders,src)))
SUPPORT := $(call parts,tests/support)
TESTS := $(call objects,tests/main.cpp) \
  $(call parts,$(filter-out tests/bench tests/release tests/support,$(call folders,tests)))
BENCHES := $(patsubst tests/bench/%_bench.cpp,$(BUILD)/bench/%,$(wildcard tests/bench/*_bench.cpp))

packages = CXX='$(CXX) $(SYSTEM_FLAGS) $(CURSES_FLAGS) $(CPPFLAGS)' sh src/make/packages.sh
LIBRARY := $(BUILD)/libconnect4.a
link = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $^

.PHONY: all play test check programs bench bench-kiosk bench-club bench-storm bench-coach bench-terminal tidy clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/connect4

play:
	@$(packages) build
	@[ -x $(BUILD)/connect4 ] || echo 'Building the game, which takes a minute or two the first time.'
	@$(MAKE) -s -j$(JOBS) $(BUILD)/connect4
	@$(BUILD)/connect4

test:
	@$(packages) build test
	@$(MAKE) --no-print-directory -j$(JOBS) check

# ONLY passes options to doctest: make check ONLY='-sf=*bot*'
check: $(BUILD)/connect4 $(BUILD)/tests
	CONNECT4=$(abspath $(BUILD)/connect4) $(BUILD)/tests $(ONLY)

# Everything that can be built.
programs: $(BUILD)/connect4 $(BUILD)/tests $(BENCHES) $(BUILD)/tools/puzzles

bench: bench-terminal bench-ladder bench-coach bench-kiosk bench-solver bench-club bench-storm

bench-kiosk bench-club: bench-%: $(BUILD)/connect4 $(BUILD)/bench/%
	CONNECT4=$(abspath $(BUILD)/connect4) $(BUILD)/bench/$*

bench-storm: $(BUILD)/bench/storm
	$<

bench-coach: $(BUILD)/bench/coach $(BUILD)/bench/chances
	$<
	$(BUILD)/bench/chances

# CURSES_RIVAL is a program whose start-up is timed beside ours.
CURSES_RIVAL ?= $(wildcard /usr/games/nudoku)
bench-terminal: $(BUILD)/connect4 $(BUILD)/bench/terminal
	CONNECT4=$(abspath $(BUILD)/connect4) $(BUILD)/bench/terminal $(CURSES_RIVAL)

tidy: $(patsubst %.o,%.tidy,$(ENGINE) $(MAIN) $(FRONT) $(SUPPORT) $(TESTS) \
  $(call objects,$(call sources,src/tools tests/bench tests/release) tests/fuzz/target.cpp))

clean:
	rm -rf $(BUILD)

$(LIBRARY): $(ENGINE)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/connect4: $(MAIN) $(FRONT) $(LIBRARY)
	$(link) $(FRONT_LIBS)

$(BUILD)/tests: $(TESTS) $(SUPPORT) $(FRONT) $(LIBRARY)
	$(link) $(FRONT_LIBS)

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%_bench.o $(SUPPORT) $(FRONT) $(LIBRARY)
	@mkdir -p $(@D)
	$(link) $(FRONT_LIBS)

$(BUILD)/obj/src/terminal%: PROJECT_FLAGS += $(CURSES_FLAGS)
$(BUILD)/obj/src/os%: PROJECT_FLAGS += $(if $(filter posix,$(FORM)),-DCONNECT4_POSIX)
$(BUILD)/obj/src/club%: PROJECT_FLAGS += $(if $(filter no,$(HAS_SQLITE)),-DCONNECT4_WITHOUT_SQLITE)
$(BUILD)/obj/tests/%: PROJECT_FLAGS += -Itests -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
# Optimising the tests' own code would take longer than it saves.
$(TESTS): LAST_FLAGS := -O0

compile = $(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<
lint = clang-tidy --quiet --config-file=.clang-tidy $< -- $(PROJECT_FLAGS) -fno-caret-diagnostics

# The club is built again once SQLite has been installed, and src/os when its form changes. A stamp
# that is missing is made phony, since .SECONDARY would have make do without it.
STAMPS := $(BUILD)/obj/sqlite-$(HAS_SQLITE) $(BUILD)/obj/form-$(FORM)
.PHONY: $(filter-out $(wildcard $(STAMPS)),$(STAMPS))
$(call parts,src/club): $(BUILD)/obj/sqlite-$(HAS_SQLITE)
$(call parts,src/os): $(BUILD)/obj/form-$(FORM)
$(STAMPS):
	@mkdir -p $(@D) && rm -f $(@D)/$(firstword $(subst -, ,$(@F)))-* && touch $@

$(BUILD)/obj/%.o: %.cpp
	@mkdir -p $(@D)
	$(compile)

$(BUILD)/obj/%.tidy: %.cpp
	$(lint)

$(BUILD)/obj/%.unity.o: $(BUILD)/obj/%.unity.cpp
	$(compile) -I.

$(BUILD)/obj/%.unity.tidy: $(BUILD)/obj/%.unity.cpp
	$(lint) -I.

.SECONDEXPANSION:
$(BUILD)/obj/%.unity.cpp: $$(call members,$$*) $$(shell find $$* -type d)
	@mkdir -p $(@D)
	sh src/make/unity.sh $(filter %.cpp,$^) >$@

include $(wildcard src/make/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
