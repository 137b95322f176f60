#include "app/games/gems/boosters/booster_tray.h"

#include "app/game/progress/booster_stock.h"
#include "app/games/gems/boosters/booster_words.h"
#include "core/session/gems/gems_session.h"
#include "resources/art/gems/booster_art.h"
#include "resources/files/words/gems_words.h"

namespace serpentine {

namespace {

using gems::Booster;

/// A booster's slot decides its key, so it is the same whichever others the player has.
int slotOf(Booster booster) {
    return static_cast<int>(std::ranges::find(gems::journeyBoosters, booster) -
                            gems::journeyBoosters.begin());
}

} // namespace

BoosterTray::BoosterTray(const gems::GemsSession& session, const StageContext& context)
    : session_(session), roster_(context.settings.roster()) {
    if (!context.isRanked || !traitsOf(session.mode()).hasBoosters)
        return;
    for (const Booster booster : gems::journeyBoosters)
        if (const int count = boostersLeft(roster_.current(), booster); count > 0)
            stock_.emplace(booster, count);
}

int BoosterTray::left(Booster booster) const {
    const auto found = stock_.find(booster);
    return found == stock_.end() ? 0 : found->second;
}

Offer BoosterTray::offerOf(Booster booster, int slot, bool enabled) const {
    const bool isDuel = session_.duelSetup().has_value();
    return {.intent = Intent::Type::Boost,
            .text = nameOf(booster),
            .enabled = enabled,
            .helps = !isDuel && inHand_ != booster,
            .slot = slot,
            .token = {.id = QString::fromUtf8(traitsOf(booster).name),
                      .picture = boosterPicture(booster),
                      .description = BoosterWords::describe(booster),
                      .count = isDuel ? std::nullopt : std::optional(left(booster)),
                      .isInHand = inHand_ == booster}};
}

QList<Offer> BoosterTray::offers(bool takesInput, int owner) const {
    if (const auto& duel = session_.game().duel())
        return {offerOf(duel->side(owner).booster, 0, takesInput && duel->canBoost())};
    QList<Offer> offers;
    for (const auto& [booster, count] : stock_)
        if (booster != Booster::MoreMoves)
            offers << offerOf(booster, slotOf(booster), takesInput && count > 0);
    return offers;
}

std::optional<Offer> BoosterTray::lastChance() const {
    if (left(Booster::MoreMoves) == 0 || !session_.canBoost({Booster::MoreMoves}))
        return std::nullopt;
    Offer offer = offerOf(Booster::MoreMoves, slotOf(Booster::MoreMoves), true);
    offer.text = tr("%n More Move(s)", nullptr, session_.rules().moreMoves);
    return offer;
}

std::optional<Booster> BoosterTray::boosterOf(const Intent& intent) const {
    if (const auto& duel = session_.game().duel())
        return duel->canBoost() ? std::optional(duel->side(duel->mover()).booster) : std::nullopt;
    const Booster booster = gems::journeyBoosters.at(static_cast<std::size_t>(intent.slot));
    return left(booster) > 0 ? std::optional(booster) : std::nullopt;
}

void BoosterTray::spend(Booster booster) {
    if (session_.duelSetup())
        return;
    --stock_[booster];
    roster_.award(spendingOf(roster_.current(), booster));
}

} // namespace serpentine
