#include "framework/document/popapp.h"

#include "framework/core/internal/world.h"

#include <algorithm>

Real CPopApp::runspeed() const {
    const pop::World* world = pop::World::current();
    return world ? world->runspeed : 1;
}

void CPopApp::setRunspeed(Real runspeed) {
    if (pop::World* world = pop::World::current())
        world->runspeed = runspeed > 0 ? std::min(runspeed, pop::World::fastestRunspeed) : 0;
}

void CPopApp::playSound(const CString& name) {
    cCritter::playSound(name);
}

CPopApp* AfxGetApp() {
    static CPopApp app;
    return &app;
}
