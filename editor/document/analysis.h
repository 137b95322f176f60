#pragma once

#include "resources/files/board_file.h"
#include "resources/jobs/executor.h"

#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace serpentine {

/// A position on the way through a solution.
struct SolutionStep {
    AnyBoard board;
    std::vector<Cell> swap; ///< The two cells of the next move; none once it is solved.

    friend bool operator==(const SolutionStep&, const SolutionStep&) = default;
};

/// What an analysis has found out. The parts that do not apply to a board stay empty.
struct Report {
    enum class Tone : std::uint8_t { Neutral, Good, Bad };

    Tone tone = Tone::Neutral;
    QString verdict; ///< A word or two, such as "Easy".
    QString detail;  ///< What that means for a player.
    QString figures; ///< What it rests on. Like the scores, it is shown only on request.
    std::vector<SolutionStep> solution;
    std::vector<std::int64_t> scores; ///< One for each game that a bot played, lowest first.
    Grid<int> deaths;

    friend bool operator==(const Report&, const Report&) = default;
};

/// What a running analysis needs from whoever started it.
struct AnalysisContext {
    std::function<bool()> cancelled;     ///< Called from any thread.
    std::function<void(Report)> publish; ///< Each report replaces the one before.
    int threads = QThread::idealThreadCount();
};

} // namespace serpentine
