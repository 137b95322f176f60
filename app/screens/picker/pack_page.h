#pragma once

#include "app/screens/picker/board_picker.h"
#include "core/session/pack.h"

namespace serpentine {

class Roster;

/// The boards of a pack, with their stars and locks.
class PackPage : public BoardPicker {
    Q_OBJECT

public:
    PackPage(const Pack& pack, const Roster& roster) : PackPage(pack, entriesOf(pack, roster)) {}

private:
    PackPage(const Pack& pack, const QList<BoardEntry>& entries);

    static QList<BoardEntry> entriesOf(const Pack& pack, const Roster& roster);
    static QWidget* makeSummary(const Pack& pack, const QList<BoardEntry>& entries);
};

} // namespace serpentine
