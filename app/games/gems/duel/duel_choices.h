#pragma once

#include "app/settings/settings.h"
#include "core/session/gems/duel_setup.h"

namespace serpentine {

/// The badge that collects the bots of the ladder that a player has beaten.
inline constexpr QLatin1StringView ladderBadge{"gems-ladder"};

/// Whom the current player duels next, and with what. The settings keep it.
class DuelChoices {

public:
    explicit DuelChoices(Settings& settings) : settings_(settings) {}

    /// Counted from the foot, so a win against a bot from a replay skips no rung.
    static int rungsBeatenBy(const Player& player);

    static Choice boosterChoice(int seat);

    gems::DuelSetup duel() const;
    /// The same against a bot, even if a friend is chosen.
    gems::DuelSetup duelWithABot() const;

    /// Null for a guest.
    const Player* friendInPlay() const;

    /// Without a rung, the rival is a friend.
    void chooseRival(std::optional<int> rung);
    void chooseBooster(int seat, gems::Booster booster);
    void chooseClock(bool hasClock);
    /// Takes a `Player::handle`. An empty one stands for a guest.
    void chooseFriend(const QString& handle);

private:
    /// Each bot that is beaten opens the next.
    int highestOpenRung() const;

    Settings& settings_;
};

} // namespace serpentine
