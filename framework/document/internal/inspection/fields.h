// The fields that the inspector shows, and the commands that edit them.
#pragma once

#include "framework/core/internal/fields/fieldrows.h"
#include "framework/game/game.h"
#include "framework/input/input.h"

namespace pop {

/// The rows of one object: a critter, one of its parts, the game or a camera.
struct FieldSection {
    /// Replays store these numbers. A critter's second force is `firstForce + 1`, and so on.
    enum Part : std::uint8_t {
        basics,
        critter,
        listener,
        sprite,
        controller,
        game,
        camera,
        firstForce
    };

    int id; ///< of the critter; for a camera, its place among the game's; for the game, 0
    int part;
    std::string title; ///< the name of the class
    std::vector<FieldRow> rows;
};

/// Its own listed fields, those of its listener, its sprite, its avatar's controller and each
/// force, and last the basics that every critter has. Of those with no rows, only the listener is
/// there.
std::vector<FieldSection> sectionsOf(cCritter& critter);
/// The game's listed fields and each camera's, of those that have any.
std::vector<FieldSection> sectionsOf(cGame& game);

/// The text is as in FieldRow. A basic value that is out of its range is brought into it.
Command editCommand(int id, int part, const std::string& label, const std::string& text);
/// Carries out that command. Text that makes no sense is an InputError. A critter or a listed field
/// that is not there is ignored, since after --resume the program may have changed.
void applyEdit(cGame& game, const Command& command);

} // namespace pop
