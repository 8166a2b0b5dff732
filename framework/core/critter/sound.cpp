// The sound methods of cCritter. They are static, and act on the current game.
#include "framework/core/sound.h"

#include "framework/core/critter.h"
#include "framework/core/internal/world.h"

void cCritter::playSound(const CString& name) {
    playSound(name, {});
}

void cCritter::playSound(const CString& name, const pop::SoundOptions& options) {
    if (pop::World* world = pop::World::current()) world->sound.play({name.str(), options});
}

void cCritter::playMusic(const CString& filename) {
    playMusic(filename, 0);
}

void cCritter::playMusic(const CString& filename, Real fadeSeconds) {
    if (pop::World* world = pop::World::current())
        world->sound.playMusic(filename.str(), fadeSeconds);
}
