// What the renderer keeps from frame to frame, or leaves out, must not show.
#include "tests/render/studio.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace {

/// A wall across the whole view, seen from above and lit from the left.
struct Stage : test::Studio {
    Stage() {
        view().setViewMode(pop::ViewMode::fly);
        view().pviewpointcritter()->setViewpoint({0, 0, 30}, {}, FALSE);
        new cCritterWall(cRealBox(cVector(), 20, 14, 0.2f), &game());
        game().plightingmodel()->setLights({{{2, 0, -1}, CN_WHITE}});
        game().plightingmodel()->setShadows(TRUE);
    }

    /// After many frames, it must show what a renderer that remembers nothing shows.
    void checkAgainstAFreshRenderer() {
        pop::Renderer fresh;
        fresh.draw(doc(), 1);
        const pop::Image expected = fresh.readPixels();
        for (int frame = 0; frame < 14; ++frame) {
            shoot();
            CHECK(image.rgba == expected.rgba);
        }
    }
};

pop::Mesh::Vertex cornerAt(const cVector& position) {
    return {position, {}, {}};
}

} // namespace

POP_TEST(Renderer, theShadowOfWhatKeptStillFollowsItAndTheLight) {
    Stage stage;
    cCritter* tower = stage.block({-2, 0}, CN_RED, 4, 1);
    tower->setPrismDz(8);
    stage.checkAgainstAFreshRenderer();
    const COLORREF inShadow = stage.at(290, 200);
    tower->moveTo({-2, 4});
    stage.checkAgainstAFreshRenderer();
    CHECK(stage.at(290, 200) != inShadow);
    stage.game().plightingmodel()->setLights({{{0, 2, -1}, CN_WHITE}});
    stage.checkAgainstAFreshRenderer();
    delete tower;
    stage.checkAgainstAFreshRenderer();
}

POP_TEST(Renderer, aBoxIsSeenFromInsideAndInAMirror) {
    test::Studio studio;
    pop::DrawList list;
    list.size = {60, 40};
    list.clearColor = pop::Rgba::of(CN_BLACK);
    list.world.painted = false;
    list.world.projection = glm::frustum(-0.1f, 0.1f, -0.1f, 0.1f, 0.2f, 100.0f);
    pop::Shape& box = list.world.shapes.emplace_back();
    pop::Mesh mesh = *pop::polygonMesh(pop::regularOutline(4), 1, true);
    for (pop::Mesh::Vertex& vertex : mesh.triangles)
        vertex.tint = pop::Rgba::of(vertex.position.z() > 0 ? CN_RED : CN_BLUE);
    box.mesh = std::make_shared<const pop::Mesh>(mesh);
    box.line.alpha = 0;
    const auto middleWith = [&](const cMatrix& model) {
        box.model = model;
        studio.renderer.draw(list);
        studio.image = studio.renderer.readPixels();
        return studio.at(30, 20);
    };
    const cMatrix ahead = cMatrix::translation({0, 0, -4});
    CHECK_EQUAL(CN_RED, middleWith(ahead));
    CHECK_EQUAL(CN_RED, middleWith(ahead * cMatrix::scale(-1, 1, 1)));
    CHECK_EQUAL(CN_BLUE, middleWith(cMatrix::scale(5)));
    CHECK_EQUAL(CN_BLUE, middleWith(cMatrix::translation({0, 0, -0.6f}))); // the near plane cuts it
}

POP_TEST(MeshBounds, aMeshIsClosedOnlyIfNoTriangleIsMissing) {
    std::vector<pop::Mesh::Vertex> box =
        pop::polygonMesh(pop::regularOutline(5), 1, true)->triangles;
    CHECK(pop::turnOutward(box, {}));
    CHECK(!pop::turnOutward(std::span(box).subspan(3), {}));
    CHECK(!pop::turnOutward(box, {0, 0, 3}));
}

POP_TEST(MeshBounds, piecesHoldEveryTriangleOnceAndAreSmall) {
    cRandomizer dice(3);
    std::vector<pop::Mesh::Vertex> triangles;
    for (int index = 0; index < 3000; ++index) {
        const cVector place(index * 37 % 100, 0, dice.randomReal(0, 100));
        for (const cVector& corner : {cVector(), cVector::XAXIS, cVector::ZAXIS})
            triangles.emplace_back(cornerAt(place + corner)).u = static_cast<float>(index);
    }
    std::multiset<float> seen;
    for (const pop::MeshPiece& piece : pop::sortIntoPieces(triangles)) {
        CHECK(piece.first == seen.size() && piece.bounds.radius < 11);
        for (std::size_t index = piece.first; index < piece.first + piece.count; ++index) {
            CHECK(triangles[index].u == triangles[index / 3 * 3].u);
            CHECK(triangles[index].position.distanceTo(piece.bounds.center) <=
                  piece.bounds.radius + 0.001f);
            seen.insert(triangles[index].u);
        }
    }
    for (int index = 0; index < 3000; ++index) CHECK(seen.count(static_cast<float>(index)) == 3);
}
