#include "app/games/gems/duel/duel_choices.h"
#include "core/gems/formats/design_text.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"
#include "tests/support/touch_targets.h"

#include <QComboBox>
#include <QListView>
#include <QScrollBar>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const gems::Duel& duelOf(TestWindow& app) {
    return app.gems().game().duel().value();
}

void openDuelPage(TestWindow& app) {
    app.skipLessons();
    app.chooseMode("gems/duel");
}

bool isPersonsTurn(TestWindow& app) {
    return !app.gems().duelSetup()->botIn(app.gems().mover());
}

} // namespace

class DuelWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void beatingABotOpensTheNext() {
        TestWindow app;
        app.profile.roster.award({{"badges/gems-ladder/ember", 1}});
        openDuelPage(app);
        QVERIFY(app.find<QPushButton>("rival/pip")->isChecked());
        QVERIFY(!app.find("rival/momo")->isEnabled());
        QVERIFY(app.find("play")->accessibleDescription().contains("No bot can see"));
        app.click("play");
        app.playDuelUntil("best");
        QVERIFY2(app.cardText().contains("You win!"), qPrintable(app.cardText()));
        QVERIFY(!app.cardText().contains("record"));
        const QVariantMap stored = app.storedGames().value(0);
        QCOMPARE(stored["score"].toInt(), duelOf(app).side(0).points);
        QVERIFY(verify(app.gems().recording()).valid());

        QVERIFY(app.find("home"));
        app.click("next");

        QVERIFY(app.find<QPushButton>("rival/momo")->isChecked());
        QVERIFY(!app.find("rival/fern")->isEnabled());
    }

    void twoPeopleEachGetARowAndTakeTurnsToStart() {
        TestWindow app;
        app.profile.roster.add("Ben");
        app.profile.roster.add("<b>Ana</b>");
        app.profile.roster.choose("<b>Ana</b>");
        openDuelPage(app);
        app.click("rival/friend");
        QTest::keyClick(app.find("friends"), Qt::Key_Down);
        app.click("booster2/magnet");
        app.click("clock");
        app.click("play");
        QCOMPARE(app.gems().duelSetup(),
                 (gems::DuelSetup{.terms = {{gems::Booster::Bomb, gems::Booster::Magnet}},
                                  .hasClock = false}));
        app.playDuelUntil("best");
        const std::array points{duelOf(app).side(0).points, duelOf(app).side(1).points};
        QVERIFY(app.cardText().contains(points[0] > points[1] ? "<b>Ana</b> wins!" : "Ben wins!"));
        QMap<QString, int> stored;
        for (const QVariantMap& game : app.storedGames())
            stored[game["player"].toString()] = game["score"].toInt();
        QCOMPARE(stored, (QMap<QString, int>{{"<b>Ana</b>", points[0]}, {"Ben", points[1]}}));

        DuelChoices(app.profile.settings).chooseFriend({});
        app.click("again");
        QCOMPARE(app.gems().mover(), 1);
        QCOMPARE(app.game().recording().partners, std::vector<std::string>{"Ben"});
        app.click("pause");
        app.click("again");
        QCOMPARE(app.gems().mover(), 1);
    }

    void aNewcomerNamesAFriendWithoutLeavingThePage() {
        TestWindow app;
        const QString host = app.profile.roster.current().name;
        app.chooseMode("gems/duel");
        app.click("rival/friend");
        QTest::keyClick(app.find("friends"), Qt::Key_Down);
        QTest::keyClicks(app.find("playerName"), "Ben");
        app.click("go");
        QCOMPARE(app.find<QComboBox>("friends")->currentText(), "Ben");
        app.click("play");
        QCOMPARE(app.game().stage().context().names, (QStringList{host, "Ben"}));
    }

    void nobodyMovesForTheOtherSideAndTheClockWaitsForTheBoard() {
        TestWindow app;
        openDuelPage(app);
        app.click("rival/friend");
        app.click("play");
        while (app.gems().mover() == 0) {
            app.settle();
            app.actInDuelLike("random");
        }
        const std::size_t inputs = app.gems().inputs().size();
        app.swap(app.gems().board().moves().front());
        QCOMPARE(app.gems().inputs().size(), inputs);
        app.settle();
        QVERIFY(app.gems().turnTimeLeft() >= 29'800ms);
        QCOMPARE(app.lastAnnouncement(), "Guest's turn");
        QVERIFY(app.passUntil([&] { return app.gems().mover() == 0; }));
        app.pass(300ms);
        app.swap(app.gems().board().moves().front());
        QCOMPARE(app.gems().inputs().size(), inputs);
        app.pass(1s);
        app.actInDuelLike("random");
    }

    void aBotTakesItsTimeAndWaitsInAPause() {
        TestWindow app;
        openDuelPage(app);
        app.click("play");
        while (isPersonsTurn(app)) {
            app.actInDuelLike("random");
            app.settle();
        }
        const std::size_t inputs = app.gems().inputs().size();
        app.swap(app.gems().board().moves().front());
        app.click("pause");
        QTest::qWait(50);
        app.pass(10s);
        app.click("resume");
        app.pass(1s);
        QCOMPARE(app.gems().inputs().size(), inputs);
        QVERIFY(app.waitUntil([&] { return app.gems().inputs().size() > inputs; }));
        QCOMPARE(app.gems().inputs().back().seat, 1);
    }

    void aDuelIsContinuedInTheBotsTurn() {
        const QTemporaryDir folder;
        std::size_t inputs = 0;
        {
            TestWindow app({}, folder.path());
            openDuelPage(app);
            app.click("play");
            while (isPersonsTurn(app)) {
                app.settle();
                app.actInDuelLike("best");
            }
            inputs = app.gems().inputs().size();
        }
        TestWindow app({}, folder.path());
        app.continueButton("gems")->click();
        QCOMPARE(app.gems().inputs().size(), inputs);
        app.click("resume");
        app.playDuelUntil("best");
        app.click("again");
        app.playDuelUntil("best", [] { return true; });
        QCOMPARE(app.gems().inputs().front().seat, 1);
    }

    void aBoosterIsAimedByKeys() {
        TestWindow app;
        openDuelPage(app);
        app.click("play");
        app.press(Qt::Key_1);
        app.press(Qt::Key_Space);
        app.press(Qt::Key_Backspace);
        QVERIFY(app.gems().inputs().empty());
        app.playDuelUntil("best", [&] { return duelOf(app).canBoost(); });
        app.press(Qt::Key_1);
        app.press(Qt::Key_Left);
        const Cell aim = app.view().spokenBoard()->cursorCell();
        app.press(Qt::Key_Space);
        QCOMPARE(app.gems().inputs().back().action, "bomb-" + cellName(aim));
        QVERIFY(!app.panelText().contains("With help"));
    }

    void ownBoardsThatRefillCanBeDuelledOnButClimbNoLadder() {
        TestWindow app;
        const QDir boards(app.profile.library.root());
        QVERIFY(boards.mkpath("."));
        const gems::Design wide{.title = "Wide",
                                .cells = Grid<gems::Piece>({9, 6}, {gems::Kind::Dealt}),
                                .colours = 6,
                                .moveLimit = 1};
        QVERIFY(saveBoard(Pack{.boards = {gems::Design{.title = "Dry", .refill = false}, wide}},
                          boards.filePath("two.pack")));
        openDuelPage(app);
        app.click("ownBoards");
        app.click("back");
        app.click("ownBoards");
        QCOMPARE(app.find<QListView>()->model()->rowCount(), 1);
        app.press(Qt::Key_Return);
        QCOMPARE(app.gems().design().title, "Wide");
        app.playDuelUntil("best");
        QCOMPARE(app.gems().outcome(), Outcome::Won);
        QCOMPARE(DuelChoices::rungsBeatenBy(app.profile.roster.current()), 0);
    }

    void theEditorOffersADuelOnABoardThatRefills() {
        TestWindow app;
        app.screens.editor().edit(gems::Design{.refill = false}, EditorPage::Source::Lasting);
        QVERIFY(!app.find("testBots"));
        app.screens.editor().edit(gems::Design{}, EditorPage::Source::Lasting);
        for (QComboBox* box : app.screens.editor().page().findChildren<QComboBox*>()) {
            box->showPopup();
            QVERIFY2(box->view()->verticalScrollBar()->maximum() == 0,
                     qPrintable(box->currentText()));
            box->hidePopup();
        }
        app.find<QComboBox>("testBots")->setCurrentIndex(1);
        app.press(Qt::Key_F5);
        QVERIFY(app.game().isTestPlay() && app.gems().duelSetup()->botIn(1));
    }

    void aDuelOfBotsIsWatchedAndThenPlayedAgainst() {
        const auto session = *gems::GemsSession::start(
            setupOf({{&gems::duelBots.back(), &gems::ladder.front()}}, gems::Duel::design(), 3));
        Driver driver(*session);
        while (driver.step()) {
        }
        TestWindow app;
        app.screens.replay().watch(session->recording());
        app.press(Qt::Key_Space);
        const QString end = QString("Expert bot has %L1 points").arg(session->score());
        QVERIFY(app.passUntil([&] { return app.panelText().contains(end); }));
        app.click("beat");
        QCOMPARE(app.gems().duelSetup()->people(), 1);
    }

    void thePageSuitsAFinger() {
        TestWindow app;
        app.window.resize(800, 600);
        QTest::qWait(50);
        openDuelPage(app);
        app.click("rival/friend");
        QCOMPARE(hardTargetsIn(app.window), QStringList());
    }
};

SERPENTINE_TEST(DuelWindowTest)
#include "duel_window_test.moc"
