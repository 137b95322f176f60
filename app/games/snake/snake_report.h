#pragma once

#include "app/game/stage/status.h"

#include <QCoreApplication>

namespace serpentine {

struct Theme;
namespace snake {
class SnakeSession;
struct Arena;
} // namespace snake

/// Puts a game of Snake into words and figures.
class SnakeReport {
    Q_DECLARE_TR_FUNCTIONS(SnakeReport)

public:
    /// The id of the readout of the fruit that is still wanted.
    static constexpr QLatin1StringView fruitGoal{"fruit"};

    /// `names` are those of the people, by seat.
    SnakeReport(const snake::SnakeSession& session, QStringList names)
        : session_(session), names_(std::move(names)) {}

    /// What an arena asks of the player, before it is played.
    static Status brief(const snake::Arena& arena);

    void setTheme(const Theme& theme);
    void setPar(int par) { par_ = par; }

    QString nameOf(int player) const;
    Status status() const;
    /// What to say between two lives or rounds.
    QString roundSummary() const;
    Conclusion conclusion() const;

private:
    static QString aimOf(const snake::Arena& arena);
    static QString noteOn(const snake::Arena& arena);

    QList<Readout> soloReadouts() const;
    QList<Readout> matchReadouts() const;
    Readout snakeRow(int player, const QString& value) const;
    Standings standings() const;
    std::optional<StarMeter> starMeter() const;
    std::optional<qreal> nearness() const;
    QString failure() const;

    const snake::SnakeSession& session_;
    QStringList names_;
    std::optional<int> par_;
    QPixmap fruitIcon_;
    QPixmap aimIcon_;
    QList<QPixmap> icons_;
    QList<QPixmap> deadIcons_;
};

} // namespace serpentine
