#include "app/screens/scores/medal_art.h"

#include "app/game/stage/status.h"
#include "resources/art/shine.h"
#include "resources/theme/cards.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <array>

namespace serpentine {
namespace {

void paintStraps(QPainter& painter, const QRectF& area, const Tone& ribbon, const Theme& theme) {
    const QRectF disc = discOfMedal(area);
    const qreal unit = disc.width() / 2;
    for (const qreal side : {-1, 1}) {
        const auto strap = [&](qreal from, qreal to) {
            const auto x = [&](qreal across) { return disc.center().x() + side * across * unit; };
            return QPolygonF{{x(0.35 + from), area.top()},
                             {x(0.35 + to), area.top()},
                             {x(to - 0.33), disc.top() + unit / 3},
                             {x(from - 0.33), disc.top() + unit / 3}};
        };
        const bool isFlat = theme.isHighContrast();
        painter.setPen(roundPen(isFlat ? theme.line : outlineOf(ribbon), 0.05 * unit));
        painter.setBrush(isFlat ? theme.window
                                : (side < 0 ? ribbon.body.darker(125) : ribbon.body));
        painter.drawPolygon(strap(0, 0.66));
        painter.setPen(Qt::NoPen);
        painter.setBrush(isFlat ? theme.window : ribbon.light);
        painter.drawPolygon(strap(0.25, 0.41));
    }
}

void paintDisc(QPainter& painter, const QRectF& area, const Tone& metal, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(theme.isHighContrast() ? theme.line : outlineOf(metal), 0.06));
    painter.setBrush(theme.isHighContrast() ? QBrush(theme.window) : glaze(metal, {-1, -1, 2, 2}));
    painter.drawEllipse(QPointF(), 0.97, 0.97);
}

} // namespace

Tone metalOf(int place) {
    constexpr Tone silver{{0xff, 0xff, 0xff}, {0xc5, 0xcc, 0xde}, {0x5d, 0x65, 0x84}};
    constexpr Tone bronze{{0xff, 0xd2, 0xa8}, {0xd4, 0x80, 0x44}, {0x74, 0x36, 0x16}};
    return std::array{tones::gold, silver, bronze}.at(static_cast<std::size_t>(place - 1));
}

QRectF discOfMedal(const QRectF& area) {
    return squareIn(area.adjusted(0, 0.2 * area.height(), 0, 0));
}

void paintHangingMedal(QPainter& painter, const QRectF& area, int place, const Picture& emblem,
                       const Tone& ribbon, const Theme& theme) {
    const QRectF disc = discOfMedal(area);
    const qreal side = disc.width();
    const Tone metal = metalOf(place);
    if (place == 1)
        paintGlow(painter, disc.center(), 0.85 * side, tones::yellow.body, theme);
    paintStraps(painter, area, ribbon, theme);
    paintDisc(painter, disc, metal, theme);
    paintShowcase(painter, squareIn(disc, 0.74), 0.37 * side, theme);
    emblem(painter, squareIn(disc, 0.58), theme);
    // The number tells the metals apart without their colours.
    const QRectF tag = squareIn(disc, 0.36).translated(0.38 * side, 0.3 * side);
    paintDisc(painter, tag, metal, theme);
    drawLettering(
        painter, tag, localNumber(place),
        {heavyFont(0.24 * side), theme.isHighContrast() ? theme.text : ink, Qt::transparent});
    if (place == 1)
        paintGlint(painter, disc.topLeft() + QPointF(side, side) / 6, side / 7);
}

} // namespace serpentine
