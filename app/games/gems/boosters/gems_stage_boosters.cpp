// The part of GemsStage that lets a player take up a booster and aim it.

#include "app/game/stage/goal_icon.h"
#include "app/games/gems/boosters/booster_words.h"
#include "app/games/gems/gems_stage.h"
#include "resources/art/gems/booster_art.h"
#include "resources/art/particle_layer.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {

using Aim = gems::BoosterTraits::Aim;

namespace {

/// The cells of the booster's own blast, without those of the blasts that it would set off.
std::vector<Cell> reachOf(gems::Boost boost, gems::Board board) {
    gems::Turn turn;
    board.apply(boost, &turn);
    const std::vector<gems::Blast>& blasts = turn.steps.front().blasts;
    return blasts.empty() ? std::vector{boost.cell} : blasts.front().hit;
}

} // namespace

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

void GemsStage::placeAim() {
    const auto intention = pacer_ ? pacer_->intention() : std::nullopt;
    if (const auto* move = intention ? std::get_if<gems::Move>(&*intention) : nullptr) {
        markers_.showReach({});
        return markers_.showActor(duel_->face(session_.mover()), move->from);
    }
    std::optional<gems::Boost> aimed;
    if (intention)
        aimed = std::get<gems::Boost>(*intention);
    else if (isAiming() && !animator_.isBusy())
        aimed = {*tray_.inHand(), input_.cursor()};
    if (!aimed || traitsOf(aimed->booster).aim != Aim::Cell || !session_.canBoost(*aimed)) {
        markers_.showReach({});
        return markers_.showActor({}, {});
    }
    QPixmap& icon = boosterIcons_[aimed->booster];
    if (icon.isNull())
        icon = goalIconOf(boosterPicture(aimed->booster), theme());
    markers_.showReach(reachOf(*aimed, session_.board()));
    markers_.showActor(icon, aimed->cell);
}

void GemsStage::showBoost(const gems::Turn& turn) {
    using enum gems::Booster;
    const gems::Boost boost = *turn.boost;
    const QRectF board = geometry_.bounds();
    Q_EMIT praised(nameOf(boost.booster), 2);
    if (traitsOf(boost.booster).aim == Aim::Cell) {
        const QPointF centre = geometry_.centreOf(boost.cell);
        effects().flare(centre, theme().gold, 1.2 * geometry_.cellSize);
        effects().wave(centre, theme().gold, 1.6 * geometry_.cellSize);
        effects().sparks(centre, theme().gold, 14, 2);
    }
    if (boost.booster == Magnet)
        effects().wave(board.center(), gemColour(gems::Duel::chargingColour), 0.7 * board.width());
    play(boost.booster == Magnet ? SoundEffect::Magnet : SoundEffect::Bonus);
}

} // namespace serpentine
