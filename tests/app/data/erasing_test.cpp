#include "app/data/files/erasing.h"
#include "core/session/games.h"
#include "core/session/replay_text.h"
#include "resources/files/ini_file.h"
#include "tests/app/data/home.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

class ErasingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Release 2 has deleted Zoë's games and a board, and has removed Maximiliano.
    void init() {
        home_.emplace();
        home_->folder.add("backups/automatic-20260101-000000-000.sqlite",
                          contentsOf(SOURCE_DIR "/tests/data/release-2/backup.sqlite"));
    }

    void aPurgeLeavesNothingOfWhatEitherReleaseDeleted() {
        const QUuid own = must(store().statistics().topTen({.player = "Ruca"})).first().id;
        QStringList deleted{"Maximiliano", "Standing Stones", idOf(own)};
        for (const QString& file :
             QDir(home_->folders.backups()).entryList({"deleted-*", "players-*"}))
            Database(home_->folder.filePath("backups/" + file), Database::Access::Read, {})
                .forEachRow("SELECT id FROM games", {},
                            [&](const QSqlQuery& row) { deleted << row.value(0).toString(); });
        QCOMPARE(deleted.size(), 7);
        must(backups::writeAutomatic(store()));
        must(deletions::remove(store(), {own}));
        home_->folder.add("scores-damaged-1.sqlite", "junk, and Maximiliano");
        const QStringList before = home_->contents();
        for (const QString& text : std::as_const(deleted))
            QVERIFY2(!filesHolding(text).isEmpty(), qPrintable(text));

        const erasing::Erased erased = must(erasing::purge(store()));
        QCOMPARE(std::tuple(erased.games, erased.players, erased.boards), std::tuple(5, 1, 1));
        for (const QString& text : std::as_const(deleted))
            QCOMPARE(filesHolding(text), QStringList());
        QCOMPARE(home_->contents(), before);
        QVERIFY(!deletions::canUndo(home_->folders));
        // The backups keep all the rest.
        for (const QString name : {"automatic.sqlite", "automatic-20260101-000000-000.sqlite"})
            QCOMPARE(Home<>().restore(home_->folder.filePath("backups/" + name)).games, 10);
    }

    void aPlayerWhoIsRemovedForGoodLeavesNoNameBehind() {
        GameRecord match = botGame(currentSetup({"gems", 1, "timed", 1}), "Ana", minute(1));
        Recording recording = *parseReplay(match.recording.toStdString());
        recording.partners = {"Ruca"};
        match.recording = QString::fromStdString(replayText(recording));
        match.figures["seat"] = 1;
        must(store().add(match));
        IniFile(home_->folders.settingsFile).change({{"snake/seat2", "Ruca"}});
        must(deletions::remove(store(),
                               {must(store().statistics().topTen({.player = "Ruca"})).first().id}));
        must(backups::writeAutomatic(store()));

        QCOMPARE(must(deletions::removePlayer(store(), "Ruca", deletions::Finality::ForGood)), 3);
        QCOMPARE(filesHolding("Ruca"), QStringList());
        QCOMPARE(filesHolding("player: Rui"), QStringList());
        QVERIFY(
            verify(*parseReplay(must(store().games().recording(match.id)).toStdString())).valid());
        // What others deleted can still be undone.
        QCOMPARE(must(deletions::undo(store())).games, 0);
        QCOMPARE(must(deletions::undo(store())).games, 2);
    }

    void undoLastsThirtyDaysFromTheDeletionOrFromTheUpgrade() {
        const QDate today = QDate::currentDate();
        store().database().run("UPDATE facts SET value = ? WHERE name = 'since'",
                               {today.addDays(-10).toString(Qt::ISODate)});
        QVERIFY(QDir(home_->folders.trash()).rename("2026-12-31", "2001-01-01"));
        const QUuid own = must(store().statistics().topTen({})).first().id;
        must(deletions::remove(store(), {own}));
        const auto expire = [&](int days) {
            const erasing::Erased erased = must(erasing::expire(store(), today.addDays(days)));
            return std::tuple(erased.games, erased.boards);
        };
        QCOMPARE(expire(20), std::tuple(0, 0));
        QCOMPARE(expire(21), std::tuple(4, 1));
        QCOMPARE(filesHolding("Maximiliano"), QStringList());
        QCOMPARE(expire(30), std::tuple(0, 0));
        QVERIFY(deletions::canUndo(home_->folders));
        QCOMPARE(expire(31), std::tuple(1, 0));
        QCOMPARE(filesHolding(idOf(own)), QStringList());
    }

    void anErasedGameGivesNoSecondTryButIsFairIfABackupBringsItBack() {
        Home<> home;
        const GameRecord first = botGame(currentSetup({"gems", 1, "timed", 1}), "Ana", minute(1));
        must(home.store.add(first));
        must(backups::write(home.store, home_->folder.filePath("copy")));
        must(deletions::remove(home.store, {first.id}, deletions::Finality::ForGood));
        must(home.store.add(botGame(currentSetup({"gems", 1, "timed", 1}), "Ana", minute(2))));
        QCOMPARE(must(home.store.games().count({.fairOnly = true})), 0);
        home.restore(home_->folder.filePath("copy"));
        QCOMPARE(must(home.store.statistics().topTen({.fairOnly = true})).value(0).id, first.id);
    }

    void deletingForGoodSparesWhatHasNothingOfIt() {
        const GameRecord doomed = botGame(currentSetup({"gems", 1, "timed", 1}), "Ana", minute(1));
        UnfinishedGame duel{QUuid::createUuid(), "Ana",    "gems",          "timed", true, {},
                            minute(2),           "so far", doomed.recording};
        duel.ghost.replace("player: Ana", "player: Renamed");
        must(deletions::reset(store(), {.player = "Ana"}, true));
        must(store().apply(
            {.won = {{"Ana", {{"stars/new", 1}}}}, .games = {doomed}, .saved = {{duel.id, duel}}}));
        const QString unrelated = home_->folder.add("scores-damaged-1.sqlite", "junk");
        const QString related =
            home_->folder.add("scores-damaged-2.sqlite", "junk" + idOf(doomed.id).toUtf8());
        must(deletions::reset(store(), {.player = "Ana"}, true, deletions::Finality::ForGood));
        QVERIFY(QFile::exists(unrelated) && !QFile::exists(related));
        QCOMPARE(must(store().unfinishedGame(duel.id))->ghost, "");
        must(deletions::undo(store()));
        QCOMPARE(home_->player("Ana").totalStars(), 12);
    }

    void aPlayerWhoIsRemovedForGoodTakesTheirMergesAlong() {
        must(deletions::removePlayer(store(), "Ana", deletions::Finality::ForGood));
        QCOMPARE(filesHolding("Beatriz"), QStringList());
        QCOMPARE(must(deletions::undo(store(), UndoSeries::Players)).games, 2);
    }

    void anUndoFileThatWasDamagedExpiresToo() {
        const QString damaged =
            home_->folder.add("backups/damaged-deleted-000007-0a1b2c3d.sqlite", "junk");
        must(erasing::expire(store(), QDate::currentDate().addDays(30)));
        QVERIFY(QFile::exists(damaged));
        must(erasing::expire(store(), QDate::currentDate().addDays(31)));
        QVERIFY(!QFile::exists(damaged));
    }

    void everyConnectionOverwritesWhatItDeletes() {
        QCOMPARE(store().database().value("PRAGMA secure_delete").toInt(), 1);
    }

private:
    static QString idOf(const QUuid& id) { return id.toString(QUuid::WithoutBraces); }
    Store& store() { return home_->store; }

    /// In its name or its content, in any letter case.
    QStringList filesHolding(const QString& text) const {
        QStringList names;
        for (const auto files = filesUnder(home_->folder.path());
             const auto& [name, content] : files.asKeyValueRange())
            if ((name.toUtf8() + content).toLower().contains(text.toUtf8().toLower()))
                names << name;
        return names;
    }

    std::optional<Home<SecondReleaseFolder>> home_;
};

SERPENTINE_TEST(ErasingTest)
#include "erasing_test.moc"
