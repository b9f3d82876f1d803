# The solver: its per-processor objects, its book, and the tools that make the book and the weights.

SOLVER := $(BUILD)/obj/src/engine/solver

# Only these two objects use more than the baseline instructions, and only after asking the
# processor. They are always optimised, so that no shared inline function is compiled inside them.
AVX2_FLAGS := -O2 -mavx2 -mbmi -mbmi2
$(SOLVER)/search_avx2.o: LAST_FLAGS := $(AVX2_FLAGS)
$(SOLVER)/search_avx512.o: LAST_FLAGS := $(AVX2_FLAGS) -mavx512vl -mavx512dq -mavx512vpopcntdq
SOLVER_UNIT := $(BUILD)/obj/src/engine/search.unity.o
$(SOLVER)/searcher.o $(SOLVER_UNIT): PROJECT_FLAGS += $(LEFT_OUT:%=-DCONNECT4_WITHOUT_%)

$(SOLVER)/book.o: $(wildcard src/engine/solver/books/*.bin)

$(BUILD)/tools/%: $(BUILD)/obj/src/tools/%.o $(ENGINE)
	@mkdir -p $(@D)
	$(link)

programs: $(BUILD)/tools/book $(BUILD)/tools/tune $(BUILD)/tools/chances

.PHONY: book bench-solver

# Classic's book takes up to half an hour of processor time, and Five-in-a-Row's a few hours. Each
# resumes if it is interrupted.
BOOKS ?= classic five
BOOK_MEGABYTES ?= 4096
book: $(BUILD)/tools/book
	for name in $(BOOKS); do \
	  $< $$name $(BUILD)/$$name.results src/engine/solver/books/$$name.bin $(JOBS) $(BOOK_MEGABYTES) || exit; \
	done

# POSITIONS names a folder of test sets; RIVALS, other solvers as quoted NAME=COMMAND words.
# INSTRUCTIONS is best, avx512, avx2 or portable.
INSTRUCTIONS ?= best
bench-solver: $(BUILD)/bench/solver $(BUILD)/bench/solver_path
	$< $(if $(POSITIONS),-p $(POSITIONS)) \
	  'connect4=$(BUILD)/bench/solver_path $(INSTRUCTIONS) 7x6 64' $(RIVALS)
