PREFIX ?= /usr/local
SWIFT_FLAGS ?=
RELEASE := .build/release/sheen
ROOT := $(DESTDIR)$(PREFIX)

.PHONY: demo test lint release install package bench fuzz docs clean

demo: release
	@$(RELEASE) demo

test:
	@scripts/install-packages build test
	swift build --build-tests --explicit-target-dependency-import-check error $(SWIFT_FLAGS)
	swift test --skip-build $(TEST_FLAGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Benchmarks Examples Fuzz Plugins SDK/templates

# Start-up is mostly the loading of shared libraries, and cairo alone brings twenty. So the release links archives
# where it can: the linker takes one from this folder before it looks anywhere else. The flags live here because
# unsafeFlags in Package.swift would bar the package from being a dependency.
ARCHIVES := cairo pixman-1 fontconfig freetype png16 z brotlidec brotlicommon expat deflate webp ffi lua5.4 pcre2-8 stdc++
LINKING := --static-swift-stdlib --disable-local-rpath -Xswiftc -Xclang-linker -Xswiftc -static-libgcc \
  $(addprefix -Xlinker ,--gc-sections --no-export-dynamic -L.build/archives $(addprefix -l,$(ARCHIVES)))

release:
	@scripts/install-packages build
	@mkdir -p .build/archives
	@for name in $(ARCHIVES); do ln -sf "$$(clang -print-file-name=lib$$name.a)" .build/archives/; done
	swift build -c release --product sheen $(LINKING) $(SWIFT_FLAGS)

bench: release
	@scripts/install-packages bench
	swift build -c release --product SheenBenchmarks $(LINKING)
	Benchmarks/run.py $(SECTIONS)

install: release
	scripts/install $(RELEASE) "$(ROOT)"

package: release
	@scripts/install-packages package
	scripts/package $(RELEASE) $(ARCHIVES)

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
