// A game that really crashes, in the way that $CRASH names. crash_test.cpp finds lines by their
// comments.
#include <popkit.h>

#include <cstdlib>

namespace {

volatile int zero = 0;
volatile int result = 0;

} // namespace

class cCritterReckless : public cCritter {
public:
    using cCritter::cCritter;

    void update(CPopView* pview, Real dt) override {
        const std::string crash = std::getenv("CRASH");
        if (crash == "null") useNull(); // calls useNull
        if (crash == "divide") divide();
        if (crash == "recurse") result = ping(); // starts the recursion
        if (crash == "wild") useWildPointer();
        if (crash == "jump") jumpTo(0);
        if (crash == "leap") jumpTo(16);
        if (crash == "abort") std::abort(); // aborts
        cCritter::update(pview, dt);
    }

private:
    void useNull() {
        const cCritter* volatile ptarget = nullptr;
        result = ptarget->maxspeed() > 0; // reads through null
    }
    static void divide() {
        result = result / zero; // divides
    }
    static void useWildPointer() {
        constexpr std::uintptr_t nowhere = UINTPTR_MAX / 2 - 3;
        result = *reinterpret_cast<volatile int*>(nowhere); // NOLINT(performance-no-int-to-ptr)
    }
    static void jumpTo(std::uintptr_t address) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        void (*volatile function)() = reinterpret_cast<void (*)()>(address);
        function();
    }
    [[gnu::noinline]] int ping() {
        return zero == 0 ? pong() ^ result : 0; // calls pong
    }
    [[gnu::noinline]] int pong() {
        return zero == 0 ? ping() ^ result : 0; // calls ping
    }
};

struct cGameCrashing : cGame {
    void seedCritters() override { new cCritterReckless(this); }
};

int main(int argc, char** argv) {
    return pop::run<cGameCrashing>(argc, argv); // runs the game
}
