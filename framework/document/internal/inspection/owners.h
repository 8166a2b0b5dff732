// Going through all the objects of a document that may have listed fields.
#pragma once

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/core/internal/fields/critterparts.h"
#include "framework/document/popdoc.h"
#include "framework/sprites/composite.h"

#include <limits>

namespace pop {

/// Some of a game's members, by their indices.
struct CritterSpan {
    int first = 0;
    int end = std::numeric_limits<int>::max();
};

/// Calls `visit(object, critter)` for the game, each critter and its parts, each camera and each
/// avatar's controller, in an order that a save keeps. The critter is the object itself or its
/// owner, and otherwise null.
template <class Visit>
void forEachFieldOwner(const CPopDoc& doc, Visit visit, CritterSpan span = {}) {
    cGame& game = *doc.pgame();
    const auto visitChildren = [&](const auto& recurse, cSprite* sprite,
                                   cCritter& critter) -> void {
        const auto* composite = dynamic_cast<cSpriteComposite*>(sprite);
        for (int index = 0; composite && index < composite->memberCount(); ++index) {
            visit(*composite->member(index), &critter);
            recurse(recurse, composite->member(index), critter);
        }
    };
    const auto visitCritter = [&](cCritter& critter) {
        forEachPart(critter, [&](CObject& part) { visit(part, &critter); });
        visitChildren(visitChildren, CritterAccess::sprite(critter), critter);
    };
    visit(game, nullptr);
    if (!game.visibleplayer()) visitCritter(*game.pplayer());
    const int end = std::min(span.end, game.pbiota()->GetSize());
    for (int index = span.first; index < end; ++index) visitCritter(*game.pbiota()->GetAt(index));
    for (int index = 0; index < doc.viewCount(); ++index)
        visitCritter(*doc.view(index)->pviewpointcritter());

    const CameraRegistry& registry = CameraRegistry::of(game);
    for (int index = 0; index < registry.cameras().GetSize(); ++index)
        visit(*registry.cameras()[index], nullptr);
    for (int index = 0; index < registry.avatars().GetSize(); ++index) {
        OkAvatar& avatar = *registry.avatars()[index];
        visit(avatar, nullptr);
        if (avatar.getController()) visit(*avatar.getController(), nullptr);
    }
}

} // namespace pop
