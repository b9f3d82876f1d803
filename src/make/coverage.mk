# make coverage runs the tests and prints the share of lines that they reach. It needs g++ and gcovr.

.PHONY: coverage

coverage:
	@$(MAKE) --no-print-directory -j$(JOBS) check CXX=g++ CXXFLAGS='-O1 --coverage' BUILD=$(BUILD)/coverage
	gcovr --root . --filter src/ --filter include/ --exclude-throw-branches --gcov-ignore-parse-errors $(BUILD)/coverage
