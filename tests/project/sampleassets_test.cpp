// Where the samples of the `pop` program find their files.
#include "tests/support/support.h"

#include "framework/assets/internal/finder.h"
#include "framework/course/sampleassets.h"

namespace {

/// It looks for a file in its constructor, as a sample does.
template <int Number> struct Borrower : pop::EmptyGame {
    std::optional<std::string> gem = pop::findAsset("gem.png");
};
struct BorrowersChild : Borrower<1> {};

} // namespace

POP_TEST(SampleAssets, onlyTheSampleAndItsSubclassesLookInItsFolder) {
    pop::useSampleAssets<Borrower<1>>("starter");
    pop::useSampleAssets<Borrower<2>>("spacewar");
    const pop::LogCapture log;
    pop::Play<BorrowersChild> child;
    pop::Play<Borrower<2>> other;
    CHECK(std::filesystem::equivalent(POPKIT_SOURCE "/games/starter/assets/gem.png",
                                      child.game().gem.value_or("")));
    CHECK(!other.game().gem);
    CHECK_CONTAINS(log.text(), "spacewar");
}
