#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

class Clay;

/// Paints a plain gem into a UnitSquare. In every set, each colour has its own shape.
void paintGem(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme);

void addSweet(const Clay& clay, gems::Colour colour);
void addFruit(const Clay& clay, gems::Colour colour);
void addSeaCreature(const Clay& clay, gems::Colour colour);

} // namespace serpentine
