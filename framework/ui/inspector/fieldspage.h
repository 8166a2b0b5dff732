// The inspector's page of fields, where each can be edited, and each number plotted.
#pragma once

#include "framework/session/session.h"
#include "framework/ui/inspector/numberhistory.h"

namespace pop {

class FieldsPage {
public:
    NumberHistory history;

    /// Into the ImGui window that has been begun. With no critter, it shows only the game.
    void draw(Session& session, cCritter* critter, const MotionTrace* trace);

private:
    void drawSection(const FieldSection& section);
    void drawField(int id, int part, const FieldRow& row);
    void drawListenerChoice(cCritter& critter);

    std::set<std::pair<int, std::string>> _plotted; ///< each is a part and a label, for any critter
    std::optional<Command> _edit;                   ///< that this frame has asked for
};

} // namespace pop
