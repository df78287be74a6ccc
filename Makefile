# Each target installs what it needs, and skips what is there already.

# One batch of files a core, and no debug information, halve the time that the tests take to build.
SWIFT_FLAGS := -Xswiftc -warnings-as-errors -debug-info-format none \
	-Xswiftc -driver-batch-count -Xswiftc $(shell nproc)
RELEASE := .build/release/keepfit
export PATH := $(CURDIR)/.tools/bin:$(PATH)
export PYTHONDONTWRITEBYTECODE := 1

.PHONY: package install uninstall
.PHONY: build run demo test lint format test-swift test-scripts test-browser bench screenshots tools

build:
	@scripts/install build
	swift build -c release --product keepfit --static-swift-stdlib

run: build
	@scripts/install run
	@exec $(RELEASE) serve

# The demo's training ends today, so it is made afresh each time.
demo: build
	@scripts/install run
	@rm -rf demo-data
	@exec $(RELEASE) demo

package: build
	@scripts/install package
	packaging/build-deb $(RELEASE) .build

# It takes PREFIX and DESTDIR, and builds only if nothing is built: sudo seldom finds Swift.
install: $(RELEASE)
	@packaging/install $(RELEASE)

uninstall:
	@packaging/uninstall

$(RELEASE):
	$(MAKE) build

test: lint test-scripts test-swift test-browser

lint: tools
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	scripts/check-imports
	deno fmt --check
	deno lint
	deno check --quiet Sources/Web/Assets
	ruff format --check
	ruff check
	mypy
	shellcheck .ci/run scripts/install* scripts/with-* scripts/check-imports scripts/loopback-only
	shellcheck packaging/*install packaging/build-deb packaging/launcher packaging/set-up \
		packaging/debian/p*

format: tools
	swift format --in-place --recursive --parallel Package.swift Sources Tests
	deno fmt
	ruff format

test-scripts: tools
	deno test --allow-read --no-check

test-swift: .debug-build
	scripts/with-postgres scripts/with-s3 swift test --skip-build $(if $(ONLY),--filter '$(ONLY)')

test-browser: .debug-build
	scripts/with-s3 pytest --numprocesses 3 --dist worksteal $(if $(ONLY),-k '$(ONLY)')

# Firefox and WebKitGTK, in a network of their own, as they would otherwise call home.
.PHONY: test-engines
test-engines: .debug-build
	@scripts/install engines
	scripts/loopback-only xvfb-run --auto-servernum pytest Tests/Browser/engines_journey.py

# ONLY=phone picks parts. The upload is then weighed again, on its way to S3.
bench: build
	@scripts/install test bench
	python3 scripts/bench.py $(ONLY)
	$(if $(filter upload,$(or $(ONLY),upload)),scripts/with-s3 python3 scripts/bench.py upload)

# `make test` runs the same tests with fewer rounds and lighter loads.
.PHONY: faults
faults: build tools fuzz sanitize
	KEEPFIT_BINARY=$(RELEASE) KEEPFIT_TEST_FAULTS=full pytest -s Tests/Browser/test_faults_*.py

# Each sanitizer has a build of its own. Leaks are left to the fault tests, which watch the real server.
.PHONY: fuzz sanitize
fuzz: tools
	KEEPFIT_FUZZ_ROUNDS=100000 $(call sanitized,address) --filter FuzzTests

sanitize: tools
	$(call sanitized,address)
	$(call sanitized,thread)

sanitized = ASAN_OPTIONS=detect_leaks=0 scripts/with-postgres swift test --sanitize=$(1) \
	--scratch-path .build/$(1) $(SWIFT_FLAGS) $(if $(ONLY),--filter '$(ONLY)')

# FORCE=1 accepts changes that break programs written against the copy.
.PHONY: openapi
openapi: .debug-build
	python3 scripts/openapi.py $(if $(FORCE),--force)

# It rewrites those of this release, and leaves those of earlier ones.
.PHONY: fixtures
fixtures: .debug-build
	pytest Tests/Browser/remake_fixtures.py

screenshots: build tools
	python3 scripts/screenshots.py

tools:
	@scripts/install build test

.PHONY: .debug-build
.debug-build: tools
	swift build --build-tests $(SWIFT_FLAGS)
