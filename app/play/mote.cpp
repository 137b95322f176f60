#include "app/play/mote.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {
namespace {

QRectF scaledAbout(const QRectF& area, qreal across, qreal down) {
    QRectF scaled({}, QSizeF(area.width() * across, area.height() * down));
    scaled.moveCenter(area.center());
    return scaled;
}

void paintHeadline(QPainter& painter, const Mote& mote) {
    constexpr qreal popSeconds = 0.14;
    if (mote.age >= popSeconds)
        return painter.drawPixmap(mote.area.topLeft(), mote.picture);
    const qreal scale = 0.5 + 0.5 * qSin(M_PI_2 * mote.age / popSeconds);
    painter.drawPixmap(scaledAbout(mote.area, scale, scale), mote.picture, mote.picture.rect());
}

void paintBeam(QPainter& painter, const Mote& mote, qreal share, bool stark) {
    const bool level = mote.area.width() > mote.area.height();
    const qreal length = std::min(0.4 + 4 * share, 1.0);
    const qreal breadth = 1 - 0.8 * share;
    const QRectF area = scaledAbout(mote.area, level ? length : breadth, level ? breadth : length);
    if (stark) {
        painter.setPen(QPen(mote.colour, 2));
        return painter.drawRect(area.adjusted(1, 1, -1, -1));
    }
    // Three plain fills look like a gradient in passing, at a fraction of its cost.
    for (const auto& [width, colour] : {std::pair(1.0, withAlpha(mote.colour, 0.3)),
                                        {0.55, withAlpha(mote.colour, 0.55)},
                                        {0.2, withAlpha(Qt::white, 0.9)}})
        painter.fillRect(scaledAbout(area, level ? 1 : width, level ? width : 1).toRect(), colour);
}

void paintWave(QPainter& painter, const Mote& mote, qreal share) {
    const qreal grown = 0.15 + 0.85 * (1 - (1 - share) * (1 - share));
    painter.setOpacity(1 - share);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mote.colour, mote.thickness * (1 - 0.7 * share)));
    painter.drawEllipse(scaledAbout(mote.area - (QMarginsF() + mote.thickness), grown, grown));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintArc(QPainter& painter, const Mote& mote, qreal share, bool stark) {
    const int reached = std::min(2 + qFloor(40 * share), static_cast<int>(mote.path.size()));
    if (!stark) {
        painter.setPen(QPen(withAlpha(mote.colour, 0.6), mote.thickness));
        painter.drawPolyline(mote.path.data(), reached);
    }
    painter.setPen(QPen(Qt::white, mote.thickness / 3));
    painter.drawPolyline(mote.path.data(), reached);
}

} // namespace

void Mote::paint(QPainter& painter, bool stark) const {
    const qreal share = age / life;
    painter.setOpacity(1 - share * share * share);
    switch (shape) {
    case Shape::Sprite: return painter.drawPixmap(area.topLeft(), picture);
    case Shape::Headline: return paintHeadline(painter, *this);
    case Shape::Scrap:
        return painter.fillRect(scaledAbout(area, 1, qAbs(qCos(4 * life * age + life))).toRect(),
                                colour);
    case Shape::Beam: return paintBeam(painter, *this, share, stark);
    case Shape::Wave: return paintWave(painter, *this, share);
    case Shape::Arc: return paintArc(painter, *this, share, stark);
    }
}

} // namespace serpentine
