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

// Qt has a quick way to scale only what does not also fade.
void stretch(QPainter& painter, const QPixmap& picture, const QRectF& area) {
    painter.setOpacity(1);
    painter.drawPixmap(area, picture, picture.rect());
}

void paintHeadline(QPainter& painter, const Mote& mote) {
    constexpr qreal popSeconds = 0.14;
    if (mote.age >= popSeconds || mote.velocity.isNull())
        return painter.drawPixmap(mote.area.topLeft(), mote.picture);
    const qreal scale = 0.5 + 0.5 * qSin(M_PI_2 * mote.age / popSeconds);
    stretch(painter, mote.picture, scaledAbout(mote.area, scale, scale));
}

void paintBeam(QPainter& painter, const Mote& mote, qreal share, bool stark) {
    const bool level = mote.area.width() > mote.area.height();
    const qreal length = std::min(0.4 + 4 * share, 1.0);
    const qreal breadth = 1 - share;
    const QRectF area = scaledAbout(mote.area, level ? length : breadth, level ? breadth : length);
    if (stark) {
        painter.setPen(QPen(mote.colour, 2));
        return painter.drawRect(area.adjusted(1, 1, -1, -1));
    }
    stretch(painter, mote.picture, area);
}

// Row by row: a wide pen on so large a circle would cost five times as much.
void paintWave(QPainter& painter, const Mote& mote, qreal share) {
    const qreal outer = mote.area.width() / 2 * (0.15 + 0.85 * (1 - (1 - share) * (1 - share)));
    const qreal inner = std::max(outer - mote.thickness * (1 - 0.7 * share), 0.0);
    const auto reach = [](qreal radius, int row) {
        return qRound(std::sqrt(std::max(radius * radius - row * row, 0.0)));
    };
    const QPoint centre = mote.area.center().toPoint();
    QList<QRect> spans;
    for (int row = -qFloor(outer); row <= outer; ++row) {
        const int from = reach(inner, row);
        const int to = reach(outer, row);
        spans << QRect(centre + QPoint(from, row), QSize(to - from, 1))
              << QRect(centre + QPoint(-to, row), QSize(to - from, 1));
    }
    painter.setOpacity(1 - share);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mote.colour);
    painter.drawRects(spans);
    painter.setBrush(Qt::NoBrush);
}

// As opaque hairlines side by side, which are many times quicker than one wide line. It cannot
// fade, so it thins and follows its own tip.
void paintArc(QPainter& painter, const Mote& mote, qreal share, bool stark) {
    const qsizetype points = mote.path.size();
    const qsizetype left = qFloor(std::max(2 * share - 1, 0.0) * static_cast<qreal>(points - 1));
    const QPolygonF reached = mote.path.mid(left, 2 + qFloor(40 * share));
    painter.setOpacity(1);
    const QPointF way = mote.path.last() - mote.path.first();
    const QPointF aside = qAbs(way.x()) > qAbs(way.y()) ? QPointF(0, 1) : QPointF(1, 0);
    const qreal pixel = 1 / painter.device()->devicePixelRatio();
    const int half = stark ? 1 : qCeil((1 - share) * mote.thickness / 2 / pixel);
    for (int line = -half; line <= half; ++line) {
        painter.setPen(QPen(3 * qAbs(line) <= half ? QColor(Qt::white) : mote.colour, 0));
        painter.drawPolyline(reached.translated(aside * line * pixel));
    }
}

} // namespace

void Mote::paint(QPainter& painter, bool stark) const {
    const qreal share = age / life;
    painter.setOpacity(1 - share * share * share);
    switch (shape) {
    case Shape::Sprite:
    case Shape::Label: return painter.drawPixmap(area.topLeft(), picture);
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
