#pragma once

#include "core/snake/rules/arena.h"
#include "resources/theme/theme.h"

#include <QRectF>

class QPainter;

namespace serpentine {

QColor portalColour(const snake::Portal& portal);

/// The three kinds differ in their centre as well as in colour. The glow reaches past the cell.
void paintPortal(QPainter& painter, const QRectF& cell, const snake::Portal& portal,
                 const Theme& theme);
/// Where a one-way portal leads.
void paintLanding(QPainter& painter, const QRectF& cell, const snake::Portal& portal,
                  const Theme& theme);

} // namespace serpentine
