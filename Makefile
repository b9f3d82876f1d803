# make          builds build/connect4 and the libraries; never installs anything
# make play     installs missing packages, builds, and starts the game
# make static   builds build/connect4-static, one file to copy to a Linux server
# make test     installs missing packages, builds, and runs the tests
# make check    runs the tests without installing anything; ONLY='-sf=*bot*' picks some
#
# The files included at the end add install, the benchmarks, the linters and the ports.
# CXX, CPPFLAGS, CXXFLAGS, LDFLAGS and PKG_CONFIG are honoured. BUILD names the output folder.
# POSIX=1 gives Linux the form of src/os that a Mac or a BSD has.

# A BSD's own make stops here with these words. To GNU make they are a variable's value.
.error => This needs GNU make. Install the package gmake, and run: gmake play

BUILD ?= build
OBJ := $(BUILD)/obj
SOLVER := $(OBJ)/src/engine/solver
include src/make/system.mk

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all play units test check clean

all: $(BUILD)/connect4

play:
	@$(install_packages) build
	@$(MAKE) -s units FOR_PLAYING=1
	@$(MAKE) -s -j$(JOBS) $(BUILD)/connect4 FOR_PLAYING=1 \
	  STEPS=$$($(MAKE) -n $(BUILD)/connect4 FOR_PLAYING=1 | grep -c -e ' -MMD ')
	@$(BUILD)/connect4

test:
	@$(install_packages) build test
	@$(MAKE) --no-print-directory -j$(JOBS) check

check: $(BUILD)/connect4 $(BUILD)/tests
	CONNECT4=$(abspath $(BUILD)/connect4) $(BUILD)/tests $(ONLY)

clean:
	rm -rf $(BUILD)

install_packages = CXX='$(CXX) $(SYSTEM_FLAGS) $(STANDARD_FLAGS) $(CURSES_FLAGS) $(CPPFLAGS)' \
  sh src/make/packages.sh

# ---- What is compiled ----
#
# Most of a compiler's time goes on the standard library's templates. So sources are compiled in a few
# large units, which share that work. A unit is a generated file that includes whole folders.

# These are in no unit: they have a main() or options of their own, or hold the books, which ccache
# cannot keep.
ALONE += src/cli/main.cpp src/terminal/built_in.cpp tests/fuzz/target.cpp tests/engine/solver/eight_lanes_test.cpp \
  src/engine/solver/book.cpp $(ALL_SEARCHES:%=src/engine/solver/search_%.cpp)
# The sources in some folders, and the folders themselves, which change when a source comes or goes.
sources_in = $(filter-out $(ALONE),$(foreach folder,$(1),$(sort $(shell find $(folder) -name '*.cpp' -o -type d))))

$(OBJ)/rules.cpp:       $(call sources_in,src/engine/rules)
$(OBJ)/search.cpp:      $(call sources_in,src/engine/solver src/engine/bot src/engine/coach)
$(OBJ)/data.cpp:        $(call sources_in,src/text src/os src/model src/store)
$(OBJ)/ui.cpp:          $(call sources_in,src/ui)
# The terminal comes last, because curses defines common words as macros.
$(OBJ)/games.cpp:       $(call sources_in,src/link src/club src/play src/cli src/terminal)
$(OBJ)/test_engine.cpp: $(call sources_in,tests/engine)
$(OBJ)/test_data.cpp:   $(call sources_in,tests/text tests/os tests/model tests/store tests/link tests/club tests/fuzz)
$(OBJ)/test_ui.cpp:     $(call sources_in,tests/ui tests/screens tests/play)
$(OBJ)/test_shell.cpp:  $(call sources_in,tests/cli tests/terminal)
$(OBJ)/support.cpp:     $(call sources_in,tests/support)
# This one is only for the linter and CI: each of these programs is really built by itself.
$(OBJ)/programs.cpp:    $(call sources_in,tests/bench src/tools)

GAME_UNITS := ui games data search rules
UNITS := $(GAME_UNITS) test_engine test_data test_ui test_shell support programs

# The longest jobs come first, so that no processor is left waiting for one at the end.
FRONT := $(OBJ)/ui.o $(OBJ)/games.o $(OBJ)/data.o
ENGINE := $(OBJ)/search.o $(SEARCHES:%=$(SOLVER)/search_%.o) $(OBJ)/rules.o $(SOLVER)/book.o
MAIN := $(OBJ)/src/cli/main.o
SUPPORT := $(OBJ)/support.o
ENGINE_TESTS := $(OBJ)/test_engine.o $(OBJ)/tests/engine/solver/eight_lanes_test.o $(OBJ)/tests/main.o
TESTS := $(OBJ)/test_data.o $(OBJ)/test_ui.o $(OBJ)/test_shell.o $(ENGINE_TESTS)

# ---- With which options ----

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
PROJECT_FLAGS = -std=c++20 -pthread $(WARNINGS) -I. -Iinclude -Isrc -Itests $(SYSTEM_FLAGS) $(STANDARD_FLAGS) \
  $(CURSES_FLAGS) -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS \
  $(if $(filter 1,$(POSIX)),-DCONNECT4_POSIX) $(if $(filter no,$(HAS_SQLITE)),-DCONNECT4_WITHOUT_SQLITE)
$(OBJ)/search.o: PROJECT_FLAGS += $(patsubst %,-DCONNECT4_WITHOUT_%,$(filter-out $(SEARCHES),$(ALL_SEARCHES)))

# Unless CXXFLAGS says otherwise, only the engine is fully optimised, and the reading of saved games
# in part, if nobody is waiting to play. The rest mostly waits for a key, and compiles much sooner.
ifeq ($(origin CXXFLAGS),undefined)
CXXFLAGS := -O2
$(FRONT) $(MAIN) $(SUPPORT): CXXFLAGS := -Og
$(OBJ)/data.o: CXXFLAGS := $(if $(FOR_PLAYING),-Og,-O1)
endif

# Optimising the tests' own code would take longer than it saves.
$(TESTS): LAST_FLAGS := -O0
# Its vectors are wider than any register that it may use, but they never leave the file.
$(OBJ)/tests/engine/solver/eight_lanes_test.o: PROJECT_FLAGS += -Wno-psabi
# Only these two objects use more than the baseline instructions, and only after asking the
# processor. They are always optimised, so that no shared inline function is compiled inside them.
AVX2_FLAGS := -O2 -mavx2 -mbmi -mbmi2
$(SOLVER)/search_avx2.o: LAST_FLAGS := $(AVX2_FLAGS)
$(SOLVER)/search_avx512.o: LAST_FLAGS := $(AVX2_FLAGS) -mavx512vl -mavx512dq -mavx512vpopcntdq

# An object is built again when a choice that it depends on changes. A file's name records the choice.
SYSTEM_CHOICE := $(OBJ)/chosen/system/posix$(POSIX)-sqlite$(HAS_SQLITE)
SEARCH_CHOICE := $(OBJ)/chosen/searches/$(subst $() ,-,$(sort $(SEARCHES)))
$(OBJ)/data.o $(OBJ)/games.o $(OBJ)/test_ui.o: $(SYSTEM_CHOICE)
$(OBJ)/search.o: $(SEARCH_CHOICE)
$(SOLVER)/book.o: $(wildcard src/engine/solver/books/*.bin)

$(SYSTEM_CHOICE) $(SEARCH_CHOICE):
	@rm -rf $(@D) && mkdir -p $(@D) && touch $@

# ---- The rules ----

compile = $(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<
# Of a template's several copies the linker keeps the first, so the best optimised go first.
link = mkdir -p $(@D) && $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $(filter $(ENGINE),$^) \
  $(filter $(FRONT),$^) $(filter-out $(ENGINE) $(FRONT),$^)
# make play gives STEPS, the number of objects that are still to be made.
progress = $(if $(STEPS),$(eval BEGUN += x)echo 'Building the game: part $(words $(BEGUN)) of $(STEPS)')

$(BUILD)/connect4: $(FRONT) $(ENGINE) $(MAIN)
	$(link) $(FRONT_LIBS)

$(BUILD)/tests: $(TESTS) $(SUPPORT) $(FRONT) $(ENGINE)
	$(link) $(FRONT_LIBS)

$(UNITS:%=$(OBJ)/%.cpp):
	@mkdir -p $(@D)
	sh src/make/unity.sh $(filter %.cpp,$^) >$@

$(UNITS:%=$(OBJ)/%.o): %.o: %.cpp
	@$(progress)
	$(compile)

$(OBJ)/%.o: %.cpp
	@mkdir -p $(@D)
	@$(progress)
	$(compile)

# make puts off a job whose inputs are still being written, which would spoil the order of the jobs.
units: $(GAME_UNITS:%=$(OBJ)/%.cpp) $(SYSTEM_CHOICE) $(SEARCH_CHOICE)

include src/make/install.mk src/make/bench.mk src/make/checks.mk src/make/ports.mk
-include $(shell find $(OBJ) -name '*.d' 2>/dev/null)
