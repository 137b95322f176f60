#pragma once

#include "core/base/cell.h"

#include <QPointF>

#include <functional>

/// How a snake turns for a pointer that is `offset` cells from its head. It never turns back into
/// its neck.
namespace serpentine {

qreal lengthAlong(QPointF offset, Direction direction);
/// The direction that is nearest to that of `offset`.
Direction mainWayOf(QPointF offset);

/// For a tap. A snake goes straight on by itself, so a tap beside its lane always turns it.
Direction turnTowards(QPointF offset, Direction heading);

/// For a pointer that is held. The snake takes few corners to it, and circles it on arriving. The
/// player has not asked for any one turn, so it takes none that `isClear` denies.
Direction turnToFollow(QPointF offset, Direction heading,
                       const std::function<bool(Direction)>& isClear);

} // namespace serpentine
