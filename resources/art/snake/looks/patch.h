#pragma once

#include <QColor>
#include <QList>
#include <QPainterPath>

namespace serpentine {

/// A shape of one colour. Its curves and lines are worked out once, so that a frame only fills it.
struct Patch {
    QPolygonF shape;
    QColor colour;
};

/// From back to front.
using Patches = QList<Patch>;

/// The ways to make patches.
namespace patches {

/// The shape of a line with round ends.
QPainterPath lineAlong(const QPainterPath& way, qreal width);
/// The shape and its mirror image.
QPainterPath paired(const QPainterPath& right);

Patches plain(const QPainterPath& shape, const QColor& colour);
Patches outlined(const QPainterPath& shape, const QColor& colour);
/// A pattern for a body, from what one cell shows of it. There, x runs from 0 to 100 towards the
/// tail, and y from -40 to 40 across. It is two cells long, so any one cell can be cut from it.
Patches repeated(const QPainterPath& motif, const QColor& colour);

inline constexpr qreal motifLength = 100;
inline constexpr qreal motifReach = 40;

} // namespace patches

} // namespace serpentine
