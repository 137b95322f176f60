#pragma once

#include <QString>

namespace serpentine {

/// Where a board is kept: in a file of its own, or in a pack.
struct BoardPlace {
    bool isInPack() const { return index >= 0; }

    friend bool operator==(const BoardPlace&, const BoardPlace&) = default;

    QString path;
    int index = -1; ///< Among the pack's boards.
};

/// Says that a board has gone into or out of a pack. If neither place is in a pack, a whole file or
/// folder has moved.
struct Relocation {
    bool isOfFile() const { return !from.isInPack() && !to.isInPack(); }

    BoardPlace from;
    BoardPlace to;
    bool deletes = false; ///< `to` is in the trash.
};

} // namespace serpentine
