# A thin front for CMake. Each target installs what it needs first: see packages.txt.

FILE ?= examples/sample.txt
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
SANITIZE ?= address,undefined
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B build --log-level=WARNING -DTESSERA_MINIMAL=OFF $(CMAKE_FLAGS)
compile = cmake --build build --parallel $(JOBS)

.PHONY: all run test test-sanitized bench lint package clean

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

comma = ,
test-sanitized: folder = build/$(subst $(comma),-,$(SANITIZE))
test-sanitized:
	@scripts/setup.sh run build test
	cmake -S . -B $(folder) --log-level=WARNING -DTESSERA_TESTS=ON -DTESSERA_SANITIZE=$(SANITIZE) \
	  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -g1"
	cmake --build $(folder) --parallel $(JOBS)
	ctest --test-dir $(folder) --parallel $(JOBS) --output-on-failure

bench:
	@scripts/setup.sh run build bench
	$(configure) -DTESSERA_BENCH=ON
	$(compile)
	python3 bench/square.py $(if $(PEER),--peer "$(PEER)") $(BENCH_FLAGS)

lint:
	@scripts/setup.sh run build test lint
	$(configure) -DTESSERA_TESTS=ON -DTESSERA_BENCH=ON
	scripts/lint.sh

package:
	@scripts/setup.sh run build package
	$(configure)
	$(compile)
	cd build && cpack

clean:
	rm -rf build
