#pragma once

#include "app/game/stage/stage.h"
#include "core/gems/rules/booster.h"

namespace serpentine {

namespace gems {
class GemsSession;
}

/// The boosters that a player has at hand, and the one that they have taken up to aim. In a duel it
/// is the mover's own, and in the Journey those of the player's stock.
class BoosterTray {
    Q_DECLARE_TR_FUNCTIONS(BoosterTray)

public:
    BoosterTray(const gems::GemsSession& session, const StageContext& context);

    /// `mover` is the side whose turn is being shown. The number of offers never changes.
    QList<Offer> offers(bool takesInput, int owner) const;
    /// More moves, if the game has just run out of them and the player has some.
    std::optional<Offer> lastChance() const;
    /// The booster that an offer's intent stands for, if it can be used.
    std::optional<gems::Booster> boosterOf(const Intent& intent) const;

    std::optional<gems::Booster> inHand() const { return inHand_; }
    void takeUp(std::optional<gems::Booster> booster) { inHand_ = booster; }
    /// Call it after a boost has been played.
    void spend(gems::Booster booster);

private:
    Offer offerOf(gems::Booster booster, int slot, bool enabled) const;
    int left(gems::Booster booster) const;

    const gems::GemsSession& session_;
    Roster& roster_;
    /// What the player had as the game began, less what they have used.
    std::map<gems::Booster, int> stock_;
    std::optional<gems::Booster> inHand_;
};

} // namespace serpentine
