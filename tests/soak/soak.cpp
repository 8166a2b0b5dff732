#include "tests/soak/soak.h"

#include "framework/platform/glwindow.h"
#include "framework/render/renderer.h"
#include "framework/ui/menus/menumodel.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace soak {
namespace {

using Kind = pop::Command::Kind;

struct CameraChoice {
    pop::GlWindow context = pop::GlWindow::offscreen();
    pop::Renderer renderer;
};

class Monkey {
public:
    Monkey(const pop::GameEntry& game, const std::string& folder)
        : _session({.program = "popkit_soak", .headless = true, .ticks = INT32_MAX}, {game}),
          _folder(folder) {
        _session.save(_folder + "/start");
        _session.save(_folder + "/latest");
    }

    void playTick() {
        if (chance(6)) pressKey();
        if (chance(10)) movePointer();
        if (chance(150)) chooseFromMenus();
        if (chance(1500)) _session.save(_folder + "/latest");
        if (chance(2500)) load("latest");
        if (chance(4000)) restart();
        keepItGoing();
        _session.tick();
        _session.doc().takeSounds();
        for (int index = 0; index < _session.doc().viewCount(); ++index)
            if (chance(40)) _session.doc().view(index)->OnDraw(_dice.randomReal());
        if (chance(900)) render();
    }

    std::size_t bytesAtStart() {
        load("start");
        _session.tick();
        _screen.reset(); // the driver's own heap swings by tens of megabytes, and would hide ours
        return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes()
                                                       : 0;
    }

    Tally tally;

private:
    bool chance(int oneIn) { return _dice.random(oneIn) == 0; }

    void pressKey() {
        constexpr std::array keys = {VK_LEFT, VK_RIGHT, VK_UP, VK_DOWN,    VK_SPACE,  VK_W,
                                     VK_A,    VK_S,     VK_D,  VK_LBUTTON, VK_RETURN, VK_PAGEUP};
        const int key = chance(4) ? _dice.random(1, 255) : keys[_dice.random(keys.size())];
        if (chance(40)) _session.queue().releaseAll();
        _dice.randomBOOL() ? _session.queue().down(key) : _session.queue().up(key);
    }

    void movePointer() {
        const int x = _dice.random(-50, 900);
        _session.queue().setPointer({x, _dice.random(-50, 700)});
        const cVector2 push = cVector(_dice.randomReal(), 0).turn(_dice.randomReal(0, 7));
        _session.queue().addMouseMotion(40 * push);
        if (chance(9)) _session.queue().addWheel(_dice.randomReal(-3, 3));
        if (chance(9)) _session.queue().setStick(_dice.random(0, 3), chance(2) ? push : cVector2());
    }

    void chooseFromMenus() {
        std::vector<pop::MenuItem> items;
        for (const pop::BarMenu& menu : pop::menusFor(_session, _settings))
            for (const pop::MenuItem& item : menu.items)
                if (item.enabled && menu.title != "Debug" && menu.title != "Game")
                    items.push_back(item);
        items[_dice.random(items.size())].choose();
        if (chance(10)) _session.queue().add({Kind::resize, _dice.random(0, 2000), 600});
        ++tally.choices;
    }

    void render() {
        if (!_screen) _screen = std::make_unique<CameraChoice>();
        _screen->renderer.draw(_session.doc(), _dice.randomReal(), 0.25f);
        if (glGetError() != GL_NO_ERROR) pop::fail("OpenGL reported an error.");
        ++tally.frames;
    }

    void load(const std::string& name) {
        _session.load(_folder + "/" + name);
        ++tally.loads;
    }

    void restart() {
        _session.queue().add({Kind::restart});
        ++tally.restarts;
    }

    /// A pause would waste the hour, and thousands of critters would make it last for many.
    void keepItGoing() {
        const cGame& game = *_session.doc().pgame();
        if (game.gamepaused() && chance(30)) _session.queue().add({Kind::pause, 0});
        if (game.pbiota()->GetSize() > 450 && chance(5)) _session.queue().add({Kind::seedcount, 1});
    }

    std::unique_ptr<CameraChoice> _screen;
    pop::Session _session;
    pop::WindowSettings _settings;
    std::string _folder;
    cRandomizer _dice{12};
};

} // namespace

Tally play(const pop::GameEntry& game, int ticks, const std::string& folder) {
    Monkey monkey(game, folder);
    for (std::size_t& bytes : monkey.tally.bytes) {
        for (int tick = 0; tick < ticks / 4; ++tick) monkey.playTick();
        bytes = monkey.bytesAtStart();
    }
    return monkey.tally;
}

} // namespace soak
