// A game that goes wrong at tick 5, in the way that $FAULT names, such as "hang in listen".
#include <popkit.h>

#include <csignal>
#include <cstdlib>
#include <thread>

namespace {

void misbehave(const std::string& place) {
    const std::string fault = std::getenv("FAULT") ? std::getenv("FAULT") : "";
    if (!fault.ends_with(" in " + place) || GetTickCount() < 80) return;
    if (fault.starts_with("throw")) throw std::runtime_error("out of fuel");
    if (fault.starts_with("crash")) std::raise(SIGSEGV);
#ifdef SIGBUS
    if (fault.starts_with("bus")) std::raise(SIGBUS);
#endif
    static std::vector<std::unique_ptr<char[]>> hoard(fault.starts_with("hoard") ? 1 << 22 : 0);
    for (auto& block : hoard) block = std::make_unique<char[]>(200);
    while (fault.starts_with("hang")) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

struct cListenerFaulty : cListener {
    void listen(Real /*dt*/, cCritter* /*pcritter*/) override { misbehave("listen"); }
};

struct cForceFaulty : cForce {
    cVector force(cCritter* /*pcritter*/) override {
        misbehave("force");
        return {};
    }
};

struct cSpriteFaulty : cSprite {
    void imagedraw(cGraphics* /*pgraphics*/, int /*drawflags*/) override { misbehave("imagedraw"); }
};

struct cCritterFaulty : cCritter {
    using cCritter::cCritter;
    ~cCritterFaulty() override { misbehave("destructor"); } // NOLINT(bugprone-exception-escape)
    void draw(cGraphics* pgraphics, int drawflags) override {
        cCritter::draw(pgraphics, drawflags);
        misbehave("draw");
    }
};

struct cGameFaulty : cGame {
    void seedCritters() override {
        auto* pcritter = new cCritterFaulty(this);
        pcritter->setListener(new cListenerFaulty);
        pcritter->addForce(new cForceFaulty);
        pcritter->setSprite(new cSpriteFaulty);
        auto* pmortal = new cCritterFaulty(this);
        pmortal->setUseFixedLifetime(TRUE);
        pmortal->setFixedLifetime(0.075f);
    }
    void adjustGameParameters() override { misbehave("adjustGameParameters"); }
    void drawBackground(cGraphics*, int) override { misbehave("drawBackground"); }
    void drawCritters(cGraphics* pgraphics, int drawflags) override {
        cGame::drawCritters(pgraphics, drawflags);
        misbehave("drawCritters");
    }
    void drawForeground(cGraphics*, int) override { misbehave("drawForeground"); }
    void drawHud(pop::Hud& /*hud*/) override { misbehave("drawHud"); }
};

} // namespace

int main(int argc, char** argv) {
    return pop::run<cGameFaulty>(argc, argv);
}
