#pragma once

#include "app/game/stage/stage.h"

#include <QCoreApplication>

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// Steers the people's snakes, and sets the pace while only bots play.
class SnakeControls final : public Controls {
    Q_DECLARE_TR_FUNCTIONS(SnakeControls)

public:
    SnakeControls(const snake::SnakeSession& session, Stage& stage)
        : session_(session), stage_(stage) {}

    QList<Offer> offers() const override;
    void handleIntent(const Intent& intent) override;
    bool wantsArrows() const override;
    int steeringPlayers() const override;

    /// Returns the text that tells the players what to press now, or an empty string.
    QString prompt(const QStringList& names) const;

private:
    int paceAfter(const Intent& intent) const;

    const snake::SnakeSession& session_;
    Stage& stage_;
};

} // namespace serpentine
