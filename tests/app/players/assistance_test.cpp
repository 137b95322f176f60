#include "app/scores/schema.h"
#include "core/gems/design_text.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "resources/files/shipped_boards.h"
#include "tests/app/players/home.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

Setup wish(const char* game, const char* mode, std::uint64_t seed,
           const std::map<std::string, std::string>& options = {}, const QString& board = {}) {
    return currentSetup({game, 1, mode, seed, options, board.toStdString()});
}

Setup onShipped(const char* game, const char* mode, const char* folder) {
    return wish(game, mode, 1, {}, boardText(openShippedBoards(folder).first().board));
}

QStringList moveAndUndo(const Setup& setup) {
    const auto session = *gems::GemsSession::start(setup);
    return {QString::fromStdString(gems::moveName(session->board().moves().back())), "undo"};
}

} // namespace

class AssistanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const QDateTime noon({2026, 3, 14}, {12, 0});
        const auto add = [this](bool assisted, const GameRecord& played) {
            games_ << played;
            verdicts_ << assisted;
        };
        const Setup zen = wish("gems", "zen", 3);
        const Setup puzzle = onShipped("gems", "puzzle", "puzzles");
        add(false, botGame(wish("gems", "timed", 1), "Ana", minute(1)));
        add(true, botGame(wish("gems", "timed", 2), "Ana", minute(2), {"hint"}));
        add(true, botGame(zen, "Ana", minute(3), moveAndUndo(zen)));
        // The same deal: again, in another mode, by another spelling, and by someone else.
        add(true, botGame(wish("gems", "timed", 1), "Ana", minute(4)));
        add(true, botGame(wish("gems", "classic", 1), " ana", minute(5)));
        add(false, botGame(wish("gems", "timed", 1), "Rui", minute(6)));
        add(false, botGame(wish("gems", "timed", 1, {{"colours", "5"}}), "Ana", minute(7)));
        add(false, botGame(wish("snake", "walled", 1, {{"speed", "slow"}}), "Ana", minute(8)));
        add(true, botGame(wish("snake", "classic", 1, {{"speed", "fast"}}), "Ana", minute(9)));
        for (const int time : {10, 11}) {
            add(false, botGame(puzzle, "Ana", minute(time)));
            add(false, botGame(onShipped("snake", "campaign", "campaign"), "Ana", minute(time)));
            add(false, botGame(wish("gems", "board", 1, {},
                                    QString::fromStdString(gems::designText({.seed = 5}))),
                               "Ana", minute(time)));
        }
        add(false, botGame(wish("gems", "daily", 20260314), "Ana", noon));
        add(true, botGame(wish("gems", "daily", 20260314), "Ana", noon.addSecs(99)));
        add(true, botGame(wish("gems", "daily", 20260313), "Ana", noon));
        add(true, botGame(wish("gems", "daily", 20260315), "Ana", noon));
        add(false, botGame(wish("gems", "daily", 20260314), "Rui",
                           noon.date().addDays(1).startOfDay().addSecs(9)));
    }

    void newGamesAreJudgedAsTheyAreStored() {
        Home<> home;
        must(home.store.addAll(games_));
        QCOMPARE(verdictsIn(home.store), verdicts_);
    }

    void oldGamesAreJudgedFromTheirRecordingsInTheOrderOfPlay() {
        const ScratchFolder folder;
        {
            Database old(folder.filePath("scores.sqlite"), Database::Access::Write, {});
            for (const auto steps = schema::migrations();
                 const QString& statement : steps.first().statements)
                old.run(statement);
            old.run("PRAGMA user_version = 1");
            for (const GameRecord& played : QList<GameRecord>(games_.crbegin(), games_.crend()))
                old.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, '', ?, 'old key', 1, ?, ?, "
                        "'{}', ?)",
                        {played.id.toString(QUuid::WithoutBraces), played.table.game,
                         played.table.mode, played.table.variant, played.player,
                         played.playedAt.toMSecsSinceEpoch(), played.durationMs, played.recording});
        }
        Home<> restored;
        must(restored.store.restore(folder.filePath("scores.sqlite")));
        const ScoreStore migrated = must(ScoreStore::open(folder.path()));
        for (const ScoreStore* store : {&std::as_const(restored.store), &migrated}) {
            QCOMPARE(verdictsIn(*store), verdicts_);
            QCOMPARE(must(store->players()).size(), 2);
            QCOMPARE(must(store->count({.fairOnly = true})), verdicts_.count(false));
        }
    }

    void anUndoInAPuzzleIsFairAndAHintIsNot() {
        Recording recording{onShipped("gems", "puzzle", "puzzles"), {{0, "undo"}}};
        QVERIFY(conductOf(recording) == Conduct{});
        recording.inputs.push_back({0, "hint"});
        QVERIFY(conductOf(recording).askedForHint);
    }

    void deletingAGameGivesNoSecondTry() {
        Home<> home;
        must(home.store.add(games_[0]));
        must(home.store.reset());
        must(home.store.add(games_[3]));
        must(home.store.undo());
        QCOMPARE(must(home.store.topTen({.fairOnly = true})).size(), 1);
        QCOMPARE(must(home.store.topTen({.fairOnly = true})).first().id, games_[0].id);
    }

    void watchingAfterwardsChangesNothingEvenIfItIsStoredFirst() {
        Home<> home;
        must(home.store.note({conductOf(games_[0]).deal.value(), "Ana", {}, minute(2)}));
        must(home.store.add(games_[0]));
        QCOMPARE(must(home.store.count({.fairOnly = true})), 1);
    }

    void aDealRehearsedHereIsKnownWhenItsSecondTryArrivesFromElsewhere() {
        Home<> here;
        Home<> there;
        must(here.store.add(games_[0]));
        must(there.store.addAll({games_[3], games_[5]}));
        must(there.store.backup(there.folder.filePath("copy")));
        must(here.store.restore(there.folder.filePath("copy")));
        QCOMPARE(must(here.store.count({.player = "Ana", .fairOnly = true})), 1);
        QCOMPARE(must(here.store.count({.player = "Rui", .fairOnly = true})), 1);
    }

    void dailiesAreOneEntryAmongTheBestsAndGoByPar() {
        Home<> home;
        QList<std::pair<ScoreTable, qint64>> pars;
        for (const auto& [day, score, par] :
             {std::tuple(11, 900, 1000), {12, 300, 200}, {13, 5000, 4000}}) {
            GameRecord played = game(score, 0, {"gems", "daily", "202603" + QString::number(day)});
            played.playedAt = QDateTime({2026, 3, day}, {12, 0});
            must(home.store.add(played));
            pars.append({played.table, par});
        }
        must(home.store.markAppraised(3, pars));
        const auto bests = must(home.store.personalBests({}));
        QCOMPARE(bests.size(), 1);
        QCOMPARE(bests.first().score, 300);
        QCOMPARE(bests.first().figures.value("par"), 200);
    }

private:
    QList<bool> verdictsIn(const ScoreStore& store) const {
        QList<bool> verdicts(games_.size());
        must(store.forEach({}, {}, [&](const GameRecord& stored) {
            verdicts[std::ranges::find(games_, stored.id, &GameRecord::id) - games_.begin()] =
                stored.assisted;
        }));
        return verdicts;
    }

    QList<GameRecord> games_;
    QList<bool> verdicts_;
};

SERPENTINE_TEST(AssistanceTest)
#include "assistance_test.moc"
