#pragma once

#include "core/gems/search/solver.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

namespace gems {
class GemsSession;
}

/// Asks the solver about a puzzle in progress, always on another thread.
class PuzzleCoach : public QObject {
    Q_OBJECT

public:
    struct Advice {
        gems::Verdict verdict = gems::Verdict::Unknown;
        std::optional<gems::Move> move;
        /// In an unsolvable position: how many undos reach one that may be solvable; 0 if none do.
        int movesBack = 0;
    };

    explicit PuzzleCoach(const gems::GemsSession& session);

    /// Returns the length of a shortest solution, if the solver can prove one. This call blocks.
    static std::optional<int> measure(const gems::Game& start,
                                      const std::function<bool()>& cancelled);
    /// The result of `measure` for this puzzle, once it is known.
    std::optional<int> shortest() const { return shortest_; }
    bool isMeasuring() const { return measuring_.isRunning(); }

    /// It is proved that the puzzle could not be won from its start.
    bool isImpossible() const { return isImpossible_; }

    /// Finds out whether the present position is lost, which is all that it tells.
    void watch();
    bool isLost() const { return isLost_; }

    void ask();
    /// Discards the advice. Call it when the position changes.
    void forget();
    bool isThinking() const { return advising_.isRunning(); }
    const std::optional<Advice>& advice() const { return advice_; }

Q_SIGNALS:
    void answered();

private:
    const gems::GemsSession& session_;
    gems::Game start_;
    std::optional<int> shortest_;
    bool isImpossible_ = false;
    bool isLost_ = false;
    std::optional<Advice> advice_;
    BackgroundJob measuring_{&JobQueue::solver()};
    BackgroundJob watching_{&JobQueue::solver()};
    BackgroundJob advising_{&JobQueue::solver()};
};

} // namespace serpentine
