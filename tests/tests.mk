# make test          unit, property and command-line tests
# make sanitize      the same under ASan and UBSan, on the portable code; and threads under TSan
# make lint          formatters, linters and strict warnings
# make test-python   the Python package
# make test-print    the tournament page, printed by headless Chromium
# make fuzz          each fuzzer for FUZZ_SECONDS
# make test-arm64    cross-compiles, and tests under qemu-user
# make bench, bench-repair, fit-repair, coverage

.PHONY: test test-programs sanitize test-threads test-arm64 test-python test-print lint fuzz fuzzers bench \
	bench-repair fit-repair coverage

# The first python3 on the path may be one that does not see the system's packages.
PYTHON ?= $(shell python3 -c 'import yaml' 2>/dev/null && echo python3 || echo /usr/bin/python3)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS ?= 600
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# Tracing comparisons halves the speed; the dictionary has the words that they would find.
FUZZ_COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
FRUGAL := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

# The C tests and the fuzzers link the product with its invariants asserted, in a folder of its own
# unless the whole build has them.
INVARIANTS := -DALICEPGN_INVARIANTS
CHECKED := $(BUILD)$(if $(filter $(INVARIANTS),$(CPPFLAGS)),,/checked)
PRODUCT := $(patsubst %.c,$(CHECKED)/%.o,$(filter-out cli/main.c,$(CLI_SOURCES)) $(LIB_SOURCES)) \
	$(BUILD)/assets.o
HARNESS := $(addprefix $(BUILD)/tests/support/,harness.o properties.o strict_pgn.o library_user.o)
SUPPORT := $(HARNESS) $(addprefix $(BUILD)/tests/support/,model.o games.o)
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c tests/property/*.c))

$(BUILD)/checked/%.o: %.c | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	$(Q)$(COMPILE) $(INVARIANTS) -c $< -o $@

$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra
$(TEST_PROGRAMS:=.o): | $(BUILD)/cmocka-found

$(BUILD)/cmocka-found: | $(BUILD)/libraries-found
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh cli/dist/deps.sh check cmocka.h && touch $@

$(TEST_PROGRAMS): %: %.o $(SUPPORT) $(BUILD)/tests/support/frugal.o $(PRODUCT)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $(FRUGAL) -o $@ $^ $(CLI_LIBS) -lcmocka

$(BUILD)/alicepgn-frugal: $(BUILD)/tests/support/frugal.o $(CLI_OBJECTS) $(LIB_OBJECTS)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $(FRUGAL) -o $@ $^ $(CLI_LIBS)

test-programs: all $(TEST_PROGRAMS) $(BUILD)/alicepgn-frugal

test: test-programs
	$(Q)BUILD='$(BUILD)' CC='$(CC)' CFLAGS='$(CFLAGS)' $(PYTHON) tests/run.py $(TEST_PROGRAMS)

sanitize:
	INSTRUMENTED=1 $(MAKE) -j$(JOBS) BUILD=build/asan CC=gcc CFLAGS='$(SANITIZERS)' \
		CPPFLAGS='-DALICEPGN_PORTABLE $(INVARIANTS)' test

# ThreadSanitizer cannot start under the widest address randomisation of newer kernels.
test-threads:
	$(MAKE) -j$(JOBS) BUILD=build/tsan CC=gcc CFLAGS='-O1 -g -fsanitize=thread' build/tsan/alicepgn
	INSTRUMENTED=1 BUILD=build/tsan MODULES=test_threads $$(setarch -R true 2>/dev/null && echo setarch -R) $(PYTHON) tests/run.py

test-arm64:
	INSTRUMENTED=1 EMULATOR=qemu-aarch64 $(MAKE) -j$(JOBS) BUILD=build/arm64 CC=aarch64-linux-gnu-gcc test

tests/browser/node_modules: tests/browser/package.json
	cd tests/browser && npm install --no-audit --no-fund --no-package-lock && touch node_modules

test-python: python $(BUILD)/alicepgn
	BUILD='$(BUILD)' PYTHONPATH='$(abspath $(BUILD))/python' TESTS=python $(PYTHON) tests/run.py

test-print: $(BUILD)/alicepgn
	BUILD='$(BUILD)' TESTS=print $(PYTHON) tests/run.py

lint: $(BUILD)/alicepgn $(BUILD)/alicepgn.1 tests/browser/node_modules cli/web/page/node_modules
	BUILD='$(BUILD)' JOBS=$(JOBS) BASE_FLAGS='$(BASE_FLAGS)' WARNINGS='$(WARNINGS)' \
		OBJECTS='$(LIB_OBJECTS) $(CLI_OBJECTS)' sh .ci/lint

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(HARNESS) $(PRODUCT)
	$(Q)$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(CLI_LIBS)

.SECONDARY: $(FUZZ_TARGETS:%=$(BUILD)/tests/fuzz/%.o)

fuzzers:
	$(MAKE) -j$(JOBS) BUILD=build/fuzz CC=clang CFLAGS='$(SANITIZERS) $(FUZZ_COVERAGE)' \
		CPPFLAGS=$(INVARIANTS) $(FUZZ_TARGETS:%=build/fuzz/fuzz-%)

fuzz: fuzzers
	@set -e; for target in $(FUZZ_TARGETS); do sh tests/fuzz/run.sh build/fuzz $$target $(FUZZ_FLAGS); done

$(BUILD)/bench-emitter: $(BUILD)/tests/bench/emitter.o
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lyaml

bench: $(BUILD)/alicepgn $(BUILD)/bench-emitter python
	$(Q)BUILD='$(BUILD)' $(PYTHON) tests/bench/speed.py $(PARTS)
	BUILD='$(BUILD)' $(PYTHON) tests/bench/mates.py

bench-repair: $(BUILD)/alicepgn
	$(Q)BUILD='$(BUILD)' $(PYTHON) tests/bench/slips.py $(SLIPS)

$(BUILD)/fit-repair: $(BUILD)/tests/bench/fit.o $(LIB_OBJECTS)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

fit-repair: $(BUILD)/fit-repair
	$(Q)cat corpus/engine-games.pgn corpus/published/games.pgn | $<

coverage:
	rm -rf build/coverage
	INSTRUMENTED=1 $(MAKE) -j$(JOBS) BUILD=build/coverage CC=gcc CFLAGS='-O0 --coverage' test
	$(PYTHON) tests/coverage.py build/coverage

-include $(wildcard $(BUILD)/tests/*/*.d) $(PRODUCT:.o=.d)
