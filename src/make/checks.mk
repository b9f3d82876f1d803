# make tidy runs clang-tidy on all the code; make tidy-ui, on one unit.

# From version 22 it leaves out the system's headers, and takes a third of the time.
TIDY ?= clang-tidy-22
lint = $(TIDY) --quiet --config-file=.clang-tidy $(1) -- $(PROJECT_FLAGS) -fno-caret-diagnostics

.PHONY: tidy tidy-alone each-file
tidy: $(UNITS:%=tidy-%) tidy-alone

tidy-alone:
	$(call lint,$(ALONE) tests/main.cpp)

tidy-%: $(OBJ)/%.cpp
	$(call lint,$<)

# make each-file compiles every source by itself. In a unit, a missing #include goes unnoticed.
BY_ITSELF := $(addprefix by-itself/,$(shell find src tests -name '*.cpp'))
each-file: $(BY_ITSELF)

$(BY_ITSELF): by-itself/%:
	$(CXX) $(PROJECT_FLAGS) $(CPPFLAGS) $(LAST_FLAGS) -Wno-psabi -fsyntax-only $*

# make fuzz runs libFuzzer on each parser for FUZZ_SECONDS; make fuzz-game, on one. It needs clang.
# An input that finds a fault is left in tests/fuzz/corpus/, where it becomes a test.

FUZZ_SECONDS ?= 600
PARSERS := $(notdir $(wildcard tests/fuzz/corpus/*))
FUZZ_FLAGS := -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz fuzzer

fuzz: $(addprefix fuzz-,$(PARSERS))

fuzz-%: fuzzer
	@mkdir -p $(BUILD)/fuzz/$*
	PARSER=$* $(BUILD)/fuzz/target -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -verbosity=0 -print_funcs=0 \
	  -print_final_stats=1 -artifact_prefix=tests/fuzz/corpus/$*/ $(BUILD)/fuzz/$* tests/fuzz/corpus/$*

fuzzer:
	@$(MAKE) --no-print-directory CXX=clang++ CXXFLAGS='$(FUZZ_FLAGS)' BUILD=$(BUILD)/fuzz $(BUILD)/fuzz/target

$(BUILD)/target: $(OBJ)/tests/fuzz/target.o $(OBJ)/tests/fuzz/promises.o $(OBJ)/data.o \
    $(OBJ)/src/link/protocol.o $(ENGINE)
	$(link) -fsanitize=fuzzer

# make coverage runs the tests and prints the share of lines that they reach. It needs clang and llvm.
# The tests kill the game and limit its files, so counts that were written at exit would be damaged.
# These are mapped to a file instead, which the first run makes for every account to share.

COUNTS := $(abspath $(BUILD))/coverage/counts
COVERAGE := CXX=clang++ BUILD=$(BUILD)/coverage \
  CXXFLAGS='-O1 -fprofile-instr-generate=$(COUNTS)/%c%m.profraw -fcoverage-mapping -mllvm -runtime-counter-relocation -Qunused-arguments'

.PHONY: coverage

coverage:
	@$(MAKE) --no-print-directory -j$(JOBS) $(COVERAGE) $(addprefix $(BUILD)/coverage/,connect4 tests)
	rm -rf $(COUNTS) && $(BUILD)/coverage/connect4 --version && chmod -R a+rwX $(COUNTS)
	@$(MAKE) --no-print-directory $(COVERAGE) check
	llvm-profdata merge -o $(COUNTS)/all $(COUNTS)/*.profraw
	llvm-cov report -instr-profile=$(COUNTS)/all -show-region-summary=false -show-branch-summary=false \
	  $(BUILD)/coverage/connect4 -object $(BUILD)/coverage/tests src include
