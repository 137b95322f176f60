#pragma once

#include "core/base/random.h"
#include "resources/art/particle.h"
#include "resources/theme/theme.h"

#include <QFont>
#include <QGraphicsItem>
#include <QHash>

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
    void reset(qreal extent, qreal pixelRatio, const QFont& font, const Theme& theme);
    /// Reduced motion: nothing flies or flashes, and text stays where it appears.
    void setReducedMotion(bool calm) { reducedMotion_ = calm; }

    void sparks(QPointF at, const QColor& colour, int count, qreal force = 1);
    void glow(QPointF at, const QColor& colour, qreal radius);
    void beam(const QRectF& area, const QColor& colour);
    /// A shock wave.
    void wave(QPointF at, const QColor& colour, qreal radius);
    void arc(QPointF from, QPointF to, const QColor& colour);
    void floatText(QPointF at, const QString& text, const QColor& colour, qreal scale = 1);
    /// Shows large text in place of the last headline. It is skipped if that has only just
    /// appeared.
    void headline(QPointF at, const QString& text, const QColor& colour, qreal scale = 1.5);
    void confetti(const QRectF& area);

    void age(qreal seconds);
    bool isAlive() const { return !particles_.empty() || untilNextFlash_ > 0; }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Particle words(QPointF at, const QString& text, const QColor& colour, qreal scale) const;
    void add(Particle particle);
    /// Adjusts the colour of a flash so that it shows well on the theme's floor.
    QColor lit(const QColor& colour) const;
    /// Whether a flash is allowed in this frame. If so, it starts the wait until the next one.
    bool claimFlash();
    bool hasRoomForLarge() const;
    bool hasFewer(Particle::Shape shape, int most) const;

    std::vector<Particle> particles_;
    QHash<QRgb, QPixmap> sparkPictures_;
    QHash<std::pair<QRgb, int>, QPixmap> glowPictures_;
    QRectF bounds_;
    QFont font_;
    Theme theme_;
    Random random_;
    qreal extent_ = 1;
    qreal pixelRatio_ = 1;
    qreal untilNextFlash_ = 0;
    bool flashesNow_ = false;
    bool reducedMotion_ = false;
};

} // namespace serpentine
