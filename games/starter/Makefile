# CMake does the building. README.md says what each command is for.
.PHONY: all run watch tests test debug debug-run debug-build web windows dist clean
.NOTPARALLEL:

# $(call build,FOLDER,COMPILER FLAGS,TARGETS)
build = { [ -f $(1)/build.ninja ] && [ -z "$(POPKIT)" ] || cmake -S . -B $(1) -G Ninja --log-level=NOTICE \
	-DCMAKE_CXX_FLAGS="$(2)" $(if $(POPKIT),-DPOPKIT="$(POPKIT)"); } && cmake --build $(1) --target $(3)

all:
	@$(call build,build,-O1,game)

run: all
	@build/game $(ARGS)

watch:
	@exec sh watch.sh $(ARGS)

tests:
	@$(call build,build,-O1,game tests)

test: tests
	@build/tests $(ONLY)

debug-build: POPKIT ?= $(shell sed -n 's/^POPKIT:STRING=//p' build/CMakeCache.txt 2>/dev/null)
debug-build:
	@$(call build,build/debug,-g -fsanitize=address -fsanitize=undefined,game tests)

debug: debug-build
	@build/debug/tests $(ONLY)

debug-run: debug-build
	@build/debug/game $(ARGS)

web windows dist:
	@$(call build,build,-O1,pack_$@)

clean:
	rm -rf build failed-tests game.tar.gz game-web.zip game-windows.zip game-*-relink.zip
