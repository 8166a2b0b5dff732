// This header has moved.
#include "framework/course/grade.h"
