// The critters that a map makes of its objects.
#include "tests/levels/levers.h"

using test::checkLevers;
using test::leverMap;
using test::leversIn;
using test::MapPlay;
using test::objectsMap;

class cCritterNeedy : public cCritter {
public:
    explicit cCritterNeedy(bool /*flag*/) {}
    POP_FIELDS(cCritterNeedy, cCritter)
};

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
