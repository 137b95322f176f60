#include "resources/art/particle.h"

#include "resources/art/particle_pictures.h"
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

void drawAround(QPainter& painter, QPointF centre, const QPixmap& picture) {
    const QSizeF half = picture.deviceIndependentSize() / 2;
    painter.drawPixmap(centre - QPointF(half.width(), half.height()), picture);
}

const QPixmap& pictureAt(const Particle& particle, qreal share) {
    return particle.pictures[qFloor(share * static_cast<qreal>(particle.pictures.size()))];
}

// Faint light looks grey on a dark board, so it shrinks instead of fading.
void paintLight(QPainter& painter, const Particle& particle, qreal share) {
    const qreal size = 1 - 0.8 * share * std::sqrt(share);
    stretch(painter, pictureAt(particle, share),
            scaledAbout(particle.area, particle.area.center(), size, size));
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

    if (!stark)
        return stretch(painter, pictureAt(particle, share), area);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawEllipse(area.adjusted(1, 1, -1, -1));
}

/// Lightning keeps its strength to the end, when its tail catches up with its tip.
QPolygonF shownPartOf(const Particle& arc) {
    const qreal share = arc.age / arc.life;
    const qsizetype left =
        qFloor(std::max(3 * share - 2, 0.0) * static_cast<qreal>(arc.path.size() - 1));
    return arc.path.mid(left, 3 + qFloor(90 * share));
}

// Every step is a ready picture, which is many times quicker than a wide line.
void paintArc(QPainter& painter, const Particle& particle, bool stark) {
    const QPolygonF reached = shownPartOf(particle);
    painter.setOpacity(1);
    if (stark) {
        painter.setPen(QPen(Qt::white, 3));
        return painter.drawPolyline(reached);
    }

    constexpr int turns = ParticlePictures::boltTurns;
    for (qsizetype index = 1; index < reached.size(); ++index) {
        const QLineF step(reached[index - 1], reached[index]);
        drawAround(painter, step.center(),
                   particle.pictures[qRound(step.angle() / 180 * turns) % turns]);
    }
}

} // namespace

void Particle::paintHaze(QPainter& painter) const {
    painter.setOpacity(1);
    for (const QPointF kink : shownPartOf(*this))
        drawAround(painter, kink, pictures.last());
}

void Particle::paint(QPainter& painter, bool stark) const {
    const qreal share = age / life;
    painter.setOpacity(shape == Shape::Star ? 1 : 1 - share * share * share * share);
    switch (shape) {
    case Shape::Sprite: return paintSprite(painter, *this);
    case Shape::Light: return paintLight(painter, *this, share);
    case Shape::Star: return drawAround(painter, area.center(), pictureAt(*this, share));
    case Shape::Label: return painter.drawPixmap(area.topLeft(), pictures.first());
    case Shape::Beam: return paintBeam(painter, *this, share, stark);
    case Shape::Wave: return paintWave(painter, *this, share, stark);
    case Shape::Arc: return paintArc(painter, *this, stark);
    }
}

} // namespace serpentine
