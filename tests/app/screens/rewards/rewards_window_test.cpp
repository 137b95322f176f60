#include "app/game/progress/looks.h"
#include "app/ui/pad_navigation.h"
#include "tests/resources/art/image_measures.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QTabBar>

using namespace serpentine;

namespace {

void winJourneyBoards(TestWindow& app, int boards) {
    for (const QString& path : shippedBoards("journey").first(boards))
        app.profile.roster.award(shippedId(path), Player::mostStars);
}

bool goalSays(const TestWindow& app, const QString& title, const QString& task) {
    const QWidget* goal = app.find("goal");
    return goal->accessibleName() == title && goal->accessibleDescription().startsWith(task);
}

void pushPad(TestWindow& app, std::initializer_list<PadButton> buttons) {
    app.passUntil([&app] { return !app.window.guard().isHolding(); });
    std::ranges::for_each(buttons, navigateBy);
}

} // namespace

class RewardsWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDotLeadsToNewLooksUntilTheyAreSeen() {
        TestWindow app;
        const auto hasDot = [&app](const char* button) {
            return !app.find(button)->accessibleDescription().isEmpty();
        };
        QVERIFY(!hasDot("menu"));
        for (const QString& path : shippedBoards("journey").first(2))
            app.profile.roster.award(shippedId(path), 3);
        QTRY_VERIFY(hasDot("menu"));
        app.click("menu");
        QVERIFY(hasDot("rewards"));
        app.click("rewards");
        app.click("back");
        QVERIFY(!hasDot("rewards"));
        app.click("back");
        QTRY_VERIFY(!hasDot("menu"));
    }

    void aNewLookIsFoundAmongItsKind() {
        TestWindow app;
        winJourneyBoards(app, 1);
        const Player earlier = app.profile.roster.current();
        app.profile.roster.award(shippedId(shippedBoards("journey").at(1)), 1);
        const Look::Kind& skins = Look{.thing = SnakeSkin::Tiger}.kind();
        const auto unlocked = looksUnlockedBetween(earlier, app.profile.roster.current());
        QCOMPARE(unlocked.size(), 1);
        QCOMPARE(&unlocked.first()->kind(), &skins);
        QVERIFY(looksUnlockedBetween(earlier, earlier).isEmpty());
    }

    void theFirstWinEarnsAHammerThatTheMapLeadsTo() {
        TestWindow app;
        app.click("gems/play");
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("New booster: Hammer"));
        app.click("boards");
        app.click("rewards");
        QCOMPARE(app.find("booster/hammer")->accessibleName(), "Hammer: 1 left");
        app.click("back");
        QCOMPARE(app.screen(), Screen::Picker);
    }

    void aLookIsWornOnlyOnceItIsUnlocked() {
        TestWindow app;
        winJourneyBoards(app, 1);
        app.click("menu");
        app.click("rewards");
        QVERIFY(goalSays(app, "Next snake: Tiger", "Win 1 more star"));
        app.click("looks/face/pig");
        QVERIFY(goalSays(app, "Locked: Pig", "Win 29 more star"));
        QVERIFY(!app.find<QAbstractButton>("looks/face/pig")->isChecked());
        QVERIFY(app.profile.roster.current().choices.isEmpty());

        winJourneyBoards(app, 11);
        for (int press = 0; press < 2; ++press) {
            app.click("looks/face/pig");
            QVERIFY(app.find<QAbstractButton>("looks/face/pig")->isChecked());
        }
        QCOMPARE(app.profile.roster.current().choices.value("looks/face"), "pig");
    }

    void keysAndAPadReachTheLooks() {
        TestWindow app;
        winJourneyBoards(app, 9);
        app.starter().startMode("gems", "journey");
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        using enum PadButton;
        pushPad(app, {Up, Down, A});
        QCOMPARE(app.screen(), Screen::Rewards);
        pushPad(app, {Right, Down, Left, Left, Left, Right, A});
        QCOMPARE(boardLooksOf(app.profile.roster.current()).gems, GemSet::Sweets);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Return);
        QCOMPARE(boardLooksOf(app.profile.roster.current()).gems, GemSet::Jewels);
    }

    void snakesPagesLeadToItsLooksWhichAreEachPlayersOwn() {
        TestWindow app;
        app.click("gems/more");
        QVERIFY(!app.find("looks"));
        app.click("back");
        app.click("snake/more");
        QVERIFY(app.find("looks"));
        app.click("snake/classic");
        const QImage before = app.find("looks")->grab().toImage();
        app.click("looks");
        app.click("looks/snake/cow");
        app.find<QTabBar>()->setCurrentIndex(5);
        app.click("looks/fruit/pear");
        app.click("back");
        QCOMPARE(app.screen(), Screen::ModeOptions);
        QCOMPARE(outfitWordsOf(app.profile.roster.current()), "cow pear");
        QVERIFY(changeBetween(app.find("looks")->grab().toImage(), before) > 0.05);

        app.profile.roster.add("Rui");
        app.profile.roster.choose("Rui");
        QCOMPARE(outfitWordsOf(app.profile.roster.current()), "");
    }

    void aPadReachesTheSnakes() {
        TestWindow app;
        app.click("snake/more");
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        using enum PadButton;
        pushPad(app, {Right, Up, A});
        QCOMPARE(app.screen(), Screen::Rewards);
        pushPad(app, {Down, Left, Left, Left, Left, Right, A});
        QCOMPARE(outfitWordsOf(app.profile.roster.current()), "ocean");
    }

    void aChosenPlaceIsBehindWhatHasNoneOfItsOwn() {
        const QTemporaryDir folder;
        const auto landscape = [](const TestWindow& app) {
            return app.find<Backdrop>()->scenery()->landscape;
        };
        {
            TestWindow app({}, folder.path());
            winJourneyBoards(app, 15);
            app.trigger("rewards");
            app.find<QTabBar>()->setCurrentIndex(3);
            app.click("looks/place/wildwood");
            QCOMPARE(landscape(app), Landscape::Forest);
        }
        TestWindow app({}, folder.path());
        QCOMPARE(landscape(app), Landscape::Forest);
        for (const auto& [mode, expected] :
             {std::pair("timed", Landscape::Forest), {"journey", Landscape::Hills}}) {
            app.starter().startMode("gems", mode);
            QCOMPARE(landscape(app), expected);
        }
        app.starter().startMode("gems", "classic");
        QVERIFY(landscape(app) != Landscape::Forest);
        app.trigger("home");
        app.profile.roster.add("Rui");
        app.profile.roster.choose("Rui");
        QCOMPARE(landscape(app), Landscape::Hills);
    }

    void theTallyKnowsTheJourneysChapters() {
        const TestWindow app;
        for (const Chapter& chapter : app.catalogue.mode("gems", "journey").chapters)
            QCOMPARE(chapter.boards, Tally::chapterLength);
    }
};

SERPENTINE_TEST(RewardsWindowTest)
#include "rewards_window_test.moc"
