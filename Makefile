# A thin front for CMake. Each target installs what it needs first: see packages.txt.

FILE ?= examples/sample.txt
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
SANITIZE ?= address,undefined
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B build --log-level=WARNING -DTESSERA_MINIMAL=OFF $(CMAKE_FLAGS)
compile = cmake --build build --parallel $(JOBS)
emscripten = scripts/with_tool.sh emscripten
npm = scripts/with_tool.sh node npm --prefix web
node_modules = web/node_modules/.package-lock.json

.PHONY: all run test configure-sanitized test-sanitized fuzzers bench lint package clean
.PHONY: python test-python npm test-npm web serve test-web bench-web lint-web

all:
	@scripts/setup.sh run build
	$(configure)
	$(compile)

run:
	@scripts/setup.sh run
	@test -f build/cmake_install.cmake || $(configure) -DTESSERA_MINIMAL=ON >&2
	@$(compile) --target tetris-optimizer >&2
	@build/bin/tetris-optimizer "$(FILE)"

test:
	@scripts/setup.sh run build test
	$(configure) -DTESSERA_TESTS=ON
	$(compile)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure

# One build under AddressSanitizer serves both the tests and the fuzzers.
comma = ,
sanitized = build/clang-$(subst $(comma),-,$(SANITIZE))
configure-sanitized:
	@scripts/setup.sh run build test sanitize
	cmake -S . -B $(sanitized) --log-level=WARNING $(CMAKE_FLAGS) -DCMAKE_CXX_COMPILER=clang++ \
	  -DCMAKE_BUILD_TYPE=Checked -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only" -DTESSERA_TESTS=ON \
	  -DTESSERA_SANITIZE=$(SANITIZE) -DTESSERA_FUZZ=$(if $(findstring address,$(SANITIZE)),ON,OFF)

# A finding must not pass for the exit status 1 that some tests expect.
test-sanitized: export ASAN_OPTIONS = exitcode=66
test-sanitized: export UBSAN_OPTIONS = exitcode=66
test-sanitized: export LSAN_OPTIONS = suppressions='$(CURDIR)/tests/outside_leaks.txt':print_suppressions=0
test-sanitized: export TSAN_OPTIONS = suppressions='$(CURDIR)/tests/outside_races.txt':atexit_sleep_ms=0
test-sanitized: configure-sanitized
	cmake --build $(sanitized) --parallel $(JOBS)
	ctest --test-dir $(sanitized) --parallel $(JOBS) --output-on-failure --no-tests=error

fuzzers: configure-sanitized
	cmake --build $(sanitized) --parallel $(JOBS) --target fuzzers

bench:
	@scripts/setup.sh run build bench
	$(configure) -DTESSERA_BENCH=ON
	$(compile)
	python3 bench/square.py $(if $(PEER),--peer "$(PEER)") $(BENCH_FLAGS)

lint:
	@scripts/setup.sh run build test lint python
	scripts/lint.sh

package:
	@scripts/setup.sh run build package
	$(configure)
	$(compile)
	cd build && cpack

# With the same compiler and flags as `all`, in a folder as deep, ccache can share their objects.
python:
	@scripts/setup.sh run build python
	rm -rf build/python
	CXX="$${CXX:-c++}" CMAKE_ARGS="$(CMAKE_FLAGS)" scripts/with_tool.sh python \
	  python3 -m pip wheel --no-build-isolation --no-deps --no-index \
	  --config-settings build-dir=build-python --wheel-dir build/python .

test-python: all python
	scripts/test_python.sh

npm: $(node_modules)
	@scripts/setup.sh run web
	$(emscripten) emcmake cmake -S . -B build/wasm --log-level=WARNING $(CMAKE_FLAGS)
	$(emscripten) cmake --build build/wasm --parallel $(JOBS)
	rm -rf build/npm
	$(npm) run package
	cp build/wasm/bin/engine.js build/wasm/bin/engine.wasm build/npm/package/workers
	cp build/wasm/package.json LICENSE build/npm/package
	cp docs/javascript.md build/npm/package/README.md
	$(npm) pack --silent ./build/npm/package --pack-destination build/npm

test-npm: all npm
	scripts/with_tool.sh node scripts/test_npm.sh

web: npm
	$(npm) run build

serve: web
	$(npm) run serve

test-web bench-web: %-web: all web
	@scripts/setup.sh browser
	$(npm) run $*

lint-web: $(node_modules)
	$(npm) run lint

$(node_modules): web/package-lock.json
	$(npm) ci --no-audit --no-fund

clean:
	rm -rf build build-python
