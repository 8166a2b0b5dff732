#include "framework/document/internal/inspection/json.h"

namespace pop {

std::string textOf(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string textOf(const ExactJson& json, int indent) {
    return json.dump(indent, ' ', false, ExactJson::error_handler_t::replace);
}

ExactJson parseJson(const std::string& text, const ExactJson::parser_callback_t& watch) {
    return ExactJson::parse(text, watch);
}

} // namespace pop
