// A sample game, laid out as a student's project.
#pragma once

#include "framework/course/internal/folders.h"
#include "framework/document/popdoc.h"

namespace pop {

/// The sample's folder in `games`, the files that it borrows from other folders there, a main.cpp,
/// some tests and a README. The files that build a project are not among them.
FileSet filesOfSample(const GameEntry& sample, const std::filesystem::path& games);

} // namespace pop
