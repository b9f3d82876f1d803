# The benchmarks of tests/bench/README.md, and the tools that make the data.

BENCHES := $(patsubst tests/bench/%_bench.cpp,$(BUILD)/bench/%,$(wildcard tests/bench/*_bench.cpp))
TOOLS := $(patsubst src/tools/%.cpp,$(BUILD)/tools/%,$(wildcard src/tools/*.cpp))

.PHONY: programs book calibrate bench bench-terminal bench-ladder bench-coach bench-kiosk bench-solver \
  bench-club bench-storm

# Everything that can be built.
programs: $(BUILD)/connect4 $(BUILD)/tests $(BENCHES) $(TOOLS)

$(BENCHES): $(BUILD)/bench/%: $(OBJ)/tests/bench/%_bench.o $(ENGINE) $(FRONT) $(SUPPORT)
	$(link) $(FRONT_LIBS)

$(TOOLS): $(BUILD)/tools/%: $(OBJ)/src/tools/%.o $(ENGINE) $(FRONT)
	$(link) $(FRONT_LIBS)

# In processor time, Classic's book takes up to half an hour, Five-in-a-Row's a few hours, and that of
# 8x7 a quarter of an hour. Each resumes if it is interrupted.
BOOKS ?= classic five eight
BOOK_MEGABYTES ?= 4096
book: $(BUILD)/tools/book
	for name in $(BOOKS); do \
	  $< $$name $(BUILD)/$$name.results src/engine/solver/books/$$name.bin $(JOBS) $(BOOK_MEGABYTES) || exit; \
	done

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

# POSITIONS names a folder of test sets; RIVALS, other solvers as quoted NAME=COMMAND words.
# INSTRUCTIONS is best, avx512, avx2 or portable.
INSTRUCTIONS ?= best
bench-solver: $(BUILD)/bench/solver $(BUILD)/bench/solver_path
	$< $(if $(POSITIONS),-p $(POSITIONS)) \
	  'connect4=$(BUILD)/bench/solver_path $(INSTRUCTIONS) 7x6 64' $(RIVALS)

# It plays what tests/bench/ladder.txt still lacks, and prints the ratings.
calibrate: $(BUILD)/bench/calibrate
	$< tests/bench/ladder.txt

# It takes about half an hour.
LADDER = $(BUILD)/bench/ladder
LADDER_VARIANTS ?= popout pop10 five powerup
bench-ladder: $(LADDER)
	@echo '| Rules | Player | Against | Won-drawn-lost | Score | Distinct games | Moves a game | Median reply (ms) | Slowest (ms) |'
	@echo '|---|---|---|---|---|---|---|---|---|'
	@for pair in 'reflex easy' 'medium easy' 'hard medium' 'expert hard'; do \
	  $(LADDER) -g 200 $$pair || exit; \
	done
	@for variant in $(LADDER_VARIANTS); do \
	  for pair in 'medium random' 'medium easy' 'hard medium' 'expert hard'; do \
	    $(LADDER) -v $$variant -g 100 $$pair || exit; \
	  done; \
	done
	@$(LADDER) -v popout -g 100 -f perfect hard
