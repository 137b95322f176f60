#include "editor/commands/kits.h"
#include "resources/files/board_file.h"

#include <QElapsedTimer>
#include <QThread>

#include <benchmark/benchmark.h>

namespace serpentine {
namespace {

/// Adds the real time that the analysis took to `seconds`.
Report analysed(const AnyBoard& board, int threads, double& seconds) {

    Report last;
    QElapsedTimer timer;
    timer.start();
    kitFor(board).analysis.analyse(
        board,
        {[] { return false; }, [&last](Report report) { last = std::move(report); }, threads});
    seconds += static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return last;
}

/// The editor's bot analysis of a shipped board, on one thread and then on all.
/// The two take turns, so that a busy machine slows both alike.
void botAnalysis(benchmark::State& state, const char* path) {
    const AnyBoard board = openBoard(path)->board;
    const int threads = QThread::idealThreadCount();
    double onOne = 0;
    double onAll = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Report alone = analysed(board, 1, onOne);
        if (alone.scores.empty() || alone != analysed(board, threads, onAll))
            return state.SkipWithError("The reports are empty or differ");
    }
    state.counters["threads"] = threads;
    state.counters["one_thread_ms"] = {onOne * 1000, benchmark::Counter::kAvgIterations};
    state.counters["all_threads_ms"] = {onAll * 1000, benchmark::Counter::kAvgIterations};
    state.counters["speedup"] = onOne / onAll;
}

BENCHMARK_CAPTURE(botAnalysis, gems, ":/boards/challenges/14-serpents-coil.gems")
    ->UseRealTime()
    ->MinTime(2)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(botAnalysis, snake, ":/boards/campaign/54-the-gorgon.arena")
    ->UseRealTime()
    ->MinTime(2)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine
