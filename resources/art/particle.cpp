#include "resources/art/particle.h"

#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

QRectF scaledAbout(const QRectF& area, QPointF fixed, qreal across, qreal down) {
    const QPointF offset = area.topLeft() - fixed;
    return {fixed + QPointF(offset.x() * across, offset.y() * down),
            QSizeF(area.width() * across, area.height() * down)};
}

// Draws at full opacity, because Qt scales fastest what does not fade.
void stretch(QPainter& painter, const QPixmap& picture, const QRectF& area) {
    painter.setOpacity(1);
    painter.drawPixmap(area, picture, picture.rect());
}

void paintSprite(QPainter& painter, const Particle& particle) {
    // Its life is random, so it also gives each one its own turn and spin.
    const int turn = qFloor(1000 * particle.life + 50 * particle.life * particle.age);
    painter.drawPixmap(particle.area.topLeft(), particle.pictures[turn % particle.pictures.size()]);
}

void paintBeam(QPainter& painter, const Particle& particle, qreal share, bool stark) {
    const bool level = particle.area.width() > particle.area.height();
    const qreal length = std::min(0.35 + 4 * share, 1.0);
    const qreal breadth = 1 - share * share;
    const QRectF area = scaledAbout(particle.area, particle.path.first(), level ? length : breadth,
                                    level ? breadth : length);
    if (!stark)
        return stretch(painter, particle.pictures.first(), area);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRect(area.adjusted(1, 1, -1, -1));
}

void paintWave(QPainter& painter, const Particle& particle, qreal share, bool stark) {
    const qreal size = 0.2 + 0.8 * (1 - (1 - share) * (1 - share));
    const QRectF area = scaledAbout(particle.area, particle.area.center(), size, size);
    const auto frame = static_cast<qsizetype>(share * static_cast<qreal>(particle.pictures.size()));
    if (!stark)
        return stretch(painter, particle.pictures[frame], area);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawEllipse(area.adjusted(1, 1, -1, -1));
}

// The core is made of opaque hairlines side by side, which is many times quicker than one wide
// line. They cannot fade, so the arc gets thinner and its tail catches up with its tip.
void paintArc(QPainter& painter, const Particle& particle, qreal share, bool stark) {
    const qsizetype points = particle.path.size();
    const qsizetype left = qFloor(std::max(2 * share - 1, 0.0) * static_cast<qreal>(points - 1));
    const QPolygonF reached = particle.path.mid(left, 3 + qFloor(120 * share));
    const QPixmap& glow = particle.pictures.first();
    const qreal radius = glow.deviceIndependentSize().width() / 2;
    painter.setOpacity(1);
    for (const QPointF kink : stark ? QPolygonF() : reached)
        painter.drawPixmap(kink - QPointF(radius, radius), glow);

    const QPointF way = particle.path.last() - particle.path.first();
    const QPointF aside = qAbs(way.x()) > qAbs(way.y()) ? QPointF(0, 1) : QPointF(1, 0);
    const qreal pixel = 1 / painter.device()->devicePixelRatio();
    const int half = stark ? 1 : qCeil((1 - share) * radius / 6 / pixel);
    for (int line = -half; line <= half; ++line) {
        painter.setPen(QPen(stark || qAbs(line) < half ? QColor(Qt::white) : particle.colour, 0));
        painter.drawPolyline(reached.translated(aside * line * pixel));
    }
}

} // namespace

void Particle::paint(QPainter& painter, bool stark) const {
    const qreal share = age / life;
    painter.setOpacity(1 - share * share * (shape == Shape::Light ? 1 : share * share));
    switch (shape) {
    case Shape::Sprite: return paintSprite(painter, *this);
    case Shape::Light:
    case Shape::Label: return painter.drawPixmap(area.topLeft(), pictures.first());
    case Shape::Beam: return paintBeam(painter, *this, share, stark);
    case Shape::Wave: return paintWave(painter, *this, share, stark);
    case Shape::Arc: return paintArc(painter, *this, share, stark);
    }
}

} // namespace serpentine
