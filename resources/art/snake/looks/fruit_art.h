#pragma once

#include "resources/art/looks.h"

#include <QColor>

class QPainter;
class QRectF;

namespace serpentine {

/// No kind is yellow, blue or purple, for those are the colours of the special items.
void paintFruit(QPainter& painter, const QRectF& cell, Fruit fruit);
void paintGoldenApple(QPainter& painter, const QRectF& cell);
QColor glowOf(Fruit fruit);

} // namespace serpentine
