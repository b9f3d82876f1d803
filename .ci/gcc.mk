# Read before the Makefile by each of CI's g++ builds, so that they share one cache.

# abidiff reads the library's types from its debugging information.
build/obj/src/engine/%: CPPFLAGS += -g -fno-var-tracking
