# make            build/ispy                 make test       every test (ONLY=word for some)
# make deps       install what is missing    make demo       the prompt against a script
# make install    PREFIX=, DESTDIR=          make bench      PYTHON=the interpreter to race
# make sanitize   build/sanitize/ispy        make lint, coverage, fuzz, dist, uninstall, clean
#
# Sources are found, not listed: a new .c, .re or bundled .py file needs no change here.

VERSION = 0.1.0
PREFIX ?= /usr/local
BUILD ?= build
PYTHON ?= python3
CFLAGS ?= -O2 -g1

ISPY = $(BUILD)/ispy
GENERATED = $(BUILD)/generated
found = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))

SOURCES := $(call found,lexer src vm runtime,*.c)
SCANNERS := $(call found,lexer,*.re)
BUNDLED := $(call found,runtime/modules,*.py)
ASSETS := $(call found,src,*.html) $(call found,src,*.css) $(call found,src,*.js)
EMBEDDED = $(ASSETS:%=$(GENERATED)/%.inc)
# The fuzzers bring an entry point of their own.
MAIN = src/cli/main.c
LINKED = $(SOURCES:src/cli/main.c=$(MAIN)) $(SCANNERS)
OBJECTS = $(patsubst %,$(BUILD)/obj/%.o,$(basename $(LINKED)) module_tables)

# What the code relies on, whatever CFLAGS says: objects are cast between their struct types,
# and a * b + c must round twice, as it does in CPython. A fixed load address spares start-up
# the relocation of every type and method table. Only a sanitizer unwinds the C stack, so other
# builds save a tenth of their size by leaving out the tables for that.
LANGUAGE = -std=gnu11 -D_GNU_SOURCE -DISPY_VERSION='"$(VERSION)"' -I. -I$(GENERATED)
WARNINGS = -Wall -Wextra -Wno-unused-parameter $(WERROR)
SEMANTICS = -fno-strict-aliasing -fno-math-errno -ffp-contract=off -fno-pie \
    $(if $(findstring -fsanitize,$(CFLAGS)),,-fno-asynchronous-unwind-tables)

# gcc's padding after jumps, and clang's unrolling, add to the size and not to the speed. Reading two
# pointers as one vector stalls the processor if they have only just been stored.
IS_GCC = $(if $(findstring clang,$(shell $(CC) --version)),,yes)
SPEED = $(if $(IS_GCC),-fno-align-jumps,-fno-unroll-loops) -fno-tree-slp-vectorize \
    -ffunction-sections

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SEMANTICS) $(SPEED) $(TUNING) $(CPPFLAGS) $(FLAGS) -MMD -MP
FLAGS = $(CFLAGS)

# gcc would otherwise merge the jumps that end the handlers into one, which predicts badly. The passes
# on the last line gain nothing here, and take a minute over so many jumps.
$(BUILD)/obj/vm/interpreter.o: private TUNING = $(if $(IS_GCC),\
    -fno-gcse -fno-crossjumping -fno-tree-vectorize -fcf-protection=none -fno-stack-protector \
    -Wno-dangling-pointer \
    -fno-tree-pta -fno-if-conversion2 -fno-cprop-registers -fno-schedule-insns2 -fno-dce)

# At -O2, gcc 12 leaves loops over characters unvectorised.
$(foreach folder,text str bytes,$(BUILD)/obj/runtime/objects/$(folder)/%.o): \
    private TUNING = -ftree-vectorize -ftree-slp-vectorize

# Nobody waits for the files whose paths start like this, so they are made small.
SMALL = src/cli/ src/explain/ runtime/report/ runtime/import/ vm/disassemble \
    $(addprefix runtime/classes/,creation hierarchy reduce slots statement type_attributes) \
    $(addprefix runtime/objects/,exception/group exception/os_error exception/unicode_error typing/ \
        bytes/view_methods module) \
    $(addprefix runtime/modules/,errno gc posix/ sys/ time traceback types/ unicodedata weakref/ \
        builtins/evaluation random/sha512 re/brackets re/reader re/sets re/translate)
SMALL_OBJECTS = $(filter $(foreach start,$(SMALL),$(BUILD)/obj/$(start)%),$(OBJECTS))
$(SMALL_OBJECTS): private FLAGS = $(CFLAGS:-O2=-Os)

# A shared library adds to start-up and an archive to the binary, which is to stay under 3 MB.
# PCRE2 and readline are neither: `re` and the prompt load them when they are needed.
archive = $(or $(filter /%,$(shell $(CC) -print-file-name=lib$(1).a)),-l$(1))
LIBRARIES = $(foreach name,gc gmp stdc++,$(call archive,$(name))) -lutf8proc -ldl -lm

# So that `make -j deps test` installs the compiler before it compiles.
AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

# One goal, after any `deps`, uses every core. Several could race, as `clean all` would.
ifeq ($(MAKELEVEL)$(word 2,$(filter-out deps,$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell nproc)
endif

.PHONY: all sanitize clean deps demo test test-sanitize bench fuzz coverage FORCE
.PHONY: lint lint-format lint-python install uninstall dist
.DELETE_ON_ERROR:
.SUFFIXES:

# ---- Building

all: $(ISPY)

$(ISPY): $(GENERATED)/start_up.ld $(OBJECTS)
	$(CC) $(CFLAGS) -no-pie -Wl,--gc-sections,-T,$< $(LDFLAGS) -o $@ $(OBJECTS) $(LIBRARIES) $(LDLIBS)

# Gathers the functions that every run needs; see src/build/start_up.sh.
$(GENERATED)/start_up.ld: src/build/start_up.txt
	@mkdir -p $(@D)
	sed -E -e 's/\w+/.text.& .text.&.*/g' -e '1i SECTIONS { .text.start_up : { *(' \
	    -e '$$a ) } } INSERT BEFORE .text;' $< > $@

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/obj/%.o: $(GENERATED)/%.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

.PRECIOUS: $(GENERATED)/%.c
$(GENERATED)/%.c: %.re | $(AFTER_DEPS)
	@mkdir -p $(@D)
	re2c --no-generation-date -o $@ $<

# Written on every run, so that a deleted module is noticed, but kept if nothing changed.
$(GENERATED)/module_tables.c: FORCE
	@mkdir -p $(@D)
	@src/build/module_tables.sh $(SOURCES) $(BUNDLED) > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# The page that --trace writes is embedded: FILE.inc is FILE as a C string literal.
$(GENERATED)/%.inc: %
	@mkdir -p $(@D)
	sed -f src/build/quote.sed $< > $@

$(OBJECTS): | $(EMBEDDED) $(AFTER_DEPS)

-include $(OBJECTS:.o=.d)

sanitize: $(AFTER_DEPS)
	$(MAKE) BUILD=build/sanitize CPPFLAGS=-DISPY_DEBUG \
	    CFLAGS='-O1 -g1 -fno-inline -fsanitize=address,undefined -fno-sanitize-recover=all'

clean:
	rm -rf build

# g++ brings libstdc++, whose to_chars writes floats. Only the tests need python3.
deps:
	@src/build/deps.sh gcc g++ re2c libgc-dev libgmp-dev libpcre2-dev libutf8proc-dev \
	    libreadline-dev libunistring-dev python3

# ---- Checking

demo: $(ISPY)
	@examples/demo.sh $(ISPY)

test: $(ISPY)
	python3 tests/run.py --ispy $(ISPY) $(ONLY)

test-sanitize: sanitize
	python3 tests/run.py --ispy build/sanitize/ispy --sanitized $(ONLY)

build/measure: tests/bench/measure.c
	@mkdir -p build
	$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -o $@ $<

bench: $(ISPY) build/measure
	python3 tests/bench/run.py --ispy $(ISPY) $(foreach peer,$(PYTHON),--peer $(peer)) $(ONLY)

fuzz:
	tests/fuzz/run

coverage:
	$(MAKE) BUILD=build/coverage CFLAGS='-O0 --coverage'
	find build/coverage -name '*.gcda' -delete
	-python3 tests/run.py --ispy build/coverage/ispy $(ONLY)
	@python3 tests/coverage.py build/coverage

lint: lint-format lint-python $(SOURCES:%=lint-tidy/%)

lint-format:
	clang-format --dry-run -Werror $(call found,lexer src vm runtime tests,*.[ch])

lint-python:
	flake8 runtime tests examples
	python3 tests/typecheck.py

lint-tidy/%: % | $(EMBEDDED)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -Werror -fno-caret-diagnostics

# ---- Installing

install: $(ISPY)
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man1"
	install -s $(ISPY) "$(DESTDIR)$(PREFIX)/bin/ispy"
	install -m 644 docs/ispy.1 "$(DESTDIR)$(PREFIX)/share/man/man1/ispy.1"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/ispy" "$(DESTDIR)$(PREFIX)/share/man/man1/ispy.1"

SHIPPED = .ci .clang-format .clang-tidy .flake8 .gitignore .mypy.ini CHANGELOG.md LICENSE Makefile \
    README.md docs examples lexer runtime src tests vm

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/ispy-$(VERSION).tar.gz --transform 's,^,ispy-$(VERSION)/,S' --sort=name \
	    --owner=0 --group=0 --exclude=__pycache__ $(SHIPPED)
