// The volumes and the music of a game.
#include "framework/core/internal/world.h"
#include "framework/game/game.h"

CString cGame::musicName() const {
    return _pworld->sound.musicName();
}

Real cGame::musicVolume() const {
    return _pworld->sound.musicVolume();
}

void cGame::setMusicVolume(Real volume, Real fadeSeconds) {
    _pworld->sound.setMusicVolume(volume, fadeSeconds);
}

Real cGame::soundVolume() const {
    return _pworld->sound.soundVolume();
}

void cGame::setSoundVolume(Real volume) {
    _pworld->sound.setSoundVolume(volume);
}
