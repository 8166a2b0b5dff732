#include "framework/testing/play.h"

#include "framework/base/internal/files.h"
#include "framework/core/internal/world.h"
#include "framework/document/internal/saves/save.h"
#include "framework/graphics/internal/drawlist.h"
#include "framework/input/internal/script.h"
#include "framework/testing/internal/playobserver.h"

IMPLEMENT_SERIAL(pop::EmptyGame, cGame, 0)

namespace pop {

PlayBase::PlayBase(const GameFactory& makeGame, const Launch& launch)
    : _doc(makeGame, launch), _queue(std::make_unique<InputQueue>()) {}

PlayBase::~PlayBase() {
    if (PlayObserver::current) PlayObserver::current->ending(_doc);
}

void PlayBase::down(int vkcode) {
    _queue->down(vkcode);
}

void PlayBase::up(int vkcode) {
    _queue->up(vkcode);
}

void PlayBase::type(std::string_view text) {
    _queue->type(text);
}

void PlayBase::command(const Command& command) {
    _queue->add(command);
}

void PlayBase::commandNow(const Command& command) {
    Input input;
    input.commands = {command};
    input.timeless = true;
    run(input);
}

void PlayBase::tick(int count) {
    for (int index = 0; index < count && !hasQuit(); ++index) run(_queue->take());
}

void PlayBase::run(const Input& input) {
    if (PlayObserver::current) PlayObserver::current->beforeTick(_doc, input);
    _doc.tick(input);
    if (PlayObserver::current) PlayObserver::current->afterTick(_doc);
}

void PlayBase::script(std::string_view text) {
    for (Script script(text, "script"); !hasQuit() && script.feed(*_queue);) tick();
}

std::string PlayBase::hudText() {
    std::string words;
    for (const HudItem& item : view().OnDraw().hud)
        if (!item.text.empty()) words += item.text + '\n';
    return words;
}

bool PlayBase::hasQuit() {
    return World::of(*_doc.pgame()).quitAsked;
}

void PlayBase::save(const std::string& path) {
    writeFile(path, encodeSave(_doc, *_queue));
}

void PlayBase::load(const std::string& path) {
    _doc.load(path);
    *_queue = Save::fromFile(path).queue;
}

CPopDoc& PlayBase::doc() {
    _doc.makeCurrent();
    return _doc;
}

} // namespace pop
