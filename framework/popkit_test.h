// All of Popkit, with CppUnit and the means to play a game in a test.
#pragma once

#include "framework/popkit.h"
#include "framework/testing/assertions.h"
#include "framework/testing/checks.h"
#include "framework/testing/play.h"
#include "framework/testing/runner.h"
