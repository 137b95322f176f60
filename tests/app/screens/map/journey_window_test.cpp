#include "app/screens/map/map_stop.h"
#include "core/gems/search/solver.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

QString focusName() {
    return QApplication::focusWidget()->objectName();
}

/// What the board shows once all has settled.
QImage settledPicture(TestWindow& app) {
    app.settle();
    app.pass(10s);
    return app.view().grab().toImage();
}

} // namespace

class JourneyWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWinOpensTheNextStop() {
        TestWindow app;
        app.chooseMode("gems/journey");
        QCOMPARE(app.window.findChildren<MapStop*>().size(), 72);
        app.click("stop/2");
        QCOMPARE(app.screen(), Screen::Picker);

        app.click("stop/1");
        QVERIFY(app.panelText().contains("3 stars within reach"));
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("It took"));
        QVERIFY(app.profile.roster.stars("journey/first-steps") > 0);
        QCOMPARE(app.storedGames().at(0)["mode"], "journey");
        app.click("boards");
        QCOMPARE(focusName(), "stop/2");
        app.press(Qt::Key_Return);
        QCOMPARE(app.gems().design().title, "Four in a Row");
    }

    void aFixedPieceIsNamedButNotPickedUp() {
        TestWindow app;
        app.screens.opener().openFile(SOURCE_DIR "/tests/data/gems/version-2.gems");
        app.settle();
        app.clickCell({3, 2});
        const SpokenBoard& board = *app.view().stage()->spokenBoard();
        QCOMPARE(board.describeCell({3, 2}), "d3, green gem, in chains, on thick ice");
        QCOMPARE(board.describeCell({1, 5}), "b6, crate that takes 3 hits, on ice");
        QVERIFY(app.panelText().contains(
            "ice 6, chains 3, crates 2, moss 2, relics 1, rocks 1, treasure 1, red 10"));
    }

    /// Undo and redo draw the position afresh, so any piece that the animation lost would show.
    void theAnimationEndsOnTheTruePosition() {
        TestWindow app;
        app.screens.opener().openFile(SOURCE_DIR "/resources/boards/puzzles/60-the-reliquary.gems");
        std::vector<gems::Move> moves = gems::solve(app.gems().design()).moves;
        moves.pop_back();
        for (const gems::Move move : moves) {
            app.settle();
            app.swap(move);
            const QImage animated = settledPicture(app);
            app.press(Qt::Key_U);
            app.press(Qt::Key_R);
            QCOMPARE(settledPicture(app), animated);
        }
        QCOMPARE(app.gems().game().movesMade(), 7);
    }

    void rushAndQuarryArePlayedToTheirEnds() {
        for (const auto& [mode, words] :
             {std::pair("rush", "You lasted"), {"quarry", "rows deep"}}) {
            TestWindow app;
            app.starter().startMode("gems", mode, 1);
            while (app.gems().game().level() < 2 && !app.gems().isOver()) {
                app.settle();
                app.swap(gems::bestMove(app.gems().game()).value());
                app.pass(1s);
            }
            app.settle();
            QVERIFY(app.panelText().contains("Points ×2"));
            QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
            QVERIFY2(app.cardText().contains(words), qPrintable(app.cardText()));
            QVERIFY(verify(app.gems().recording()).valid());
        }
    }

    void theDailyEndsWithAVerdict() {
        TestWindow app;
        app.chooseMode("gems/daily");
        app.playGemsToTheEnd();
        QVERIFY2(app.cardText().startsWith("A draw"), qPrintable(app.cardText()));
        QVERIFY(app.cardText().contains("The expert bot made"));
    }
};

SERPENTINE_TEST(JourneyWindowTest)
#include "journey_window_test.moc"
