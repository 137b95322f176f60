#include "core/snake/bots/bot.h"
#include "core/snake/rules/stock_arenas.h"
#include "resources/theme/drawing.h"
#include "tests/bench/percentile.h"
#include "tests/support/test_window.h"

#include <QGraphicsPixmapItem>

#include <benchmark/benchmark.h>

#include <ctime>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr QSize fullHd(1920, 1080);
constexpr int frames = 1500;

/// Milliseconds of processor time to make a change and paint it.
double costOf(const std::function<void()>& change) {
    const std::clock_t start = std::clock();
    change();
    // The scene tells the view, the view asks for an update, and the window paints.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::sendPostedEvents();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The yardstick: 64 pixmaps and 200 particles that all move, drawn in Qt's cheapest way.
class PlainScene {
public:
    PlainScene() : scene_(QRectF({}, fullHd)), view_(&scene_) {
        scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene_.setBackgroundBrush(Qt::black);
        for (int index = 0; index < 264; ++index) {
            const qreal side = index < 64 ? 128 : 16;
            items_ << scene_.addPixmap(
                rasterised({side, side}, 1, [](QPainter& painter, QRectF area) {
                    painter.setBrush(Qt::red);
                    painter.drawEllipse(area);
                }));
        }
        view_.setViewportUpdateMode(QGraphicsView::BoundingRectViewportUpdate);
        view_.setFrameShape(QFrame::NoFrame);
        view_.resize(fullHd);
        view_.show();
    }

    void move() {
        ++frame_;
        for (int index = 0; QGraphicsItem* item : std::as_const(items_)) {
            const QPoint home = index < 64 ? QPoint(index % 8, index / 8) * 128
                                           : QPoint(index * 37 % 1000, index * 91 % 1000);
            item->setPos(home + QPoint(440, frame_ % 24));
            ++index;
        }
    }

private:
    QGraphicsScene scene_;
    QGraphicsView view_;
    QList<QGraphicsItem*> items_;
    int frame_ = 0;
};

/// Takes turns between a frame of the real window and one of the plain scene.
void compareFrames(benchmark::State& state, const Setup& setup,
                   const std::function<void(TestWindow&)>& keepPlaying) {
    PlainScene plain;
    TestWindow app;
    app.window.resize(fullHd);
    app.starter().start(setup);
    QTest::qWait(200);
    // The page fades in, which is no part of play.
    app.passUntil([&app] { return !app.find("veil"); });
    QTest::qWait(50);
    std::vector<double> ours;
    std::vector<double> theirs;
    for ([[maybe_unused]] auto round : state) {
        keepPlaying(app);
        ours.push_back(costOf([&] { app.pass(16ms); }));
        theirs.push_back(costOf([&] { plain.move(); }));
    }
    if (app.screen() != Screen::Playing)
        state.SkipWithError("The game stopped.");
    state.counters["median_ms"] = percentile(ours, 50);
    state.counters["p99_ms"] = percentile(ours, 99);
    state.counters["plain_p99_ms"] = percentile(theirs, 99);
    state.counters["ratio"] = percentile(ours, 99) / percentile(theirs, 99);
}

/// With three colours nearly every move is a long cascade full of blasts.
void frameInCascades(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    const gems::Design design{.cells = Grid<gems::Piece>({side, side}, {gems::Kind::Dealt}),
                              .colours = 3};
    compareFrames(state, gems::setupOn(design, gems::Mode::Board, 1), [](TestWindow& app) {
        if (!app.view().stage()->isBusy())
            app.swap(gems::bestMove(app.gems().game()).value());
    });
}

/// Five of the strongest bots think inside the frame; the sixth snake is steered from outside it.
void frameWithSixSnakes(benchmark::State& state) {
    snake::Arena arena = snake::openArena({92, 66}, snake::Edges::Solid);
    arena.startLength = 40;
    arena.fruitCount = 6;
    arena.speed = snake::Speed::Fast;
    const snake::Lineup lineup{.bots = 5, .strength = snake::Strength::Hard, .rounds = 9};
    snake::Bot bot(snake::Strength::Hard, 1);
    std::int64_t steeredAt = -1;
    compareFrames(state, snake::matchOn(arena, lineup, 1), [&](TestWindow& app) {
        app.snake().input(goAction);
        const std::int64_t ticks = app.snake().ticks();
        if (std::exchange(steeredAt, ticks) != ticks && app.snake().clockRuns())
            app.steer(bot.choose(app.snake().world(), 0));
    });
}

BENCHMARK(frameInCascades)->Arg(8)->Arg(16)->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK(frameWithSixSnakes)->Iterations(frames)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine
