#pragma once

#include "core/gems/search/duel_bot.h"
#include "core/session/seat.h"
#include "resources/jobs/background_job.h"

#include <QtGlobal>

namespace serpentine {

namespace gems {
class GemsSession;
}

/// The seat that keeps a duel to the pace of the screen. It holds the clock until a turn's end has
/// been shown. For a bot it thinks on another thread, and points each action out before taking it.
class DuelPacer final : public Seat {
public:
    /// The session must outlive it.
    explicit DuelPacer(const gems::GemsSession& session) : session_(session) {}

    /// `shown` is the duel as it is on the screen, and `isStill` whether nothing is moving there.
    void advance(qreal seconds, const gems::Duel& shown, bool isStill);
    bool isBotsTurn() const;
    /// What the bot is about to do, while that is to be pointed out.
    std::optional<gems::DuelAction> intention() const;

    std::optional<Action> poll(const Session& session) override;
    bool holdsClock(const Session& session) const override;

private:
    const gems::GemsSession& session_;
    int turnsShown_ = -1;
    BackgroundJob thinking_;
    std::optional<gems::DuelAction> chosen_;
    qreal secondsWaited_ = 0;
    std::string action_;
};

} // namespace serpentine
