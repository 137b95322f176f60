#include "resources/art/gems/gem_heap.h"

#include "resources/art/gems/gem_art.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

namespace serpentine {

void paintGemHeap(QPainter& painter, const QRectF& area, const Theme& theme) {
    using enum gems::Colour;
    struct Placed {
        gems::Colour colour;
        QPointF centre;
        qreal side;
        qreal degrees;
    };
    const qreal unit = std::min(area.width() / 340, area.height() / 190);
    for (const auto& [colour, centre, side, degrees] : {Placed{Purple, {-70, -46}, 88, -10},
                                                        {Red, {76, -48}, 84, 14},
                                                        {Green, {-112, 22}, 108, -18},
                                                        {Yellow, {114, 22}, 112, 16},
                                                        {Blue, {0, 10}, 176, 0}}) {
        painter.save();
        painter.translate(area.center() + centre * unit);
        painter.rotate(degrees);
        paintPiece(painter, squareIn({-1, -1, 2, 2}, side * unit / 2), {gems::Kind::Gem, colour},
                   theme);
        painter.restore();
    }
    paintGlint(painter, area.center() + QPointF(42, -52) * unit, 28 * unit);
}

} // namespace serpentine
