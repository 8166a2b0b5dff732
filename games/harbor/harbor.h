// Harbor: find the seven stars, on foot, by car, by ferry and by lift.
//
// It teaches avatars and their controllers (cast.cpp), a rig of cameras (cameras.cpp), and movers
// with riders (town.cpp).
#pragma once

#include "games/harbor/cast.h"

class cGameHarbor : public cGame {
public:
    static constexpr int STARS = 7;

    cGameHarbor();
    void seedCritters() override;
    void adjustGameParameters() override;
    void onKeyDown(CPopView* pview, UINT nChar, UINT nFlags) override;
    void initializeView(CPopView* pview) override { pview->setViewMode(pop::ViewMode::fly); }
    void initializeViewpoint(cCritterViewer* pviewer) override;
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override {
        return {{{VK_F}, "get into the car, or out"}, {{VK_G}, "show the other cameras"}};
    }

    bool isDriving() const { return pplayer()->pcarrier() == _pcar; }
    bool isIndoors() const;
    cCritter& car() const { return *_pcar; }
    pop::Mover& ferry() const { return *_pferry; }
    pop::Mover& lift() const { return *_plift; }
    pop::Mover& carousel() const { return *_pcarousel; }

private:
    void buildTown();
    void buildCameras();
    void chooseAvatar();
    void directRoomCameras();
    void panMap();
    void getInOrOut();
    void rescueFromSea();
    bool isFlying() const;
    CString advice() const;

    pop::Ref<cCritter> _pcar;
    pop::Ref<cCritter> _pmapcenter;
    pop::Ref<pop::Mover> _pferry;
    pop::Ref<pop::Mover> _plift;
    pop::Ref<pop::Mover> _pcarousel;
    pop::Ref<OkAvatar> _pwalker;
    pop::Ref<OkAvatar> _pdriver;
    pop::Ref<cWalkController> _plegs;
    pop::Ref<OkCamera> _pthird;
    pop::Ref<OkCamera> _ptop;

    bool _panning = false;
    int _roomcamera = 0; ///< the one that the walker's place called for in the last tick
    POP_FIELDS(cGameHarbor, cGame, _panning, _roomcamera, _pcar, _pmapcenter, _pferry, _plift,
               _pcarousel, _pwalker, _pdriver, _plegs, _pthird, _ptop)
};
