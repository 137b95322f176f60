#include "app/screens/library/library_view.h"
#include "core/gems/checks/problems.h"
#include "core/gems/search/fill.h"
#include "core/gems/search/repair.h"
#include "core/gems/search/solver.h"
#include "resources/files/board_file.h"
#include "resources/files/shipped_boards.h"
#include "tests/bench/percentile.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/test_window.h"

#include <QElapsedTimer>
#include <QTest>

#include <benchmark/benchmark.h>

namespace serpentine {
namespace {

constexpr std::uint64_t firstUntunedSeed = 1'000'000;

gems::Design heartOf24() {
    return gems::puzzle(
        "# ? ? # # ? ? # / ? ? ? ? ? ? ? ? / # ? ? ? ? ? ? # / # # ? ? ? ? # # / # # # ? ? # # #");
}

double secondsOf(const QElapsedTimer& watch) {
    return static_cast<double>(watch.nsecsElapsed()) / 1e9;
}

std::vector<gems::Design> shapesToFill() {
    const auto block = [](Size size) {
        return *gems::asPuzzle({.cells = Grid<gems::Piece>(size, {gems::Kind::Dealt})});
    };
    return {heartOf24(), block({5, 4}), block({6, 6}), block({9, 4}), block({4, 9})};
}

void reportFills(benchmark::State& state, int failures, const std::vector<double>& times) {
    state.counters["failures"] = failures;
    state.counters["median_s"] = percentile(times, 50);
    state.counters["longest_s"] = std::ranges::max(times);
}

/// Each round is one seed, for every shape and every length up to six.
void fillShapes(benchmark::State& state) {
    std::vector<double> times;
    int failures = 0;
    std::uint64_t seed = firstUntunedSeed;
    for ([[maybe_unused]] auto round : state)
        for (const gems::Design& shape : shapesToFill())
            for (int moves = 1; moves <= 6; ++moves) {
                QElapsedTimer watch;
                watch.start();
                failures += gems::filledPuzzle(shape, {moves, seed++}) ? 0 : 1;
                times.push_back(secondsOf(watch));
            }
    reportFills(state, failures, times);
}

/// Each round is one seed, for every shape at one level, with any number of moves.
void fillToLevel(benchmark::State& state) {
    const auto level = static_cast<Difficulty>(state.range(0));
    std::vector<double> times;
    int misses = 0;
    std::uint64_t seed = firstUntunedSeed;
    for ([[maybe_unused]] auto round : state)
        for (const gems::Design& shape : shapesToFill()) {
            QElapsedTimer watch;
            watch.start();
            const auto filled = gems::filledPuzzle(shape, {.seed = seed++, .difficulty = level});
            misses += filled && filled->difficulty == level ? 0 : 1;
            times.push_back(secondsOf(watch));
        }
    reportFills(state, misses, times);
}

/// Each round is an impossible heart of random colours, without ready lines.
void repairHearts(benchmark::State& state) {
    Random random(firstUntunedSeed);
    std::vector<double> times;
    std::vector<double> changes;
    for ([[maybe_unused]] auto round : state) {
        gems::Design heart;
        do {
            heart = heartOf24();
            for (gems::Piece& piece : heart.cells)
                if (piece.isPresent())
                    piece = {gems::Kind::Gem, static_cast<gems::Colour>(
                                                  random.below(static_cast<int>(state.range(0))))};
        } while (gems::Board(oldestRulesFor(heart), heart).pieces() != heart.cells ||
                 gems::solve(heart).verdict != gems::Verdict::Impossible);
        QElapsedTimer watch;
        watch.start();
        const auto repair = gems::repairedPuzzle(heart);
        times.push_back(secondsOf(watch));
        if (!repair)
            return state.SkipWithError("A heart was not repaired.");
        changes.push_back(static_cast<double>(repair->cells.size()));
    }
    state.counters["median_gems"] = percentile(changes, 50);
    state.counters["most_gems"] = std::ranges::max(changes);
    state.counters["longest_s"] = std::ranges::max(times);
}

/// From the click to a painted page whose first tile has its board, and to the last file read.
void openLibrary(benchmark::State& state) {
    const QTemporaryDir home;
    QDir().mkpath(home.filePath("boards"));
    const QList<ShippedBoard> boards = openShippedBoards("journey") + openShippedBoards("campaign");
    for (int count = 0; count < state.range(0); ++count) {
        const AnyBoard& board = boards[count % boards.size()].board;
        if (!saveBoard(board,
                       home.filePath(QString("boards/%1.%2").arg(count).arg(boardSuffix(board)))))
            return state.SkipWithError("A board could not be saved.");
    }
    std::vector<double> first;
    std::vector<double> all;
    for ([[maybe_unused]] auto round : state) {
        TestWindow app({}, home.path());
        QElapsedTimer watch;
        watch.start();
        app.trigger("myBoards");
        const auto& model = static_cast<const LibraryModel&>(*app.find<LibraryView>()->model());
        while (model.rowCount() == 0 || !model.at(0).cover)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        app.window.repaint();
        first.push_back(1000 * secondsOf(watch));
        while (app.profile.library.isReading())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        all.push_back(1000 * secondsOf(watch));
    }
    state.counters["first_tiles_ms"] = percentile(first, 50);
    state.counters["all_read_ms"] = percentile(all, 50);
}

BENCHMARK(fillShapes)->Iterations(10)->Unit(benchmark::kSecond);
BENCHMARK(fillToLevel)->DenseRange(0, 2)->Iterations(6)->Unit(benchmark::kSecond);
BENCHMARK(repairHearts)->Arg(3)->Arg(4)->Arg(5)->Arg(7)->Iterations(21)->Unit(benchmark::kSecond);
BENCHMARK(openLibrary)->Arg(20)->Arg(2000)->Iterations(9)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace serpentine
