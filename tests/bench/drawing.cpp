// A crowd drawn by Popkit, and by SDL's own OpenGL renderer.
#include "framework/base/error.h"
#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/bench/scenes.h"
#include "tests/bench/tables.h"

#include <fmt/format.h>

namespace bench {

namespace {

/// What a program on SDL would do in each frame: place every polygon's corners, and send them all
/// in one call. It draws the same fills, and if asked a strip along each edge, as Popkit does.
class SdlCrowd {
public:
    SdlCrowd(Scene& scene, bool outlined) : _scene(scene), _outlined(outlined) {
        SDL_GL_ResetAttributes();
        _window.reset(SDL_CreateWindow("", 0, 0, 800, 600, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL));
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        _renderer.reset(SDL_CreateRenderer(_window.get(), -1, SDL_RENDERER_ACCELERATED));
        if (!_renderer) throw pop::Error(fmt::format("SDL has no renderer: {}", SDL_GetError()));
        SDL_SetRenderDrawBlendMode(_renderer.get(), SDL_BLENDMODE_BLEND);
    }

    void draw() {
        _vertices.clear();
        _indices.clear();
        const Real scale = 600 / _scene.game().border().ysize();
        const cMatrix toPixels =
            cMatrix::translation({400, 300}) * cMatrix::scale(scale, -scale, 1);
        for (cCritter* pball : _scene.balls)
            add(static_cast<cPolygon&>(*pball->psprite()), toPixels * pball->attitude());
        SDL_RenderClear(_renderer.get());
        SDL_RenderGeometry(_renderer.get(), nullptr, _vertices.data(),
                           static_cast<int>(_vertices.size()), _indices.data(),
                           static_cast<int>(_indices.size()));
        SDL_RenderFlush(_renderer.get());
        glFinish();
    }

private:
    void add(cPolygon& polygon, const cMatrix& placement) {
        _corners.clear();
        for (const cVector& vertex : polygon.vertices()) _corners.push_back(placement * vertex);
        addFan(_corners, polygon.fillColor());
        for (std::size_t index = 0; _outlined && index < _corners.size(); ++index) {
            const cVector from = _corners[index];
            const cVector to = _corners[(index + 1) % _corners.size()];
            const cVector side = (to - from).defaultNormal() / (2 * from.distanceTo(to));
            addFan(std::array{from - side, to - side, to + side, from + side}, polygon.lineColor());
        }
    }

    void addFan(std::span<const cVector> corners, COLORREF color) {
        const int hub = static_cast<int>(_vertices.size());
        const SDL_Color paint = {GetRValue(color), GetGValue(color), GetBValue(color), 255};
        for (const cVector& corner : corners)
            _vertices.push_back({{corner.x(), corner.y()}, paint, {}});
        for (int corner = hub + 2; corner < static_cast<int>(_vertices.size()); ++corner)
            _indices.insert(_indices.end(), {hub, corner - 1, corner});
    }

    Scene& _scene;
    bool _outlined;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> _window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> _renderer{nullptr, SDL_DestroyRenderer};
    std::vector<cVector> _corners;
    std::vector<SDL_Vertex> _vertices;
    std::vector<int> _indices;
};

void raceCrowd(bool outlined) {
    const pop::GlWindow window = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    Scene scene(Swarm::plain(10'000));
    cRandomizer dice(9);
    for (cCritter* pball : scene.balls) {
        pball->setSprite(new cPolygon(dice.random(3, 10)));
        pball->setRadius(0.5f);
        pball->psprite()->setColorStyle(cColorStyle(TRUE, outlined, dice.randomColor(), CN_WHITE));
    }
    scene.view().setUseBackground(CPopView::NO_BACKGROUND);
    scene.game().initializeViewpoint(scene.view().pviewpointcritter());
    scene.tick(2);

    const auto drawWithPopkit = [&] {
        SDL_GL_MakeCurrent(window.sdl(), window.context());
        renderer.draw(scene.doc(), 0.5f);
        glFinish();
    };
    SdlCrowd crowd(scene, outlined);
    race(fmt::format("A frame of 10,000 critters that share 8 {} shapes",
                     outlined ? "outlined" : "plain"),
         {{"Popkit", drawWithPopkit}, {"SDL's OpenGL renderer", [&] { crowd.draw(); }}},
         {.warmUp = 3, .rounds = 10, .steps = 3});
    drawWithPopkit();
    fmt::print("  Popkit made {} draw calls on {}\n", renderer.drawCalls(),
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

} // namespace

void crowdDrawing() {
    raceCrowd(true);
    raceCrowd(false);
}

} // namespace bench
