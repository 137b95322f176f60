#pragma once

#include "core/base/random.h"

#include <QFont>
#include <QGraphicsItem>
#include <QHash>

#include <vector>

namespace serpentine {

/// Sparks, flashes and floating text, all in one item. None of it bears on the game.
class Effects : public QGraphicsItem {
public:
    /// Drops everything. `extent`, the shorter side of the scene, sets sizes and speeds.
    void reset(qreal extent, qreal pixelRatio, const QFont& font);
    /// Leaves out all that flies or flashes; text stays where it appears.
    void setCalm(bool calm) { calm_ = calm; }

    void sparks(QPointF at, const QColor& colour, int count, qreal force = 1);
    void glow(QPointF at, const QColor& colour, qreal radius);
    void beam(const QRectF& area, const QColor& colour);
    void floatText(QPointF at, const QString& text, const QColor& colour, qreal scale = 1);
    /// Large text that takes the place of the last headline.
    void headline(QPointF at, const QString& text, const QColor& colour);
    void confetti(const QRectF& area);

    void age(qreal seconds);
    bool isAlive() const { return !motes_.empty(); }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Mote {
        QPixmap picture; ///< Without one, the mote is a block of `colour`.
        QColor colour;
        QRectF area;
        QPointF velocity;
        qreal gravity = 0;
        qreal life = 1;
        qreal age = 0;
        bool isHeadline = false;
    };

    void add(Mote mote);
    bool hasRoomForLarge() const;
    qreal chance() { return random_.below(1000) / 1000.0; }

    std::vector<Mote> motes_;
    QHash<QRgb, QPixmap> sparkPictures_;
    QHash<std::pair<QRgb, int>, QPixmap> glowPictures_;
    QRectF bounds_;
    QFont font_;
    Random random_;
    qreal extent_ = 1;
    qreal pixelRatio_ = 1;
    bool calm_ = false;
};

} // namespace serpentine
