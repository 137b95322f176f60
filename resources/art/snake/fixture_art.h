#pragma once

#include "core/base/cell.h"

#include <QPainter>

namespace serpentine {

/// Where a door stands, open or shut.
void paintDoorway(QPainter& painter, const QRectF& cell);
/// `shut` runs from 0 to 1.
void paintDoor(QPainter& painter, const QRectF& cell, qreal shut = 1);
void paintSwitch(QPainter& painter, const QRectF& cell);
void paintExit(QPainter& painter, const QRectF& cell);
/// Dims an exit that is not open yet.
void paintExitCover(QPainter& painter, const QRectF& cell);
/// The patrol's eye looks towards `heading`.
void paintPatrol(QPainter& painter, const QRectF& cell, Direction heading);
void paintStone(QPainter& painter, const QRectF& cell, bool cracked = false);

} // namespace serpentine
