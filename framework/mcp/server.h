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

    /// Answers the messages that are ready. With `wait`, it waits for more until one needs ticks.
    /// Returns false once the client has gone.
    bool serve(bool wait);
    bool needsTicks() const { return _tools.needsTicks(); }
    void afterTick();

    /// Handles one line, which is a message or a batch of them.
    void answer(const std::string& line);
    /// The game has failed. Every request that is still waiting is told why.
    void failAll(const std::string& reason);

private:
    enum ErrorCode : int {
        parseError = -32700,
        invalidRequest = -32600,
        methodNotFound = -32601,
        invalidParams = -32602,
        internalError = -32603,
        unsupportedVersion = -32022
    };
    struct Request {
        ExactJson id;
        ExactJson method = {};
        ExactJson params = {};
        /// The replies of its batch, if it is in one. They are sent when no request holds them.
        std::shared_ptr<ExactJson> batch = {};
    };

    void receive(const ExactJson& message, const std::shared_ptr<ExactJson>& batch);
    void cancel(const ExactJson& id);
    void runWaiting();
    void run(const Request& request);
    void callTool(const Request& request);
    void reply(const Request& request, ExactJson result) const;
    void replyWithContent(const Request& request, const ExactJson& content, bool isError) const {
        reply(request, {{"content", content}, {"isError", isError}});
    }
    void refuse(const Request& request, int code, const std::string& message,
                const ExactJson& data = {}) const;
    void send(const ExactJson& message, ExactJson* batch = nullptr) const;

    McpTools _tools;
    std::FILE* _out;
    std::optional<LineReader> _reader; ///< started by the first serve
    bool _takesBatches = false;
    std::deque<Request> _waiting; ///< while a tool needs ticks, the first is its call
};

} // namespace pop
