#include "framework/testing/checks.h"

#include "framework/avatar/okcore.h"
#include "framework/base/internal/required.h"
#include "framework/base/log.h"
#include "framework/critters/viewerlistener.h"
#include "framework/document/internal/saves/save.h"
#include "framework/math/randomizer.h"
#include "framework/testing/play.h"
#include "listeners/player/car.h"
#include "listeners/player/scooter.h"

#include <cppunit/Asserter.h>
#include <fmt/format.h>
#include <map>

namespace pop {

namespace {

/// Puts the thing that is being checked into the game, and returns it.
using Install = std::function<const CObject&(CPopDoc&)>;

/// It starts with a rest, since a speed or a distance of exactly 0 is the usual cause of a NaN.
std::vector<Input> randomInputs(std::uint32_t seed) {
    constexpr int restTicks = 10;
    constexpr int ticks = 900;
    std::vector<int> keys = {VK_SPACE,  VK_SHIFT,    VK_CONTROL, VK_LBUTTON, VK_RBUTTON,
                             VK_PAGEUP, VK_PAGEDOWN, VK_HOME,    VK_END};
    for (int key = VK_A; key <= VK_Z; ++key) keys.push_back(key);
    for (int round = 0; round < 3; ++round)
        keys.insert(keys.end(),
                    {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN, VK_W, VK_A, VK_S, VK_D, VK_SPACE});

    cRandomizer dice(seed);
    const auto randomPair = [&] {
        return cVector2{dice.randomSignedReal(), dice.randomSignedReal()};
    };
    InputQueue queue;
    std::array<int, 3> fingers = {VK_UP, VK_UP, VK_UP};
    std::vector<Input> inputs(restTicks);
    while (inputs.size() < ticks) {
        const int finger = dice.random(0, 12);
        if (finger < 3) {
            queue.up(fingers[finger], finger);
            queue.down(fingers[finger] = keys[dice.random(keys.size())], finger);
        }
        if (finger == 3) queue.setPointer({dice.random(0, 800), dice.random(0, 600)});
        if (finger == 4) queue.addMouseMotion(40 * randomPair());
        if (finger == 5) queue.addWheel(2 * dice.randomSignedReal());
        if (finger == 6) queue.setStick(inputs.size() % 2 == 0, randomPair());
        if (finger == 7 && dice.randomBOOL(0.3f)) queue.releaseAll();
        inputs.push_back(queue.take());
    }
    return inputs;
}

std::unique_ptr<cGame> makeProvingGround(Real depth) {
    auto game = std::make_unique<EmptyGame>();
    game->setBorder(24, 16, depth);
    game->pplayer()->setMoveBox(game->border());
    game->pplayer()->setListener(new cListenerScooter);
    return game;
}

class Trial {
public:
    Trial(const Install& install, Real depth)
        : _install(install), _depth(depth), _inputs(randomInputs(depth > 0 ? 2 : 1)) {}

    void run() {
        playFirst();
        std::map<std::size_t, std::string> savesByTick;
        const std::unique_ptr<CPopDoc> again = start();
        for (std::size_t index = 0; index < _inputs.size(); ++index) {
            if (_serializable && index % 47 == 30) savesByTick[index] = encodeSave(*again, {});
            again->tick(_inputs[index]);
            if (again->hash() != _hashes[index])
                refuse(index, "went another way when it was given the same input again. Look for a "
                              "static or global variable, an uninitialised field, a real clock, or "
                              "random numbers that are not from cRandomizer::pinstance()");
        }
        for (const auto& [index, save] : savesByTick) checkSave(save, index);
    }

private:
    std::unique_ptr<CPopDoc> start() {
        auto doc = std::make_unique<CPopDoc>([this] { return makeProvingGround(_depth); });
        const CObject& subject = _install(*doc);
        _name = className(subject);
        _serializable = subject.GetRuntimeClass()->type() == typeid(subject);
        return doc;
    }

    void playFirst() {
        const std::unique_ptr<CPopDoc> doc = start();
        for (const Input& input : _inputs) {
            doc->tick(input);
            for (const std::string& line : _log.lines())
                if (line.find("NaN") != std::string::npos)
                    refuse(_hashes.size(), "made a NaN or an infinity. Look for a division by a "
                                           "length, a speed or a dt that can be 0");
            _hashes.push_back(doc->hash());
        }
    }

    void checkSave(const std::string& save, std::size_t first) const {
        constexpr std::size_t ticksCompared = 120;
        CPopDoc loaded(nullptr, {.save = save});
        for (std::size_t index = first; index < std::min(first + ticksCompared, _inputs.size());
             ++index) {
            loaded.tick(_inputs[index]);
            if (loaded.hash() != _hashes[index])
                refuse(index, "went another way after a save and a load. List all its fields in "
                              "POP_FIELDS, or else give it a Serialize that "
                              "calls its base's, and transfers each of its own fields");
        }
    }

    [[noreturn]] void refuse(std::size_t index, const std::string& sentence) const {
        CppUnit::Asserter::fail(fmt::format("In a {} world, at tick {}, {} {}.",
                                            _depth > 0 ? "deep" : "flat", index + 1, _name,
                                            sentence));
    }

    const Install& _install;
    Real _depth;
    std::vector<Input> _inputs;
    std::vector<std::uint64_t> _hashes;
    std::string _name;
    bool _serializable = false;
    LogCapture _log;
};

void checkInBothWorlds(const Install& install) {
    for (const Real depth : {0, 16}) Trial(install, depth).run();
}

} // namespace

void checkListener(const std::function<cListener*(cGame&)>& make) {
    checkInBothWorlds([&](CPopDoc& doc) -> const CObject& {
        cListener& listener = required(make(*doc.pgame()), "checkListener");
        cCritter* critter = dynamic_cast<ViewerListener*>(&listener)
                                ? doc.getActiveView()->pviewpointcritter()
                                : doc.pgame()->pplayer();
        critter->setListener(&listener);
        return listener;
    });
}

void checkForce(const std::function<cForce*(cGame&)>& make) {
    checkInBothWorlds([&](CPopDoc& doc) -> const CObject& {
        cForce& force = required(make(*doc.pgame()), "checkForce");
        // A car, unlike the scooter, feels forces.
        doc.pgame()->pplayer()->setListener(new cListenerCar);
        doc.pgame()->pplayer()->addForce(&force);
        return force;
    });
}

void checkCamera(const std::function<OkCamera*(cGame&)>& make) {
    checkInBothWorlds([&](CPopDoc& doc) -> const CObject& {
        OkCamera& camera = required(make(*doc.pgame()), "checkCamera");
        OkCore::addCamera(&camera);
        camera.updateForTarget(nullptr, tickSeconds); // as in a game that has no avatar yet
        camera.follow(doc.pgame()->pplayer());
        return camera;
    });
}

} // namespace pop
