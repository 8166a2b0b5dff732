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
    static ExactJson list();
    static bool has(const ExactJson& name);

    /// Returns the result's content, or nothing if the tool needs ticks first. Bad arguments are an
    /// InputError, and change nothing.
    std::optional<ExactJson> call(const std::string& name, const ExactJson& arguments);
    bool needsTicks() const { return _ticksLeft > 0; }
    /// Call it after each tick. It returns the content once the tool has had all that it needs.
    std::optional<ExactJson> afterTick();
    /// Lets go of the keys, and needs no more ticks.
    void cancel();
    bool gameHasFailed() const { return _session.fault().has_value(); }

private:
    ExactJson state(bool withCritters);
    void pressKeys(const ExactJson& arguments);

    Session& _session;
    Camera _takePicture;
    std::vector<int> _heldKeys;
    int _ticksLeft = 0;
};

ExactJson mcpText(const std::string& text);

} // namespace pop
