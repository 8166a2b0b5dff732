// The box that edits a field, and the plot of its past.
#pragma once

#include "framework/ui/inspector/numberhistory.h"

namespace pop {

/// Returns the row's new value, as text, in a frame in which the user has changed it.
std::optional<std::string> drawEditor(const FieldRow& row);
/// A line for each of a row's numbers. The samples may be null.
void drawPlot(const NumberHistory::Samples* samples);

} // namespace pop
