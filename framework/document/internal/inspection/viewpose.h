// What a view shows, as the JSON of the MCP server's `view` tool. The fields are in docs/mcp.md.
#pragma once

#include "framework/document/popview.h"

#include <string>

namespace pop {

/// Passing this to poseView restores the view.
std::string describeView(CPopView& view);
/// A request that poseView would refuse is an InputError. It changes nothing.
void checkViewRequest(CPopView& view, const std::string& request);
void poseView(CPopView& view, const std::string& request);
/// The shown viewer's `position` and `rotation_deg`.
std::string describeEye(CPopView& view);

} // namespace pop
