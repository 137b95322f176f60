#pragma once

#include "app/screens/picker/board_picker.h"
#include "core/session/pack.h"

namespace serpentine {

class PackProgress;

/// The boards of a pack, with their stars and locks, under its greeting.
class PackPage : public BoardPicker {
    Q_OBJECT

public:
    PackPage(const Pack& pack, const PackProgress& progress)
        : BoardPicker(entriesOf(pack, progress), makeSummary(pack, progress)) {}

private:
    static QList<BoardEntry> entriesOf(const Pack& pack, const PackProgress& progress);
    static QWidget* makeSummary(const Pack& pack, const PackProgress& progress);
};

} // namespace serpentine
