#pragma once

#include "app/game/stage/status.h"
#include "app/games/snake/cast.h"

namespace serpentine {

namespace snake {
struct Event;
}

/// Puts a contest between snakes into words and figures: Versus, or an arena's race for points.
class MatchReport {
    Q_DECLARE_TR_FUNCTIONS(MatchReport)

public:
    MatchReport(const snake::SnakeSession& session, const Cast& cast)
        : session_(session), cast_(cast) {}

    void setTheme(const Theme& theme);

    /// A snake's line on the scoreboard.
    Readout standingOf(int player) const;
    QList<Readout> readouts() const;
    /// Who or what got a snake, as a sentence.
    QString storyOf(const snake::Event& death) const;
    /// Who won the round, and who got whom.
    QString roundSummary() const;
    Conclusion conclusion() const;

private:
    QStringList stories() const;
    Standings standings() const;

    const snake::SnakeSession& session_;
    const Cast& cast_;
    QPixmap fruitIcon_;
    QList<QPixmap> faces_;
    QList<QPixmap> dazedFaces_;
};

} // namespace serpentine
