#include "resources/art/particle.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {
namespace {

QRectF scaledAbout(const QRectF& area, qreal across, qreal down) {
    QRectF scaled({}, QSizeF(area.width() * across, area.height() * down));
    scaled.moveCenter(area.center());
    return scaled;
}

// Draws at full opacity, because Qt's fast scaling works only for pictures that do not fade.
void stretch(QPainter& painter, const QPixmap& picture, const QRectF& area) {
    painter.setOpacity(1);
    painter.drawPixmap(area, picture, picture.rect());
}

void paintHeadline(QPainter& painter, const Particle& particle) {
    constexpr qreal popSeconds = 0.14;
    if (particle.age >= popSeconds || particle.velocity.isNull())
        return painter.drawPixmap(particle.area.topLeft(), particle.picture);
    const qreal scale = 0.5 + 0.5 * qSin(M_PI_2 * particle.age / popSeconds);
    stretch(painter, particle.picture, scaledAbout(particle.area, scale, scale));
}

void paintBeam(QPainter& painter, const Particle& particle, qreal share, bool stark) {
    const bool level = particle.area.width() > particle.area.height();
    const qreal length = std::min(0.4 + 4 * share, 1.0);
    const qreal breadth = 1 - share;
    const QRectF area =
        scaledAbout(particle.area, level ? length : breadth, level ? breadth : length);
    if (stark) {
        painter.setPen(QPen(particle.colour, 2));
        return painter.drawRect(area.adjusted(1, 1, -1, -1));
    }
    stretch(painter, particle.picture, area);
}

// Fills the ring row by row: a wide pen on so large a circle would cost five times as much.
void paintWave(QPainter& painter, const Particle& particle, qreal share) {
    const qreal outer = particle.area.width() / 2 * (0.15 + 0.85 * (1 - (1 - share) * (1 - share)));
    const qreal inner = std::max(outer - particle.thickness * (1 - 0.7 * share), 0.0);
    const auto reach = [](qreal radius, int row) {
        return qRound(std::sqrt(std::max(radius * radius - row * row, 0.0)));
    };
    const QPoint centre = particle.area.center().toPoint();
    QList<QRect> spans;
    for (int row = -qFloor(outer); row <= outer; ++row) {
        const int from = reach(inner, row);
        const int to = reach(outer, row);
        spans << QRect(centre + QPoint(from, row), QSize(to - from, 1))
              << QRect(centre + QPoint(-to, row), QSize(to - from, 1));
    }
    painter.setOpacity(1 - share);
    painter.setPen(Qt::NoPen);
    painter.setBrush(particle.colour);
    painter.drawRects(spans);
    painter.setBrush(Qt::NoBrush);
}

// Draws opaque hairlines side by side, which is many times quicker than one wide line. They cannot
// fade, so the arc gets thinner and its tail catches up with its tip.
void paintArc(QPainter& painter, const Particle& particle, qreal share, bool stark) {
    const qsizetype points = particle.path.size();
    const qsizetype left = qFloor(std::max(2 * share - 1, 0.0) * static_cast<qreal>(points - 1));
    const QPolygonF reached = particle.path.mid(left, 2 + qFloor(40 * share));
    painter.setOpacity(1);
    const QPointF way = particle.path.last() - particle.path.first();
    const QPointF aside = qAbs(way.x()) > qAbs(way.y()) ? QPointF(0, 1) : QPointF(1, 0);
    const qreal pixel = 1 / painter.device()->devicePixelRatio();
    const int half = stark ? 1 : qCeil((1 - share) * particle.thickness / 2 / pixel);
    for (int line = -half; line <= half; ++line) {
        painter.setPen(QPen(3 * qAbs(line) <= half ? QColor(Qt::white) : particle.colour, 0));
        painter.drawPolyline(reached.translated(aside * line * pixel));
    }
}

} // namespace

void Particle::paint(QPainter& painter, bool stark) const {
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
