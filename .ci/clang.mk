# The Makefile, made cheaper for CI's builds with clang.

# TOPICS='one|other' runs the tests with such words in their names, and compiles only their files.
ifdef TOPICS
comma := ,
ONLY := -tc='*$(subst |,*$(comma)*,$(TOPICS))*'
ALONE += $(shell grep -rLiE '$(TOPICS)' --include='*_test.cpp' tests)
endif

include Makefile

# Only the searches repay optimisation, which doubles the time to compile.
UNOPTIMISED := $(MAIN) $(FRONT) $(SUPPORT) $(OBJ)/programs.o
$(UNOPTIMISED): LAST_FLAGS := -O0

# The standard headers are a third of the rest, so they are compiled once.
HEADERS := algorithm array atomic charconv chrono condition_variable filesystem functional map \
  memory mutex optional set span stop_token string thread variant vector
PRECOMPILED := $(BUILD)/standard.pch
compile += $(if $(filter -O0,$(LAST_FLAGS)),-include-pch $(PRECOMPILED))
$(BY_ITSELF): LAST_FLAGS := -include-pch $(PRECOMPILED)
$(UNOPTIMISED) $(TESTS) $(BY_ITSELF): | $(PRECOMPILED)

$(PRECOMPILED):
	@mkdir -p $(@D)
	printf '#include <%s>\n' $(HEADERS) >$(@:.pch=.hpp)
	$(CXX) -std=c++20 -pthread $(CXXFLAGS) -O0 -fpch-instantiate-templates -x c++-header -o $@ $(@:.pch=.hpp)

# The benchmarks and tools as one unit, linked only to show that they have all that they call. Each
# main() is an ordinary function there.
$(OBJ)/programs.o: PROJECT_FLAGS += -Wno-return-type
$(BUILD)/programs: $(OBJ)/programs.o $(SUPPORT) $(FRONT) $(ENGINE) $(MAIN)
	$(link) $(FRONT_LIBS)
