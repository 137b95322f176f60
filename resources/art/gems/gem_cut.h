#pragma once

#include "core/gems/rules/piece.h"
#include "resources/theme/theme.h"
#include "resources/theme/tones.h"

#include <QPolygonF>

class QPainter;

namespace serpentine {

/// How a stone is cut and lit. Everything here lies in a UnitSquare.

const Tone& gemTone(gems::Colour colour);
/// Each colour has its own shape, for colour-blind players. Corners run clockwise.
QPolygonF gemOutline(gems::Colour colour);
QPolygonF regularPolygon(int corners, qreal radius, qreal startTurns = 0);

/// The colour of a facet that slopes down to `edge`, with the light at the top left. `lift` makes
/// it brighter or darker, from -1 to 1.
QColor facetColour(const Tone& tone, const QLineF& edge, qreal lift = 0);
/// Paints a stone's shadow, its outline and its sloping facets. Returns its flat top.
QPolygonF paintFacets(QPainter& painter, const QPolygonF& outline, const Tone& tone,
                      const Theme& theme);
void paintJewel(QPainter& painter, gems::Colour colour, const Theme& theme);

} // namespace serpentine
