#include "core/snake/rules/stock_arenas.h"
#include "tests/bench/percentile.h"
#include "tests/editor/editor_driver.h"

#include <QElapsedTimer>
#include <QTest>

#include <benchmark/benchmark.h>

#include <ctime>
#include <functional>
#include <map>

namespace serpentine {
namespace {

/// Milliseconds for a mouse event and its picture. Elapsed, so that waiting for a core counts.
double timeOf(const EditorDriver& editor, QEvent::Type type, Cell cell, Qt::MouseButton button) {
    QElapsedTimer watch;
    watch.start();
    editor.mouse(type, QString::fromStdString(cellName(cell)), button);
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    return static_cast<double>(watch.nsecsElapsed()) / 1e6;
}

/// Each round hovers while the bots play, and then draws a wall, which stops and restarts them.
void frameInEditor(benchmark::State& state) {
    EditorDriver editor;
    editor.page().resize(1920, 1080);
    editor.page().edit(snake::openArena({256, 256}, snake::Edges::Solid));
    std::vector<double> hovering;
    std::vector<double> drawing;
    std::vector<double> ending;
    int row = 0;
    for ([[maybe_unused]] auto round : state) {
        QTest::qWait(300);
        row += 3;
        for (int column = 20; column < 70; ++column)
            hovering.push_back(timeOf(editor, QEvent::MouseMove, {column, row}, Qt::NoButton));
        drawing.push_back(timeOf(editor, QEvent::MouseButtonPress, {70, row}, Qt::LeftButton));
        for (int column = 71; column < 120; ++column)
            drawing.push_back(timeOf(editor, QEvent::MouseMove, {column, row}, Qt::LeftButton));
        ending.push_back(timeOf(editor, QEvent::MouseButtonRelease, {119, row}, Qt::LeftButton));
    }
    if (std::ranges::count(editor.arena().tiles, snake::Tile::Wall) != std::ssize(drawing))
        state.SkipWithError("The walls were not drawn.");
    state.counters["hover_p99_ms"] = percentile(hovering, 99);
    state.counters["draw_p99_ms"] = percentile(drawing, 99);
    state.counters["release_median_ms"] = percentile(ending, 50);
}

/// The largest arena, with a portal in each of so many cells.
snake::Arena arenaOfPortals(snake::Portal::Type type, int cells) {
    snake::Arena arena{.tiles = Grid<snake::Tile>({256, 256}), .starts = {{{1, 0}}}};
    const auto cellAt = [&arena](int index) { return arena.tiles.size().cellAt(2 * 256 + index); };
    const bool isPaired = type == snake::Portal::Type::TwoWay;
    for (int index = 0; index < (isPaired ? cells / 2 : cells); ++index)
        arena.portals.push_back(
            {type, cellAt(index),
             isPaired ? std::optional(cellAt(cells - 1 - index)) : std::nullopt});
    return arena;
}

/// Milliseconds of this thread's processor time for some work and its picture, so without the bots.
double threadTimeOf(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    return now() - start;
}

/// Each ratio is the time with 61,440 portals over that with a tenth of them: 10 at most, if time
/// is in proportion to the portals.
void portalsInEditor(benchmark::State& state, snake::Portal::Type type) {
    std::map<std::string, std::map<int, std::vector<double>>> times;
    constexpr int many = 61'440;
    for ([[maybe_unused]] auto round : state) {
        for (const int portals : {many / 10, many}) {
            EditorDriver editor;
            editor.page().resize(1920, 1080);
            const QString path = editor.path("portals.arena");
            if (!saveBoard(AnyBoard(arenaOfPortals(type, portals)), path))
                return state.SkipWithError("The arena was not saved.");
            const auto time = [&](const char* name, const std::function<void()>& work) {
                times[name][portals].push_back(threadTimeOf(work));
            };
            QCoreApplication::processEvents();
            time("open", [&] { editor.open(path); });
            time("draw", [&] { editor.drag("c5", "z9"); });
            time("turn", [&] { editor.press("Ctrl+A, Z"); });
            time("cut_paste", [&] { editor.press("Ctrl+X, Ctrl+V"); });
            if (std::ssize(editor.arena().portals) < portals / 3)
                return state.SkipWithError("The portals were not kept.");
        }
    }
    for (auto& [name, byPortals] : times) {
        state.counters[name + "_ms"] = percentile(byPortals[many], 50);
        state.counters[name + "_ratio"] =
            percentile(byPortals[many], 50) / percentile(byPortals[many / 10], 50);
    }
}

BENCHMARK_CAPTURE(portalsInEditor, random, snake::Portal::Type::Random)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(portalsInEditor, twoWay, snake::Portal::Type::TwoWay)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frameInEditor)
    ->Iterations(30)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine
