#pragma once

#include "core/base/random.h"
#include "resources/art/particle.h"
#include "resources/theme/theme.h"

#include <QFont>
#include <QGraphicsItem>
#include <QHash>

#include <vector>

namespace serpentine {

/// Sparks, light and floating text, all in one item. None of it bears on the game. Light that comes
/// too soon after the last is left out, so that nothing flashes more than three times a second.
class ParticleLayer : public QGraphicsItem {
public:
    /// At one time.
    static constexpr int mostArcs = 9;

    /// Drops everything. `extent`, the shorter side of the scene, sets sizes and speeds.
    void reset(qreal extent, qreal pixelRatio, const QFont& font, const Theme& theme);
    /// Leaves out all that flies or flashes; text stays where it appears.
    void setCalm(bool calm) { calm_ = calm; }

    void sparks(QPointF at, const QColor& colour, int count, qreal force = 1);
    void glow(QPointF at, const QColor& colour, qreal radius);
    void beam(const QRectF& area, const QColor& colour);
    /// A shock wave.
    void wave(QPointF at, const QColor& colour, qreal radius);
    void arc(QPointF from, QPointF to, const QColor& colour);
    void floatText(QPointF at, const QString& text, const QColor& colour, qreal scale = 1);
    /// Large text that takes the place of the last headline, once that could be read.
    void headline(QPointF at, const QString& text, const QColor& colour, qreal scale = 1.5);
    void confetti(const QRectF& area);

    void age(qreal seconds);
    bool isAlive() const { return !particles_.empty() || untilNextFlash_ > 0; }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Particle words(QPointF at, const QString& text, const QColor& colour, qreal scale) const;
    void add(Particle particle);
    /// Light of this colour, as it shows best on the theme's floor.
    QColor lit(const QColor& colour) const;
    /// Whether there may be light in this frame. If so, it counts as a flash.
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
    bool calm_ = false;
};

} // namespace serpentine
