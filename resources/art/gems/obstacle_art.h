#pragma once

#include "resources/theme/theme.h"

class QPainter;

/// Each function paints into a UnitSquare, with a shape that is recognisable without colour.
namespace serpentine::obstacle_art {

void paintIce(QPainter& painter, int layers);
/// The iron frame behind a chained gem.
void paintCage(QPainter& painter);
/// Chains across two corners, and a lock. They leave the middle of the gem in view.
void paintChain(QPainter& painter);
void paintRock(QPainter& painter, const Theme& theme);
/// One brace for each hit that it takes beyond the first, and as many studs as hits.
void paintCrate(QPainter& painter, int hits);
void paintMoss(QPainter& painter);
void paintRelic(QPainter& painter, const Theme& theme);
/// One stone for each hit that it takes, if that is more than one.
void paintEarth(QPainter& painter, int hits);
void paintTreasure(QPainter& painter, const Theme& theme);

} // namespace serpentine::obstacle_art
