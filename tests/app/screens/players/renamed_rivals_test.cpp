#include "app/data/players/player_changes.h"
#include "app/data/players/present_names.h"
#include "app/games/gems/duel/duel_choices.h"
#include "app/games/snake/versus/lineup_form.h"
#include "resources/files/replay_file.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QListView>

using namespace serpentine;

namespace {

/// `change` is `players::rename` or `players::merge`.
void changePlayer(TestWindow& app, auto change, const QString& from, const QString& to) {
    app.profile.saves.flush();
    QVERIFY(app.profile.scores.use([&](Store& store) { return change(store, from, to); }));
    app.profile.saves.flush();
}

void addPlayers(TestWindow& app, const QStringList& names) {
    for (const QString& name : names)
        app.profile.roster.add(name);
}

/// Starts a match of one round between Ana and Rui, in an arena with walls to run into.
void startMatch(TestWindow& app) {
    addPlayers(app, {"Ana", "Rui"});
    app.starter().startMode("snake", "versus");
    app.find<QComboBox>("snake/people")->setCurrentIndex(1);
    app.find<QComboBox>("snake/bots")->setCurrentIndex(0);
    app.find<QComboBox>("snake/rounds")->setCurrentIndex(0);
    QTest::keyClick(app.find("snake/seat2"), Qt::Key_Down);
    app.find<QListView>()->setFocus();
    app.press(Qt::Key_Right);
    app.press(Qt::Key_Return);
    app.press(Qt::Key_Space);
    QVERIFY(app.passUntil([&] { return app.snake().ticks() > 1; }));
}

} // namespace

class RenamedRivalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGhostFollowsItsPlayerThroughARenamingAndAMerge() {
        TestWindow app;
        addPlayers(app, {"Ana", "Rui", "Eva"});
        const GameRecord game =
            botGame(app.gemsPlugin.setupFor("timed", 4), "Rui", app.profile.seeds.now());
        app.profile.saves.add({.games = {game}});
        changePlayer(app, players::rename, "Rui", "Ruca");
        app.starter().beat(*recordingFromText(game.recording));
        QVERIFY(app.panelText().contains("Ruca 0"));
        app.playFirstMoves(1);
        app.trigger("home");

        changePlayer(app, players::merge, "Ruca", "Eva");
        addPlayers(app, {"Ruca"});
        app.starter().continueGame(app.profile.unfinished.list().at(0));
        QVERIFY(app.panelText().contains("Eva "));
        QVERIFY(!app.panelText().contains("Ruca"));
    }

    void aFriendWithAFormerNameKeepsIt() {
        TestWindow app;
        addPlayers(app, {"Ana", "Rui"});
        const Setup setup = app.gemsPlugin.setupFor("timed", 4);
        const GameRecord ours = botGame(setup, "Rui", app.profile.seeds.now());
        app.profile.saves.add({.games = {ours}});
        changePlayer(app, players::rename, "Rui", "Ruca");

        Recording theirs = *recordingFromText(ours.recording);
        theirs.inputs.pop_back();
        QVERIFY(underPresentNames(theirs, app.profile.roster) == theirs);
        // A friend may make the very same moves, as in a puzzle.
        theirs = *recordingFromText(ours.recording);
        theirs.player = "Eva";
        QVERIFY(underPresentNames(theirs, app.profile.roster) == theirs);
    }

    void eachSeatOfAStoredMatchFollowsItsPlayerWhenTheySwapNames() {
        TestWindow app;
        startMatch(app);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.trigger("home");
        for (const auto& [from, to] : {std::pair("Ana", "Eva"), {"Rui", "Ana"}, {"Eva", "Rui"}})
            changePlayer(app, players::rename, from, to);
        const Recording match =
            underPresentNames(*recordingFromText(app.storedGames().at(0)["recording"].toString()),
                              app.profile.roster);
        QCOMPARE(match.player, "Rui");
        QVERIFY(match.partners == std::vector<std::string>{"Ana"});
    }

    void aNewcomerWithAnOldNameTakesNobodysSeat() {
        TestWindow app;
        startMatch(app);
        app.trigger("home");
        DuelChoices duel(app.profile.settings);
        duel.chooseFriend(app.profile.roster.find("Rui")->handle());
        changePlayer(app, players::rename, "Rui", "Ruca");
        addPlayers(app, {"Rui", "Eva"});
        QCOMPARE(LineupForm::partnersIn(app.profile.settings).first(), "Ruca");
        app.starter().continueGame(app.profile.unfinished.list().at(0));
        QVERIFY(app.panelText().contains("Ruca, 0"));
        app.trigger("home");

        changePlayer(app, players::merge, "Ruca", "Eva");
        QCOMPARE(LineupForm::partnersIn(app.profile.settings).first(), "Eva");
        QVERIFY(duel.friendInPlay() && duel.friendInPlay()->name == "Eva");
    }

    void aLineUpFromEarlierSettingsIsFoundByName() {
        TestWindow app;
        addPlayers(app, {"Ana", "Rui"});
        app.profile.settings.storage().change({{"snake/seat2", "Rui"}});
        changePlayer(app, players::rename, "Rui", "Ruca");
        QCOMPARE(LineupForm::partnersIn(app.profile.settings).first(), "Ruca");
    }
};

SERPENTINE_TEST(RenamedRivalsTest)
#include "renamed_rivals_test.moc"
