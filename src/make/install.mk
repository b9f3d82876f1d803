# make install, uninstall, dist and deb. PREFIX, LIBDIR and DESTDIR are honoured.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
VERSION := $(shell sed -n 's/.*version = "\(.*\)";/\1/p' include/connect4/version.hpp)
SONAME := libconnect4.so.$(firstword $(subst ., ,$(VERSION)))
SHARED := $(BUILD)/libconnect4.so.$(VERSION)
DATA := $(PREFIX)/share

# The files that are simply copied, as SOURCE:DESTINATION.
COPIES := $(LIBRARY):$(LIBDIR)/libconnect4.a $(SHARED):$(LIBDIR)/$(notdir $(SHARED)) \
  $(foreach header,$(wildcard include/connect4/*.hpp),$(header):$(PREFIX)/$(header)) \
  $(foreach page,$(wildcard man/*),$(page):$(DATA)/man/man$(subst .,,$(suffix $(page)))/$(notdir $(page))) \
  $(BUILD)/completions/bash:$(DATA)/bash-completion/completions/connect4 \
  $(BUILD)/completions/zsh:$(DATA)/zsh/site-functions/_connect4 \
  $(BUILD)/completions/fish:$(DATA)/fish/vendor_completions.d/connect4.fish

.PHONY: install uninstall dist deb

all: $(LIBRARY) $(SHARED) $(addprefix $(BUILD)/completions/,bash zsh fish)

$(BUILD)/obj/src/engine/%: PROJECT_FLAGS += -fPIC -fno-semantic-interposition -fvisibility-inlines-hidden

$(SHARED): $(ENGINE) src/make/exports.map
	$(CXX) -shared -pthread $(CXXFLAGS) $(LDFLAGS) -Wl,-soname,$(SONAME) \
	  -Wl,--version-script=src/make/exports.map -o $@ $(ENGINE)

$(BUILD)/tools/completions: $(BUILD)/obj/src/tools/completions.o $(FRONT) $(LIBRARY)
	@mkdir -p $(@D)
	$(link) $(CURSES_LIBS)

$(BUILD)/completions/%: $(BUILD)/tools/completions
	@mkdir -p $(@D)
	$< $* >$@

install: all
	install -D -m 755 $(BUILD)/connect4 '$(DESTDIR)$(PREFIX)/bin/connect4'
	@for copy in $(COPIES); do install -v -D -m 644 "$${copy%%:*}" '$(DESTDIR)'"$${copy#*:}" || exit; done
	ln -sf $(notdir $(SHARED)) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libconnect4.so'
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$${prefix}/include' '' \
	  'Name: connect4' 'Description: Connect Four rules, bot, solver and coach (C++20)' \
	  'Version: $(VERSION)' 'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lconnect4' \
	  'Libs.private: -pthread' >$(BUILD)/connect4.pc
	install -D -m 644 $(BUILD)/connect4.pc '$(DESTDIR)$(LIBDIR)/pkgconfig/connect4.pc'
	@if [ -z '$(DESTDIR)' ] && [ "$$(id -u)" = 0 ]; then ldconfig || true; fi

uninstall:
	@for copy in $(COPIES); do rm -vf '$(DESTDIR)'"$${copy#*:}" || exit; done
	rm -f '$(DESTDIR)$(PREFIX)/bin/connect4' '$(DESTDIR)$(LIBDIR)/$(SONAME)' \
	  '$(DESTDIR)$(LIBDIR)/libconnect4.so' '$(DESTDIR)$(LIBDIR)/pkgconfig/connect4.pc'
	rmdir '$(DESTDIR)$(PREFIX)/include/connect4' 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/connect4-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	  --transform 's,^,connect4-$(VERSION)/,' Makefile README.md .clang-format .clang-tidy include man src tests

deb: all
	MAKE='$(MAKE)' sh src/make/deb.sh $(abspath $(BUILD)) $(VERSION)
