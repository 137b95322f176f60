#pragma once

#include "core/base/random.h"
#include "resources/art/particle.h"
#include "resources/art/particle_pictures.h"
#include "resources/theme/theme.h"

#include <QGraphicsItem>

#include <vector>

namespace serpentine {

/// Sparks, flashes and floating text, all in one item. They do not affect the game. A flash that
/// comes too soon after the last is skipped, so that nothing flashes more than three times a
/// second.
class ParticleLayer : public QGraphicsItem {
public:
    /// The most lightning arcs that are shown at once.
    static constexpr int mostArcs = 9;

    /// Drops everything. `extent`, the shorter side of the scene, sets sizes and speeds.
    void reset(qreal extent, qreal pixelRatio, const Theme& theme);
    /// Reduced motion: nothing flies or flashes, and text stays where it appears.
    void setReducedMotion(bool calm) { reducedMotion_ = calm; }

    void sparks(QPointF at, const QColor& colour, int count, qreal force = 1);
    /// Splinters of something that was `size` wide.
    void shards(QPointF at, const QColor& colour, int count, qreal size, qreal force = 1);
    /// Sparks that rush inwards from `radius`, and arrive after `seconds`.
    void gather(QPointF at, const QColor& colour, qreal radius, qreal seconds);
    void glow(QPointF at, const QColor& colour, qreal radius);
    /// A glow with a star of rays, for the heart of a blast.
    void flare(QPointF at, const QColor& colour, qreal radius);
    /// Shows all of the beams, or none.
    void beams(QPointF from, const QList<QRectF>& areas, const QColor& colour);
    /// A shock wave.
    void wave(QPointF at, const QColor& colour, qreal radius);
    void arc(QPointF from, QPointF to, const QColor& colour);
    void floatText(QPointF at, const QString& text, const QColor& colour, qreal scale = 1);

    void age(qreal seconds);
    bool isAlive() const { return !particles_.empty() || untilNextFlash_ > 0; }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void scatter(QPointF at, const QList<QPixmap>& pictures, int count, qreal force);
    bool light(QPointF at, const QColor& colour, qreal radius);
    void add(Particle particle);

    /// Whether a flash is allowed in this frame. If so, it starts the wait until the next one.
    bool claimFlash();
    bool hasRoomForLarge() const;
    bool hasFewer(Particle::Shape shape, int most) const;

    std::vector<Particle> particles_;
    ParticlePictures pictures_;
    QRectF bounds_;

    Theme theme_;
    Random random_;
    qreal extent_ = 1;

    qreal untilNextFlash_ = 0;
    bool flashesNow_ = false;
    bool reducedMotion_ = false;
};

} // namespace serpentine
