# What this system and its compiler have.

JOBS := $(shell sh src/make/jobs.sh)
PKG_CONFIG ?= pkg-config

# The system that the compiler builds for. With no compiler yet, make play is about to install one.
MACHINE := $(shell $(CXX) -dumpmachine 2>/dev/null)
ifneq ($(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE)),)
SYSTEM := mac
# Homebrew keeps its ncurses out of the way of Apple's, which is too old.
CURSES_PATH := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$$(brew --prefix 2>/dev/null)/opt/ncurses/lib/pkgconfig"
else ifneq ($(findstring bsd,$(MACHINE)),)
SYSTEM := bsd
SYSTEM_FLAGS := -idirafter /usr/local/include
SYSTEM_LIBS := -L/usr/local/lib
else
SYSTEM := linux
endif

# macros OPTIONS: the words of what the preprocessor then has defined.
macros = $(shell $(CXX) -std=c++20 $(SYSTEM_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(1) -x c++ -dM -E /dev/null 2>/dev/null)
# Before version 20, libc++ keeps std::stop_token and std::jthread behind an option.
STANDARD := $(sort $(filter _LIBCPP_VERSION __cpp_lib_jthread,$(call macros,-include version)))
STANDARD_FLAGS := $(if $(filter __cpp_lib_jthread,$(STANDARD)),,$(if $(STANDARD),-fexperimental-library))

CURSES_FLAGS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS := $(shell $(CURSES_PATH) $(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
  echo -lncursesw $(if $(filter linux,$(SYSTEM)),-ltinfo))

# Without SQLite the game has everything but the club.
HAS_SQLITE := $(if $(filter SQLITE_VERSION,$(call macros,-include sqlite3.h)),yes,no)
SQLITE_LIBS := $(if $(filter yes,$(HAS_SQLITE)),-lsqlite3)
FRONT_LIBS = $(CURSES_LIBS) $(SYSTEM_LIBS) $(SQLITE_LIBS)

# The solver's search is compiled for each of these sets of instructions, and asks the processor which to use.
ALL_SEARCHES := portable avx2 avx512
SEARCHES ?= $(if $(filter x86_64% amd64%,$(MACHINE)),$(ALL_SEARCHES),portable)
# make play builds only the one that this processor would choose, and keeps any that is built already.
ifdef FOR_PLAYING
NATIVE := $(sort $(filter __AVX2__ __AVX512VPOPCNTDQ__,$(call macros,-march=native)))
BUILT := $(foreach name,$(ALL_SEARCHES),$(if $(wildcard $(SOLVER)/search_$(name).o),$(name)))
SEARCHES := $(sort $(word $(words x $(NATIVE)),$(SEARCHES)) $(BUILT))
endif
