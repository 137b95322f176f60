#include "app/data/files/csv.h"
#include "app/data/store.h"
#include "tests/app/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

/// Stores a game of Gems by Zoë and, a day later, one of Snake by Ana.
bool addTwoGames(const QString& dataDir) {
    const auto time = QDateTime::fromString("2026-03-04T05:06:07Z", Qt::ISODate);
    auto store = Store::open(UserFolders(dataDir));
    return store &&
           store->apply(
               {.games = {{QUuid::createUuid(), {"gems", "timed", "7"}, {}, "Zoë", 1230, time},
                          {QUuid::createUuid(),
                           {"snake", "classic", "small"},
                           {},
                           "Ana",
                           17,
                           time.addDays(1)}}});
}

Run scores(const ScratchFolder& dataDir, const QStringList& arguments) {
    return runCli(QStringList{"scores", "--json", "--data-dir", dataDir.path()} + arguments);
}

} // namespace

class CliScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsTheNewestGameFirst() {
        const ScratchFolder data;
        QVERIFY(runCli({"scores", "list", "--data-dir", data.path()}).out.contains("no games"));
        QCOMPARE(scores(data, {"list"}).out, "");
        QVERIFY(addTwoGames(data.path()));
        QCOMPARE(scores(data, {"list"}).objects().size(), 2);
        QCOMPARE(scores(data, {"list"})["player"], "Ana");

        const Run gems = scores(data, {"list", "--game", "gems"});
        QCOMPARE(gems["game"], "gems");
        QCOMPARE(gems["mode"], "timed");
        QCOMPARE(gems["player"], "Zoë");
        QCOMPARE(gems["score"], 1230);
        QCOMPARE(gems["assisted"], false);
        QCOMPARE(scores(data, {"list", "--player", " zoË"})["score"], 1230);
        QCOMPARE(gems["played_at"], "2026-03-04T05:06:07Z");
        QVERIFY(runCli({"scores", "list", "--data-dir", data.path()}).out.contains("Zoë"));
    }

    void saysWhoWonAMatchAndAgainstWhom() {
        const ScratchFolder data;
        const GameRecord lost{
            .id = QUuid::createUuid(),
            .table = {"snake", "versus",
                      "rules=3 board=ab bots=2 people=2 rounds=3 speed=slow strength=hard"},
            .boardTitle = "Pit, the",
            .player = "Ana",
            .playedAt = QDateTime::currentDateTimeUtc(),
            .figures = {{"seat", 1}},
            .outcome = GameOutcome::Lost,
            .opponents = {"=Ben"}};
        QVERIFY(Store::open(UserFolders(data.path()))->apply({.games = {lost}}));
        const QString name = "Snake · Versus · Pit, the · 2 players · 2 cunning bots · Slow";
        QCOMPARE(scores(data, {"list"})["outcome"], "lost");
        QCOMPARE(
            runCli({"scores", "list", "--data-dir", data.path()}).out.section("Ana", 1).trimmed(),
            name + "  (Lost against =Ben and 2 cunning bots)");
        QCOMPARE(scores(data, {"export", data.filePath("a.csv")}).status, 0);
        QCOMPARE(QString::fromUtf8(contentsOf(data.filePath("a.csv"))).section("false,", 1),
                 '"' + name + "\",lost,'=Ben and 2 cunning bots\r\n");
    }

    void usesTheWindowsDataFolder() {
#ifdef Q_OS_LINUX
        const ScratchFolder home;
        QVERIFY(addTwoGames(home.filePath("serpentine")));
        const Run run = runProgram(
            "env", {"XDG_DATA_HOME=" + home.path(), cliPath, "scores", "list", "--json"});
        QCOMPARE(run.objects().size(), 2);
#else
        QSKIP("Only on Linux can the data folder be moved");
#endif
    }

    void exportsWhatTheFilterLetsThrough() {
        const ScratchFolder data;
        QVERIFY(addTwoGames(data.path()));
        QCOMPARE(scores(data, {"export", data.filePath("a.csv"), "--player", "Zoë"})["games"], 1);
        const QByteArray csv = contentsOf(data.filePath("a.csv"));
        QVERIFY(csv.contains("Zoë") && !csv.contains("Ana"));
        QCOMPARE(scores(data, {"export", data.filePath("absent/a.csv")}).status, 2);
    }

    void exportsWithCommasUnlessToldOtherwise() {
        const ScratchFolder data;
        QVERIFY(addTwoGames(data.path()));
        const QString csv = data.filePath("a.csv");
        QCOMPARE(scores(data, {"export", csv, "--language", "pt_BR"}).status, 0);
        const QByteArray commas = contentsOf(csv);
        QVERIFY(commas.contains(",assisted,table,outcome,opponents\r\n") &&
                commas.endsWith(",played,\r\n"));
        for (const auto& [given, mark] : {std::pair(";", ';'), {"TAB", '\t'}, {"|", '|'}}) {
            QCOMPARE(
                scores(data, {"export", csv, "--separator", given, "--language", "pt_BR"}).status,
                0);
            QCOMPARE(contentsOf(csv), QByteArray(commas).replace(',', mark));
        }
        for (const char* given : {"", ";;", "\"", "a"})
            QCOMPARE(scores(data, {"export", csv, "--separator", given}).status, 2);
        QCOMPARE(csv::separatorFor(QLocale("pt_BR")), u';');
        QCOMPARE(csv::separatorFor(QLocale("es_ES")), u';');
        QCOMPARE(csv::separatorFor(QLocale("es_MX")), u',');
    }

    void progressIsBackedUpResetAndBroughtBackEvenWithoutAGame() {
        const ScratchFolder data;
        const ScratchFolder other;
        data.add("progress.ini", contentsOf(SOURCE_DIR "/tests/data/profile-3/progress.ini"));
        const auto hasStars = [&other] { return scores(other, {"players"})["stars"] == 5; };
        QCOMPARE(scores(data, {"backup", data.filePath("all.sqlite")})["players"], 2);
        QCOMPARE(scores(other, {"restore", data.filePath("all.sqlite")})["players"], 2);
        QCOMPARE(scores(other, {"reset", "--yes"}).status, 0);
        QVERIFY(hasStars());
        QCOMPARE(scores(other, {"reset", "--yes", "--progress"}).status, 0);
        QVERIFY(!hasStars());
        QCOMPARE(scores(other, {"undo"})["players"], 2);
        QVERIFY(hasStars());
    }

    void listsThePlayersWithHowFarTheyHaveCome() {
        const ScratchFolder data;
        QVERIFY(addTwoGames(data.path()));
        Changes changes{
            .won = {{"Ana",
                     {{"stars/a", 2}, {"stars/b", 3}, {"badges/week", 7}, {"badges/month", 7}}}}};
        for (const int daysAgo : {0, 1, 3}) {
            const QDateTime then = QDateTime::currentDateTime().addDays(-daysAgo);
            changes.games.append({.table = {"gems", "daily", then.toString("yyyyMMdd")},
                                  .player = "Ana",
                                  .playedAt = then,
                                  .assisted = daysAgo == 1});
        }
        QVERIFY(Store::open(UserFolders(data.path()))->apply(changes));
        QCOMPARE(scores(data, {"players"}).out,
                 R"({"badges":1,"games":4,"name":"Ana","stars":5,"streak":2})"
                 "\n"
                 R"({"badges":0,"games":1,"name":"Zoë","stars":0,"streak":0})"
                 "\n");
    }

    void aPurgeNeedsConsentAndEndsAllUndoing() {
        const ScratchFolder data;
        QVERIFY(addTwoGames(data.path()));
        QCOMPARE(scores(data, {"reset", "--yes", "--game", "gems"})["games"], 1);
        QCOMPARE(scores(data, {"purge"}).status, 2);
        QCOMPARE(scores(data, {"purge", "--yes"})["games"], 1);
        QCOMPARE(scores(data, {"undo"}).status, 2);
        QCOMPARE(scores(data, {"list"}).objects().size(), 1);
    }

    void aSalvageKeepsItsVerdictsInAnyTimeZone() {
        const ScratchFolder data;
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        qputenv("TZ", "JST-9");
        QCOMPARE(scores(data, {"restore",
                               SOURCE_DIR "/tests/data/faults/dailies-bad-index.sqlite"})["games"],
                 6);
        QCOMPARE(scores(data, {"list"}).out.count(R"("assisted":true)"), 1);
    }

    void aBackupRestoresWithoutDuplicates() {
        const ScratchFolder data;
        const ScratchFolder other;
        QVERIFY(addTwoGames(data.path()));
        const QString backup = data.filePath("copy.sqlite");
        QCOMPARE(scores(data, {"backup", backup})["games"], 2);
        QCOMPARE(scores(other, {"restore", backup})["games"], 2);
        QCOMPARE(scores(other, {"restore", backup})["games"], 0);
        QCOMPARE(scores(other, {"list"}).out, scores(data, {"list"}).out);
    }

    void aResetNeedsConsentAndCanBeUndone() {
        const ScratchFolder data;
        QVERIFY(addTwoGames(data.path()));
        const Run unconfirmed = scores(data, {"reset"});
        QCOMPARE(unconfirmed.status, 2);
        QVERIFY2(unconfirmed.err.contains("delete 2 game"), qPrintable(unconfirmed.err));
        QCOMPARE(scores(data, {"reset", "--yes", "--mode", "timed"})["games"], 1);
        QCOMPARE(scores(data, {"reset", "--yes"})["games"], 1);
        QCOMPARE(scores(data, {"list"}).out, "");
        QCOMPARE(scores(data, {"undo"})["games"], 1);
        QCOMPARE(scores(data, {"list"})["player"], "Ana");
    }

    void aDamagedHistoryIsNamedAndLeftAlone() {
        const ScratchFolder data;
        const QByteArray rubbish(5000, 'x');
        const QString path = data.add("scores.sqlite", rubbish);
        for (const QStringList& call : {QStringList{"list"}, QStringList{"reset", "--yes"}}) {
            const Run run = scores(data, call);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("damaged"), qPrintable(run.err));
            QCOMPARE(contentsOf(path), rubbish);
        }
    }
};

SERPENTINE_TEST(CliScoresTest)
#include "cli_scores_test.moc"
