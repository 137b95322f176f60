#include "app/games/gems/gem_nudge.h"
#include "app/games/gems/gems_stage.h"
#include "core/gems/formats/design_text.h"
#include "resources/art/gems/gem_floor.h"
#include "resources/art/gems/gems_pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QSignalSpy>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

constexpr gems::Move winningMove{{2, 3}, {3, 3}};

/// One move wins it. With three colours and 29 moves left, its finale has dozens of steps.
constexpr auto easyWin = R"(serpentine: gems 2
combos: yes
colours: 3
seed: 1
moves: 30
goal: collect 3 red
board:
? ? ? ? ? ?
? ? ? ? ? ?
? ? ? ? ? ?
r r b r ? ?
? ? ? ? ? ?
? ? ? ? ? ?
)";

gems::Design journeyBoard(int index) {
    return std::get<gems::Design>(openShippedBoards("journey").at(index).board);
}

gems::Turn turnOf(gems::Game game, gems::Move move) {
    gems::Turn turn;
    game.play(move, &turn);
    return turn;
}

void reachFinale(TestWindow& app) {
    app.screens.opener().openFile(app.writeFile("win.gems", easyWin));
    app.settle();
    app.swap(winningMove);
    QVERIFY(app.passUntil([&] { return app.view().stage()->hasFinaleToSkip(); }));
}

bool showsOnlyOverTiles(QGraphicsScene& scene, const Grid<gems::Piece>& cells,
                        const BoardGeometry& geometry) {
    QImage blank(scene.sceneRect().size().toSize(), QImage::Format_ARGB32_Premultiplied);
    blank.fill(Qt::transparent);
    QImage shown = blank.copy();
    QPainter painter(&shown);
    scene.render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != gems::Kind::Hole)
            painter.fillRect(
                geometry.rectOf(cell) + (QMarginsF() + floorMargin * geometry.cellSize), Qt::black);
    return shown == blank;
}

} // namespace

class GemsShowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noGemEverShowsOutsideTheFloor() {
        const gems::Design design{.cells = piecesIn({"# # ? ? # #", "# ? ? ? ? #", "? ? # ? ? ?",
                                                     "? ? # c3 # ?", "? ? ? ? ? ?", "# ? ? ? ? #"}),
                                  .colours = 4};
        const BoardGeometry geometry{design.cells.size(), {40, 80}, 20};
        QGraphicsScene scene(0, 0, 200, 240);
        GemAnimator animator(scene);
        animator.layOut(geometry, Theme::of(Theme::Kind::Dark), GemSet::Jewels);
        gems::Game game = gems::gameOn(design, 1);
        animator.jumpTo(game.board().pieces());
        animator.queueRain();
        for (int move = 0; move < 8; ++move) {
            for (; animator.isBusy(); animator.advance(0.03))
                QVERIFY(showsOnlyOverTiles(scene, design.cells, geometry));
            gems::Turn turn;
            game.play(gems::bestMove(game).value(), &turn);
            animator.queueTurn(turn);
        }
    }

    void theFirstMoveShownOnTheJourneyTakesRedGems() {
        const gems::Design design = journeyBoard(0);
        for (int seed = 0; seed < 30; ++seed) {
            const gems::Game game = gems::gameOn(design, seed);
            const gems::Turn turn = turnOf(game, nudgeFor(game).value());
            QVERIFY(std::ranges::count(turn.steps.front().removed,
                                       gems::Piece{gems::Kind::Gem, gems::Colour::Red},
                                       &gems::PlacedPiece::piece) >= 3);
        }
    }

    void aNudgeGoesForWhatTheGoalAsks() {
        using enum gems::Target;
        // The first move is in the top row. Only the one in the bottom row touches the target.
        for (const auto& [target, above, bottom] : {std::tuple(Ice, "p o w p o w", "b- b y b g r"),
                                                    {Chains, "p o w p o w", "b& b y b g r"},
                                                    {Crates, "c2 o w p o w", "b b y b g r"},
                                                    {Moss, "m o w p o w", "b b y b g r"},
                                                    {Relics, "p u w p o w", "b b y b g r"}}) {
            gems::Design design{.cells = piecesIn({"w p g r g g", "o w p o w p", above, bottom}),
                                .goal = {gems::Goal::Type::Collect}};
            design.goal.ask(target);
            const gems::Game game = gems::gameOn(design, 1);
            QCOMPARE(game.board().moves().front().from.y, 0);
            QCOMPARE(gems::moveName(nudgeFor(game).value()), gems::moveName({{2, 3}, {3, 3}}));
        }
    }

    void aNudgeComesUnaskedWithoutFramesAndItsGemsTugAndThenRest() {
        TestWindow app;
        app.skipLessons();
        app.starter().startMode("gems", "zen", 1);
        app.settle();
        const QSignalSpy said(app.view().stage(), &Stage::announced);
        app.pass(4900ms);
        QVERIFY(said.isEmpty() && !app.window.loop().isRunning());
        QTRY_COMPARE(said.size(), 1);
        QVERIFY(app.window.loop().isRunning());
        const QImage still = app.view().grab().toImage();
        app.pass(300ms);
        QVERIFY(app.view().grab().toImage() != still);
        app.pass(3s);
        QVERIFY(!app.window.loop().isRunning());
        QCOMPARE(app.view().grab().toImage(), still);
    }

    void aFinaleCountsTheMovesDown() {
        gems::Game game = gems::gameOn(*gems::parseDesign(easyWin), 1);
        ShownStats shown(game);
        gems::Turn turn;
        game.play(winningMove, &turn);
        shown.expect(game);
        QList<int> counts{shown.movesLeft().value()};
        for (const gems::Step& step : turn.steps) {
            shown.add(step);
            QVERIFY(step.finale || shown.movesLeft() == 29);
            if (shown.movesLeft() != counts.last())
                counts << shown.movesLeft().value();
        }
        QCOMPARE(counts, QList({29, 25, 20, 15, 10, 5, 0}));
        shown.endTurn();
        QCOMPARE(shown.movesLeft(), 0);
    }

    void aFinaleIsOverInFourSecondsAtTheSlowestSpeed() {
        TestWindow app;
        app.profile.settings.choose(Settings::animationChoice(), "70");
        reachFinale(app);
        app.pass(3s);
        QVERIFY(app.view().stage()->hasFinaleToSkip());
        app.pass(1s);
        QVERIFY(!app.view().stage()->isBusy());
    }

    void anyKeyClickOrButtonSkipsAFinale() {
        TestWindow app;
        const QList<std::function<void()>> inputs{
            [&] { app.press(Qt::Key_Z); }, [&] { app.press(Qt::Key_P); },
            [&] { app.clickCell({0, 0}); },
            [&] { QTest::mouseClick(&app.screens.gamePage(), Qt::LeftButton, {}, {1, 1}); },
            [&] { app.view().stage()->handle({Intent::Type::Confirm}); }};
        for (const auto& input : inputs) {
            reachFinale(app);
            input();
            QVERIFY(!app.view().stage()->isBusy());
            app.settle();
            QCOMPARE(app.screen(), Screen::GameOver);
        }
    }

    void matchesInARowArePraisedMoreAndMore() {
        TestWindow app;
        app.starter().start(gems::setupOn({.colours = 3}, gems::Mode::Board, 1));
        const QSignalSpy praised(app.view().stage(), &Stage::praised);
        app.playFirstMoves(1);
        app.settle();
        QVERIFY(praised.size() >= 2);
        QCOMPARE(praised[0], QVariantList({"Nice!", 0}));
        QCOMPARE(praised[1], QVariantList({"Super!", 1}));
    }
};

SERPENTINE_TEST(GemsShowTest)
#include "gems_show_test.moc"
