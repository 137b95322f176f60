#pragma once

#include "app/game/stage/status.h"
#include "app/games/gems/puzzle_coach.h"
#include "app/games/gems/shown_stats.h"
#include "resources/art/gems/piece_sprites.h"

#include <QCoreApplication>

namespace serpentine {

/// Puts a game of Gems that is under way into words and figures.
class GemsReport {
    Q_DECLARE_TR_FUNCTIONS(GemsReport)

public:
    static constexpr std::chrono::seconds hurryTime{10};

    /// There is a coach only for a puzzle that is being played.
    GemsReport(const gems::GemsSession& session, const PuzzleCoach* coach);

    static QString secondsText(int seconds);
    /// The score that a Daily is measured against: the one-move bot's.
    static std::int64_t parOf(const gems::GemsSession& session);

    void setTheme(const Theme& theme);
    std::optional<std::int64_t> par() const { return par_; }
    QString describe(const gems::Turn& turn) const;
    /// Such as "Level 3", or "Round 3" in Rush.
    QString levelName() const;
    ShownStats& shownStats() { return shownStats_; }
    const ShownStats& shownStats() const { return shownStats_; }
    /// Uses the shownStats's figures, except for the score, which may still be counting up.
    Status status(std::int64_t shownScore) const;
    /// Returns the board's goals and limits, for display before it is played.
    Status brief() const;

private:
    Readout row(const QString& label, const QString& value,
                std::optional<gems::Piece> icon = {}) const;
    QList<Readout> limits() const;
    QList<Readout> progression() const;
    QList<Readout> goal(const ShownStats& shownStats, std::int64_t score) const;
    QList<Readout> starMarks() const;
    QString note() const;
    QString puzzleNote() const;

    const gems::GemsSession& session_;
    const PuzzleCoach* coach_;
    ShownStats shownStats_;
    std::optional<std::int64_t> par_;
    mutable PieceSprites icons_{{.cellSize = 1}, {}};
};

} // namespace serpentine
