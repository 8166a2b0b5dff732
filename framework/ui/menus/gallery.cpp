#include "framework/ui/menus/gallery.h"

#include "framework/base/log.h"
#include "framework/graphics/internal/graphicsaccess.h"

#include <glm/gtc/matrix_transform.hpp>

namespace pop {

namespace {
constexpr Real headingHeight = 78;
constexpr Real footHeight = 70;
constexpr Real captionHeight = 28;
} // namespace

void Gallery::frame() {
    for (SDL_Event event; !_settings.nextGame && _devices.pollEvent(event);) handle(event);
    _devices.pads.poll(_padKeys, _devices.keys.bindings());
    for (const KeyEvent& key : _padKeys.take().keys)
        if (key.down) pressKey(key.code);
    if (_pictures.size() < _games.size()) addNextPicture();
    draw();
}

void Gallery::pressKey(int vkcode) {
    const int step = (vkcode == VK_RIGHT) - (vkcode == VK_LEFT) +
                     columns() * ((vkcode == VK_DOWN) - (vkcode == VK_UP));
    if (_selected + step >= 0)
        _selected = std::min(_selected + step, static_cast<int>(_games.size()) - 1);
    if (vkcode == VK_RETURN || vkcode == VK_SPACE) _settings.nextGame = _games[_selected].name;
}

void Gallery::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) _settings.quitting = true;
    _settings.takeDrop(event);
    if (event.type == SDL_KEYDOWN) {
        const SDL_Keysym& key = event.key.keysym;
        if (Shortcut(SDLK_q).isPressedBy(key)) _settings.quitting = true;
        return pressKey(_devices.keys.bindings().codeOf(key.scancode));
    }
    const bool click = event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT;
    if (!click && event.type != SDL_MOUSEMOTION) return;
    const cVector pixel =
        click ? cVector(event.button.x, event.button.y) : cVector(event.motion.x, event.motion.y);
    const cVector place = pixel / Hud::pixelsPerUnit(_devices.size());
    for (int index = 0; index < static_cast<int>(_games.size()); ++index) {
        const Rect tile = tileOf(index);
        if (!cRealBox2(tile.x, tile.y, tile.x + tile.width, tile.y + tile.height + captionHeight)
                 .inside(place))
            continue;
        _selected = index;
        if (click) pressKey(VK_RETURN);
    }
}

// Each picture is of the game itself, a little way into play, so it can never be out of date.
void Gallery::addNextPicture() {
    constexpr int ticksToWarmUp = 150;
    const GameEntry& game = _games[_pictures.size()];
    std::shared_ptr<const Image>& picture = _pictures.emplace_back();
    try {
        CPopDoc doc(game.make, {.size = {480, 360}});
        for (int tick = 0; tick < ticksToWarmUp; ++tick) doc.tick({});
        DrawList list = doc.view(0)->OnDraw();
        list.hud.clear();
        _devices.renderer.draw(list);
        picture = std::make_shared<const Image>(_devices.renderer.readPixels());
    } catch (const std::exception& error) {
        warn(game.name + " has no picture: " + error.what());
    }
    activity.beginPhase(nullptr);
}

int Gallery::columns() const {
    const Real aspect = _size.x() / _size.y();
    return static_cast<int>(std::ceil(std::sqrt(0.9f * aspect * _games.size())));
}

Rect Gallery::tileOf(int index) const {
    constexpr Real gap = 14;
    const int rows = (static_cast<int>(_games.size()) + columns() - 1) / columns();
    const Real room = _size.y() - headingHeight - footHeight;
    const Real width = std::min((_size.x() - 2 * gap) / columns() - gap,
                                (room / rows - captionHeight - gap) * 4 / 3);
    const cVector pitch(width + gap, width * 3 / 4 + captionHeight + gap);
    const cVector corner((_size.x() + gap - columns() * pitch.x()) / 2,
                         headingHeight + (room + gap - rows * pitch.y()) / 2);
    const int row = index / columns();
    return {corner.x() + index % columns() * pitch.x(), corner.y() + row * pitch.y(), width,
            width * 3 / 4};
}

void Gallery::draw() {
    _page = {};
    _page.size = _devices.size();
    _page.clearColor = Rgba::of(palette::dusk);
    Hud hud = GraphicsAccess::hudOver(_page);
    _size = {hud.width(), hud.height()};
    _page.world.projection = glm::ortho(0.0f, hud.width(), hud.height(), 0.0f);
    const auto addTile = [&](const SharedMesh& mesh, const Rect& area, Real margin) -> Shape& {
        Shape& shape = _page.world.shapes.emplace_back();
        shape.mesh = mesh;
        shape.model = cMatrix::translation({area.x + area.width / 2, area.y + area.height / 2}) *
                      cMatrix::scale(area.width + margin, -area.height - margin, 1);
        return shape;
    };

    const Real large = _size.y() > _size.x() ? 1.6f : 1; // on an upright phone, units are tiny
    hud.text("POPKIT", hud.width() / 2, 22, {50, palette::cyan, Align::center});
    for (int index = 0; index < static_cast<int>(_games.size()); ++index) {
        const Rect tile = tileOf(index);
        const bool selected = index == _selected;
        if (index < static_cast<int>(_pictures.size()) && _pictures[index]) {
            Shape& shape = addTile(pictureMesh(_pictures[index], false), tile, selected ? 8 : 0);
            shape.line = Rgba::of(selected ? palette::amber : palette::indigo);
            shape.linePixels = selected ? 3 : 1;
            shape.glow = selected ? 1 : 0;
        }
        hud.text(_games[index].name, tile.x + tile.width / 2, tile.y + tile.height + 7,
                 {19 * large, selected ? palette::amber : palette::paper, Align::center});
    }
    hud.text(_games[_selected].summary, hud.width() / 2, hud.height() - footHeight,
             {21, palette::mint, Align::center});
    const std::string advice = browser::isTouched()
                                   ? "Tap a game. Its Game menu comes back here."
                                   : "Click a game, or use the arrows and Enter. " +
                                         Shortcut(SDLK_g).text() + " comes back here.";
    hud.text(advice, hud.width() / 2, hud.height() - 36,
             {16 * large, palette::slate, Align::center});
    _devices.renderer.draw(_page, _devices.density());
    _devices.present({});
}

} // namespace pop
