# make install, uninstall, static, dist and deb. DESTDIR is honoured, and so are the usual names below.

prefix ?= /usr/local
PREFIX ?= $(prefix)
LIBDIR ?= $(PREFIX)/lib
bindir ?= $(PREFIX)/bin
libdir ?= $(LIBDIR)
includedir ?= $(PREFIX)/include
datadir ?= $(PREFIX)/share
mandir ?= $(datadir)/man
INSTALL ?= install

LIBRARY := $(BUILD)/libconnect4.a

VERSION := $(shell sed -n 's/.*version = "\(.*\)";/\1/p' include/connect4/version.hpp)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

ifeq ($(SYSTEM),mac)
shared_name = libconnect4$(1).dylib
# Its linker reads no version script, so there the engine's own names are exported too.
SHARED_FLAGS = -Wl,-install_name,@rpath/$(SONAME) -Wl,-compatibility_version,$(MAJOR).0.0 \
  -Wl,-current_version,$(VERSION)
CLIENT_FLAGS := -Wl,-rpath,$${libdir}
else
shared_name = libconnect4.so$(1)
SHARED_FLAGS = -Wl,-soname,$(SONAME) -Wl,--version-script=src/make/exports.map
$(ENGINE): PROJECT_FLAGS += -fno-semantic-interposition
endif
SONAME := $(call shared_name,.$(MAJOR))
SHARED := $(BUILD)/$(call shared_name,.$(VERSION))

# The files that are simply copied, as SOURCE:DESTINATION.
COPIES := $(LIBRARY):$(libdir)/libconnect4.a $(SHARED):$(libdir)/$(notdir $(SHARED)) \
  $(foreach header,$(wildcard include/connect4/*.hpp),$(header):$(header:include/%=$(includedir)/%)) \
  $(foreach page,$(wildcard man/*.[0-9]),$(page):$(mandir)/man$(subst .,,$(suffix $(page)))/$(notdir $(page))) \
  man/CHANGELOG.md:$(datadir)/doc/connect4/CHANGELOG.md \
  $(BUILD)/completions/bash:$(datadir)/bash-completion/completions/connect4 \
  $(BUILD)/completions/zsh:$(datadir)/zsh/site-functions/_connect4 \
  $(BUILD)/completions/fish:$(datadir)/fish/vendor_completions.d/connect4.fish
PC := $(libdir)/pkgconfig/connect4.pc

.PHONY: libraries all-as-owner install uninstall static dist deb

libraries: $(LIBRARY) $(SHARED)
all: libraries $(addprefix $(BUILD)/completions/,bash zsh fish)

$(ENGINE): PROJECT_FLAGS += -fPIC -fvisibility-inlines-hidden

$(LIBRARY): $(ENGINE)
	@rm -f $@
	$(AR) rcs $@ $^

$(SHARED): $(ENGINE) src/make/exports.map
	$(CXX) -shared -pthread $(CXXFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $(ENGINE)

$(BUILD)/completions/%: $(BUILD)/tools/completions
	@mkdir -p $(@D)
	$< $* >$@

# Under sudo, what is still to be built is built by the source's owner, who could not replace root's files.
IS_UNDER_SUDO := $(if $(SUDO_UID),$(shell [ "$$(id -u)" = 0 ] && find . -prune -user $(SUDO_UID) ! -user 0))
all-as-owner:
	sudo -u '#$(SUDO_UID)' $(MAKE) --no-print-directory -j$(JOBS) all $(MAKEOVERRIDES)

install: $(if $(IS_UNDER_SUDO),all-as-owner,all)
	umask 022 && mkdir -p '$(DESTDIR)$(bindir)' '$(DESTDIR)$(dir $(PC))'
	$(INSTALL) -m 755 $(BUILD)/connect4 '$(DESTDIR)$(bindir)/connect4'
	@umask 022 && for copy in $(COPIES); do to='$(DESTDIR)'$${copy#*:}; echo "$$to"; \
	  mkdir -p "$${to%/*}" && $(INSTALL) -m 644 "$${copy%%:*}" "$$to" || exit; done
# Version 1 installed this page, which `man connect4` would open in place of the game's.
	rm -f '$(DESTDIR)$(mandir)/man5/connect4.5'
	ln -sf $(notdir $(SHARED)) '$(DESTDIR)$(libdir)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(libdir)/$(call shared_name)'
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(libdir)' 'includedir=$(includedir:$(PREFIX)/%=$${prefix}/%)' '' \
	  'Name: connect4' 'Description: Connect Four rules, bot, solver and coach (C++20)' \
	  'Version: $(VERSION)' 'Cflags: $(strip -I$${includedir} $(STANDARD_FLAGS))' 'Libs: $(strip -L$${libdir} $(CLIENT_FLAGS) -lconnect4)' \
	  'Libs.private: -pthread' >'$(DESTDIR)$(PC)'
	chmod 644 '$(DESTDIR)$(PC)'
# On a BSD, a bare ldconfig would forget every folder that it had been told of.
ifeq ($(SYSTEM),linux)
	@if [ -z '$(DESTDIR)' ] && [ "$$(id -u)" = 0 ]; then ldconfig || true; fi
endif

uninstall:
	@for copy in $(COPIES); do rm -vf '$(DESTDIR)'"$${copy#*:}" || exit; done
	rm -f '$(DESTDIR)$(bindir)/connect4' '$(DESTDIR)$(libdir)/$(SONAME)' \
	  '$(DESTDIR)$(libdir)/$(call shared_name)' '$(DESTDIR)$(PC)'
	rmdir '$(DESTDIR)$(includedir)/connect4' '$(DESTDIR)$(datadir)/doc/connect4' 2>/dev/null || true

static: $(BUILD)/connect4-static

# The descriptions come from this machine's terminfo, which may lack the last.
TERMINALS = $(shell for name in xterm-256color screen-256color xterm-direct; do infocmp -0qx -Q2 $$name; done | paste -sd: -)
$(OBJ)/src/terminal/built_in.o: PROJECT_FLAGS += -DCONNECT4_TERMINALS='"$(TERMINALS)"'
$(BUILD)/connect4-static: $(FRONT) $(ENGINE) $(MAIN) $(OBJ)/src/terminal/built_in.o
	$(link) -static -s $(FRONT_LIBS)

# TAR must be GNU's.
TAR ?= tar
dist:
	@mkdir -p $(BUILD)
	$(TAR) -czf $(BUILD)/connect4-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	  --transform 's,^,connect4-$(VERSION)/,' Makefile README.md .clang-format .clang-tidy include man src tests

deb: all
	MAKE='$(MAKE)' sh src/make/deb.sh $(abspath $(BUILD)) $(VERSION)
