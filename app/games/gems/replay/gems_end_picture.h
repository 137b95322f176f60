#pragma once

#include "app/game/catalogue/game_info.h"

namespace serpentine {

namespace gems {
class GemsSession;
}

/// The last position, or else the first if the board has been all but emptied.
void paintGemsEnd(const gems::GemsSession& session, QPainter& painter, const QRectF& area,
                  const EndStyle& style);

} // namespace serpentine
