#include "app/game/view/flight_layer.h"
#include "app/game/view/side_panel.h"
#include "app/screens/replay/replay_player.h"
#include "core/gems/search/bot.h"
#include "core/session/gems/gems_session.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

void startJourneyBoard(TestWindow& app, int number, std::uint64_t seed = 1) {
    app.starter().start(*app.gemsPlugin.setupFor(
        "journey", openBoard(shippedBoards("journey").at(number - 1))->board, seed));
}

const Status& shownStatus(const TestWindow& app) {
    return app.find<SidePanel>()->status();
}

QStringList buttonsOnTheCard(const TestWindow& app) {
    QStringList names;
    for (const auto* button : app.find("card")->findChildren<QPushButton*>())
        names << button->objectName();
    return names;
}

} // namespace

class GamePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameInTheBackgroundKeepsItsSceneryToItself() {
        TestWindow app({.game = "snake", .mode = "walled"});
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.screens.editor().editFile(
            app.writeFile("a.arena", "serpentine: arena 1\nboard:\n>...\n....\n....\n....\n"));
        Q_EMIT app.profile.settings.changed();
        QCoreApplication::sendPostedEvents();
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(!app.find<Backdrop>()->scenery());
    }

    void theGoalCardGoesByItselfAndHoldsNobodyUp() {
        TestWindow app;
        startJourneyBoard(app, 1);
        app.pass(1s);
        QCOMPARE(app.find("goalCard")->accessibleName(), "Collect them all!, red 20");
        app.pass(2s);
        QVERIFY(!app.find("goalCard"));

        startJourneyBoard(app, 1, 2);
        app.pass(500ms);
        const QPoint middle =
            app.find("goalCard")->mapTo(&app.window, app.find("goalCard")->rect().center());
        QCOMPARE(app.window.childAt(middle), app.view().viewport());
        app.swap(app.gems().board().moves().front());
        QCOMPARE(app.gems().game().movesMade(), 1);
        QVERIFY(!app.find("goalCard"));
    }

    void aLessonMovesNeitherThePanelNorTheBoard() {
        TestWindow app;
        startJourneyBoard(app, 1);
        const auto places = [&app] {
            return QList{app.find("panel")->geometry(), app.view().geometry(),
                         app.find("hint")->geometry()};
        };
        const QList<QRect> withLesson = places();
        QVERIFY(!app.find("lesson")->geometry().intersects(withLesson.first()));
        app.click("gotIt");
        QVERIFY(!app.find("lesson"));
        QCOMPARE(places(), withLesson);
    }

    void aLessonsButtonGoesWithItEvenIfTheNoteHasItsWords() {
        TestWindow app;
        snake::Arena arena = snake::openArena({12, 10}, snake::Edges::Wrap);
        arena.variants = {snake::Variant::Twin};
        const QList<HelpTopic> topics = app.catalogue.find("snake")->help();
        arena.note = std::ranges::find(topics, "Twin", &HelpTopic::title)->text.toStdString();
        app.starter().start(snake::setupOn(arena, snake::Mode::Board, 1));
        app.click("gotIt");
        QCOMPARE(app.find("lesson")->accessibleName(), "Twin");
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("note"));
        QVERIFY(!app.find("gotIt"));
    }

    void everyPieceThatCountsFliesToItsGoalWhichEndsInATick_data() {
        QTest::addColumn<int>("number");
        for (const int number : {1, 10, 19, 28, 37})
            QTest::addRow("board %d", number) << number;
    }

    void everyPieceThatCountsFliesToItsGoalWhichEndsInATick() {
        QFETCH(int, number);
        TestWindow app;
        startJourneyBoard(app, number);
        const QSignalSpy caught(app.view().stage(), &Stage::collected);
        const auto wanted = [&app] {
            int sum = 0;
            for (const Readout& goal : shownStatus(app).shownAs(Readout::Look::Goal))
                sum += goal.value.toInt();
            return sum;
        };
        const int atFirst = wanted();
        qsizetype mostInFlight = 0;
        connect(&app.window.loop(), &GameLoop::advanced, this, [&] {
            mostInFlight = std::max(
                mostInFlight, static_cast<FlightLayer*>(app.find("flights"))->piecesInFlight());
        });
        app.playGemsToTheEnd();
        QCOMPARE(caught.size(), atFirst - wanted());
        QVERIFY(mostInFlight > 0);
        QCOMPARE(
            std::ranges::all_of(shownStatus(app).shownAs(Readout::Look::Goal), &Readout::isDone),
            app.gems().outcome() == Outcome::Won);
    }

    void theMeterPromisesOnlyStarsThatAWinThenGives() {
        TestWindow app;
        QSet<int> given;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            startJourneyBoard(app, 2, seed);
            int promised = 0;
            while (!app.gems().isOver()) {
                app.screens.gamePage().refresh();
                promised = shownStatus(app).stars->stars;
                const bool triesHard = app.gems().game().movesMade() >= static_cast<int>(seed);
                app.gems().input(gems::moveName(triesHard ? *gems::bestMove(app.gems().game())
                                                          : app.gems().board().moves().back()));
            }
            if (app.gems().outcome() == Outcome::Won)
                QCOMPARE(*given.insert(app.gems().stars()), promised);
        }
        QVERIFY(given.size() > 1);
    }

    void aHintSaysItsPriceFirstAndTheMeterThenShowsIt() {
        TestWindow app;
        startJourneyBoard(app, 1);
        app.click("hint");
        QVERIFY(app.cardText().contains("only two stars, and no record"));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.screen(), Screen::Playing);
        QVERIFY(app.gems().inputs().empty());
        QCOMPARE(shownStatus(app).stars->stars, 3);

        app.takeHelp("hint");
        app.pass(16ms);
        QCOMPARE(app.gems().figures().at("hints"), 1);
        QCOMPARE(shownStatus(app).stars->stars, 2);
        app.playFirstMoves(1);
        app.click("hint");
        QCOMPARE(app.gems().figures().at("hints"), 2);
    }

    void aWinIsStagedWithRisingNotes() {
        TestWindow app;
        startJourneyBoard(app, 1);
        QList<int> notes;
        connect(&app.screens.gamePage(), &GamePage::counted, this,
                [&notes](int step) { notes << step; });
        connect(&app.screens.gamePage(), &GamePage::starLanded, this,
                [&notes](int star) { notes << 10 + star; });
        app.playGemsToTheEnd();
        app.pass(3s);
        QCOMPARE(notes, QList({0, 1, 2, 3, 4, 5, 10, 11, 12}).first(6 + app.gems().stars()));
        QCOMPARE(buttonsOnTheCard(app), (QStringList{"next", "again", "boards", "share"}));
        QVERIFY(app.passUntil([&] { return !app.window.loop().isRunning(); }));
    }

    void aLossSaysHowNearItWasAndOffersAMissedMove() {
        TestWindow app;
        startJourneyBoard(app, 14);
        while (!app.gems().isOver())
            app.gems().input(gems::moveName(app.gems().board().moves().front()));
        app.settle();
        const auto [done, needed] = app.gems().game().goalProgress();
        QVERIFY(app.cardText().contains(
            QStringLiteral("You reached %1% of the goal").arg(100 * done / needed)));
        QCOMPARE(buttonsOnTheCard(app), (QStringList{"again", "missedMove", "boards", "share"}));

        app.click("missedMove");
        QVERIFY(app.waitUntil(
            [&] { return app.screens.replay().player()->currentRemark() != nullptr; }));
        app.pass(16ms);
        QVERIFY(app.find("note")->accessibleName().startsWith("This move"));
    }

    void theAnswerToAHintGoesBeforeALesson() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile(
            "a.gems",
            "serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n....\n....\n...b\nrrgr\n"));
        QVERIFY(app.find("lesson"));
        app.takeHelp("hint");
        QVERIFY(app.waitUntil([&] {
            return app.find("note") && app.find("note")->accessibleName().contains("no solution");
        }));
    }

    void aVeryWideArenaKeepsRoomToSee() {
        TestWindow app;
        app.window.resize(800, 600);
        app.starter().start(
            app.catalogue.setupFor(snake::openArena({256, 4}, snake::Edges::Wrap), 1));
        QVERIFY(app.view().height() > 300);
    }

    void thePauseHasTheSoundControls() {
        TestWindow app({.game = "gems", .mode = "zen"});
        app.click("pause");
        QVERIFY(app.find<QPushButton>("music")->isChecked());
        QTest::keyClick(app.find<QSlider>("volume"), Qt::Key_Left);
        QCOMPARE(app.profile.settings.volume(), 75);
        app.click("sound");
        QCOMPARE(app.find<QSlider>("volume")->value(), 0);
        app.click("music");
        QCOMPARE(app.find<QSlider>("musicVolume")->value(), 0);
        QTest::keyClick(app.find<QSlider>("musicVolume"), Qt::Key_Right);
        QCOMPARE(app.profile.settings.valueOf(Settings::musicChoice()), "zen");
    }
};

SERPENTINE_TEST(GamePageTest)
#include "game_page_test.moc"
