#include "framework/platform/browser.h"

#ifdef __EMSCRIPTEN__

#include "framework/base/internal/system/signals.h"
#include "framework/platform/sdlevents.h"

#include <emscripten.h>
#include <emscripten/val.h>

namespace pop::browser {

namespace {

emscripten::val page() {
    return emscripten::val::module_property("page");
}

} // namespace

bool isPage() {
    static const bool found = !page().isUndefined();
    return found;
}

bool isTouched() {
    return isPage() && page().call<bool>("isTouched");
}

void tell(const char* function, const std::string& text) {
    if (isPage()) page().call<void>(function, text);
}

std::vector<SDL_Event> takeEvents() {
    if (!isPage()) return {};
    std::vector<SDL_Event> events;
    for (const auto& news :
         vecFromJSArray<emscripten::val>(page().call<emscripten::val>("takeEvents"))) {
        const auto kind = news["kind"].as<std::string>();
        SDL_Event event{};
        if (kind == "file") {
            event.type = SDL_DROPFILE;
            event.drop.file = SDL_strdup(news["path"].as<std::string>().c_str());
        } else if (kind == "text") {
            event.type = SDL_TEXTINPUT;
            SDL_strlcpy(event.text.text, news["text"].as<std::string>().c_str(),
                        sizeof event.text.text);
        } else if (kind == "pointerFreed" || kind == "fullscreenLeft") {
            event.type =
                kind == "pointerFreed" ? PageEvent::pointerFreed : PageEvent::fullscreenLeft;
        } else {
            event.type = kind == "down" ? PageEvent::touchDown : PageEvent::touchUp;
            event.user.code = news["code"].as<int>();
        }
        events.push_back(event);
    }
    return events;
}

void runFrames(std::function<bool(double)> frame) {
    static std::function<bool(double)> current;
    static double lastMilliseconds = emscripten_get_now();
    current = std::move(frame);
    const auto next = [] {
        const double before = std::exchange(lastMilliseconds, emscripten_get_now());
        if (!current((lastMilliseconds - before) / 1000)) emscripten_cancel_main_loop();
    };
    emscripten_set_main_loop(next, 0, false);
}

} // namespace pop::browser

/// A page has no signals. It calls this when the browser has stopped the program.
extern "C" EMSCRIPTEN_KEEPALIVE void popkitReportCrash() {
    if (pop::system::crashReport)
        pop::system::crashReport(
            {"a fault that the browser caught", pop::system::Crash::Cause::unknown});
}

#else

namespace pop::browser {

bool isPage() {
    return false;
}

bool isTouched() {
    return false;
}

void tell(const char* /*function*/, const std::string& /*text*/) {}

std::vector<SDL_Event> takeEvents() {
    return {};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the browser's side keeps it
void runFrames(std::function<bool(double)> /*frame*/) {}

} // namespace pop::browser

#endif
