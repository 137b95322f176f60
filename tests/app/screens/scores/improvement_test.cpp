#include "app/screens/scores/shelf/improvement.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

/// The newest first.
QList<GameRecord> scoring(const QList<qint64>& scores, const ScoreTable& table = timed) {
    QList<GameRecord> games;
    for (const qint64 score : scores)
        games << game(score, 0, table);
    return games;
}

/// A game for each W or L, each on another board.
QList<GameRecord> ending(const QString& outcomes) {
    QList<GameRecord> games;
    for (const QChar outcome : outcomes) {
        games << game(100, 0, {"gems", "puzzle", QString::number(games.size())});
        games.last().outcome = outcome == u'W' ? GameOutcome::Won : GameOutcome::Lost;
    }
    return games;
}

QString claimIn(const QList<GameRecord>& games) {
    return Improvement::in(games).section(": ", -1);
}

} // namespace

class ImprovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void comparesTheLastGamesWithAsManyBefore() {
        QCOMPARE(claimIn(scoring({30, 30, 30, 20, 20, 20, 999})),
                 "your last 3 game(s) scored 50% more than the 3 before.");
        QCOMPARE(claimIn(scoring(QList<qint64>(10, 110) + QList<qint64>(10, 100) +
                                 QList<qint64>(30, 1))),
                 "your last 10 game(s) scored 10% more than the 10 before.");
    }

    void claimsNoGainThatIsNotThere() {
        const QString average = "your last 3 game(s) scored 100 on average.";
        for (const qint64 before : {200, 100, 99, 0})
            QCOMPARE(claimIn(scoring({100, 100, 100, before, before, before})), average);
        QCOMPARE(claimIn(ending("WLLLWL")), "you won 1 of your last 3 game(s).");
    }

    void scoresOfOtherTablesAreNotCompared() {
        QVERIFY(claimIn(scoring({90, 90, 90}) + scoring({10, 10, 10}, {"gems", "timed", "6"}))
                    .startsWith("Play a mode"));
    }

    void winsAreComparedAcrossBoards() {
        QCOMPARE(claimIn(ending("WWLWLLWL")),
                 "you won 3 of your last 4 game(s), up from 1 of the 4 before.");
    }

    void aGainComesBeforeALaterGameWithoutOne() {
        const QString sentence =
            Improvement::in(scoring({1, 1, 1, 5, 5, 5}) + scoring({8, 8, 8, 4, 4, 4}, classic));
        QVERIFY2(sentence.startsWith("Snake") && sentence.contains("100% more"),
                 qPrintable(sentence));
    }
};

SERPENTINE_TEST(ImprovementTest)
#include "improvement_test.moc"
