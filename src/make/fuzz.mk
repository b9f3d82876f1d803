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

$(BUILD)/target: $(call objects,tests/fuzz/target.cpp tests/fuzz/promises.cpp) \
    $(call parts,src/data src/link) $(ENGINE)
	$(link) -fsanitize=fuzzer
