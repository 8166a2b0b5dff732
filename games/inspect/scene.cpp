// What Inspect shows: a model from a file, or else a little temple.
#include "games/inspect/inspect.h"

#include <filesystem>

using namespace pop::palette;

cSpriteOrnament::cSpriteOrnament(Shape shape, Real radius, COLORREF color) : _shape(shape) {
    _radius = radius;
    _pcolorstyle->setFillColor(color);
}

void cSpriteOrnament::imagedraw(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->multMatrix(cMatrix::scale(_radius) * cMatrix::zRotation(pop::pi / 2) *
                          cMatrix::xRotation(pop::pi / 2));
    if (_shape == TEAPOT) glutSolidTeapot(1);
    if (_shape == RING) glutSolidTorus(0.25f, 0.75f, 12, 24);
    if (_shape == GEM) glutSolidIcosahedron();
}

cCritter* cGameInspect::exhibit(cSprite* psprite, const cVector& place) {
    auto* pcritter = new cCritter(this);
    pcritter->setSprite(psprite);
    pcritter->setFixedflag(TRUE);
    pcritter->moveTo(place);
    pcritter->setAttitude(pcritter->upFrame().attitudeFor(0)); // so a file's axes are the world's
    return pcritter;
}

void cGameInspect::buildScene() {
    const auto stone = [this](const cRealBox& box) {
        (new cCritterWall(box, this))->setFillColor(RGB(226, 220, 208));
    };
    for (int level = 0; level < 3; ++level)
        stone({cVector(0, 0.25f + 0.5f * level), 20.0f - 2 * level, 0.5f, 16.0f - 2 * level});
    stone({cVector(0, 2.2f), 4, 1.4f, 4});
    exhibit(new cSpriteOrnament(cSpriteOrnament::TEAPOT, 2.4f, RGB(60, 150, 230)),
            cVector(0, 4.7f));
    int count = 0;
    for (const Real x : {-6.5f, 6.5f}) {
        for (const Real z : {-4.5f, 0.0f, 4.5f}) {
            stone({cVector(x, 3.5f, z), 1.1f, 4, 1.1f});
            ++count;
            const auto shape = count % 2 == 0 ? cSpriteOrnament::RING : cSpriteOrnament::GEM;
            exhibit(new cSpriteOrnament(shape, 1, pop::mixColors(amber, pink, count / 6.0f)),
                    cVector(x, 6.45f, z));
        }
    }
    for (const Real x : {-3.0f, 3.0f}) {
        auto* pguard =
            x < 0 ? static_cast<cSpriteQuake*>(new cSpriteQuakeAlien) : new cSpriteQuakeOgro;
        pguard->setstate(MODEL_IDLE);
        exhibit(pguard, cVector(x, 2.6f, 4.5f))->setRadius(1.1f);
    }
    _caption = "Drop an OBJ or glTF file here";
}

void cGameInspect::seedCritters() {
    _pbiota->purgeNonPlayerCritters();
    resetCamera();
    if (_path.empty()) return buildScene();

    // Whatever its units, it is shown resting on the floor, and fills the first view.
    _pmodel = new pop::SpriteModel(_path);
    _pmodel->setRadius(9);
    if (_pmodel->bounds().zsize() > 11) _pmodel->setHeight(11);
    exhibit(_pmodel, cVector(0, -_pmodel->bounds().loz()));
    _caption.Format("%s: %d triangles", std::filesystem::path(_path).filename().string().c_str(),
                    _pmodel->triangleCount());
    playNextClip();
}

void cGameInspect::onFile(const std::string& path) {
    try {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(path, ignored))
            throw pop::InputError("there is no file " + path);
        const pop::SpriteModel trial(path); // so that a bad file leaves what is on show
    } catch (const pop::InputError&) {
        _caption = "That file could not be read. The terminal says why.";
        playSound("Error");
        throw;
    }
    _path = path;
    playSound("Ding");
    seedCritters();
    processServiceRequests();
    describeModel();
}
