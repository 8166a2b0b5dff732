#include "tests/fuzz/targets.h"

#include "framework/assets/internal/keyframedmesh.h"
#include "framework/base/internal/bytes.h"
#include "framework/base/internal/files.h"
#include "framework/document/internal/inspection/state.h"
#include "framework/document/internal/recordfile.h"
#include "framework/document/internal/replays/replayformat.h"
#include "framework/document/internal/saves/save.h"
#include "framework/mcp/server.h"
#include "framework/media/gltf/gltf.h"
#include "framework/platform/bindings.h"
#include "games/samples.h"
#include "tests/support/gltffile.h"
#include <sstream>

namespace fuzz {
namespace {

std::string framed(std::string file, std::uint32_t version, std::string_view records) {
    if (records.starts_with("POPKIT")) return std::string(records);
    pop::putBytes(file, version);
    for (std::size_t end = 0; end != std::string_view::npos;
         records.remove_prefix(std::min(records.size(), end + recordBreak.size()))) {
        end = records.find(recordBreak);
        file += pop::frameRecord(std::string(records.substr(0, end)));
    }
    return file;
}

/// A file may fairly ask for a big game, and playing that would only waste the fuzzer's time.
bool isSmall(const CPopDoc& doc) {
    return doc.pbiota()->GetSize() < 400 && doc.pgame()->seedcount() < 100;
}

void show(CPopDoc& doc) {
    for (int index = 0; index < doc.viewCount(); ++index) doc.view(index)->OnDraw(0.5f);
    pop::stateAsJson(doc);
}

void readSave(std::string_view bytes) {
    pop::Save save(framed("POPKITSV", CArchive::LATESTVERSION, bytes), "fuzz");
    CPopDoc doc(nullptr, {.save = save.bytes});
    if (!isSmall(doc)) return;
    show(doc);
    for (const int key : {VK_SPACE, VK_UP, VK_LBUTTON}) {
        save.queue.down(key);
        if (isSmall(doc)) doc.tick(save.queue.take());
    }
    pop::encodeSave(doc, save.queue);
}

void readReplay(std::string_view bytes) {
    pop::ReplayReader replay(framed("POPKITRP", pop::replayformat::file.version, bytes), "fuzz");
    pop::GameFactory make = pop::makeGame<cGame>;
    for (const pop::GameEntry& game : sampleGames())
        if (game.name == replay.launch().name) make = game.make;
    CPopDoc doc(make, replay.launch());
    for (int left = 60; left > 0 && isSmall(doc); --left) {
        std::optional<pop::ReplayReader::Tick> tick = replay.next();
        if (!tick) return show(doc);
        for (pop::Command& command : tick->input.commands) {
            if (command.kind == pop::Command::Kind::openFile) command.data = "no such file";
            if (command.kind == pop::Command::Kind::seedcount && command.first <= 1000)
                command.first %= 30;
        }
        doc.tick(tick->input);
    }
}

void readScript(std::string_view bytes) {
    pop::Script script(bytes, "fuzz");
    pop::InputQueue queue;
    for (int tick = 0; tick < 100 && script.feed(queue); ++tick) queue.take();
}

void readBindings(std::string_view bytes) {
    const std::string written = pop::Bindings(bytes, "fuzz").text();
    try {
        insist(pop::Bindings(written, "again").text() == written,
               "bindings changed on being written");
    } catch (const pop::Error&) {
        insist(false, "bindings that were written cannot be read");
    }
}

void readMd2(std::string_view bytes) {
    const pop::KeyframedMesh figure = pop::decodeMd2(bytes, "fuzz");
    insist(figure.box().size().isFinite(), "a figure has no size");
    figure.pose(0, figure.frameCount - 1, 0.5f);
}

void readGltf(std::string_view bytes) {
    const std::optional<pop::Model> model = pop::gltf::read(std::string(bytes), "/nowhere/fuzz");
    if (!model) throw pop::InputError("only Assimp can read it");
    insist(model->size.isFinite(), "a model has no size");
    for (const pop::Rig::Clip& clip : model->rig.clips) {
        pop::ModelPose pose = model->rig.poseAt(clip, clip.seconds / 3);
        model->rig.blend(pose, model->rig.rest, 0.5f);
        model->triangles(pose);
    }
}

std::vector<std::string> gltfSeeds() {
    return {test::skinnedArm(), test::morphingTriangle(),
            test::paintedSquare(test::GltfFile::texture({1, 1, {1, 2, 3, 4}}) + R"(,"materials":[{
                "alphaMode":"MASK","emissiveFactor":[1,0,0],"emissiveTexture":{"index":0},
                "pbrMetallicRoughness":{"baseColorTexture":{"index":0,"texCoord":1}}}])"),
            pop::readFile(POPKIT_SOURCE "/games/island/assets/coin.glb", 1)};
}

struct Studio : cGame {
    Studio() {
        auto* avatar = new OkAvatar(pplayer(), new OkGroundController);
        for (OkCamera* camera : std::initializer_list<OkCamera*>{
                 new OkThirdPersonCamera("orbit"), new OkTopDownCamera("map"),
                 new OkFixedCamera("fixed"), new OkFirstPersonCamera("eyes"),
                 new OkInspectionCamera("inspect")}) {
            OkCore::addCamera(camera);
            avatar->addCamera(camera);
        }
        OkCore::setActiveAvatar(avatar);
    }
};

void readMcp(std::string_view bytes) {
    pop::Session session({.program = "popkit_fuzz", .mcp = true, .headless = true},
                         {{"studio", pop::makeGame<Studio>}});
    static std::FILE* const replies = std::tmpfile();
    std::fseek(replies, 0, SEEK_SET);
    pop::McpServer server(
        session,
        [] {
            return pop::Image{1, 1, {0, 0, 0, 255}};
        },
        replies);
    std::istringstream lines{std::string(bytes)};
    int ticksLeft = 30;
    try {
        for (std::string line; ticksLeft > 0 && std::getline(lines, line);)
            for (server.answer(line); server.needsTicks() && --ticksLeft > 0; server.afterTick())
                session.tick();
    } catch (const pop::Error& error) {
        insist(false, error.what()); // a bad message must get a reply, and not end the server
    }
}

template <void (*read)(std::string_view)> bool accepts(std::string_view bytes) {
    const pop::LogCapture quiet;
    try {
        read(bytes);
        return true;
    } catch (const pop::Error&) {
        return false;
    }
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 11> all = {
        {{"save", accepts<readSave>, saveSeeds},
         {"replay", accepts<readReplay>, replaySeeds},
         {"script", accepts<readScript>, scriptSeeds},
         {"bindings", accepts<readBindings>, bindingsSeeds},
         {"md2", accepts<readMd2>, md2Seeds},
         {"gltf", accepts<readGltf>, gltfSeeds},
         {"mcp", accepts<readMcp>, mcpSeeds},
         {"tmx", accepts<readTiledMap>, tmxSeeds},
         {"tmj", accepts<readTiledMap>, tmjSeeds},
         {"typedmap", accepts<readTypedMap>, typedMapSeeds},
         {"sheet", accepts<readSheet>, sheetSeeds}}};
    return all;
}

} // namespace fuzz
