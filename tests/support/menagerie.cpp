#include "tests/support/menagerie.h"

#include "framework/base/internal/registry.h"

namespace {

/// Null, and the object is left where it is, unless it is of this class.
template <class Class> Class* takeAs(std::unique_ptr<CObject>& object) {
    return dynamic_cast<Class*>(object.get()) ? static_cast<Class*>(object.release()) : nullptr;
}

void addOne(cGame& game, std::unique_ptr<CObject> object) {
    auto* critter = takeAs<cCritter>(object);
    if (!critter) critter = new cCritter;
    game.add(critter);
    if (auto* sprite = takeAs<cSprite>(object)) critter->setSprite(sprite);
    if (auto* force = takeAs<cForce>(object)) critter->addForce(force);
    if (auto* listener = takeAs<cListener>(object)) critter->setListener(listener);
    if (auto* camera = takeAs<OkCamera>(object)) OkCore::addCamera(camera);
    if (auto* controller = takeAs<OkAvatarController>(object))
        OkCore::setActiveAvatar(new OkAvatar(critter, controller));
    if (auto* mover = dynamic_cast<pop::Mover*>(critter)) {
        mover->addWaypoint({2, 1}, 0.1f);
        mover->addRider(new cCritter(&game), pop::Riding::standing);
    }
    critter->setTarget(game.pplayer());
    critter->setHealth(50);
    critter->randomize(cCritter::MF_POSITION);
}

} // namespace

std::vector<CRuntimeClass*> test::builtInClasses() {
    std::vector<CRuntimeClass*> classes = pop::registeredClasses();
    std::erase_if(classes, [](const CRuntimeClass* pclass) { return !pclass->isBuiltIn; });
    return classes;
}

void test::addMenagerie(cGame& game) {
    game.setSpritetype(cGame::ST_FANCYPOLYGONS);
    for (const CRuntimeClass* pclass : builtInClasses()) {
        const bool abstract =
            pclass == RUNTIME_CLASS(OkAvatarController) || pclass == RUNTIME_CLASS(pop::Level);
        if (abstract || pclass->IsDerivedFrom(RUNTIME_CLASS(cGame)) ||
            pclass->IsDerivedFrom(RUNTIME_CLASS(cCritterViewer)))
            continue;
        std::unique_ptr<CObject> object(pclass->CreateObject());
        if (!dynamic_cast<pop::ViewerListener*>(object.get())) addOne(game, std::move(object));
    }
    cBiota& biota = *game.pbiota();
    biota[1]->addForce(new cForceObjectSpringRod(biota[2], 3, 0.2f));
    biota[2]->addForce(new cForceVortex(1, 2, {3, 1}));
    biota[3]->setListener(new cListenerHopper(2, 0.3f, 0.1f));
    biota[3]->setControls(pop::Controls::wasd());
    OkCore::getCameraAt(1)->effects() = {0.5f, 0.1f, 1, cRealBox(90, 90, 90), true};
}
