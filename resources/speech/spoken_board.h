#pragma once

#include "resources/art/board_geometry.h"

#include <QString>

namespace serpentine {

/// A board that a screen reader can walk cell by cell.
class SpokenBoard {
public:
    virtual ~SpokenBoard() = default;

    virtual BoardGeometry boardGeometry() const = 0;
    virtual Cell cursorCell() const = 0;
    virtual QString describeCell(Cell cell) const = 0;
};

/// For a widget that shows such a board.
class SpokenView {
public:
    virtual ~SpokenView() = default;

    /// Null while it shows none.
    virtual const SpokenBoard* spokenBoard() const = 0;
};

} // namespace serpentine
