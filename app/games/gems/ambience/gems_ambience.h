#pragma once

#include "app/game/stage/ambience.h"
#include "resources/art/board_geometry.h"

#include <chrono>
#include <memory>

namespace serpentine {

namespace gems {
class GemsSession;
}

class GemAnimator;
class ShownStats;

/// The ambience of the session's mode, or null. It keeps the references.
std::unique_ptr<Ambience> makeAmbience(const gems::GemsSession& session, const ShownStats& shown,
                                       const GemAnimator& animator, const BoardGeometry& geometry);

/// A blaze goes out with the game, though the clock has stopped short of its end.
bool isAblaze(const gems::GemsSession& session);

inline constexpr std::chrono::milliseconds notAblaze{-1};

/// For how long the board has been ablaze, or `notAblaze`.
std::chrono::milliseconds blazeAge(const gems::GemsSession& session);

/// The middle of the frame around a board without holes.
QRectF frameAround(const BoardGeometry& geometry, const Surroundings& surroundings);

} // namespace serpentine
