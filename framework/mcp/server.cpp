#include "framework/mcp/server.h"

#include "framework/base/error.h"

#include <algorithm>

namespace pop {

namespace {

enum RpcCode : int {
    parseError = -32700,
    invalidRequest = -32600,
    methodNotFound = -32601,
    invalidParams = -32602
};

/// Real messages have a few dozen. A limit keeps a wild one from taking the stack, or a long time.
bool hasTooManyParts(const std::string& line) {
    constexpr std::ptrdiff_t most = 1000;
    return std::count_if(line.begin(), line.end(), [](char letter) {
               return letter == '[' || letter == '{' || letter == ':';
           }) > most;
}

Json greeting(const Json& params) {
    const Json asked = params.value("protocolVersion", Json());
    return {{"protocolVersion", asked.is_string() ? asked : Json("2024-11-05")},
            {"capabilities", {{"tools", Json::object()}}},
            {"serverInfo", {{"name", "popkit"}, {"version", POPKIT_VERSION}}}};
}

} // namespace

bool McpServer::serve(bool wait) {
    if (!_reader) _reader.emplace(longestMessage);
    while (!needsTicks() && !std::ferror(_out)) {
        const std::optional<std::string> line = _reader->next(wait);
        if (!line) return !_reader->ended();
        if (line->find_first_not_of(" \t\r") != std::string::npos) answer(*line);
    }
    return !std::ferror(_out);
}

void McpServer::afterTick() {
    if (const std::optional<Json> content = _tools.afterTick())
        reply(*_waitingId, "result", {{"content", *content}, {"isError", false}});
}

void McpServer::reply(const Json& id, const char* field, const Json& value) {
    const std::string line = textOf({{"jsonrpc", "2.0"}, {"id", id}, {field, value}}) + '\n';
    std::fwrite(line.data(), 1, line.size(), _out);
    std::fflush(_out);
}

void McpServer::answer(const std::string& line) {
    if (line.size() > longestMessage)
        return refuse(nullptr, invalidRequest, "The message is over 1 MB.");
    if (hasTooManyParts(line))
        return refuse(nullptr, invalidRequest,
                      "The message has over 1000 fields, lists and objects.");
    const Json message = Json::parse(line, nullptr, false);
    if (message.is_discarded()) return refuse(nullptr, parseError, "The message is not JSON.");
    if (!message.is_object())
        return refuse(nullptr, invalidRequest, "A message must be one JSON object.");

    const Json id = message.value("id", Json());
    const Json method = message.value("method", Json());
    if (id.is_structured() || id.is_boolean())
        return refuse(nullptr, invalidRequest, "The id must be a string or a number.");
    if (!method.is_string() || message.value("jsonrpc", Json()) != "2.0")
        return refuse(id, invalidRequest, R"(A message needs "jsonrpc": "2.0", and a method.)");
    if (!message.contains("id")) return; // a notification, which gets no reply

    Json params = message.value("params", Json());
    if (params.is_null()) params = Json::object();
    if (!params.is_object()) return refuse(id, invalidParams, "The params must be an object.");
    if (method == "initialize") return reply(id, "result", greeting(params));
    if (method == "ping") return reply(id, "result", Json::object());
    if (method == "tools/list") return reply(id, "result", {{"tools", McpTools::list()}});
    if (method == "tools/call") return callTool(id, params);
    refuse(id, methodNotFound, "There is no method " + textOf(method) + ".");
}

void McpServer::callTool(const Json& id, const Json& params) {
    const Json name = params.value("name", Json());
    Json arguments = params.value("arguments", Json());
    if (arguments.is_null()) arguments = Json::object();
    if (!name.is_string() || !arguments.is_object())
        return refuse(id, invalidParams, "tools/call needs a name, and an object of arguments.");
    try {
        _waitingId = id;
        if (const std::optional<Json> content = _tools.call(name, arguments))
            reply(id, "result", {{"content", *content}, {"isError", false}});
    } catch (const Error& error) {
        reply(id, "result", {{"content", mcpText(error.what())}, {"isError", true}});
    }
}

} // namespace pop
