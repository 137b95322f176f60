#pragma once

class QPainter;

/// Each function paints into a UnitSquare, with a shape that is recognisable without colour.
namespace serpentine::obstacle_art {

void paintIce(QPainter& painter, int layers);
void paintChain(QPainter& painter);
/// One brace for each hit that it takes beyond the first, and as many studs as hits.
void paintCrate(QPainter& painter, int hits);
void paintMoss(QPainter& painter);
void paintRelic(QPainter& painter);
/// One stone for each hit that it takes, if that is more than one.
void paintEarth(QPainter& painter, int hits);
void paintTreasure(QPainter& painter);
/// The badge of a time gem.
void paintClock(QPainter& painter);

} // namespace serpentine::obstacle_art
