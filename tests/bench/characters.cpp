// A crowd of animated characters, beside the same crowd standing still.
#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "tests/bench/race.h"
#include "tests/bench/tables.h"

#include <fmt/format.h>
#include <popkit_test.h>

namespace bench {

namespace {

class CharacterCrowd : public pop::Play<pop::EmptyGame> {
public:
    explicit CharacterCrowd(const std::string& clip) {
        game().setBorder(24, 6, 24);
        game().setPlayer(new cCritter, FALSE);
        view().setGraphicsClass(RUNTIME_CLASS(cGraphicsOpenGL));
        view().setUseBackground(CPopView::NO_BACKGROUND);
        view().pviewpointcritter()->setViewpoint(cVector(0, 1, 1));
        for (int index = 0; index < 100; ++index) {
            auto* pmodel = new pop::SpriteModel(POPKIT_SOURCE "/games/island/assets/explorer.glb");
            pmodel->setHeight(1.8f);
            pmodel->play(clip);
            pmodel->setPlaySpeed(0.5f + index / 100.0f); // so that no two share a pose
            triangles = pmodel->triangleCount();
            auto* pcritter = new cCritter(&game());
            pcritter->setSprite(pmodel);
            pcritter->setSolid(FALSE);
            const int row = index / 10;
            pcritter->moveTo(cVector(2 * (index % 10) - 9, 0, 2 * row - 9));
        }
    }
    int triangles = 0;
};

} // namespace

void characters() {
    const pop::GlWindow window = pop::GlWindow::offscreen();
    pop::Renderer renderer;
    CharacterCrowd still("");
    CharacterCrowd running("Run");
    const auto frameOf = [&](CharacterCrowd& crowd) {
        return [&] {
            crowd.tick();
            renderer.draw(crowd.doc(), 0.5f);
            glFinish();
        };
    };
    race(fmt::format("A tick and a frame of 100 characters, with {} triangles each",
                     still.triangles),
         {{"In their rest pose", frameOf(still)}, {"Running", frameOf(running)}},
         {.warmUp = 3, .rounds = 10, .steps = 3});
    fmt::print("  Popkit made {} draw calls on {}\n", renderer.drawCalls(),
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    race("A tick of them, with no window",
         {{"In their rest pose", [&] { still.tick(); }}, {"Running", [&] { running.tick(); }}});
}

} // namespace bench
