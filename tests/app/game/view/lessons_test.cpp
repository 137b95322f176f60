#include "core/session/games.h"
#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

QString lessonIn(const TestWindow& app) {
    const QWidget* card = app.find("lesson");
    return card ? card->accessibleName() : QString();
}

} // namespace

namespace {

Marks storedLessons(TestWindow& app) {
    app.profile.saves.flush();
    return Store::peek(app.profile.roster.folders()).current()->marksIn("lessons");
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstGameIsEasyAndTaughtOnceWithoutBeingAssisted() {
        TestWindow app;
        app.starter().startMode("gems", "timed", 1);
        QCOMPARE(app.gems().design().colours, 5);
        QCOMPARE(lessonIn(app), "Make lines");
        QVERIFY(!app.find("lesson")->geometry().intersects(app.view().geometry()));
        QVERIFY(announcementsIn(app.window).join(u' ').contains("Swap two neighbours"));
        app.playFirstMoves(1);
        app.pass(16ms);
        QVERIFY(lessonIn(app) != "Make lines");
        QCOMPARE(app.gems().figures().at("hints"), 0);

        QVERIFY(app.profile.saves.flush());
        TestWindow again({.game = "gems", .mode = "zen"}, app.scratch.path());
        QVERIFY(lessonIn(again).isEmpty());
        again.trigger("home");
        again.profile.roster.add("Rui");
        again.profile.roster.choose("Rui");
        again.starter().startMode("gems", "zen");
        QCOMPARE(lessonIn(again), "Make lines");
    }

    void eachNewPieceIsExplainedInTurnAndCanBeSkipped() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile(
            "a.gems", "serpentine: gems 2\nboard:\n? ? ? c1\n? ? ? ?\nr- ? ? ?\n? ? ? ?\n"));
        QCOMPARE(lessonIn(app), "Make lines");
        app.click("gotIt");
        QCOMPARE(lessonIn(app), "Ice");
        app.press(Qt::Key_P);
        QVERIFY(lessonIn(app).isEmpty());
        app.press(Qt::Key_P);
        app.press(Qt::Key_G);
        QCOMPARE(lessonIn(app), "Crate");
        app.press(Qt::Key_F3);
        QVERIFY(lessonIn(app).isEmpty());
        QCOMPARE(storedLessons(app).size(), 3);
    }

    void aSnakesLessonsGoByThemselvesAndTheAutopilotGetsNone() {
        TestWindow app;
        Setup setup = app.snakePlugin.setupFor("classic", 1);
        QCOMPARE(setup.option("speed"), "slow");
        setup.options["variants"] = "peaceful";
        app.starter().start(currentSetup(setup));
        app.pass(60s);
        QCOMPARE(lessonIn(app), "Eat and grow");
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return lessonIn(app) == "Peaceful"; }));
        QCOMPARE(app.snake().ticks(), 60);
        app.trigger("home");
        QCOMPARE(app.profile.roster.current().marksIn("lessons").keys(),
                 QStringList{"snake/introduction"});

        TestWindow other;
        other.starter().start(*other.snakePlugin.setupFor(
            "watch", other.catalogue.mode("snake", "watch").boards().first().board, 1));
        QCOMPARE(other.screen(), Screen::Playing);
        QVERIFY(lessonIn(other).isEmpty());
    }

    void everyLessonCanBeStored() {
        TestWindow app;
        app.skipLessons();
        // An introduction for each game, fourteen things in Gems, eight in Snake, and ten variants.
        QCOMPARE(storedLessons(app).size(), 34);
    }
};

SERPENTINE_TEST(LessonsTest)
#include "lessons_test.moc"
