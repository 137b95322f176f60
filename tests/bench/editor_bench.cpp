#include "core/snake/rules/stock_arenas.h"
#include "tests/bench/percentile.h"
#include "tests/editor/editor_driver.h"

#include <QElapsedTimer>
#include <QTest>

#include <benchmark/benchmark.h>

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

BENCHMARK(frameInEditor)
    ->Iterations(30)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine
