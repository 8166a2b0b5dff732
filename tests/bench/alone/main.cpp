// Prints the milliseconds that a tick of the swarm takes. It needs no peer, so it runs under node.
#include "tests/bench/balls.h"
#include "tests/bench/race.h"

#include <fmt/format.h>

namespace {

class cGameSwarm : public cGame {
public:
    cGameSwarm() {
        bench::fillWithSwarm(*this, bench::Swarm::plain(10'000), bench::Kind::touching);
    }
    void seedCritters() override {}
    void adjustGameParameters() override {}
};

} // namespace

int main() {
    CPopDoc doc(pop::makeGame<cGameSwarm>);
    doc.pgame()->start();
    fmt::print("{:.3f}\n", bench::medianTimes({{"", [&] { doc.tick({}); }}}, {.warmUp = 200})[0]);
}
