#include "app/games/gems/replay/gems_end_picture.h"

#include "core/session/gems/gems_session.h"
#include "resources/art/board_picture.h"

namespace serpentine {

void paintGemsEnd(const gems::GemsSession& session, QPainter& painter, const QRectF& area,
                  const EndStyle& style) {
    const Grid<gems::Piece> last = session.board().pieces();
    const auto piecesIn = [](const Grid<gems::Piece>& cells) {
        return std::ranges::count_if(cells, &gems::Piece::isPresent);
    };
    const gems::Design& design = session.design();
    if (!design.refill && 3 * piecesIn(last) < piecesIn(design.cells))
        paintBoard(painter, area, design, style.theme);
    else
        paintPosition(painter, area, design, last, style.theme);
}

} // namespace serpentine
