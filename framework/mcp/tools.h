// What the MCP server's tools do. They are described in docs/mcp.md.
#pragma once

#include "framework/document/internal/inspection/json.h"
#include "framework/graphics/internal/image.h"
#include "framework/session/session.h"

namespace pop {

/// Its numbers are doubles, so that an id goes back as it came.
using McpJson = nlohmann::ordered_json;

class McpTools {
public:
    using Camera = std::function<Image()>;

    /// `takePicture` draws the session's document as it is now.
    McpTools(Session& session, Camera takePicture)
        : _session(session), _takePicture(std::move(takePicture)) {}
    /// Each tool's name, description and schema.
    static McpJson list();
    static bool has(const McpJson& name);

    /// Returns the result's content, or nothing if the tool needs ticks first. Bad arguments are an
    /// InputError, and change nothing.
    std::optional<McpJson> call(const std::string& name, const McpJson& arguments);
    bool needsTicks() const { return _ticksLeft > 0; }
    /// Call it after each tick. It returns the content once the tool has had all that it needs.
    std::optional<McpJson> afterTick();
    /// Lets go of the keys, and needs no more ticks.
    void cancel();
    bool gameHasFailed() const { return _session.fault().has_value(); }

private:
    McpJson state(bool withCritters);
    void pressKeys(const McpJson& arguments);

    Session& _session;
    Camera _takePicture;
    std::vector<int> _heldKeys;
    int _ticksLeft = 0;
};

McpJson mcpText(const std::string& text);

} // namespace pop
