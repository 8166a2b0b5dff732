// A game whose every callback makes random calls of the API, with no regard for sense.
#pragma once

#include <popkit.h>

namespace mischief {

class Game : public cGame {
public:
    Game();
    ~Game() override;
    void seedCritters() override;
    void adjustGameParameters() override { meddle(); }
    void onKeyDown(CPopView*, UINT, UINT) override { meddle(); }
    void removeReferencesTo(cCritter* /*pcritter*/) override { meddle(); }
    void initializeView(CPopView* pview) override;

    /// Now and then, makes one call. `self`, if given, is often what it is made on.
    void meddle(cCritter* self = nullptr);

    int calls = 0;
    int refusals = 0;

private:
    // In mischief_parts.cpp. Each of these meddles from every callback that it has.
    cCritter* newCritter();
    cListener* newListener();
    cSprite* newSprite();
    cForce* newForce();
    OkCamera* newCamera();
    OkAvatarController* newController();

    void changeBody(cCritter& critter);
    void changeParts(cCritter& critter, cCritter* other);
    void changeGame(cCritter* other);
    void changeCameras(cCritter* other);

    cCritter* anyCritter(); ///< sometimes null
    Real anyReal();
    int anyInt();
    cVector anyVector() { return cVector{anyReal(), anyReal(), anyReal()}; }

    cRandomizer _dice{cRandomizer::pinstance()->getSeed()};
    int _depth = 0;
    pop::Ref<CPopView> _pview;
    std::array<pop::Subscription, 3> _subscriptions;
};

/// The one whose callbacks are running. It is null while a game is being built or destroyed.
inline Game* current = nullptr;

} // namespace mischief
