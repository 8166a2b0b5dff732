// Reading messages, keeping requests in order, and writing replies.
#include "framework/mcp/server.h"

#include "framework/base/error.h"

namespace pop {

namespace {

/// Real messages have a few dozen parts. A limit keeps a wild one from taking the stack, or a long
/// time.
ExactJson parseWithinLimits(const std::string& line) {
    if (line.size() > McpServer::longestMessage) throw InputError("The message is over 1 MB.");
    int parts = 0;
    return parseJson(line, [&](int /*depth*/, ExactJson::parse_event_t event,
                               ExactJson& /*value*/) {
        using Event = ExactJson::parse_event_t;
        if ((event == Event::key || event == Event::object_start || event == Event::array_start) &&
            ++parts > 1000)
            throw InputError("The message has over 1000 fields, lists and objects.");
        return true;
    });
}

} // namespace

bool McpServer::serve(bool wait) {
    constexpr std::size_t mostWaiting = 64;
    if (!_reader) _reader.emplace(longestMessage);
    for (runWaiting(); !std::ferror(_out) && _waiting.size() < mostWaiting;) {
        const std::optional<std::string> line = _reader->next(wait && !needsTicks());
        if (!line) return needsTicks() ? !_reader->wasHungUp() : !_reader->ended();
        if (line->find_first_not_of(" \t\r") != std::string::npos) answer(*line);
    }
    return !std::ferror(_out);
}

void McpServer::answer(const std::string& line) {
    ExactJson parsed;
    try {
        parsed = parseWithinLimits(line);
    } catch (const InputError& error) {
        return refuse({}, invalidRequest, error.what());
    } catch (const ExactJson::out_of_range&) {
        return refuse({}, parseError, "The message has a number that is too large.");
    } catch (const ExactJson::parse_error&) {
        return refuse({}, parseError, "The message is not JSON.");
    }
    if (_takesBatches && parsed.is_array() && !parsed.empty()) {
        const std::shared_ptr<ExactJson> batch(new ExactJson, [this](ExactJson* replies) {
            if (!replies->empty()) send(*replies);
            delete replies;
        });
        for (const ExactJson& message : parsed) receive(message, batch);
    } else {
        receive(parsed, nullptr);
    }
    runWaiting();
}

void McpServer::receive(const ExactJson& message, const std::shared_ptr<ExactJson>& batch) {
    if (!message.is_object())
        return refuse({{}, {}, {}, batch}, invalidRequest, "A message must be one JSON object.");
    Request request{message.value("id", ExactJson()), message.value("method", ExactJson()),
                    message.value("params", ExactJson()), batch};
    const bool isNotification = !message.contains("id");
    if (!isNotification && !request.id.is_string() && !request.id.is_number())
        return refuse({{}, {}, {}, batch}, invalidRequest, "The id must be a string or a number.");
    if (!request.method.is_string() || message.value("jsonrpc", ExactJson()) != "2.0")
        return refuse(request, invalidRequest,
                      R"(A message needs "jsonrpc": "2.0", and a method.)");
    if (request.params.is_null()) request.params = ExactJson::object();

    if (isNotification) {
        if (request.method == "notifications/cancelled" && request.params.contains("requestId"))
            cancel(request.params["requestId"]);
    } else if (!request.params.is_object()) {
        refuse(request, invalidParams, "The params must be an object.");
    } else if (request.method == "ping") {
        run(request);
    } else {
        _waiting.push_back(std::move(request));
    }
}

void McpServer::cancel(const ExactJson& id) {
    if (needsTicks() && _waiting.front().id == id) _tools.cancel();
    std::erase_if(_waiting, [&](const Request& request) { return request.id == id; });
}

void McpServer::runWaiting() {
    while (!_waiting.empty() && !needsTicks()) {
        run(_waiting.front());
        if (!needsTicks()) _waiting.pop_front();
    }
}

void McpServer::afterTick() {
    const std::optional<ExactJson> content = _tools.afterTick();
    if (!content) return;
    replyWithContent(_waiting.front(), *content, false);
    _waiting.pop_front();
}

void McpServer::failAll(const std::string& reason) {
    for (; !_waiting.empty(); _waiting.pop_front()) {
        if (_waiting.front().method == "tools/call")
            replyWithContent(_waiting.front(), mcpText(reason), true);
        else
            refuse(_waiting.front(), internalError, reason);
    }
}

void McpServer::refuse(const Request& request, int code, const std::string& message,
                       const ExactJson& data) const {
    ExactJson error = {{"code", code}, {"message", message}};
    if (!data.is_null()) error["data"] = data;
    send({{"jsonrpc", "2.0"}, {"id", request.id}, {"error", error}}, request.batch.get());
}

void McpServer::send(const ExactJson& message, ExactJson* batch) const {
    if (batch) return batch->push_back(message);
    const std::string line = textOf(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), _out);
    std::fflush(_out);
}

} // namespace pop
