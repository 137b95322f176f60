#pragma once

#include "editor/document/board_kit.h"

#include <QCoreApplication>

namespace serpentine {

/// The swatches of the Gems editor, and what each does to a cell.
class GemsPalette {
    Q_DECLARE_TR_FUNCTIONS(GemsPalette)

public:
    static std::vector<Swatch> swatches();
    /// What stands for a brush in the palette.
    static gems::Piece sampleOf(Brush brush);
    /// A piece leaves the cell's ice as it is. Ice, a chain and a clock are added to what is there.
    static gems::Piece drawnOver(gems::Piece cell, Brush brush);
    static Brush brushFor(gems::Piece cell, Brush current);

private:
    static Swatch swatchOf(gems::Piece sample, int key);
};

} // namespace serpentine
