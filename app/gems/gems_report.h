#pragma once

#include "app/gems/puzzle_coach.h"
#include "app/play/status.h"

#include <QCoreApplication>

namespace serpentine {

struct Theme;

/// Puts a game of Gems into words and figures.
class GemsReport {
    Q_DECLARE_TR_FUNCTIONS(GemsReport)

public:
    static constexpr std::chrono::seconds hurryTime{10};

    /// There is a coach only for a puzzle that is being played.
    GemsReport(const gems::GemsSession& session, const PuzzleCoach* coach);

    static QString describe(gems::Piece piece);
    QString describe(const gems::Turn& turn) const;

    void setTheme(const Theme& theme);
    Status status(std::int64_t shownScore) const;
    Conclusion conclusion() const;

private:
    static QString colourName(gems::Colour colour);

    QList<Readout> limits() const;
    QList<Readout> goal() const;
    QString note() const;
    QString puzzleNote() const;
    Conclusion puzzleConclusion() const;

    const gems::GemsSession& session_;
    const PuzzleCoach* coach_;
    std::optional<std::int64_t> par_;
    std::array<QPixmap, gems::colourCount> gemIcons_;
};

} // namespace serpentine
