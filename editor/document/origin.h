#pragma once

#include "core/session/pack.h"
#include "resources/files/board_place.h"

#include <memory>

namespace serpentine {

/// The file or the place in a pack that a document belongs to, with what the file held when the
/// document last read it or wrote to it.
struct Origin {
    /// The place as it is now, under its real path.
    static Origin read(const BoardPlace& place);

    /// Empty if the document has no file.
    QString path() const { return deleted ? QString() : place.path; }
    /// These are null if there is none, or if the file could not be read.
    const AnyBoard* board() const;
    const Pack* pack() const;
    bool hasSameBoardAs(const Origin& other) const;

    /// Reads the file again, and looks for the board wherever it now stands in its pack. The result
    /// is empty if the board has left the pack.
    Origin now() const;
    /// With another board in this place.
    Origin with(const AnyBoard& other) const;

    bool operator==(const Origin& other) const;

    BoardPlace place;
    std::shared_ptr<const BoardOrPack> content;
    /// The place is in the trash. It is remembered in case the deletion is undone.
    bool deleted = false;
};

/// The path with every link resolved. Its last parts need not exist.
QString realPath(const QString& path);

} // namespace serpentine
