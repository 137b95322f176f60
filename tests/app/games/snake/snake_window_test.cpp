#include "app/games/snake/arena_item.h"
#include "app/screens/map/map_page.h"
#include "app/screens/map/map_stop.h"
#include "core/session/snake/daily_targets.h"
#include "resources/files/words/variant_words.h"
#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QDialog>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const Launch classic{.game = "snake", .mode = "classic", .seed = 3};
const Launch walled{.game = "snake", .mode = "walled", .seed = 3};

const snake::Snake& firstSnake(TestWindow& app) {
    return app.snake().world().snakes().front();
}

Choice choiceOf(const TestWindow& app, const QString& key) {
    const QList<Choice> choices = app.snakePlugin.info().choices;
    return *std::ranges::find(choices, key, &Choice::key);
}

} // namespace

class SnakeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClassicGameEndsInABiteAndIsStored() {
        TestWindow app;
        app.chooseMode("snake/classic");
        app.pass(3s);
        QCOMPARE(app.snake().ticks(), 0);
        app.playSnake(5);
        for (int turn = 0; turn < 8 && !app.snake().isOver(); ++turn) {
            app.steer(turnedRight(firstSnake(app).heading));
            app.passTicks(1);
        }
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("bit itself"));
        const auto games = app.storedGames();
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0]["game"], "snake");
        QCOMPARE(games[0]["variant"], "24x16 slow");
        QCOMPARE(games[0]["score"], qint64{app.snake().score()});
        QVERIFY(app.snake().score() >= 5);
    }

    void aScoreOfNothingIsNotCongratulated() {
        TestWindow app(walled);
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.storedGames().value(0)["score"], 0);
        QVERIFY(app.cardText().contains("Game over"));
        QVERIFY(!app.cardText().contains("record"));
    }

    void twoQuickTurnsAreBothTaken() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        app.passTicks(4);
        const Cell head = firstSnake(app).head();
        app.steer(Direction::Up);
        app.steer(Direction::Left);
        app.passTicks(2);
        QVERIFY(firstSnake(app).alive);
        QVERIFY(firstSnake(app).head() == head + Cell(-1, -1));
    }

    void wasdSteersByPositionOnAnyLayout() {
#ifdef Q_OS_MACOS
        QSKIP("Qt reports no scan codes there.");
#endif
        const quint32 placeOfW = QSysInfo::productType() == "windows" ? 17 : 25;
        TestWindow app(classic);
        // What a French keyboard sends from the place of W.
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, {}, placeOfW, 0, 0);
        QCoreApplication::sendEvent(&app.view(), &press);
        app.passTicks(1);
        QCOMPARE(firstSnake(app).heading, Direction::Up);
    }

    void theSnakeGlidesBetweenTicks() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        app.passTicks(3);
        const QImage early = app.view().grab().toImage();
        app.pass(48ms);
        QCOMPARE(app.snake().ticks(), 3);
        QVERIFY(app.view().grab().toImage() != early);
    }

    void aDialogPausesAndResumingCountsDown() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        app.passTicks(2);
        app.trigger("settings");
        QCOMPARE(app.screen(), Screen::Paused);
        app.pass(5s);
        app.find<QDialog>()->reject();
        app.click("resume");
        app.pass(1500ms);
        QCOMPARE(app.snake().ticks(), 2);
        app.pass(1s);
        QVERIFY(app.snake().ticks() > 2);
    }

    void losingTheFocusOrMinimisingPauses() {
        TestWindow app(classic);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(app.screen(), Screen::Paused);
        app.click("resume");
        app.window.showMinimized();
        QTRY_COMPARE(app.screen(), Screen::Paused);
    }

    void theCampaignOpensArenaByArena() {
        TestWindow app({.game = "snake", .mode = "campaign"});
        const auto isLocked = [&app](int stop) {
            return app.find<MapPage>()->findChildren<MapStop*>().at(stop)->entry().locked;
        };
        QVERIFY(isLocked(1) && !isLocked(6) && isLocked(7));
        app.press(Qt::Key_Return);
        app.playSnake(1000);
        QCOMPARE(app.snake().outcome(), Outcome::Won);
        app.click("boards");
        QVERIFY(!isLocked(1) && isLocked(2));
        QVERIFY2(isLocked(12), "It followed the first arena in the former order.");
    }

    void noLessonHidesTheNoteOfACampaignArena() {
        TestWindow app({.game = "snake", .mode = "campaign"});
        app.press(Qt::Key_Return);
        app.pass(50ms);
        QVERIFY(!app.find("lesson"));
        QVERIFY(app.find("note")->accessibleName().contains("Go off one edge"));
    }

    void aMixIsChosenPlayedRankedAndRemembered() {
        TestWindow app;
        app.chooseMode("snake/variants");
        app.click("peaceful");
        app.click("twin");
        app.click("walled");
        QCOMPARE(app.snake().arena().variants.text(), "twin, peaceful");
        QVERIFY(app.panelText().contains("swaps your head and tail"));
        app.steer(Direction::Up);
        app.passTicks(30);
        app.click("finish");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.storedGames().value(0)["variant"],
                 "rules=2 size=24x16 speed=slow variants=twin+peaceful");
        app.click("choose");
        QVERIFY(app.find<QAbstractButton>("twin")->isChecked());
        app.click("surprise");
        app.click("classic");
        QVERIFY(!app.snake().arena().variants.has(snake::Variant::Peaceful));
        QVERIFY(app.snake().arena().variants.list().size() >= 2);
    }

    void fogHidesWhatIsFarFromTheHead() {
        const auto pictureWith = [](const QByteArray& variants, char farCorner) {
            TestWindow app;
            QByteArray rows = ">*" + QByteArray(18, '.') + '\n';
            for (int row = 0; row < 10; ++row)
                rows += QByteArray(19, '.') + (row == 9 ? farCorner : '.') + '\n';
            app.screens.opener().openFile(app.writeFile(
                "a.arena",
                "serpentine: arena 2\nedges: solid\nvariants: " + variants + "\nboard:\n" + rows));
            app.pass(50ms);
            return app.view().grab().toImage();
        };
        QVERIFY(pictureWith("none", '#') != pictureWith("none", '.'));
        QCOMPARE(pictureWith("fog", '#'), pictureWith("fog", '.'));
    }

    void thePromptLeavesTheBoardInSight() {
        TestWindow app(walled);
        app.pass(50ms);
        QVERIFY(announcementsIn(app.window).join(u' ').contains("To start, click or press"));
        const auto items = app.view().stage()->items();
        const auto* arena = dynamic_cast<ArenaItem*>(items.last());
        QVERIFY(arena);
        for (const QGraphicsItem* item : items)
            if (item->isVisible() && item->type() == QGraphicsPixmapItem::Type)
                QVERIFY(!item->sceneBoundingRect().intersects(arena->bounds()));
    }

    void aMixIsNamedByItsTwistsAndItsLessonSaysSomethingNew() {
        TestWindow app;
        app.chooseMode("snake/variants");
        app.click("twin");
        app.click("fog");
        app.click("classic");
        const GameHeading heading = app.catalogue.headingOf(app.snake());
        QCOMPARE(heading.title, "Twin + Fog");
        QCOMPARE(heading.subtitle, "Classic · Slow");
        app.chooseMode("snake/variants");
        app.click("poison");
        app.click("walled");
        QCOMPARE(app.catalogue.headingOf(app.snake()).title, "3 Twists");
        QVERIFY(app.panelText().contains(QRegularExpression("Poison \\+ Twin.*Fog")));
        for (const snake::Variant variant : snake::Variants::all().list())
            QVERIFY(!variantTip(variant).isEmpty() &&
                    !variantTip(variant).contains(variantLine(variant)));
    }

    void moreFruitIsRankedApart() {
        TestWindow app;
        app.profile.settings.choose(choiceOf(app, "snake/fruit"), "5");
        app.chooseMode("snake/walled");
        QCOMPARE(app.snake().world().items().size(), 5U);
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.storedGames().value(0)["variant"], "rules=1 fruit=5 size=24x16 speed=slow");
    }

    void theClockComparesEachSplitWithThePlayersBest() {
        TestWindow app;
        app.profile.settings.choose(choiceOf(app, "snake/fruit"), "5");
        const auto splitOn = [&app](std::uint64_t seed) {
            app.starter().startMode("snake", "walled", seed);
            app.finishStoreJobs();
            app.playSnake(25);
            const auto split = app.snake().players().front().splits.at(0);
            app.passUntil([&] { return app.screen() == Screen::GameOver; });
            app.finishStoreJobs();
            return split.count();
        };
        const auto first = splitOn(1);
        const auto best = std::min(first, splitOn(2));
        QVERIFY(!app.panelText().contains("25 fruit"));

        app.profile.settings.choose(choiceOf(app, "snake/clock"), "on");
        app.starter().startMode("snake", "walled", 3);
        app.finishStoreJobs();
        app.pass(50ms);
        const QString time = QTime::fromMSecsSinceStartOfDay(static_cast<int>(best))
                                 .toString(u"m:ss.zzz")
                                 .chopped(2);
        QVERIFY2(app.panelText().contains("25 fruit best " + time), qPrintable(app.panelText()));
        app.playSnake(25);
        const auto lead = app.snake().players().front().splits.at(0).count() - best;
        QVERIFY(app.panelText().contains(
            (lead < 0 ? u'−' : u'+') +
            QString::number(static_cast<double>(std::abs(lead)) / 1000, 'f', 1)));

        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));

        // Another number of fruit is another race.
        app.profile.settings.choose(choiceOf(app, "snake/fruit"), "3");
        app.starter().startMode("snake", "walled", 4);
        app.finishStoreJobs();
        app.pass(50ms);
        QVERIFY(app.panelText().contains("25 fruit –"));
    }

    void aDailyIsPlayedForAMedal() {
        constexpr std::uint64_t day = 2027'01'08;
        const auto [bronze, silver, gold] =
            snake::targetsFor(dailyPar(snake::rulebook.back(), day));
        TestWindow app;
        app.starter().start(app.snakePlugin.setupFor("daily", day));
        const QString goal = "Gold " + QString::number(gold);
        QVERIFY(app.waitUntil([&] { return app.panelText().contains(goal); }));
        for (int fruit = 1; app.snake().score() < bronze && !app.snake().isOver(); ++fruit)
            app.playSnake(fruit);
        QVERIFY(announcementsIn(app.window).contains("Bronze medal!"));
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("Bronze medal!"));
        QVERIFY(app.cardText().contains(QString("Silver takes %1 points.").arg(silver)));
    }

    void theAutopilotFillsTheBoardAndIsNeverStored() {
        TestWindow app({.game = "snake", .mode = "watch"});
        app.press(Qt::Key_Return);
        QCOMPARE(app.catalogue.headingOf(app.snake()).subtitle, "10×8");
        for (int doubling = 0; doubling < 8; ++doubling)
            app.press(Qt::Key_Plus);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(firstSnake(app).length(), app.snake().arena().tiles.size().area());
        QVERIFY(app.storedGames().isEmpty());
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }
};

SERPENTINE_TEST(SnakeWindowTest)
#include "snake_window_test.moc"
