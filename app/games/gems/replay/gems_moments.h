#pragma once

#include "app/game/catalogue/referee.h"

namespace serpentine {

namespace gems {
class GemsSession;
}

/// See `Referee::moments`.
QList<Moment> gemsMoments(gems::GemsSession& session, Playback& playback,
                          const Referee::Cancelled& cancelled);

} // namespace serpentine
