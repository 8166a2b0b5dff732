// Inspect: a model viewer. Drop an OBJ or glTF file on it, or name one: `pop inspect ship.glb`.
//
// It teaches the inspection camera, picking a point of a real shape, taking a file, and playing a
// model's clips.
#pragma once

#include <popkit.h>

class cGameInspect : public cGame {
public:
    cGameInspect();
    void seedCritters() override;
    /// The camera holds only the sums, so the gestures are read here.
    void step(Real dt, CPopView* pactiveview) override;
    void onFile(const std::string& path) override;
    void onLButtonDown(CPopView* /*pview*/, UINT /*nFlags*/, CPoint /*point*/) override {}
    void initializeView(CPopView* pview) override { pview->setViewMode(pop::ViewMode::fly); }
    void initializeViewpoint(cCritterViewer* pviewer) override {
        pviewer->setViewpoint(cVector(0, 1, 2), cVector(0, 4));
    }
    void drawBackground(cGraphics* pgraphics, int drawflags) override;
    void drawHud(pop::Hud& hud) override;
    pop::KeyHints keyHints() override;

    OkInspectionCamera& camera() const { return *_pcamera; }

private:
    cCritter* exhibit(cSprite* psprite, const cVector& place);
    void buildScene();
    void describeModel();
    void playNextClip();
    void drawClips(pop::Hud& hud) const;
    void drawOmissions(pop::Hud& hud) const;
    void resetCamera();
    void zoomByWheel(CPopView& view);
    void orbitOrPan(CPopView& view, const cVector& mouseMotion);
    std::optional<cVector> pointUnder(CPopView& view, CPoint pixel) const;

    pop::Ref<OkInspectionCamera> _pcamera;
    std::string _path; ///< empty for the generated scene
    CString _caption;
    bool _dragging = false;
    cVector _pivot;
    CPoint _lastpointer;
    pop::Ref<pop::SpriteModel> _pmodel; ///< null for the generated scene
    POP_FIELDS(cGameInspect, cGame, _path, _caption, _dragging, _pivot, _lastpointer, _pmodel,
               _pcamera)
};

class cSpriteOrnament : public cSprite {
public:
    enum Shape : int { TEAPOT, RING, GEM };

    explicit cSpriteOrnament(Shape shape = TEAPOT, Real radius = 1, COLORREF color = CN_WHITE);
    void imagedraw(cGraphics* pgraphics, int drawflags) override;

private:
    Shape _shape;
    POP_FIELDS(cSpriteOrnament, cSprite, _shape)
};
