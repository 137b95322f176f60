#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

class QPainter;

/// The pieces that do something. Each is painted into a UnitSquare, and moves through a loop as
/// `phase` goes from 0 to 1.

namespace serpentine {

void paintBomb(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme, qreal phase);
void paintCross(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme,
                qreal phase);
void paintPrism(QPainter& painter, const Theme& theme, qreal phase);
void paintTimeGem(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme,
                  qreal phase);
void paintTimer(QPainter& painter, int movesLeft);

} // namespace serpentine
