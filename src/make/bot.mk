# make bench-ladder  plays the bot's matches of tests/bench/README.md (about half an hour)
# make calibrate     plays what tests/bench/ladder.txt still lacks, and prints the ratings

LADDER = $(BUILD)/bench/ladder
LADDER_VARIANTS ?= popout pop10 five powerup

.PHONY: bench-ladder calibrate
calibrate: $(BUILD)/bench/calibrate
	$< tests/bench/ladder.txt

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
