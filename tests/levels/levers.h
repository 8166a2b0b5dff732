// A critter with a field of each kind, and a map that sets them all.
#pragma once

#include "tests/levels/maps.h"

class cCritterLever : public cCritter {
public:
    explicit cCritterLever(cGame* pgame = nullptr) : cCritter(pgame), hadGame(pgame != nullptr) {}
    void onPlaced() override {
        widthWhenPlaced = _width;
        setRadius(0.25f);
    }
    void update(CPopView* pview, Real dt) override {
        if (onUpdate) onUpdate();
        cCritter::update(pview, dt);
    }

    bool hadGame;
    Real widthWhenPlaced = 0;
    std::function<void()> onUpdate;
    int _worth = 1;
    Real _pull = 0, _width = 0, _height = 0;
    bool _stuck = false;
    std::string _name, _note;
    COLORREF _color = 0;
    pop::Timer _wait;
    cVector _aim, _goal;
    std::vector<int> _code;
    std::vector<cVector> _points, _route;
    pop::Ref<cCritterLever> _pnext;
    pop::Ref<pop::TileMap> _pmap;
    POP_FIELDS(cCritterLever, cCritter, _worth, _pull, _width, _height, _stuck, _name, _note,
               _color, _wait, _aim, _goal, _code, _points, _route, _pnext, _pmap)
};

namespace test {

inline std::vector<cCritterLever*> leversIn(MapPlay& play) {
    play.game().processServiceRequests();
    std::vector<cCritterLever*> levers;
    for (cCritterLever* plever : play.game().pbiota()->all<cCritterLever>())
        levers.push_back(plever);
    return levers;
}

inline std::string objectsMap(const std::string& objects, const std::string& tiles = "") {
    return tmx("<objectgroup>" + objects + "</objectgroup>", tiles);
}

inline const std::string leverMap = objectsMap(R"(
<object id="1" name="first" type="cCritterLever" x="0" y="0" width="32" height="16"><properties>
 <property name="worth" type="int" value="5"/>
 <property name="_pull" type="float" value="-2.5"/>
 <property name="stuck" type="bool" value="true"/>
 <property name="note">two
lines</property>
 <property name="color" type="color" value="#ff102030"/>
 <property name="wait" type="float" value="0.5"/>
 <property name="aim" value="3, -4"/>
 <property name="code" value="4 8 15"/>
 <property name="goal" type="object" value="3"/>
 <property name="route" type="object" value="2"/>
 <property name="pnext" type="object" value="2"/>
</properties></object>
<object id="2" type="cCritterLever" x="16" y="24"><polyline points="0,0 32,0 32,-16"/></object>
<object id="3" name="exit" type="Door" x="64" y="0"><point/></object>)");

inline void checkLevers(MapPlay& play) {
    const std::vector<cCritterLever*> levers = leversIn(play);
    CHECK_EQUAL(2, levers.size());
    const cCritterLever& first = *levers[0];
    const std::vector<cVector> path = {{-1, -0.5f}, {1, -0.5f}, {1, 0.5f}};
    CHECK_NEAR(cVector(-1, 0.5f), first.position());
    CHECK(first._worth == 5 && first._pull == -2.5f && first._stuck);
    CHECK(first._width == 2 && first._height == 1);
    CHECK_EQUAL("first", first._name);
    CHECK_EQUAL("two\nlines", first._note);
    CHECK_EQUAL(RGB(0x10, 0x20, 0x30), first._color);
    CHECK_NEAR(0.5f, first._wait.secondsLeft());
    CHECK_NEAR(cVector(3, -4), first._aim);
    CHECK_NEAR(cVector(2, 1), first._goal);
    CHECK(first._code == std::vector({4, 8, 15}));
    CHECK(first._route == path && levers[1]->_points == path);
    CHECK(first._pnext == levers[1] && first._pmap == &play.map());
    CHECK_NEAR(path[0], levers[1]->position());
    CHECK_NEAR(cVector(2, 1), play.map().place("Door"));
    CHECK_EQUAL("", play.log.text());
}

} // namespace test
