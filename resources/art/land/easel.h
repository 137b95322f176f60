#pragma once

#include "resources/art/land/climate.h"

#include <QPainter>

namespace serpentine {

class Easel;

/// A plant, a rock or a building. It stands on the origin and is about 100 high; y points up.
using Prop = void (*)(Easel& easel);

/// Where a prop stands, in the painter's units.
struct Placing {
    QPointF foot;
    qreal height = 100;
    qreal haze = 0;    ///< From 0 to 1: how far it has faded into the mist. Below 0 it is in shade.
    qreal outline = 0; ///< The width of the line around it.
};

/// Draws the solids of which props are made, lit from the left. Its fills are opaque and of one
/// colour, which Qt draws fastest.
class Easel {
public:
    static void paint(QPainter& painter, Prop prop, const Placing& placing, const Climate& climate);

    const Climate& climate() const { return climate_; }

    /// An outlined shape. `light` is as for Climate::lit.
    void shape(const QColor& colour, const QList<QPointF>& corners, qreal light = 0);
    /// A mark on a shape.
    void patch(const QColor& colour, const QList<QPointF>& corners, qreal light = 0);
    void spot(const QColor& colour, QPointF centre, qreal across, qreal up, qreal light = 0);
    void line(const QColor& colour, qreal width, const QList<QPointF>& points, qreal light = 0);
    /// A leaf or a blade that bends towards `via`.
    void leaf(const QColor& colour, QPointF root, QPointF via, QPointF tip, qreal width,
              qreal light = 0);
    void ball(const QColor& colour, QPointF centre, qreal radius, qreal light = 0);
    /// A cylinder or a cone, with these radii below and above.
    void drum(const QColor& colour, QPointF foot, qreal height, qreal below, qreal above);
    void dome(const QColor& colour, QPointF foot, qreal radius, qreal height);
    /// A box whose right side is in shade.
    void block(const QColor& colour, QPointF foot, qreal width, qreal height);
    void arch(const QColor& colour, QPointF foot, qreal width, qreal height);
    /// It shines at dusk.
    void window(QPointF foot, qreal width, qreal height);
    void flag(QPointF foot);
    void glow(const QColor& colour, QPointF centre, qreal radius);
    /// Draws another prop as a part of this one.
    void add(Prop prop, QPointF foot, qreal scale, qreal degrees = 0);
    /// Draws parts that give their own light, and so are as bright at dusk as by day.
    void addShining(Prop prop);

private:
    Easel(QPainter& painter, const Climate& climate, qreal haze, qreal outline)
        : painter_(painter), climate_(climate), haze_(haze), outline_(outline) {}

    QColor seen(const QColor& colour, qreal light) const;
    void choose(const QColor& colour, qreal light, bool isOutlined);

    QPainter& painter_;
    const Climate& climate_;
    qreal haze_;
    qreal outline_;
};

/// A soft light that fades out at the edge of `area`.
void paintHaze(QPainter& painter, const QRectF& area, const QColor& colour);

} // namespace serpentine
