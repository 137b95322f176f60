#pragma once

#include "app/game/stage/medals.h"
#include "app/games/snake/versus/match_report.h"

namespace serpentine {

namespace snake {
struct Arena;
} // namespace snake

/// Puts a game of Snake into words and figures.
class SnakeReport {
    Q_DECLARE_TR_FUNCTIONS(SnakeReport)

public:
    /// The id of the readout of the fruit that is still wanted.
    static constexpr QLatin1StringView fruitGoal{"fruit"};

    SnakeReport(const snake::SnakeSession& session, const Cast& cast)
        : session_(session), cast_(cast) {}

    /// What an arena asks of the player, before it is played.
    static Status brief(const snake::Arena& arena);

    void setTheme(const Theme& theme);
    void setPar(int par);

    const MatchReport& match() const { return match_; }
    const Medals& medals() const { return medals_; }
    Status status() const;
    /// What to say between two lives or rounds.
    QString roundSummary() const;
    Conclusion conclusion() const;

private:
    static QString aimOf(const snake::Arena& arena);
    static QString noteOn(const snake::Arena& arena);

    QList<Readout> soloReadouts() const;
    QString note() const;
    bool hasMedals() const;
    Conclusion medalConclusion() const;
    std::optional<StarMeter> starMeter() const;
    std::optional<qreal> nearness() const;
    QString failure() const;

    const snake::SnakeSession& session_;
    const Cast& cast_;
    MatchReport match_{session_, cast_};
    Medals medals_{{}}; ///< It has none until the par is known.
    Theme theme_;
    std::optional<int> par_;
    QPixmap fruitIcon_;
    QPixmap aimIcon_;
};

} // namespace serpentine
