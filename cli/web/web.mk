# make web           the browser page, build/alicepgn.html; plain `make` needs none of its tools
# make deps-web      installs those tools, on Debian or Ubuntu
# make test-browser  the viewer and the page in headless Chromium
# make test-firefox  a short run of both in a second engine
# make bench-web     how quickly they answer

.PHONY: web deps-web test-browser test-firefox bench-web

WASM_CC ?= clang
WASM_SYSROOT ?= /usr
WASM_CFLAGS ?= -O2
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright
# Without the last flag, clang 14 cannot compile errno together with the fast memory copies.
WASM_TARGET := --target=wasm32-wasi --sysroot=$(WASM_SYSROOT) -mbulk-memory -ftls-model=local-exec
# The stack comes first in memory, so that an overflow stops the engine instead of changing data.
WASM_LINK := -mexec-model=reactor -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=8388608

# The linker drops the writers that the engine does not call.
WASM_SOURCES := $(filter-out rules/api/%,$(LIB_SOURCES)) $(wildcard cli/web/engine/*.c) \
	$(filter-out %/yaml.c %/unicode.c,$(wildcard $(addprefix cli/output/,*.c */*.c)))
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(BUILD)/wasm/%.o) $(BUILD)/wasm/assets.o
PAGE_SOURCES := $(ASSETS) $(wildcard $(addprefix cli/web/page/*.,js css html))

web: $(BUILD)/alicepgn.html

deps-web:
	@sh cli/web/page/tools.sh install $(WASM_CC) $(WASM_TARGET)

$(BUILD)/wasm/tools-found: | $(filter deps-web,$(MAKECMDGOALS))
	@sh cli/web/page/tools.sh check $(WASM_CC) $(WASM_TARGET)
	@mkdir -p $(@D) && touch $@

$(BUILD)/wasm/%.o: %.c | $(BUILD)/wasm/tools-found
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_TARGET) $(BASE_FLAGS) $(WARNINGS) $(WASM_CFLAGS) -fvisibility=hidden -MMD -MP -c $< -o $@

$(BUILD)/wasm/assets.o: $(ASSETS) cli/dist/embed.sh | $(BUILD)/wasm/tools-found
	sh cli/dist/embed.sh $(ASSETS) >$(@:.o=.c)
	$(WASM_CC) $(WASM_TARGET) $(BASE_FLAGS) -fvisibility=hidden -c $(@:.o=.c) -o $@

$(BUILD)/wasm/engine.wasm: $(WASM_OBJECTS)
	$(WASM_CC) $(WASM_TARGET) $(WASM_LINK) -o $@ $^

cli/web/page/node_modules: cli/web/page/package-lock.json | $(BUILD)/wasm/tools-found
	cd cli/web/page && npm ci --no-audit --no-fund --ignore-scripts && touch node_modules

$(BUILD)/alicepgn.html: $(BUILD)/wasm/engine.wasm $(PAGE_SOURCES) cli/web/page/node_modules
	node cli/web/page/build.js $< $(VERSION) $(WASI_LICENCE) $@

BROWSER_ENV = ALICEPGN=$(abspath $(BUILD)/alicepgn) PAGE=$(abspath $(BUILD)/alicepgn.html)

test-browser: $(BUILD)/alicepgn $(BUILD)/alicepgn.html tests/browser/node_modules
	$(BROWSER_ENV) node --test-reporter=tap tests/browser/all.js

test-firefox: $(BUILD)/alicepgn $(BUILD)/alicepgn.html tests/browser/node_modules
	$(BROWSER_ENV) node --test-reporter=tap tests/browser/firefox.js

bench-web: $(BUILD)/alicepgn $(BUILD)/alicepgn.html tests/browser/node_modules
	$(BROWSER_ENV) node tests/browser/bench.js

-include $(WASM_OBJECTS:.o=.d)
