// What each method answers, in each version of the protocol.
#include "framework/mcp/server.h"

#include "framework/base/error.h"

namespace pop {

namespace {

// In the newest version, each request names its version. The older ones agree on it in
// `initialize`.
constexpr const char* newestVersion = "2026-07-28";
constexpr std::array olderVersions = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr const char* onlyVersionWithBatches = "2025-03-26";

ExactJson serverInfo() {
    return {{"name", "popkit"}, {"version", POPKIT_VERSION}};
}

/// Null if the request's _meta lacks it.
ExactJson metaField(const ExactJson& params, const std::string& name) {
    const ExactJson meta = params.value("_meta", ExactJson());
    return meta.is_object() ? meta.value("io.modelcontextprotocol/" + name, ExactJson())
                            : ExactJson();
}

bool isOlderVersion(const ExactJson& version) {
    return std::find(olderVersions.begin(), olderVersions.end(), version) != olderVersions.end();
}

} // namespace

void McpServer::run(const Request& request) {
    ExactJson versions = olderVersions;
    versions.insert(versions.begin(), newestVersion);
    const ExactJson capabilities = {{"tools", ExactJson::object()}};
    const ExactJson version = metaField(request.params, "protocolVersion");
    if (!version.is_null() && version != newestVersion && !isOlderVersion(version))
        return refuse(request, unsupportedVersion, "Unsupported protocol version",
                      {{"supported", versions}, {"requested", version}});
    if (version == newestVersion && !metaField(request.params, "clientCapabilities").is_object())
        return refuse(request, invalidParams,
                      "The _meta needs io.modelcontextprotocol/clientCapabilities.");

    if (request.method == "initialize") {
        const ExactJson asked = request.params.value("protocolVersion", ExactJson());
        const ExactJson agreed = isOlderVersion(asked) ? asked : ExactJson(olderVersions.front());
        _takesBatches = agreed == onlyVersionWithBatches;
        return reply(request, {{"protocolVersion", agreed},
                               {"capabilities", capabilities},
                               {"serverInfo", serverInfo()}});
    }
    if (request.method == "server/discover")
        return reply(request, {{"supportedVersions", versions}, {"capabilities", capabilities}});
    if (request.method == "ping") return reply(request, ExactJson::object());
    if (request.method == "tools/list") return reply(request, {{"tools", McpTools::list()}});
    if (request.method == "tools/call") return callTool(request);
    refuse(request, methodNotFound,
           "There is no method " + textOf(ExactJson(request.method)) + ".");
}

void McpServer::callTool(const Request& request) {
    const ExactJson name = request.params.value("name", ExactJson());
    ExactJson arguments = request.params.value("arguments", ExactJson());
    if (arguments.is_null()) arguments = ExactJson::object();
    if (!name.is_string() || !arguments.is_object())
        return refuse(request, invalidParams,
                      "tools/call needs a name, and an object of arguments.");
    if (!McpTools::has(name))
        return refuse(request, invalidParams,
                      "There is no tool " + textOf(name) +
                          ". The tools are view, get_state, press_keys and view_frame.");
    try {
        if (const std::optional<ExactJson> content = _tools.call(name, arguments))
            replyWithContent(request, *content, false);
    } catch (const Error& error) {
        if (_tools.gameHasFailed()) throw;
        replyWithContent(request, mcpText(error.what()), true);
    }
}

void McpServer::reply(const Request& request, ExactJson result) const {
    const bool discovering = request.method == "server/discover";
    if (discovering || metaField(request.params, "protocolVersion") == newestVersion) {
        result["resultType"] = "complete";
        result["_meta"] = {{"io.modelcontextprotocol/serverInfo", serverInfo()}};
        constexpr int hour = 3'600'000; // milliseconds; neither list ever changes
        if (discovering || request.method == "tools/list")
            result.update({{"ttlMs", hour}, {"cacheScope", "public"}});
    }
    send({{"jsonrpc", "2.0"}, {"id", request.id}, {"result", result}}, request.batch.get());
}

} // namespace pop
