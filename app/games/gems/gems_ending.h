#pragma once

#include "app/game/stage/status.h"
#include "app/games/gems/puzzle_coach.h"

#include <QCoreApplication>

namespace serpentine {

/// Says how a game of Gems ended.
class GemsEnding {
    Q_DECLARE_TR_FUNCTIONS(GemsEnding)

public:
    /// There is a coach only for a puzzle that is being played, and a par only in the Daily.
    GemsEnding(const gems::GemsSession& session, const PuzzleCoach* coach,
               std::optional<std::int64_t> par)
        : session_(session), coach_(coach), par_(par) {}

    /// Plays the strong bot's game in the background, once a Daily is over, and then calls `done`.
    void prepare(const std::function<void()>& done);
    /// Whether the background work has finished. Until then, `conclusion` gives less detail.
    bool isReady() const { return (!par_ || strongScore_) && !(coach_ && coach_->isMeasuring()); }
    Conclusion conclusion() const;

private:
    QString cause() const;
    Conclusion ofPuzzle() const;
    Conclusion ofDaily() const;
    Conclusion ofWin() const;

    const gems::GemsSession& session_;
    const PuzzleCoach* coach_;
    std::optional<std::int64_t> par_;
    std::optional<std::int64_t> strongScore_;
    BackgroundJob strongBot_;
};

} // namespace serpentine
