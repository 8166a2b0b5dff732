// What the MCP server's tools do. They are described in docs/mcp.md.
#pragma once

#include "framework/document/internal/inspection/json.h"
#include "framework/graphics/internal/image.h"
#include "framework/session/session.h"

namespace pop {

class McpTools {
public:
    using Camera = std::function<Image()>;

    /// `takePicture` draws the session's document as it is now.
    McpTools(Session& session, Camera takePicture)
        : _session(session), _takePicture(std::move(takePicture)) {}
    /// Each tool's name, description and schema.
    static Json list();

    /// Returns the result's content, or nothing if the tool needs ticks first. Bad arguments are an
    /// InputError, and change nothing.
    std::optional<Json> call(const std::string& name, const Json& arguments);
    bool needsTicks() const { return _ticksLeft > 0; }
    /// Call it after each tick. It returns the content once the tool has had all that it needs.
    std::optional<Json> afterTick();

private:
    Json state();
    void pressKeys(const Json& arguments);

    Session& _session;
    Camera _takePicture;
    std::vector<int> _heldKeys;
    int _ticksLeft = 0;
};

Json mcpText(const std::string& text);

} // namespace pop
