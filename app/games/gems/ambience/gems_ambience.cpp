#include "app/games/gems/ambience/gems_ambience.h"

#include "app/games/gems/ambience/blaze.h"
#include "app/games/gems/ambience/garden.h"
#include "core/session/gems/gems_session.h"
#include "resources/art/gems/gem_floor.h"

namespace serpentine {

std::unique_ptr<Ambience> makeAmbience(const gems::GemsSession& session, const ShownStats& shown,
                                       const GemAnimator& animator, const BoardGeometry& geometry) {
    if (traitsOf(session.mode()).hasStreaks)
        return std::make_unique<Blaze>(session, geometry);
    if (session.mode() == gems::Mode::Zen)
        return std::make_unique<Garden>(shown, animator, geometry);
    return nullptr;
}

bool isAblaze(const gems::GemsSession& session) {
    return session.blazeLeft().count() > 0 && !session.isOver();
}

std::chrono::milliseconds blazeAge(const gems::GemsSession& session) {
    return isAblaze(session) ? session.rules().streak.blaze - session.blazeLeft() : notAblaze;
}

QRectF frameAround(const BoardGeometry& geometry, const Surroundings& surroundings) {
    return geometry.bounds() +
           (QMarginsF() + floorMargin * geometry.cellSize + surroundings.frameWidth() / 2);
}

} // namespace serpentine
