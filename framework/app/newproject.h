// This header has moved.
#include "framework/course/newproject.h"
