#include "core/gems/search/frame.h"

#include <algorithm>

namespace serpentine::gems {

Design framed(Design design) {
    const Grid<Piece> drawn = design.cells;
    const auto isOfForm = [](Piece piece) { return piece.isPresent() || piece.ice > 0; };
    if (std::ranges::none_of(drawn, isOfForm))
        return design;
    Cell first{drawn.width(), drawn.height()};
    Cell last;
    for (const Cell cell : drawn.cells())
        if (isOfForm(drawn[cell])) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        }

    const Size form{last.x - first.x + 1, last.y - first.y + 1};
    const Size size{std::max(form.width, smallestSide), std::max(form.height, smallestSide)};
    const Cell margin{(size.width - form.width) / 2, (size.height - form.height) / 2};
    design.cells = Grid<Piece>(size, {Kind::Hole});
    for (const Cell cell : CellRange(form))
        if (const Piece piece = drawn[first + cell]; isOfForm(piece))
            design.cells[margin + cell] =
                piece.isPresent() ? piece : Piece{.kind = Kind::Dealt, .ice = piece.ice};
    return design;
}

} // namespace serpentine::gems
