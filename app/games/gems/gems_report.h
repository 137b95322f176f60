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
    /// The score that a Daily is measured against.
    static std::int64_t parOf(const gems::GemsSession& session);

    void setTheme(const Theme& theme, GemSet set);
    QPixmap iconOf(gems::Piece piece) const { return icons_.of(piece); }
    std::optional<std::int64_t> par() const { return par_; }
    QString describe(const gems::Turn& turn) const;
    /// Such as "Level 3", or "Round 3" in Rush.
    QString levelName() const;
    /// Something that has counted for a goal, which is named by the id of its readout.
    struct Catch {
        QString goal;
        Cell cell;
    };
    /// Call it before the step is added to the shown stats.
    QList<Catch> catchesIn(const gems::Step& step) const;

    ShownStats& shownStats() { return shownStats_; }
    const ShownStats& shownStats() const { return shownStats_; }
    /// Gives the figures that have been shown, and a score that may still be counting up.
    Status status(std::int64_t shownScore) const;

private:
    Readout row(const QString& label, const QString& value,
                std::optional<gems::Piece> icon = {}) const;
    QList<Readout> limits() const;
    QList<Readout> progression() const;
    QList<Readout> goal(const ShownStats& shownStats) const;
    std::optional<StarMeter> starMeter() const;
    QString aim() const;
    QString note() const;
    QString warning() const;

    const gems::GemsSession& session_;
    const PuzzleCoach* coach_;
    ShownStats shownStats_;
    bool isHopeless_; ///< Its goal is plainly out of reach. The coach judges a puzzle.
    std::optional<std::int64_t> par_;
    QPixmap goalIcon_; ///< For a goal that is no one kind of piece.
    mutable PieceSprites icons_{{.cellSize = 1}, {}};
};

} // namespace serpentine
