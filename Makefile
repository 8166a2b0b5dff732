# The front door. CMake does the building; `make help` lists what is here.
GAME ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
INSTALL ?= yes
N ?= 01
PREFIX ?= $(HOME)/.local
SECONDS = 600
MINUTES = 60
WERROR ?= OFF
SETUP = INSTALL=$(INSTALL) sh framework/cmake/setup.sh
CLANG = -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
SANITIZED_BY_CLANG = $(CLANG) -DPOPKIT_SANITIZE=ON -DCMAKE_CXX_FLAGS_RELEASE='-O2 -gline-tables-only'

# $(call build,FOLDER,CMAKE OPTIONS,TARGETS)
build = cmake -S . -B build/$(1) -G Ninja --log-level=NOTICE -DPOPKIT_WERROR=$(WERROR) $(2) >/dev/null \
	&& cmake --build build/$(1) --parallel $(JOBS) --target $(3)

# Some tests build whole projects, so they get more time and memory than a student's would.
check = build/$(1)/bin/popkit_tests --quiet --jobs $(JOBS) --timeout 900 --memory 0 --evidence build/$(1)/failed-tests $(ONLY) \
	$$(command -v sim_c++ >/dev/null || { echo 'There is no sim_c++, so likeness is not tested.' >&2; echo --skip Likeness::; })

# $(call port,NAME,TARGETS)
port = INSTALL=$(INSTALL) JOBS=$(JOBS) TARGETS="$(2)" sh framework/cmake/port.sh $(1) . build/$(1) -DPOPKIT_WERROR=$(WERROR)

.PHONY: all run lesson install site web windows dist deb test fetched projects debug portable page ports browser wine debian13 gradescope conda \
	coverage tiled models fuzz soak winners bench webbench docs lint format clean help
.NOTPARALLEL:

all: ## Build the sample games, as build/release/bin/pop
	@$(SETUP) build
	@$(call build,release,,all)

run: all ## Open the gallery, or play GAME=name; ARGS="--view 3d" passes flags
	@sh games/run.sh build/release/bin/pop "$(GAME)" $(ARGS)

lesson: all ## Build and play a lesson, by its name or its number: N=listener
	@build/release/bin/pop lesson $(N) $(ARGS)

install: all ## Install Popkit, with its manual and its reference, in PREFIX=~/.local
	@$(SETUP) docs
	@cmake --install build/release --prefix "$(PREFIX:~/%=$(HOME)/%)" >/dev/null
	@echo 'Popkit is installed. Its program is $(PREFIX)/bin/pop, and its manual is in $(PREFIX)/share/popkit/docs.'

site: web docs ## Make a web site of the manual, the course and the games, in build/site
	@$(SETUP) site
	@$(call port,web,pack_lessons)
	@sh docs/site/build.sh build

web: ## Build the gallery as one page, build/web/index.html, and as build/web/bin/pop.js for node
	@$(call port,web)

windows: ## Build build/windows/bin/pop.exe, and a zip of it
	@$(call port,windows)

dist: ## Pack the gallery, with all its libraries inside it, as build/dist/pop.tar.gz
	@$(call port,dist)

deb: all ## Make a Debian package in build/release
	@$(SETUP) deb docs
	@cd build/release && cpack

test: ## Run the tests; ONLY=Viewer picks those with that in their name
	@$(SETUP) build test docs
	@$(call build,release,,all popkit_tests coursework)
	@$(call check,release) --skip GitConsumer::

fetched: ## Test a new project that fetches Popkit from git, and so compiles all of it again
	@$(SETUP) build test
	@$(call build,release,,all popkit_tests)
	@$(call check,release) GitConsumer::

projects: all ## Make, build and test a project from each starter and sample; ONLY=racer picks one
	@$(SETUP) build test
	@sh tests/project/projects.sh build/release $(ONLY)

debug: ## Build in build/debug with AddressSanitizer and UBSan, and run the tests there
	@$(SETUP) build test
	@$(call build,debug,-DCMAKE_BUILD_TYPE=Debug -DPOPKIT_SANITIZE=ON,all popkit_tests)
	@$(call check,debug) --skip Consumer::

portable: all ## Check that clang at -O0 plays every game alike
	@$(SETUP) build clang
	@$(call build,clang,$(CLANG) -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0,pop)
	@FLOCK_TICKS=40 VIEWS="2d ride" sh tests/ports/replays.sh 900 build/release/bin/pop build/clang/bin/pop

page: all site ## Compare replays under node, and play the gallery's page and the site
	@$(SETUP) browser
	@WINS=yes sh tests/ports/replays.sh 3000 build/release/bin/pop "node build/web/bin/pop.js"
	@sh tests/ports/mcp.sh "node build/web/bin/pop.js"
	@tests/ports/page_test.py build Gallery Site

ports: page windows ## Also compare replays under wine, and pack a new project for both
	@$(SETUP) wine
	@WINS=yes sh tests/ports/wine.sh sh tests/ports/replays.sh 3000 build/release/bin/pop \
		"wine build/windows/bin/pop.exe"
	@sh tests/ports/wine.sh sh tests/ports/mcp.sh "wine build/windows/bin/pop.exe"
	@sh tests/ports/wine.sh sh tests/ports/student.sh build
	@tests/ports/page_test.py build Student

browser: ports ## Also play every sample's page, on a desk and on a phone, into build/web/pictures
	@tests/ports/page_test.py build Samples

wine: ## Under wine, run the tests that need no POSIX shell, and play each sample with real keys
	@$(SETUP) wine test
	@$(call port,windows,popkit_tests)
	@JOBS=$(JOBS) tests/support/xvfb.sh 1280x1024 sh tests/ports/wine.sh sh tests/ports/windows.sh build/windows $(ONLY)

debian13: dist ## As root, in a chroot: play the packed gallery, build from source, and run the tests
	@$(SETUP) chroot
	@sh tests/ports/debian13.sh build/debian13 build/dist/pop.tar.gz

gradescope: all ## As root, in a fresh chroot: run an autograder as Gradescope would
	@$(SETUP) chroot test
	@sh tests/ports/gradescope.sh build/gradescope build/release/bin/pop

conda: ## With micromamba: run the tests against conda-forge's compiler and libraries
	@$(SETUP) build test
	@sh tests/ports/conda.sh build/conda

coverage: ## Run the tests, and report the lines that they reach in build/coverage/index.html
	@$(SETUP) build test coverage
	@$(call build,coverage,-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DPOPKIT_COVERAGE=ON,all popkit_tests)
	@find build/coverage -name '*.gcda' -delete
	@$(call check,coverage) --skip Consumer::
	@gcovr --root . --filter framework/ --filter listeners/ --print-summary --fail-under-line 90 \
		--html-details build/coverage/index.html build/coverage/framework

tiled: ## Compare Tiled's example maps, or those in MAPS=folder, with its own pictures of them
	@$(SETUP) build tiled
	@$(call build,release,,popkit_tiled)
	@MAPS="$(abspath $(MAPS))" build/release/bin/popkit_tiled --timeout 3600 --memory 0 --evidence build/release/failed-tests; \
		status=$$?; cat build/release/tiled/differences.txt; exit $$status

models: all ## Make a sheet of Assimp's OBJ and glTF 2 test models, as build/models/sheet.png
	@$(SETUP) test models
	@sh tests/assets/contactsheet.sh build/release/bin/pop build/models

fuzz: ## Give each parser damaged input for SECONDS=600; ONLY=save picks one
	@$(SETUP) build clang fuzz
	@$(call build,fuzz,$(SANITIZED_BY_CLANG) -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link,popkit_fuzz)
	@echo $(or $(ONLY),save replay mcp script bindings md2 gltf tmx tmj typedmap sheet) | \
		xargs -n 1 -P $(JOBS) sh tests/fuzz/fuzz.sh build/fuzz $(SECONDS)

soak: ## Play each sample at random for MINUTES=60, under the sanitizers; ONLY=worms picks one
	@$(SETUP) build clang fuzz
	@$(call build,soak,$(SANITIZED_BY_CLANG),popkit_soak)
	@echo $(or $(ONLY),$$(build/soak/bin/popkit_soak)) | \
		xargs -n 1 -P $(JOBS) build/soak/bin/popkit_soak build/soak $(MINUTES)

winners: ## Have bots write anew the scripts that win caverns, dungeon and island
	@$(SETUP) build
	@$(call build,release,,popkit_winners)
	@build/release/bin/popkit_winners

bench: ## Measure speed beside other libraries; ONLY=swarm2d picks one table
	@$(SETUP) build bench source
	@$(call build,release,-DPOPKIT_BENCH=ON,popkit_bench)
	@build/release/bin/popkit_bench $(ONLY)

webbench: ## Measure the swarm under node, beside the native one
	@$(SETUP) build
	@$(call build,release,,popkit_swarm)
	@$(call port,web,popkit_swarm)
	@sh tests/bench/alone/race.sh build/release/bin/popkit_swarm build/web/bin/popkit_swarm.js

docs: ## Make the reference, build/reference/index.html
	@$(SETUP) docs
	@mkdir -p build
	@! (cat docs/Doxyfile; echo EXTRACT_ALL=NO; echo OUTPUT_DIRECTORY=build) | doxygen - 2>&1 | grep -v '(variable)'
	@rm -rf build/reference
	@(cat docs/Doxyfile; echo OUTPUT_DIRECTORY=build) | doxygen -

lint: ## Check all the code with clang-format and clang-tidy
	@$(SETUP) build bench format lint
	@$(call build,lint,,popkit_generated)
	@JOBS=$(JOBS) sh tests/lint.sh build/lint

format: ## Lay out all the code with clang-format
	@$(SETUP) format
	@find framework listeners games tests -name '*.cpp' -o -name '*.h' | xargs clang-format -i

clean: ## Delete all that was built
	rm -rf build

help: ## Show this list
	@sed -n 's/^\([a-z0-9]*\):.*## /  make \1\t/p' Makefile | expand -t 16
	@echo 'Missing packages are installed first. With INSTALL=no, the command is printed instead.'
