// The one header that a test needs: all of Popkit, CppUnit, and pop::Play, which plays a game.
#pragma once

#include "framework/popkit.h"
#include "framework/testing/assertions.h"
#include "framework/testing/checks.h"
#include "framework/testing/play.h"
#include "framework/testing/runner.h"
