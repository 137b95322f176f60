#pragma once

#include "app/game/stage/ambience.h"
#include "core/session/gems/gems_session.h"
#include "resources/art/board_geometry.h"

namespace serpentine {

class GemAnimator;
class ShownStats;

/// The ambience of the session's mode, or null. It keeps the references.
std::unique_ptr<Ambience> makeAmbience(const gems::GemsSession& session, const ShownStats& shown,
                                       const GemAnimator& animator, const BoardGeometry& geometry);

/// A blaze goes out with the game, though the clock has stopped short of its end.
inline bool isAblaze(const gems::GemsSession& session) {
    return session.blazeLeft().count() > 0 && !session.isOver();
}

inline constexpr std::chrono::milliseconds notAblaze{-1};

/// For how long the board has been ablaze, or `notAblaze`.
inline std::chrono::milliseconds blazeAge(const gems::GemsSession& session) {
    return isAblaze(session) ? session.rules().streak.blaze - session.blazeLeft() : notAblaze;
}

/// The middle of the frame around a board without holes.
QRectF frameAround(const BoardGeometry& geometry, const Surroundings& surroundings);

} // namespace serpentine
