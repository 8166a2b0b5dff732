// The Model Context Protocol: JSON-RPC 2.0 on standard input and output, one message to a line.
#pragma once

#include "framework/mcp/linereader.h"
#include "framework/mcp/tools.h"

#include <cstdio>

namespace pop {

class McpServer {
public:
    static constexpr std::size_t longestMessage = 1U << 20U; ///< bytes

    /// Replies are written to `out`.
    McpServer(Session& session, McpTools::Camera takePicture, std::FILE* out)
        : _tools(session, std::move(takePicture)), _out(out) {}

    /// Answers messages until one needs ticks, or none is ready. With `wait`, it waits for more
    /// instead. Returns false once the client has gone.
    bool serve(bool wait);
    bool needsTicks() const { return _tools.needsTicks(); }
    void afterTick();

    /// Handles one message.
    void answer(const std::string& line);

private:
    void callTool(const Json& id, const Json& params);
    void reply(const Json& id, const char* field, const Json& value);
    void refuse(const Json& id, int code, const std::string& message) {
        reply(id, "error", {{"code", code}, {"message", message}});
    }

    McpTools _tools;
    std::FILE* _out;
    std::optional<LineReader> _reader; ///< started by the first serve
    std::optional<Json> _waitingId;    ///< of the call that needs ticks
};

} // namespace pop
