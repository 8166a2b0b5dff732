// The solid parts of the town, and the parts that move.
#include "games/harbor/harbor.h"

#include "games/harbor/plan.h"

namespace {

using Look = cSpriteHarbor::Look;

template <class Wall = cCritterWall>
Wall* build(cGame* pgame, const cRealBox& box, Look look, COLORREF color) {
    auto* pwall = new Wall(box, pgame);
    pwall->setSprite(new cSpriteHarbor(look, color, box.size()));
    return pwall;
}

void buildHouses(cGame* pgame) {
    constexpr std::array colors = {RGB(238, 120, 96), RGB(250, 208, 110), RGB(112, 180, 214),
                                   RGB(240, 232, 214), RGB(140, 198, 150)};
    int count = 0;
    const auto house = [&](Real x, Real z, Real width) {
        const Real height = 4 + 2.4f * (count * 2 % 3);
        build(pgame, {cVector(x, height / 2, z), width, height, 5}, Look::house,
              colors[count++ % colors.size()]);
    };
    for (int index = -4; index <= 4; ++index) house(7.6f * index, -39, 6.6f);
    for (const Real x : {-36.5f, 36.5f})
        for (const Real z : {-28.0f, -21.5f, -15.0f}) house(x, z, 5.5f);
    house(-9, 33, 5);
    house(9, 33, 5);
}

/// Four walls, with a door in the one that faces the square.
void buildMuseum(cGame* pgame) {
    const cVector lo = plan::museum.locorner();
    const cVector hi = plan::museum.hicorner();
    const auto wall = [&](Real lox, Real loz, Real hix, Real hiz) {
        build(pgame, {cVector(lox, 0, loz), cVector(hix, hi.y(), hiz)}, Look::block,
              RGB(232, 220, 196));
    };
    wall(lo.x(), lo.z(), hi.x(), lo.z() + 0.4f);
    wall(lo.x(), hi.z() - 0.4f, hi.x(), hi.z());
    wall(hi.x() - 0.4f, lo.z(), hi.x(), hi.z());
    wall(lo.x(), lo.z(), lo.x() + 0.4f, -23.6f);
    wall(lo.x(), -20.4f, lo.x() + 0.4f, hi.z());
    for (const cVector& place :
         {cVector(15, 0.5f, -24.5f), cVector(15, 0.5f, -19.5f), cVector(18.5f, 0.5f, -22)})
        build(pgame, {place, 1.3f, 1, 1.3f}, Look::block, RGB(96, 84, 140));
}

} // namespace

void cGameHarbor::buildTown() {
    build(this, plan::mainland, Look::block, RGB(196, 186, 164));
    build(this, plan::island, Look::block, RGB(226, 206, 150));
    build(this, plan::lighthouse, Look::block, RGB(244, 240, 232));
    build(this, plan::fountain, Look::block, RGB(160, 160, 176));
    build(this, plan::lamp, Look::block, RGB(255, 240, 170));
    buildHouses(this);
    buildMuseum(this);

    _pferry = build<pop::Mover>(this, {cVector(0, -0.5f, -0.5f), 5.6f, 1, 7}, Look::ferry,
                                RGB(196, 140, 84));
    _pferry->addWaypoint(_pferry->position(), 3.5f);
    _pferry->addWaypoint(cVector(0, -0.5f, 14.5f), 3.5f);
    _pferry->setMaxspeed(4);

    _plift = build<pop::Mover>(this, {cVector(0, -0.13f, 27.4f), 3.2f, 0.3f, 3.2f}, Look::lift,
                               RGB(250, 190, 50));
    _plift->addWaypoint(_plift->position(), 2.5f);
    _plift->addWaypoint(cVector(0, plan::lighthouse.hiy() - 0.13f, 27.4f), 2.5f);
    _plift->setMaxspeed(4);

    _pcarousel =
        build<pop::Mover>(this, {plan::carousel, 8, 0.3f, 8}, Look::carousel, RGB(250, 226, 190));
    _pcarousel->setSpin(0.8f, cVector::YAXIS);
    for (pop::Mover* pmover : {_pferry.get(), _plift.get(), _pcarousel.get()})
        pmover->setBoardOnContact(true);
}

void cGameHarbor::seedCritters() {
    _pbiota->purgeCritters(RUNTIME_CLASS(cCritterStar));
    static_cast<cCritterTraveller*>(pplayer())->setDown(plan::walkerStart, 0);
    static_cast<cCritterTraveller&>(car()).setDown(plan::carStart, pop::pi / 2);
    _pthird->setOrbit(0, -17, 8.5f);
    OkCore::switchCamera(0);

    new cCritterStar(this, cVector(0, 2.9f, -19));
    new cCritterStar(this, cVector(21.5f, 1.2f, -22));
    new cCritterStar(this, cVector(0, plan::lighthouse.hiy() + 1.2f, 30.4f));
    new cCritterStar(this, cVector(plan::road.hix(), 1.3f, plan::road.midz()), _pcar);
    new cCritterStar(this, cVector(-12, 1.3f, plan::road.hiz()), _pcar);
    // These two are riders themselves.
    _pferry->addRider(new cCritterStar(this, _pferry->position() + cVector(0, 1.7f, 1.5f)));
    _pcarousel->addRider(
        new cCritterStar(this, _pcarousel->localToGlobalPosition({2.6f, 1.4f, 0})));
}
