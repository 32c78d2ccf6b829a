PREFIX ?= /usr/local
SWIFT_FLAGS ?=
RELEASE := .build/release/sheen
ROOT := $(DESTDIR)$(PREFIX)
# Some systems know Lua 5.4 only by its plain name.
export SHEEN_LUA := $(shell { ! pkg-config --exists lua5.4 && pkg-config --exists 'lua >= 5.4 lua < 5.5'; } 2> /dev/null && echo lua || echo lua5.4)

.PHONY: demo test lint release install package bench fuzz docs clean

demo: release
	@$(RELEASE) demo

test:
	@scripts/install-packages build test
	swift build --build-tests --explicit-target-dependency-import-check error $(SWIFT_FLAGS)
	swift test --skip-build $(TEST_FLAGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Benchmarks Examples Fuzz Plugins SDK/templates

release:
	@scripts/install-packages build
	swift build -c release --product sheen $$(scripts/link-flags) $(SWIFT_FLAGS)

bench: release
	@scripts/install-packages bench
	swift build -c release --product SheenBenchmarks $$(scripts/link-flags)
	Benchmarks/run.py $(SECTIONS)

install: release
	scripts/install $(RELEASE) "$(ROOT)"

package: release
	@scripts/install-packages package
	scripts/package $(RELEASE)

fuzz:
	@scripts/install-packages build
	Fuzz/run $(TARGETS)

docs: release
	$(RELEASE) _document commands > docs/commands.md
	$(RELEASE) _document gallery > docs/gallery.md
	PATH="$(CURDIR)/.build/release:$$PATH" scripts/draw-images docs/images
	PATH="$(CURDIR)/.build/release:$$PATH" scripts/draw-reference docs/images/drawing
	PATH="$(CURDIR)/.build/release:$$PATH" scripts/draw-jobs docs/images/jobs
	PATH="$(CURDIR)/.build/release:$$PATH" scripts/draw-live docs/live
	PATH="$(CURDIR)/.build/release:$$PATH" scripts/record-terminal docs/images/terminal.gif

clean:
	rm -rf .build
