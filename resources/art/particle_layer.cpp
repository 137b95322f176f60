#include "resources/art/particle_layer.h"

#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"

#include <QGraphicsScene>

namespace serpentine {
namespace {

// These limits keep a blast of the whole board within the time of one frame.
constexpr std::size_t mostSparks = 200;
constexpr qreal mostCoveredShare = 0.3;
constexpr qreal widestWaveShare = 0.3;
constexpr int mostLabels = 5;
constexpr int mostWaves = 2;
constexpr qreal secondsBetweenFlashes = 0.35;

QRectF centredOn(QPointF centre, const QPixmap& picture) {
    QRectF area({}, picture.deviceIndependentSize());
    area.moveCenter(centre);
    return area;
}

} // namespace

void ParticleLayer::reset(qreal extent, qreal pixelRatio, const Theme& theme) {
    theme_ = theme;
    extent_ = extent;

    particles_.clear();
    pictures_ = ParticlePictures(pixelRatio);
    age(0);
}

void ParticleLayer::sparks(QPointF at, const QColor& colour, int count, qreal force) {
    scatter(at, pictures_.of(ParticlePictures::Look::Spark, colour, extent_ / 56), count, force);
}

void ParticleLayer::shards(QPointF at, const QColor& colour, int count, qreal size, qreal force) {
    scatter(at, pictures_.of(ParticlePictures::Look::Shard, colour, size / 6), count, force);
}

void ParticleLayer::scatter(QPointF at, const QList<QPixmap>& pictures, int count, qreal force) {
    for (; count > 0 && !reducedMotion_ && particles_.size() < mostSparks; --count) {
        const QPointF way =
            polar(extent_ * force * (0.12 + 0.3 * randomShare(random_)), randomShare(random_));
        add({.pictures = pictures,
             .area = centredOn(at + way / 20, pictures.first()),
             .velocity = way - QPointF(0, extent_ * force * 0.16),
             .gravity = extent_ * force * 1.4,
             .life = 0.35 + 0.3 * randomShare(random_)});
    }
}

void ParticleLayer::gather(QPointF at, const QColor& colour, qreal radius, qreal seconds) {
    // A blast follows, and its own frame is too busy to draw these in.
    if (!reducedMotion_ && !theme_.isHighContrast())
        for (const auto look : {ParticlePictures::Look::Glow, ParticlePictures::Look::Ring})
            pictures_.of(look, colour);
    constexpr int count = 10;
    const QList<QPixmap> pictures =
        pictures_.of(ParticlePictures::Look::Spark, colour, extent_ / 56);
    for (int spark = 0; spark < count && !reducedMotion_ && particles_.size() < mostSparks;
         ++spark) {
        const QPointF offset =
            polar(radius * (0.7 + 0.3 * randomShare(random_)), 1.0 * spark / count);
        add({.pictures = pictures,
             .area = centredOn(at + offset, pictures.first()),
             .velocity = -offset / seconds,
             .life = seconds});
    }
}

void ParticleLayer::glow(QPointF at, const QColor& colour, qreal radius) {
    light(at, colour, radius);
}

void ParticleLayer::flare(QPointF at, const QColor& colour, qreal radius) {
    if (!light(at, colour, radius))
        return;
    // The star shrinks through a few sizes, which all flares share.
    constexpr int sizes = 5;
    QList<QPixmap> stars;
    for (int size = 0; size < sizes; ++size)
        if (const qreal reach = extent_ / 7.5 * std::pow(0.7, size); reach <= radius)
            stars << pictures_.of(ParticlePictures::Look::Star, Qt::white, reach);
    if (!stars.isEmpty())
        add({.shape = Particle::Shape::Star,
             .pictures = stars,
             .area = centredOn(at, stars.first()),
             .life = 0.26});
}

/// Returns whether it has added a glow.
bool ParticleLayer::light(QPointF at, const QColor& colour, qreal radius) {
    if (theme_.isHighContrast()) {
        wave(at, Qt::white, radius);
        return false;
    }
    if (!hasRoomForLarge() || !claimFlash())
        return false;
    add({.shape = Particle::Shape::Light,
         .pictures = pictures_.of(ParticlePictures::Look::Glow, colour),
         .area = {at - QPointF(radius, radius), QSizeF(2, 2) * radius},
         .life = 0.3});
    return true;
}

void ParticleLayer::beams(QPointF from, const QList<QRectF>& areas, const QColor& colour) {
    using enum ParticlePictures::Look;
    if (!hasRoomForLarge() || !claimFlash())
        return;
    for (const QRectF& area : areas)
        add({.shape = Particle::Shape::Beam,
             .pictures =
                 pictures_.of(area.width() > area.height() ? LevelBeam : UprightBeam, colour),
             .area = area,
             .path = QPolygonF({from}),
             .life = 0.34});
}

void ParticleLayer::wave(QPointF at, const QColor& colour, qreal radius) {
    radius = std::min(radius, widestWaveShare * extent_);
    if (hasFewer(Particle::Shape::Wave, mostWaves) && claimFlash())
        add({.shape = Particle::Shape::Wave,
             .pictures = pictures_.of(ParticlePictures::Look::Ring, colour),
             .area = {at - QPointF(radius, radius), QSizeF(2, 2) * radius},
             .life = 0.34});
}

void ParticleLayer::arc(QPointF from, QPointF to, const QColor& colour) {
    if (!hasFewer(Particle::Shape::Arc, mostArcs) || !claimFlash())
        return;
    using enum ParticlePictures::Look;
    constexpr qreal degreesApart = 180.0 / ParticlePictures::boltTurns;
    const qreal radius = extent_ / 26;
    const qreal stride = 0.9 * radius;
    // It zigzags towards its end, in the directions that bolts are drawn in.
    QPolygonF path({from});
    for (QLineF rest(from, to); rest.length() > 0.8 * stride; rest.setP1(path.last())) {
        const qreal angle = rest.angle() + 80 * (randomShare(random_) - 0.5);
        path << rest.p1() +
                    QLineF::fromPolar(stride, std::round(angle / degreesApart) * degreesApart).p2();
    }
    add({.shape = Particle::Shape::Arc,
         .pictures = pictures_.of(Bolt, Qt::white, stride / ParticlePictures::boltLength) +
                     pictures_.of(Haze, colour, radius),
         .area = path.boundingRect() + (QMarginsF() + radius),
         .path = path,
         .life = 0.34});
}

void ParticleLayer::floatText(QPointF at, const QString& text, const QColor& colour, qreal scale) {
    if (!hasFewer(Particle::Shape::Label, mostLabels))
        return;
    const bool stark = theme_.isHighContrast();
    const Lettering lettering{heavyFont(std::max(extent_ / 21, 15.0) * scale),
                              stark ? QColor(Qt::white) : colour, stark ? QColor(Qt::black) : ink};
    const QPixmap picture = pictures_.label(text, lettering, scene()->width());
    const qreal rise = reducedMotion_ ? 0 : extent_ / 20;
    QRectF area = centredOn(at, picture);
    area.moveLeft(qMax(0.0, qMin(area.left(), scene()->width() - area.width())));
    area.moveTop(qMax(rise / 2, area.top()));
    // It leaps up, and comes to rest as it fades.
    add({.shape = Particle::Shape::Label,
         .pictures = {picture},
         .area = area,
         .velocity = {0, -2 * rise},
         .gravity = 2 * rise,
         .life = 0.9});
}

void ParticleLayer::age(qreal seconds) {
    untilNextFlash_ -= seconds;
    flashesNow_ = false;
    if (particles_.empty() && bounds_.isEmpty())
        return;
    prepareGeometryChange();
    std::erase_if(particles_, [seconds](const Particle& particle) {
        return particle.age + seconds >= particle.life;
    });
    bounds_ = {};
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity.ry() += particle.gravity * seconds;
        particle.area.translate(particle.velocity * seconds);
        bounds_ |= particle.area;
    }
}

void ParticleLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                          QWidget* /*widget*/) {
    // All haze goes first, so that it dims the core of no arc.
    for (const Particle& particle : particles_)
        if (particle.shape == Particle::Shape::Arc && !theme_.isHighContrast())
            particle.paintHaze(*painter);
    // Words are painted last, so that no flash hides them.
    for (const bool words : {false, true})
        for (const Particle& particle : particles_)
            if ((particle.shape == Particle::Shape::Label) == words)
                particle.paint(*painter, theme_.isHighContrast());
}

void ParticleLayer::add(Particle particle) {
    prepareGeometryChange();
    bounds_ |= particle.area;
    particles_.push_back(std::move(particle));
}

bool ParticleLayer::claimFlash() {
    if (reducedMotion_ || (untilNextFlash_ > 0 && !flashesNow_))
        return false;
    untilNextFlash_ = secondsBetweenFlashes;
    flashesNow_ = true;
    return true;
}

bool ParticleLayer::hasFewer(Particle::Shape shape, int most) const {
    return std::ranges::count(particles_, shape, &Particle::shape) < most;
}

bool ParticleLayer::hasRoomForLarge() const {
    qreal covered = 0;
    for (const Particle& particle : particles_)
        if (particle.shape == Particle::Shape::Light || particle.shape == Particle::Shape::Beam)
            covered += particle.area.width() * particle.area.height();
    return covered < mostCoveredShare * extent_ * extent_;
}

} // namespace serpentine
