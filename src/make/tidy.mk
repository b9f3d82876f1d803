# make tidy runs clang-tidy on all the code.

# From version 22 it leaves out the system's headers, and takes a third of the time.
TIDY ?= clang-tidy-22

# clang-tidy spends seconds reading the standard headers in every unit, so the programs are one unit too.
tests/programs_FOLDERS := tests/bench src/tools
LINTED := $(FRONT) $(TESTS) $(ENGINE) $(SUPPORT) $(call parts,tests/programs) $(call objects,$(MAINS))

.PHONY: tidy
tidy: $(patsubst %.o,%.tidy,$(LINTED))

lint = $(TIDY) --quiet --config-file=.clang-tidy $< -- $(PROJECT_FLAGS) $(CURSES_FLAGS) -I. -fno-caret-diagnostics

$(BUILD)/obj/%.tidy: %.cpp
	$(lint)

$(BUILD)/obj/%.unity.tidy: $(BUILD)/obj/%.unity.cpp
	$(lint)
