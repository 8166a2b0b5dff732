// The critters that a map makes of its objects.
#include "tests/levels/maps.h"

using test::MapPlay;
using test::tmx;

class cCritterLever : public cCritter {
public:
    explicit cCritterLever(cGame* pgame = nullptr) : cCritter(pgame), hadGame(pgame != nullptr) {}
    void onPlaced() override { widthWhenPlaced = _width; }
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

class cCritterNeedy : public cCritter {
public:
    explicit cCritterNeedy(bool /*flag*/) {}
    POP_FIELDS(cCritterNeedy, cCritter)
};

namespace {

std::vector<cCritterLever*> leversIn(MapPlay& play) {
    play.game().processServiceRequests();
    std::vector<cCritterLever*> levers;
    for (cCritterLever* plever : play.game().pbiota()->all<cCritterLever>())
        levers.push_back(plever);
    return levers;
}

std::string objectsMap(const std::string& objects, const std::string& tiles = "") {
    return tmx("<objectgroup>" + objects + "</objectgroup>", tiles);
}

const std::string leverMap = objectsMap(R"(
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
<object id="2" type="cCritterLever" x="16" y="32"><polyline points="0,0 32,0 32,-16"/></object>
<object id="3" name="exit" type="Door" x="64" y="0"><point/></object>)");

void checkLevers(MapPlay& play) {
    const std::vector<cCritterLever*> levers = leversIn(play);
    CHECK_EQUAL(2, levers.size());
    const cCritterLever& first = *levers[0];
    const std::vector<cVector> path = {{-1, -1}, {1, -1}, {1, 0}};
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

} // namespace

POP_TEST(MapObjects, becomeCrittersWithTheirFieldsSet) {
    MapPlay play;
    const pop::TileMap& map = play.open("map.tmx", leverMap);
    checkLevers(play);
    CHECK(leversIn(play)[0]->hadGame);
    CHECK_EQUAL(2, leversIn(play)[0]->widthWhenPlaced);
    CHECK_EQUAL(2, map.places("cCritterLever").size());
    CHECK_FAILS(map.place("exot"), "The nearest name is \"exit\"");
    play.saveAndLoad();
    checkLevers(play);
}

POP_TEST(MapObjects, areTheSameOnceTiledHasSavedThem) {
    for (const std::string name : {"saved.tmx", "saved.tmj"}) {
        MapPlay play;
        if (!test::hasTiled(play.folder)) return;
        play.folder.write("map.tmx", leverMap);
        test::runTiled(play.folder, "tiled --export-map map.tmx " + name);
        new pop::TileMap(play.folder.path(name), &play.game());
        checkLevers(play);
    }
}

POP_TEST(MapObjects, takeWhatTheyLackFromTheirTemplateAndTheirTile) {
    MapPlay play;
    play.folder.write("parts/set.tsx",
                      R"(<tileset tilewidth="16" tileheight="32" objectalignment="bottom">
        <tile id="3" class="cCritterLever"><properties><property name="worth" value="2"/>
        <property name="pull" value="2"/><property name="note" value="tile"/></properties></tile></tileset>)");
    play.folder.write("parts/lever.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
        <object gid="4" name="stock"><properties><property name="worth" value="3"/>
        <property name="pull" value="3"/></properties></object></template>)");
    play.folder.write("parts/lever.tj", R"({"type": "template", "object": {"class": "cCritterLever",
        "width": 16, "height": 16, "properties": [{"name": "aim", "type": "class", "value": {"y": 7}}]}})");
    play.open("map.tmx", objectsMap(R"(<object template="parts/lever.tx" x="16" y="32">)" +
                                    test::property("worth", "4") + R"(</object>
        <object template="parts/lever.tj" x="48" y="0" rotation="90"/>)"));
    const std::vector<cCritterLever*> levers = leversIn(play);
    CHECK_EQUAL(2, levers.size());
    CHECK_NEAR(cVector(-1, 0), levers[0]->position());
    CHECK(levers[0]->_worth == 4 && levers[0]->_pull == 3 && levers[0]->_height == 2);
    CHECK(levers[0]->_note == "tile" && levers[0]->_name == "stock");
    CHECK_NEAR(cVector(0.5f, 0.5f), levers[1]->position());
    CHECK_NEAR(cVector(0, 7), levers[1]->_aim);
}

POP_TEST(MapObjects, aMistakeGetsAWarningAndChangesNothing) {
    const std::vector<std::array<std::string, 2>> cases = {
        {R"(name="wroth" value="3")", "map.tmx:3: the property \"wroth\" matches no field in the "
                                      "POP_FIELDS of cCritterLever. The "
                                      "nearest is \"worth\"."},
        {R"(name="worth" value="1.5")", "cCritterLever::_worth needs a whole number."},
        {R"(name="worth" value="3e9")", "needs a whole number from"},
        {R"(name="worth" value="2,5")", "needs one number"},
        {R"(name="stuck" value="perhaps")", "needs true or false"},
        {R"(name="aim" value="3")", "needs two numbers or an object"},
        {R"(name="pnext" type="object" value="2")", "needs an object that makes a cCritterLever"},
        {R"(name="pnext" type="object" value="99")", "is the object \"99\""}};
    for (const auto& [attributes, message] : cases) {
        MapPlay play;
        play.open("map.tmx", objectsMap(R"(<object type="cCritterLever"><properties><property )" +
                                        attributes + R"(/></properties></object>
                                        <object id="2" type="cCritter"/>)"));
        CHECK_CONTAINS(play.log.text(), message);
        const cCritterLever& lever = *leversIn(play).at(0);
        CHECK(lever._worth == 1 && !lever._stuck && lever._aim.isZero() && !lever._pnext);
    }
}

POP_TEST(MapObjects, aClassThatCannotBeMadeIsNamed) {
    MapPlay play;
    play.open("a.tmx", objectsMap(R"(<object type="cCritterLevr"/><object type="spawn"/>
                                     <object type="pop::TileMap"/>)"));
    CHECK_CONTAINS(play.log.lines().at(0), "\"cCritterLevr\". The nearest is cCritterLever.");
    CHECK(play.log.text().find("spawn") == std::string::npos);
    CHECK_FAILS(play.open("b.tmx", objectsMap(R"(<object type="cCritterLever"/>
                                                 <object type="cCritterNeedy"/>)")),
                "b.tmx:4: the map cannot make a cCritterNeedy");
    CHECK(leversIn(play).empty());
}

POP_TEST(MapObjects, theFirstOfThePlayersClassMovesThePlayer) {
    MapPlay play;
    auto* hero = new cCritterLever(&play.game());
    play.game().setPlayer(hero);
    delete &play.open("map.tmx", leverMap);
    CHECK(leversIn(play) == std::vector{hero});
    CHECK_NEAR(cVector(-1, 0.5f), hero->position());
    CHECK_EQUAL(5, hero->_worth);
}

POP_TEST(MapObjects, goWithTheirMapEvenFromInsideOneOfThem) {
    MapPlay play;
    play.open("map.tmx", leverMap);
    play.saveAndLoad();
    const pop::Ref<cCritter> bystander = new cCritter(&play.game());
    const pop::Ref<cCritterLever> old = leversIn(play)[1];
    leversIn(play)[0]->onUpdate = [&] {
        delete &play.map();
        play.open("map.tmx", leverMap);
        CHECK(!old);
    };
    play.tick();
    CHECK(!old && bystander);
    CHECK_EQUAL(2, leversIn(play).size());
    CHECK_EQUAL("", play.log.text());
}
