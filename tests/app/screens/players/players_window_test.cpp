#include "app/game/progress/looks.h"
#include "resources/files/replay_file.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>

using namespace serpentine;

namespace {

/// The two clicks: on the name, and on an entry of its menu.
void pickFromPlayerMenu(TestWindow& app, const QString& entry) {
    QMenu* menu = app.find<QPushButton>("player")->menu();
    menu->popup({});
    for (QAction* action : menu->actions())
        if (action->objectName() == entry || action->text() == entry)
            return QTest::mouseClick(menu, Qt::LeftButton, {},
                                     menu->actionGeometry(action).center());
    QFAIL(qPrintable(entry));
}

void confirmDialog(TestWindow& app) {
    app.click("go");
    QTRY_VERIFY(!app.find<QDialog>());
    app.finishStoreJobs();
}

void nameInDialog(TestWindow& app, const QString& entry, const QString& name) {
    pickFromPlayerMenu(app, entry);
    QTest::keyClicks(app.find("playerName"), name);
    QTest::keyClick(app.find("playerName"), Qt::Key_Return);
    QTRY_VERIFY(!app.find<QDialog>());
}

} // namespace

class PlayersWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachHasTheirOwnStarsGamesAndDifficulty() {
        TestWindow app;
        const Choice colours = app.catalogue.find("gems")->choices.first();
        app.profile.settings.choose(colours, "7");
        app.profile.roster.award("journey/first-steps", 2);
        app.starter().startMode("gems", "zen");
        app.playFirstMoves(1);
        app.trigger("home");
        const auto shown = [&] {
            return QStringList{app.find<QPushButton>("player")->text(),
                               app.profile.settings.valueOf(colours),
                               QString::number(app.profile.roster.current().totalStars()),
                               app.profile.unfinished.list().isEmpty() ? "none" : "unfinished"}
                .join(u'|');
        };
        nameInDialog(app, "addPlayer", "Tom & <b>Al");
        QCOMPARE(shown(), "Tom && <b>Al|5|0|none");
        pickFromPlayerMenu(app, "Player");
        QCOMPARE(shown(), "Player|7|2|unfinished");
        nameInDialog(app, "renamePlayer", "Ana");
        QCOMPARE(shown(), "Ana|7|2|unfinished");

        pickFromPlayerMenu(app, "addPlayer");
        QTest::keyClicks(app.find("playerName"), " a NA");
        QVERIFY(!app.find("go")->isEnabled());
        for (const char* name : {"\u200b", "\u3164", "\u0410na\u2060", "Eva\u200b"}) {
            app.find<QLineEdit>("playerName")->setText(name);
            QCOMPARE(app.find("go")->isEnabled(), *name == 'E');
        }
        confirmDialog(app);
        QCOMPARE(app.profile.roster.current().name, "Eva");
    }

    void aNewNameLeavesTheFace() {
        TestWindow app;
        const QString face = avatarWordOf(app.profile.roster.current());
        for (const QString name : {"Al", "Am"}) {
            nameInDialog(app, "renamePlayer", name);
            app.finishStoreJobs();
            QCOMPARE(app.profile.roster.current().name, name);
            QCOMPARE(avatarWordOf(app.profile.roster.current()), face);
        }
    }

    void aMergeAndARemovalAreUndoneFromTheMenu() {
        TestWindow app({.game = "gems", .mode = "timed", .seed = 1});
        app.playGemsToTheEnd();
        app.trigger("home");
        nameInDialog(app, "addPlayer", "Rui");
        const auto owners = [&app] {
            return QString::number(app.profile.roster.players().size()) + ' ' +
                   app.storedGames().value(0).value("player").toString();
        };
        for (const auto& [entry, outcome] : {std::pair("mergePlayers", "1 Rui"),
                                             {"removePlayer", "1 "},
                                             {"undoPlayers", "1 Rui"},
                                             {"undoPlayers", "2 Player"}}) {
            pickFromPlayerMenu(app, entry);
            confirmDialog(app);
            QCOMPARE(owners(), outcome);
        }
    }

    void eachSeatInVersusHasItsPlayerAndTheirOwnRow() {
        TestWindow app;
        for (const char* name : {"Ana", "Rui"})
            app.profile.roster.add(name);
        app.starter().startMode("snake", "versus");
        app.find<QComboBox>("snake/people")->setCurrentIndex(2);
        app.find<QComboBox>("snake/bots")->setCurrentIndex(0);
        app.find<QComboBox>("snake/rounds")->setCurrentIndex(0);
        QTest::keyClick(app.find("snake/seat3"), Qt::Key_Down);
        app.find<QListView>()->setFocus();
        app.press(Qt::Key_Right); // An arena with walls to run into.
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Space);
        QVERIFY(app.passUntil([&] { return app.snake().ticks() > 1; }));
        app.trigger("home");
        app.starter().continueGame(app.profile.unfinished.list().at(0));
        QVERIFY(app.panelText().contains(QRegularExpression("Ana, 0.*Player 2, 0.*Rui, 0")));
        app.click("resume");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));

        const auto games = app.storedGames();
        QCOMPARE(games.size(), 2);
        for (const auto& [row, name, seat] : {std::tuple(0, "Ana", 0), {1, "Rui", 2}}) {
            QCOMPARE(games[row]["player"], name);
            QCOMPARE(games[row]["score"].toInt(), app.snake().players()[seat].score);
            QCOMPARE(app.profile.roster.find(name)->marks.value("badges/snake-friends"), 1);
        }
        QVERIFY(recordingFromText(games[1]["recording"].toString())->partners ==
                std::vector<std::string>({"", "Rui"}));
    }
};

SERPENTINE_TEST(PlayersWindowTest)
#include "players_window_test.moc"
