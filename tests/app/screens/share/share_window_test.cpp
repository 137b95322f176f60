#include "app/games/gems/gems_stage.h"
#include "app/screens/share/share_dialog.h"
#include "core/base/random.h"
#include "core/gems/search/duel_bot.h"
#include "core/gems/search/generator.h"
#include "core/session/games.h"
#include "core/session/gems/duel_setup.h"
#include "core/session/replay_text.h"
#include "core/session/snake/snake_setup.h"
#include "resources/files/replay_file.h"
#include "resources/sharing/picture_code.h"
#include "tests/support/dropping.h"
#include "tests/support/played_games.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const gems::Move winningSwap{{2, 3}, {3, 3}};

/// Each number of colours gives another fingerprint.
gems::Design giftPuzzle(const std::string& title, int colours,
                        const QString& rows = "......\n......\n......\nrrbrbb") {
    auto design = std::get<gems::Design>(
        *boardFromText("serpentine: gems 1\nrefill: no\ngoal: clear\nboard:\n" + rows));
    design.title = title;
    design.colours = colours;
    return design;
}

Pack birthdayPack() {
    return {.title = "For Ana",
            .author = "Rui",
            .boards = {giftPuzzle("One", 3), giftPuzzle("Two", 4), giftPuzzle("Three", 5)},
            .note = "Happy <b>birthday</b>!",
            .closing = "Ten years, and many more.",
            .scenery = Landscape::Sea};
}

class Friend : public TestWindow {
public:
    explicit Friend(const QString& name) {
        profile.roster.award("campaign/meadow", 1);
        profile.roster.add(name);
        profile.roster.choose(name);
    }

    QString textOf(const QString& label) const {
        return find<QLabel>(label) ? find<QLabel>(label)->text() : QString();
    }

    void win() {
        settle();
        swap(winningSwap);
        QVERIFY(waitUntil([this] { return screen() == Screen::GameOver; }));
    }

    /// From the dialog that is open, which it closes.
    QString copiedMessage() {
        waitUntil([this] { return find("copyMessage")->isEnabled(); });
        click("copyMessage");
        click("close");
        return QGuiApplication::clipboard()->text();
    }

    /// What the page of a result says, once it has been checked.
    QString openResult(const QString& message) {
        screens.opener().openText(message);
        waitUntil([this] { return textOf("verdict") != "Checking…"; });
        return find("verdict")->parentWidget()->accessibleDescription();
    }

    QString messageOf(const Recording& game) {
        new ShareDialog({game}, catalogue, {profile.settings, profile.seeds.today()}, window);
        return copiedMessage();
    }

    QString celebrationText() const {
        QStringList texts;
        for (const QLabel* label : find("celebration")->findChildren<QLabel*>())
            texts << label->text();
        return texts.join(u'|');
    }
};

Recording gameByRui(const Setup& setup) {
    return *recordingFromText(botGame(setup, "Rui", {}).recording);
}

/// Ana has the first seat. The winner plays well, and the other gives points away.
} // namespace

class ShareWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresentIsPlayedAndComesBackAsAChallenge() {
        QString present;
        {
            Friend rui("Rui");
            new ShareDialog(birthdayPack(), rui.window);
            present = rui.copiedMessage();
            QVERIFY2(present.startsWith("“For Ana” by Rui\nTo play, copy this message and paste it "
                                        "into Serpentine.\n\nserp"),
                     qPrintable(present));
        }
        QString answer;
        {
            Friend ana("Ana");
            ana.screens.opener().openText(present);
            QCOMPARE(ana.textOf("greeting"), "Happy <b>birthday</b>!");
            QCOMPARE(ana.find<QLabel>("greeting")->textFormat(), Qt::PlainText);
            QVERIFY(ana.textOf("packFacts").startsWith("By Rui"));
            QVERIFY(!ana.find("ending"));
            // The last board alone does not end the pack.
            ana.starter().startInPack({std::make_shared<Pack>(birthdayPack()), 2});
            QVERIFY(ana.game().dedication().scenery == Landscape::Sea);
            for (const char* title : {"Three", "One", "Two"}) {
                QCOMPARE(ana.gems().design().title, title);
                ana.win();
                ana.click("next");
            }
            QCOMPARE(ana.screen(), Screen::PackEnding);
            // The boards name no author, but they are Rui's.
            QVERIFY(!ana.profile.roster.current().marks.contains("badges/gems-design"));
            QVERIFY(ana.profile.roster.current().marks.contains("badges/" + QString(guestBadge)));
            QTRY_COMPARE(ana.celebrationText(),
                         "You finished “For Ana”!|Ten years, and many more.|— Rui|9 / 9");
            ana.click("onward");
            answer = ana.copiedMessage();
            QVERIFY2(answer.startsWith(
                         "Ana finished “For Ana”!\n★ 9 of 9 stars · 3 boards\nCan you beat it?"),
                     qPrintable(answer));
            ana.click("back");
            ana.click("ending");
            QCOMPARE(ana.screen(), Screen::PackEnding);
        }
        Friend rui("Rui");
        const QString words = rui.openResult(answer);
        QVERIFY2(words.startsWith("Ana finished “For Ana”! ★ 9 of 9 stars") &&
                     words.contains("Checked"),
                 qPrintable(words));
        rui.click("next");
        rui.click("next");
        QCOMPARE(rui.textOf("verdict"), "Game 2 of 3. Checked: this result is real.");
        rui.click("beat");
        QCOMPARE(rui.gems().design().title, "Two");
        QVERIFY(rui.panelText().contains("Your score 0"));
        rui.win();
        QVERIFY(rui.cardText().contains("A draw with Ana"));
        rui.click("next");
        QCOMPARE(rui.gems().design().title, "Three");
        QVERIFY(rui.game().dedication().scenery == Landscape::Sea);
        rui.win();
        QVERIFY(!rui.find("next"));
        rui.click("results");
        QCOMPARE(rui.screen(), Screen::Results);
    }

    void aBoardGreetsEvenANewcomerAndHasTheLastWord() {
        Friend app("Ana");
        gems::Design board = giftPuzzle("Heart", 3);
        board.author = "Rui";
        board.note = "For you, with love.";
        board.closing = "I knew you would!";
        board.scenery = Landscape::Dunes;
        app.screens.opener().receive(board);
        app.pass(3s);
        QVERIFY(app.find("goalCard")
                    ->accessibleName()
                    .startsWith("For you, with love., — Rui, Clear the whole board!"));
        QVERIFY(app.panelText().contains("By Rui"));
        QVERIFY(app.catalogue.headingOf(app.gems()).scenery == sceneryOf(Landscape::Dunes));
        app.win();
        QVERIFY(app.cardText().contains("I knew you would!\n— Rui"));
        app.click("share");
        QVERIFY(app.copiedMessage().startsWith("Ana won “Heart”!\n★★★ "));
    }

    void aPlayerWithoutANameIsAskedForOneOnce() {
        TestWindow app;
        app.screens.opener().receive(giftPuzzle("Heart", 3));
        app.swap(winningSwap);
        QVERIFY(app.waitUntil([&app] { return app.screen() == Screen::GameOver; }));
        app.click("share");
        QTest::keyClicks(app.find("playerName"), "Eva");
        app.click("go");
        for (int round = 0; round < 2; ++round) {
            QVERIFY(app.waitUntil([&app] {
                return app.find("copyMessage") && app.find("copyMessage")->isEnabled();
            }));
            QTest::keyClick(app.find("copyMessage"), Qt::Key_Return);
            QVERIFY(QGuiApplication::clipboard()->text().startsWith("Eva won “Heart”!"));
            QGuiApplication::clipboard()->clear();
            app.click("close");
            app.click("share");
        }
        QCOMPARE(app.profile.roster.players().size(), 1);
        QCOMPARE(app.profile.roster.current().name, "Eva");
    }

    void aDailysResultGivesNothingAway() {
        Friend app("Ana");
        const Setup daily = app.snakePlugin.setupFor("daily", 20260314);
        const Recording theirs = gameByRui(daily);
        const auto never = [] { return false; };
        QVERIFY(Parcel::of(verifierOf({theirs}, app.catalogue)(never), app.catalogue)
                    .card.boards.empty());
        QVERIFY(app.openResult(app.messageOf(theirs)).contains("Rui played “Snake · Daily”."));
        QVERIFY(!app.find("watch"));

        app.skipLessons();
        app.click("beat");
        QVERIFY(!app.panelText().contains("With help"));
        QVERIFY(app.panelText().contains("Score to beat"));
        QVERIFY(!app.game().showsGhost());
        app.press(Qt::Key_Space);
        app.passTicks(1);
        app.trigger("back");
        app.trigger("back");
        app.openResult(app.messageOf(theirs));
        QVERIFY(app.find("watch"));
    }

    void aResultThatClaimsTooMuchIsNotShown() {
        Friend app("Ana");
        Recording game = gameByRui(app.gemsPlugin.setupFor("timed", 4));
        QVERIFY(app.openResult(QString::fromStdString(replayText(game)))
                    .contains(localNumber(game.score) + " points"));
        ++game.score;
        const QString words = app.openResult(resultCode({game})->text);
        QVERIFY(words.startsWith("This result does not check out."));
        QVERIFY(!app.find("beat") && !app.find("watch"));
    }

    void everyStoredReplayHasAMessageAndAPicture() {
        const TestWindow app;
        for (const QFileInfo& file :
             QDir(SOURCE_DIR "/tests/data/replays").entryInfoList(QDir::Files)) {
            const Recording game = *openReplay(file.filePath());
            const PlayedGames played = verifierOf({game}, app.catalogue)([] { return false; });
            QVERIFY2(played.front().session, qPrintable(file.fileName()));
            const Parcel parcel = Parcel::of(played, app.catalogue);
            QVERIFY(*gamesIn(parcel.message().toStdString()) == Recordings{game});
            QVERIFY(parcel.card.emblem || !parcel.card.boards.empty());
        }
    }

    void aMatchsResultSaysWhoWon() {
        const TestWindow app;
        const auto storyOf = [&app](const Setup& setup, const QStringList& players) {
            const Recording game =
                *recordingFromText(botMatch(setup, players, {}).first().recording);
            const Parcel parcel =
                Parcel::of(verifierOf({game}, app.catalogue)([] { return false; }), app.catalogue);
            return parcel.lines.first() + '|' + parcel.card.byline;
        };
        // The second seat wins this duel.
        const Setup duel = gems::setupOf({}, gems::Duel::design(), 201);
        QCOMPARE(storyOf(duel, {"Ana", "Rui"}), "Rui won “Gems · Duel” against Ana!|Rui won!");
        QCOMPARE(storyOf(duel, {"Ana", ""}), "A guest won “Gems · Duel” against Ana!|A guest won!");
        const Setup versus =
            snake::matchOn(snake::openArena({16, 12}, snake::Edges::Solid),
                           {.bots = 3, .strength = snake::Strength::Hard, .rounds = 1}, 1);
        QCOMPARE(storyOf(versus, {"Ana"}),
                 "Ana lost “Snake · Versus” to 3 cunning bots.|Ana lost to 3 cunning bots");
    }

    void anUnfinishedPresentKeepsItsTitleAndItsPack() {
        Pack pack = birthdayPack();
        pack.boards[1] = giftPuzzle("Salt & Pepper", 4, "......\nggy...\nyyg...\nrrbrbb");
        TestWindow before;
        before.screens.opener().receive(pack);
        before.starter().startInPack({std::make_shared<Pack>(pack), 1});
        before.settle();
        before.swap(winningSwap);
        before.trigger("home");
        before.finishStoreJobs();

        TestWindow app({}, before.scratch.path());
        QCOMPARE(app.find("gems/play")->accessibleDescription(), "Salt & Pepper · unfinished");
        QCOMPARE(app.continueButton("gems")->text(), "Continue Salt && Pepper");
        app.click("gems/continue");
        app.settle();
        app.swap({{2, 2}, {2, 3}});
        app.settle();
        QVERIFY(app.waitUntil([&app] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.find<QPushButton>("choose")->text(), "All Boards");
        app.click("next");
        QCOMPARE(app.gems().design().title, "Three");
    }

    void aPictureIsPlayedAndKeptWhenItIsDroppedOrPasted() {
        Friend app("Ana");
        const Parcel parcel = Parcel::of(giftPuzzle("Heart", 3));
        const QString path = app.scratch.filePath("card.png");
        QVERIFY(parcel.card.save(*parcel.code, path));
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        QMimeData bytes;
        bytes.setData("image/png", contentsOf(path));
        bytes.setImageData(QImage(path));
        for (const QMimeData* data : {&file, &bytes}) {
            app.trigger("home");
            dropOn(app.window, {9, 9}, Qt::CopyAction, *data);
            QTRY_COMPARE(app.screen(), Screen::Playing);
            QCOMPARE(app.gems().design().title, "Heart");
            QCOMPARE(std::ssize(app.profile.library.list()), 1);
        }
        QGuiApplication::clipboard()->setImage(QImage(path).copy());
        app.screens.navigator().go(route::Menu());
        app.click("paste");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("has no game in it"));

        // However its first chunks are damaged, it gives its own code or none.
        const QByteArray head = contentsOf(path).left(600);
        QCOMPARE(codeInPicture(head), parcel.code->text);
        Random random(33);
        for (int round = 0; round < 500; ++round) {
            QByteArray damaged = head.left(random.between(1, 600));
            damaged[random.below(static_cast<int>(damaged.size()))] =
                static_cast<char>(random.below(256));
            const QString code = codeInPicture(damaged);
            QVERIFY(code.isEmpty() || code == parcel.code->text);
        }
    }

    void anImpossiblePuzzleSaysSoWhenItIsSharedAndStarted() {
        Friend app("Ana");
        const gems::Design board = giftPuzzle("Bad", 7, "......\n......\n......\nrrbrgb");
        new ShareDialog(board, app.window);
        QVERIFY(app.waitUntil(
            [&app] { return app.textOf("warning").startsWith("Nobody can win this board."); }));
        app.click("close");
        app.screens.opener().receive(board);
        QVERIFY(app.waitUntil(
            [&app] { return app.panelText().contains("This puzzle has no solution."); }));
    }

    void aLostPuzzleSaysSoOnlyIfThePlayerWantsThat() {
        gems::Design trap = gems::generatePuzzle(gems::rulebook.back(), 6, 1).value();
        trap.note.clear();
        const auto moves = gems::firstMoves(trap);
        const auto found =
            std::ranges::find(moves, gems::Verdict::Impossible, &gems::FirstMove::verdict);
        QVERIFY(found != moves.end());
        const gems::Move losing = found->move;
        for (const bool wanted : {false, true}) {
            Friend app("Ana");
            app.skipLessons();
            if (wanted)
                app.profile.settings.choose(GemsStage::lostPuzzleChoice(), "tell");
            app.screens.opener().receive(trap);
            QVERIFY(app.panelText().contains("No new gems will come."));
            app.settle();
            app.swap(losing);
            JobQueue::solver().waitForDone();
            QCoreApplication::processEvents();
            app.settle();
            QCOMPARE(app.panelText().contains("You cannot win from here."), wanted);
            QVERIFY(!app.panelText().contains("With help"));
            app.click("undo");
            QVERIFY(!app.panelText().contains("You cannot win"));
        }
    }
};

SERPENTINE_TEST(ShareWindowTest)
#include "share_window_test.moc"
