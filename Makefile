# make          builds build/connect4 and the libraries; never installs anything
# make play     installs missing packages, builds, and starts the game
# make test     installs missing packages, builds, and runs the tests
# make check    runs the tests without installing anything
# make bench    runs the benchmarks described in tests/bench/README.md
#
# src/make/ adds install, uninstall, dist, deb, tidy, fuzz, coverage, book and ports.
# CXX, CPPFLAGS, CXXFLAGS, LDFLAGS and PKG_CONFIG are honoured. BUILD names the output folder.
# POSIX=1 gives Linux the form of src/os that a Mac or a BSD has.

# A BSD's own make stops here with these words. To GNU make they are a variable's value.
.error => This needs GNU make. Install the package gmake, and run: gmake play

BUILD ?= build
JOBS := $(shell sh src/make/jobs.sh)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
PROJECT_FLAGS = -std=c++20 -pthread $(WARNINGS) -Iinclude -Isrc $(SYSTEM_FLAGS) $(STANDARD_FLAGS)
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
# With LIBICONV_PLUG, GNU's iconv.h, if it is met first, names the system's own functions.
SYSTEM_FLAGS := -idirafter /usr/local/include -DLIBICONV_PLUG
SYSTEM_LIBS := -L/usr/local/lib
else
SYSTEM := linux
endif

# macros OPTIONS: the words of what the preprocessor then has defined.
macros = $(shell $(CXX) -std=c++20 $(SYSTEM_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(1) -x c++ -dM -E /dev/null 2>/dev/null)
# Before version 20, libc++ keeps std::stop_token and std::jthread behind an option.
STANDARD := $(sort $(filter _LIBCPP_VERSION __cpp_lib_jthread,$(call macros,-include version)))
STANDARD_FLAGS := $(if $(filter __cpp_lib_jthread,$(STANDARD)),,$(if $(STANDARD),-fexperimental-library))

CURSES_FLAGS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
  echo -lncursesw $(if $(filter linux,$(SYSTEM)),-ltinfo))

# Without SQLite the game has everything but the club.
HAS_SQLITE := $(if $(filter SQLITE_VERSION,$(call macros,-include sqlite3.h)),yes,no)
SQLITE_LIBS := $(if $(filter yes,$(HAS_SQLITE)),-lsqlite3)
FRONT_LIBS = $(CURSES_LIBS) $(SYSTEM_LIBS) $(SQLITE_LIBS)

# Most of a compiler's time goes on the standard library's templates, so sources are compiled in large
# units, which share that work. A unit is a folder, or one of these groups of folders.
# UNITY=0 compiles file by file, which is quicker after a small change.
UNITY ?= 1
src/data_FOLDERS := src/text src/os src/model src/store
# The terminal comes last, because curses defines common words as macros.
src/games_FOLDERS := src/link src/club src/play src/cli src/terminal
src/engine/search_FOLDERS := src/engine/solver src/engine/bot src/engine/coach
tests/faces_FOLDERS := tests/ui tests/screens tests/play
tests/parts_FOLDERS := tests/text tests/os tests/model tests/store tests/link tests/club tests/fuzz
tests/shell_FOLDERS := tests/cli tests/terminal

sources = $(foreach unit,$(1),$(foreach folder,$(or $($(unit)_FOLDERS),$(unit)),$(sort $(shell find $(folder) -name '*.cpp'))))
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))
folders = $(patsubst %/,%,$(wildcard $(1)/*/))
# units FOLDERS,GROUPS: the groups, and the folders that are in none of them.
units = $(filter-out $(foreach group,$(2),$($(group)_FOLDERS)),$(1)) $(2)

MAINS := src/cli/main.cpp tests/fuzz/target.cpp
# Sources that need compiler options of their own, and one that holds the books, which ccache cannot keep.
SEPARATE := $(wildcard src/engine/solver/search_*.cpp) src/engine/solver/book.cpp tests/engine/solver/eight_lanes_test.cpp
members = $(filter-out $(MAINS) $(SEPARATE),$(call sources,$(1)))
ifeq ($(UNITY),1)
parts = $(patsubst %,$(BUILD)/obj/%.unity.o,$(1)) $(call objects,$(filter $(SEPARATE),$(call sources,$(1))))
else
parts = $(call objects,$(filter-out $(MAINS),$(call sources,$(1))))
endif

# The solver's search is compiled for each of these sets of instructions, and asks the processor which to use.
SEARCH := $(BUILD)/obj/src/engine/solver/search
SEARCHES ?= portable $(if $(filter x86_64% amd64%,$(MACHINE)),avx2 avx512)
# make play builds only the one that this processor would choose, and keeps any that is built already.
ifdef FOR_PLAYING
NATIVE := $(sort $(filter __AVX2__ __AVX512VPOPCNTDQ__,$(call macros,-march=native)))
SEARCHES := $(word $(words x $(NATIVE)),$(SEARCHES)) $(patsubst $(SEARCH)_%.o,%,$(wildcard $(SEARCH)_*.o))
endif
LEFT_OUT := $(filter-out $(SEARCHES),portable avx2 avx512)
UNWANTED := $(LEFT_OUT:%=$(SEARCH)_%.o)

# The longest jobs come first, so that no processor is left waiting for one at the end.
FRONT := $(call parts,$(call units,$(filter-out src/engine src/make src/tools,$(call folders,src)),src/games src/data))
ENGINE := $(filter-out $(UNWANTED),$(call parts,src/engine/search src/engine/rules))
MAIN := $(call objects,src/cli/main.cpp)
SUPPORT := $(call parts,tests/support)
TEST_FOLDERS := $(filter-out tests/bench tests/support,$(call folders,tests))
TESTS := $(call parts,$(call units,$(TEST_FOLDERS),tests/faces tests/parts tests/shell)) $(call objects,tests/main.cpp)
BENCHES := $(patsubst tests/bench/%_bench.cpp,$(BUILD)/bench/%,$(wildcard tests/bench/*_bench.cpp))

# Unless CXXFLAGS says otherwise, only the engine is fully optimised, and the reading of saved games
# in part. The rest mostly waits for a key, and compiles in little over half the time.
ifeq ($(origin CXXFLAGS),undefined)
CXXFLAGS := -O2
$(FRONT) $(MAIN) $(SUPPORT): CXXFLAGS := -Og
$(call parts,src/data): CXXFLAGS := -O1
endif

packages = CXX='$(CXX) $(SYSTEM_FLAGS) $(STANDARD_FLAGS) $(CURSES_FLAGS) $(CPPFLAGS)' sh src/make/packages.sh
LIBRARY := $(BUILD)/libconnect4.a
# Of a template's several copies the linker keeps the first, so the best optimised go first.
link = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $(filter $(ENGINE),$^) $(filter $(FRONT),$^) \
  $(filter-out $(ENGINE) $(FRONT),$^)

.PHONY: all play prepare test check programs bench bench-kiosk bench-club bench-storm bench-coach bench-terminal clean
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/connect4

for_playing = $(BUILD)/connect4 FOR_PLAYING=1
play:
	@$(packages) build
	@$(MAKE) -s prepare FOR_PLAYING=1
	@$(MAKE) -s -j$(JOBS) $(for_playing) STEPS=$$($(MAKE) -n $(for_playing) | grep -c -e ' -MMD ')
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

clean:
	rm -rf $(BUILD)

$(LIBRARY): $(ENGINE)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/connect4: $(FRONT) $(ENGINE) $(MAIN)
	$(link) $(FRONT_LIBS)

$(BUILD)/tests: $(TESTS) $(SUPPORT) $(FRONT) $(ENGINE)
	$(link) $(FRONT_LIBS)

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%_bench.o $(SUPPORT) $(FRONT) $(ENGINE)
	@mkdir -p $(@D)
	$(link) $(FRONT_LIBS)

$(call parts,src/games): PROJECT_FLAGS += $(CURSES_FLAGS)
$(call parts,src/data tests/faces): PROJECT_FLAGS += $(if $(filter posix,$(FORM)),-DCONNECT4_POSIX)
$(call parts,src/games): PROJECT_FLAGS += $(if $(filter no,$(HAS_SQLITE)),-DCONNECT4_WITHOUT_SQLITE)
$(BUILD)/obj/tests/%: PROJECT_FLAGS += -Itests -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
# Optimising the tests' own code would take longer than it saves.
$(TESTS): LAST_FLAGS := -O0
# Its vectors are wider than any register that it may use, but they never leave the file.
$(BUILD)/obj/tests/engine/solver/eight_lanes_test.%: PROJECT_FLAGS += -Wno-psabi

compile = $(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<
# make play gives STEPS, the number of objects that are still to be made.
progress = $(if $(STEPS),$(eval BEGUN += x)echo 'Building the game: part $(words $(BEGUN)) of $(STEPS)')

# A unit is built again when a choice that it depends on changes. A stamp that is missing is made
# phony, since .SECONDARY would have make do without it.
SEARCHES_STAMP := $(BUILD)/obj/searches-$(subst $() ,-,$(sort $(SEARCHES)))
STAMPS := $(BUILD)/obj/sqlite-$(HAS_SQLITE) $(BUILD)/obj/form-$(FORM) $(SEARCHES_STAMP)
.PHONY: $(filter-out $(wildcard $(STAMPS)),$(STAMPS))
$(call parts,src/games): $(BUILD)/obj/sqlite-$(HAS_SQLITE)
$(call parts,src/data tests/faces): $(BUILD)/obj/form-$(FORM)
$(filter-out $(call objects,$(SEPARATE)),$(call parts,src/engine/search)): $(SEARCHES_STAMP)
$(STAMPS):
	@mkdir -p $(@D) && rm -f $(@D)/$(firstword $(subst -, ,$(@F)))-* && touch $@

# make puts off a job whose inputs are still being written, which would spoil the order of the jobs.
prepare: $(STAMPS) $(patsubst %.o,%.cpp,$(filter %.unity.o,$(FRONT) $(ENGINE)))

$(BUILD)/obj/%.o: %.cpp
	@mkdir -p $(@D)
	@$(progress)
	$(compile)

$(BUILD)/obj/%.unity.o: $(BUILD)/obj/%.unity.cpp
	@$(progress)
	$(compile) -I.

.SECONDEXPANSION:
$(BUILD)/obj/%.unity.cpp: $$(call members,$$*) $$(shell find $$(or $$($$*_FOLDERS),$$*) -type d)
	@mkdir -p $(@D)
	sh src/make/unity.sh $(filter %.cpp,$^) >$@

include $(wildcard src/make/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
