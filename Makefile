# make          builds build/connect4 and the libraries; never installs anything
# make play     installs missing packages, builds, and starts the game
# make test     installs missing packages, builds, and runs the tests
# make check    runs the tests without installing anything
# make bench    runs the benchmarks described in tests/bench/README.md
#
# src/make/ adds install, uninstall, dist, deb, fuzz, coverage and book.
# CXX, CPPFLAGS, CXXFLAGS and LDFLAGS are honoured. BUILD names the output folder.

BUILD ?= build
CXXFLAGS ?= -O2
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
PROJECT_FLAGS = -std=c++20 -pthread $(WARNINGS) -Iinclude -Isrc
CURSES_FLAGS := $(shell pkg-config --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS := $(shell pkg-config --libs ncursesw 2>/dev/null || echo -lncursesw -ltinfo)

HAS_SQLITE := $(shell $(CXX) $(CPPFLAGS) -x c++ -include sqlite3.h -E /dev/null >/dev/null 2>&1 && echo yes || echo no)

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

LIBRARY := $(BUILD)/libconnect4.a
link = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $^

.PHONY: all play test check programs bench bench-kiosk bench-club bench-storm bench-coach bench-terminal tidy clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/connect4

play:
	@CXX='$(CXX)' sh src/make/packages.sh build
	@[ -x $(BUILD)/connect4 ] || echo 'Building the game, which takes a minute or two the first time.'
	@$(MAKE) -s -j$(JOBS) $(BUILD)/connect4
	@$(BUILD)/connect4

test:
	@CXX='$(CXX)' sh src/make/packages.sh build test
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

bench-coach: $(BUILD)/bench/coach
	$<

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
	$(link) $(CURSES_LIBS)

$(BUILD)/tests: $(TESTS) $(SUPPORT) $(FRONT) $(LIBRARY)
	$(link) $(CURSES_LIBS)

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%_bench.o $(SUPPORT) $(FRONT) $(LIBRARY)
	@mkdir -p $(@D)
	$(link) $(CURSES_LIBS)

$(BUILD)/obj/src/terminal%: PROJECT_FLAGS += $(CURSES_FLAGS)
$(BUILD)/obj/src/club%: PROJECT_FLAGS += $(if $(filter no,$(HAS_SQLITE)),-DCONNECT4_WITHOUT_SQLITE)
$(BUILD)/obj/tests/%: PROJECT_FLAGS += -Itests -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
# Optimising the tests' own code would take longer than it saves.
$(TESTS): LAST_FLAGS := -O0

compile = $(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<
lint = clang-tidy --quiet --config-file=.clang-tidy $< -- $(PROJECT_FLAGS) -fno-caret-diagnostics

# The club is built again once SQLite has been installed.
$(call parts,src/club): $(BUILD)/obj/sqlite-$(HAS_SQLITE)
$(BUILD)/obj/sqlite-$(HAS_SQLITE):
	@mkdir -p $(@D) && rm -f $(@D)/sqlite-* && touch $@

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
