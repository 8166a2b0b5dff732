#include "framework/sprites/internal/aseprite.h"
#include "tests/sprites/artfolder.h"

#include <fmt/format.h>

namespace {

/// The frame that shows in each of the next ticks, as digits.
std::string framesShown(pop::SpriteSheet& sheet, int ticks, int ticksBetween = 1) {
    std::string frames;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % ticksBetween == 0) frames += std::to_string(sheet.frame());
        sheet.animate(pop::tickSeconds, nullptr);
    }
    return frames;
}

/// Aseprite's file for strip.png, with frame N on line N + 2, and the tags on line 7. The names in
/// the hash form are not in alphabetical order.
std::string stripJson(bool asHash, const std::string& tags, int secondDuration = 100) {
    std::string json = asHash ? "{\"frames\": {\n" : "{\"frames\": [\n";
    for (int frame = 0; frame < 4; ++frame)
        json += fmt::format(
            R"({}{{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "rotated": false, "duration": {}}}{})",
            asHash ? fmt::format("\"strip {}.aseprite\": ", frame + 8) : "", 8 * frame,
            frame == 1 ? secondDuration : 100, frame < 3 ? ",\n" : "\n");
    return json + (asHash ? "}" : "]") +
           ", \"meta\": {\"image\": \"strip.png\",\n\"frameTags\": [" + tags + "]}}\n";
}

std::string edited(const std::string& text, const char* from, const char* to) {
    CString copy = text;
    CHECK(copy.Replace(from, to) > 0);
    return copy.str();
}

} // namespace

POP_TEST(Sheet, aClipLoopsAtItsRateAndPlayingItAgainDoesNotRestartIt) {
    const test::ArtFolder art;
    pop::SpriteSheet sheet("strip.png", 8, 8);
    CHECK_EQUAL(4, sheet.frameCount());
    sheet.addClip("run", {1, 2, 3}, 20);
    CHECK_EQUAL("000", framesShown(sheet, 3));
    sheet.play("run");
    CHECK_EQUAL("11122233", framesShown(sheet, 8));
    CHECK(!sheet.finished());
    sheet.play("run");
    CHECK_EQUAL("3111", framesShown(sheet, 4));
    CHECK(sheet.finished());
    framesShown(sheet, 9 * 6000);
    CHECK_EQUAL("222333111", framesShown(sheet, 9));
    sheet.restart();
    CHECK(sheet.frame() == 1 && !sheet.finished());
}

POP_TEST(Sheet, aClipThatPlaysOnceStopsOnItsLastFrame) {
    const test::ArtFolder art;
    pop::SpriteSheet sheet("strip.png", 8, 8);
    sheet.addClip("die", {2, 3}, 30);
    sheet.playOnce("die");
    CHECK_EQUAL("223", framesShown(sheet, 3));
    CHECK(!sheet.finished());
    sheet.playOnce("die");
    CHECK_EQUAL("3333", framesShown(sheet, 4));
    CHECK(sheet.finished());
    sheet.setFrame(1);
    CHECK_EQUAL("1111", framesShown(sheet, 4));
    CHECK_EQUAL("", sheet.clip());
}

POP_TEST(Sheet, asepritesTagsPlayInTheirDirectionsFromBothForms) {
    const test::ArtFolder art;
    const std::string tags = R"({"name": "on", "from": 1, "to": 3, "direction": "forward"},
        {"name": "back", "from": 1, "to": 3, "direction": "reverse"},
        {"name": "bounce", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "rebound", "from": 0, "to": 2, "direction": "pingpong_reverse"},
        {"name": "twice", "from": 2, "to": 3, "direction": "forward", "repeat": "2"},
        {"name": "thrice", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3"},
        {"name": "still", "from": 3, "to": 3, "direction": "pingpong"})";
    for (const bool asHash : {false, true}) {
        const std::string name = asHash ? "hash.json" : "array.json";
        art.write(name, stripJson(asHash, tags));
        pop::SpriteSheet sheet(name);
        for (const auto& [clip, frames] : {std::pair("on", "123123123"),
                                           {"back", "321321321"},
                                           {"bounce", "012101210"},
                                           {"rebound", "210121012"},
                                           {"twice", "232333333"},
                                           {"thrice", "012101222"},
                                           {"still", "333333333"}}) {
            sheet.play(clip);
            CHECK_EQUAL(frames, framesShown(sheet, 54, 6));
        }
        sheet.playOnce("bounce");
        CHECK_EQUAL("0121000", framesShown(sheet, 42, 6));
        CHECK_FAILS(sheet.play("On"), R"(no clip "On". Its clips are "back", "bounce", "on", )");
    }
}

POP_TEST(Sheet, anUntaggedFileLoopsWithEachFramesOwnDuration) {
    const test::ArtFolder art;
    const std::string clean = stripJson(true, "", 300);
    int count = 0;
    for (const std::string& json :
         {clean, "\xEF\xBB\xBF" + edited(clean, "\n", "\r\n"), "// by hand\n" + clean,
          edited(clean, "\"x\": 8,", "\"x\": 8.0,"),
          edited(clean, "strip.png", R"(C:\\Users\\me\\art\\Strip.png)")}) {
        const std::string name = fmt::format("copy{}.JSON", ++count);
        art.write(name, json);
        const pop::LogCapture log;
        pop::SpriteSheet sheet(name);
        CHECK_EQUAL("01112301", framesShown(sheet, 48, 6));
        CHECK_EQUAL("", log.text());
    }
}

POP_TEST(Sheet, aDamagedFileIsRefusedWithItsNameAndLine) {
    const test::ArtFolder art;
    const std::string good = stripJson(false, R"({"name": "run", "from": 0, "to": 3})");
    const std::vector<std::pair<std::string, const char*>> cases = {
        {edited(good, "16,", "16"), "bad.json:4: this is not valid JSON"},
        {good.substr(0, 150), "bad.json:3: the file ends too soon"},
        {edited(good, "\"x\": 16", "\"x\": -1"), R"(bad.json:4: "frame.x" is "-1", but must be)"},
        {edited(good, "\"x\": 8, ", ""), R"(bad.json:3: "frame.x" is missing)"},
        {edited(good, "\"x\": 24", "\"x\": 25"), "bad.json:5: this frame lies outside"},
        {edited(good, "false", "true"), "bad.json:2: this frame is rotated"},
        {edited(good, "\"to\": 3", "\"to\": 4"), "bad.json:7: \"to\" is \"4\", but must be"},
        {edited(good, "\"to\": 3", R"("to": 3, "direction": "up")"), "bad.json:7: the direction"},
        {R"({"layers": []})", "bad.json:1: there are no \"frames\""},
        {std::string("\xFF\xFE{\0}\0", 6), "bad.json:1: this is not text in UTF-8"},
        {std::string(1000, '['), "bad.json:1: the brackets are over 200 deep"}};
    for (const auto& [json, message] : cases) {
        std::filesystem::remove(art.path("bad.json"));
        art.write("bad.json", json);
        const pop::Play<pop::EmptyGame> play;
        CHECK_FAILS(pop::SpriteSheet("bad.json"), message);
    }
    std::string endless = "{\"frames\": [";
    for (int frame = 0; frame <= pop::limits::sheetFrames; ++frame) endless += "{},";
    CHECK_FAILS(pop::decodeAseprite(endless, "long.json"),
                "long.json:1: there are over 65536 frames");
}

POP_TEST(Sheet, aMistakeGetsASentence) {
    const test::ArtFolder art;
    const pop::Play<pop::EmptyGame> play;
    pop::SpriteSheet sheet("strip.png", 8, 8);
    CHECK_FAILS(sheet.play("run"), "It has none yet");
    CHECK_FAILS(sheet.addClip("run", {3, 4}), "no frame 4. Its frames are numbered from 0 to 3");
    CHECK_FAILS(sheet.addClip("run", {}), "at least one frame");
    CHECK_FAILS(sheet.addClip("run", {1}, 0), "more than 0 frames a second");
    CHECK_FAILS(sheet.setPixelsPerUnit(0), "above 0");
    CHECK_FAILS(pop::SpriteSheet("strip.png"), "needs the size of one frame");
    CHECK_FAILS(pop::SpriteSheet("strip.png", 8, 9), "frames of 8 by 9 do not fit");
    CHECK_FAILS(pop::SpriteSheet("hero.aseprite"), "Export Sprite Sheet");

    const pop::LogCapture log;
    CHECK_EQUAL(3, pop::SpriteSheet("strip.png", 10, 8, 1).frameCount());
    CHECK_EQUAL("", log.text());
    CHECK_EQUAL(3, pop::SpriteSheet("strip.png", 10, 8).frameCount());
    CHECK_CONTAINS(log.text(), "leave some over");
    pop::SpriteSheet missing("strips.png", 8, 8);
    missing.addClip("run", {5, 6});
    missing.play("run");
    pop::SpriteSheet("nowhere.json").play("run");
    CHECK_CONTAINS(log.text(), "Did you mean \"strip.png\"?");
}

POP_TEST(Sheet, aSaveAndACloneGoOnFromTheSameMoment) {
    const test::ArtFolder art;
    pop::SpriteSheet sheet("strip.png", 4, 8);
    sheet.addClip("run", {1, 5, 7}, 20);
    sheet.play("run");
    sheet.setPixelsPerUnit(4);
    sheet.setTint(CN_RED);
    sheet.setLayer(-3);
    sheet.setFlipped(TRUE);
    sheet.setPixelated(TRUE);
    framesShown(sheet, 4);

    CArchive out;
    out << &sheet;
    CArchive in(out.bytes());
    cSprite* ploaded = nullptr;
    in >> ploaded;
    for (cSprite* pcopy : {ploaded, sheet.clone()}) {
        const std::unique_ptr<cSprite> owner(pcopy);
        auto& twin = dynamic_cast<pop::SpriteSheet&>(*pcopy);
        CHECK_EQUAL("55777111", framesShown(twin, 8));
        CHECK_NEAR(cVector(1, 2), cVector(twin.sizex(), twin.sizey()));
        CHECK(twin.tint() == CN_RED && twin.layer() == -3 && twin.isFlipped() &&
              twin.isPixelated());
    }
}
