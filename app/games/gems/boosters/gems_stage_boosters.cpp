// The part of GemsStage that lets a player take up a booster and aim it.

#include "app/games/gems/boosters/booster_words.h"
#include "app/games/gems/gems_stage.h"
#include "resources/art/particle_layer.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {

using Aim = gems::BoosterTraits::Aim;

void GemsStage::takeUpBooster(const Intent& intent) {
    const auto booster = tray_.boosterOf(intent);
    if (!booster || awaitsRival())
        return;
    if (traitsOf(*booster).aim == Aim::Nothing)
        return boost({*booster});
    const bool putsItBack = tray_.inHand() == booster;
    tray_.takeUp(putsItBack ? std::nullopt : booster);
    input_.clearSelection();
    setHint(std::nullopt);
    play(SoundEffect::Select);
    Q_EMIT announced(putsItBack ? tr("You put it back.") : BoosterWords::prompt(*booster));
}

bool GemsStage::isAiming() const {
    return tray_.inHand() && traitsOf(*tray_.inHand()).aim == Aim::Cell;
}

void GemsStage::aimAt(Cell shown) {
    if (const auto cell =
            geometry_.size.contains(shown) ? animator_.destinationOf(shown) : std::nullopt)
        boost({*tray_.inHand(), *cell});
}

void GemsStage::boost(gems::Boost boost) {
    if (act(gems::boostName(boost), session_.mover()))
        return tray_.spend(boost.booster);
    play(SoundEffect::Refuse);
    Q_EMIT announced(tr("That would do nothing."));
}

void GemsStage::showBoost(const gems::Turn& turn) {
    using enum gems::Booster;
    const gems::Boost boost = *turn.boost;
    const QRectF board = geometry_.bounds();
    Q_EMIT praised(nameOf(boost.booster), 2);
    if (traitsOf(boost.booster).aim == Aim::Cell)
        effects().flare(geometry_.centreOf(boost.cell), theme().gold, 1.2 * geometry_.cellSize);
    if (boost.booster == Magnet)
        effects().wave(board.center(), gemColour(gems::Duel::chargingColour), 0.7 * board.width());
    play(boost.booster == Magnet ? SoundEffect::Magnet : SoundEffect::Bonus);
}

} // namespace serpentine
