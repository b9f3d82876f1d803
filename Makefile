# make          builds build/connect4 and build/libconnect4.a; never installs anything
# make play     installs missing packages, builds, and starts the game
# make test     installs missing packages, builds, and runs the tests
# make bench    runs the benchmarks described in tests/bench/README.md
#
# CXX, CPPFLAGS, CXXFLAGS and LDFLAGS are honoured. BUILD names the output folder.

BUILD ?= build
CXXFLAGS ?= -O2
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
PROJECT_FLAGS = -std=c++20 -pthread $(WARNINGS) -Iinclude -Isrc
CURSES_FLAGS := $(shell pkg-config --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS := $(shell pkg-config --libs ncursesw 2>/dev/null || echo -lncursesw -ltinfo)

sources = $(sort $(shell find $(1) -name '*.cpp' 2>/dev/null))
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))

ENGINE := $(call objects,$(call sources,src/engine))
MAIN := $(call objects,src/cli/main.cpp)
FRONT := $(filter-out $(MAIN),$(call objects,$(call sources,src/cli src/terminal src/ui src/store src/text)))
SUPPORT := $(call objects,$(call sources,tests/support))
TESTS := $(call objects,$(filter %_test.cpp,$(call sources,tests)) tests/main.cpp)
BENCHES := $(patsubst tests/bench/%_bench.cpp,$(BUILD)/bench/%,$(wildcard tests/bench/*_bench.cpp))

LIBRARY := $(BUILD)/libconnect4.a
link = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $^

.PHONY: all play test check programs clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/connect4

play:
	@CXX='$(CXX)' sh src/make/packages.sh build
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@$(BUILD)/connect4

test:
	@CXX='$(CXX)' sh src/make/packages.sh build test
	@$(MAKE) --no-print-directory -j$(JOBS) check

# ONLY passes options to doctest: make check ONLY='-sf=*bot*'
check: $(BUILD)/connect4 $(BUILD)/tests
	CONNECT4=$(abspath $(BUILD)/connect4) $(BUILD)/tests $(ONLY)

# Everything that can be built.
programs: $(BUILD)/connect4 $(BUILD)/tests $(BENCHES)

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

$(BUILD)/obj/src/terminal/%.o: PROJECT_FLAGS += $(CURSES_FLAGS)
$(BUILD)/obj/tests/%.o: PROJECT_FLAGS += -Itests -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
# Optimising the tests' own code would take longer than it saves.
$(TESTS): LAST_FLAGS := -O0

$(BUILD)/obj/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(LAST_FLAGS) -MMD -MP -c -o $@ $<

include $(wildcard src/make/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
