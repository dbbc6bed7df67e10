# make             builds the program, the library and the manuals into build/; installs nothing
# make deps        installs the Debian or Ubuntu packages that building and testing need
# make demo test   checks a sample file; runs the tests
# make web         builds the browser page; `make deps-web` installs its tools
# make install uninstall dist deb
# The targets for developers are in tests/tests.mk.

VERSION := $(shell sed -n 's/.*ALICEPGN_VERSION_TEXT "\(.*\)"/\1/p' rules/api/version.h)
RELEASE_DATE := $(shell sed -n 's/.*ALICEPGN_RELEASE_DATE "\(.*\)"/\1/p' rules/api/version.h)
SONAME := libalicepgn.so.1

BUILD ?= build
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions
CFLAGS ?= -O2 -g
CC_FOR_BUILD ?= cc
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

# V=1 shows the commands of the build.
Q := $(if $(filter 1,$(V)),,@)

# What the code needs stays apart from CFLAGS, which is the user's.
BASE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -I.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMPILE = $(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden -MMD -MP
CLI_LIBS := -lyaml -lz -lbz2 -lzstd -llzma -lzip -lexpat -lutf8proc -pthread

LIB_SOURCES := $(sort $(wildcard parser/*.c parser/*/*.c rules/*/*.c))
CLI_SOURCES := $(sort $(filter-out cli/dist/% cli/web/%,$(wildcard cli/*.c cli/*/*.c cli/output/*/*.c)))
ASSETS := $(sort $(filter-out %.h %.c %.mk %.json,$(wildcard cli/web/*.* cli/output/events/*.css)))
LIB_OBJECTS := $(LIB_SOURCES:%.c=$(BUILD)/%.o)
CLI_OBJECTS := $(CLI_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/assets.o
MANUALS := $(addprefix $(BUILD)/alicepgn.,1 bash zsh fish)

.PHONY: all deps demo install uninstall dist deb clean
.DELETE_ON_ERROR:

all: $(BUILD)/alicepgn $(BUILD)/libalicepgn.a $(BUILD)/$(SONAME) $(MANUALS)

deps:
	@sh cli/dist/deps.sh install

# With `make -j deps test`, the check must wait for the packages.
$(BUILD)/libraries-found: | $(filter deps,$(MAKECMDGOALS))
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh cli/dist/deps.sh check stdio.h yaml.h zlib.h bzlib.h zstd.h \
		lzma.h zip.h expat.h utf8proc.h
	@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),:,echo) 'Building into $(BUILD)/; V=1 shows the commands.'
	@mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -c $< -o $@

$(BUILD)/assets.o: $(ASSETS) cli/dist/embed.sh | $(BUILD)/libraries-found
	$(Q)sh cli/dist/embed.sh $(ASSETS) >$(BUILD)/assets.c
	$(Q)$(COMPILE) -c $(BUILD)/assets.c -o $@

$(BUILD)/alicepgn: $(CLI_OBJECTS) $(LIB_OBJECTS)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CLI_LIBS) $(LDLIBS)

$(BUILD)/$(SONAME): $(LIB_OBJECTS)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),--exclude-libs,ALL -o $@ $^ $(LDLIBS)
	$(Q)ln -sf $(SONAME) $(BUILD)/libalicepgn.so

# One object with its inner names made local, so that they cannot clash with a program's own.
$(BUILD)/libalicepgn.a: $(LIB_OBJECTS)
	$(Q)$(CC) -r -nostdlib -o $(BUILD)/libalicepgn.o $^
	$(Q)$(OBJCOPY) --localize-hidden $(BUILD)/libalicepgn.o
	$(Q)$(AR) rcs $@ $(BUILD)/libalicepgn.o

$(BUILD)/manuals: $(wildcard cli/dist/*.[ch]) cli/options/usage.c cli/options/usage.h \
		$(wildcard rules/verdict/code*) parser/text/slice.c rules/api/version.h \
		| $(BUILD)/libraries-found
	$(Q)$(CC_FOR_BUILD) $(BASE_FLAGS) $(WARNINGS) -o $@ $(filter %.c,$^)

$(MANUALS): $(BUILD)/alicepgn.%: $(BUILD)/manuals
	$(Q)$< $* >$@

# The sample has an error on purpose, so exit code 1 is the right one.
demo: $(BUILD)/alicepgn
	@echo "\$$ alicepgn check corpus/demo.pgn"
	@$(BUILD)/alicepgn check corpus/demo.pgn; test $$? = 1

PAGE_PATH = $(DATADIR)/alicepgn/alicepgn.html

# Each is mode:source:destination.
INSTALLED = \
	755:$(BUILD)/alicepgn:$(BINDIR)/alicepgn \
	644:$(BUILD)/libalicepgn.a:$(LIBDIR)/libalicepgn.a \
	644:$(BUILD)/$(SONAME):$(LIBDIR)/$(SONAME) \
	644:$(BUILD)/alicepgn.pc:$(LIBDIR)/pkgconfig/alicepgn.pc \
	644:rules/api/alicepgn.h:$(INCLUDEDIR)/alicepgn.h \
	644:$(BUILD)/alicepgn.1:$(DATADIR)/man/man1/alicepgn.1 \
	644:$(BUILD)/alicepgn.bash:$(DATADIR)/bash-completion/completions/alicepgn \
	644:$(BUILD)/alicepgn.zsh:$(ZSHDIR)/_alicepgn \
	644:$(BUILD)/alicepgn.fish:$(DATADIR)/fish/vendor_completions.d/alicepgn.fish \
	$(if $(wildcard $(BUILD)/alicepgn.html),644:$(BUILD)/alicepgn.html:$(PAGE_PATH))

install: all
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|' \
		cli/dist/alicepgn.pc.in >$(BUILD)/alicepgn.pc
	@set -e; for entry in $(INSTALLED); do \
		files=$${entry#*:}; to="$(DESTDIR)$${files#*:}"; echo "install $$to"; \
		mkdir -p "$${to%/*}"; install -m "$${entry%%:*}" "$${files%%:*}" "$$to"; \
	done
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libalicepgn.so"

uninstall:
	@for entry in $(INSTALLED) $(LIBDIR)/libalicepgn.so $(PAGE_PATH); do rm -f "$(DESTDIR)$${entry##*:}"; done

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=alicepgn-$(VERSION)/ -o $(BUILD)/alicepgn-$(VERSION).tar.gz HEAD

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions DESTDIR=$(abspath $(BUILD))/deb
	strip --strip-debug $(BUILD)/deb/usr/lib/libalicepgn.a
	strip --strip-unneeded -R .comment -R .note $(BUILD)/deb/usr/bin/alicepgn \
		$(BUILD)/deb/usr/lib/$(SONAME)
	gzip -9n $(BUILD)/deb/usr/share/man/man1/alicepgn.1
	sh cli/dist/deb.sh $(abspath $(BUILD))/deb $(VERSION) $(RELEASE_DATE)

clean:
	rm -rf $(BUILD)

include tests/tests.mk
include cli/web/web.mk
include cli/python/python.mk
-include $(LIB_OBJECTS:.o=.d) $(CLI_OBJECTS:.o=.d)
