#include "resources/art/confetti.h"

#include "resources/theme/drawing.h"
#include "resources/theme/tones.h"

namespace serpentine {

void paintConfetti(QPainter& painter, const QRectF& area, qreal seconds) {
    constexpr int scraps = 150;
    constexpr qreal drag = 3.2;
    constexpr std::array colours{tones::red,   tones::orange, tones::yellow,
                                 tones::green, tones::blue,   tones::purple};
    if (seconds >= confettiSeconds)
        return;
    painter.save();
    painter.setPen(Qt::NoPen);
    Random random(1);
    const qreal size = area.height() / 110 * std::min(3 * (confettiSeconds - seconds), 1.0);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const qreal side = scrap % 2 == 0 ? 1 : -1;
        const QPointF corner(area.center().x() - side * area.width() / 2, area.bottom());
        const QPointF peak(area.left() + area.width() * randomShare(random),
                           area.top() + area.height() * (0.6 * randomShare(random) - 0.25));
        const qreal phase = 7 * randomShare(random);
        const qreal sinking = area.height() * (0.16 + 0.16 * randomShare(random));
        const QPointF at = peak + (corner - peak) * std::exp(-drag * seconds) +
                           QPointF(2 * size * qSin(4 * seconds + phase), sinking * seconds);
        const QTransform tumble = QTransform::fromTranslate(at.x(), at.y())
                                      .rotateRadians(phase + 3 * side * seconds)
                                      .scale(size, size * qCos(7 * seconds + phase));
        painter.setBrush(colours.at(scrap / 2 % colours.size()).body);
        painter.drawConvexPolygon(tumble.map(QPolygonF(QRectF(-1, -0.6, 2, 1.2))));
    }
    painter.restore();
}

} // namespace serpentine
