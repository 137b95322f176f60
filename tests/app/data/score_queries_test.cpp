#include "app/data/deletions.h"
#include "app/data/history/game_words.h"
#include "app/data/store.h"
#include "resources/files/name_order.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <functional>
#include <list>
#include <tuple>

using namespace serpentine;
using namespace serpentine::samples;

namespace {

bool passes(const GameRecord& game, const GameFilter& filter) {
    return filter.game.value_or(game.table.game) == game.table.game &&
           filter.mode.value_or(game.table.mode) == game.table.mode &&
           filter.variant.value_or(game.table.variant) == game.table.variant &&
           filter.player.value_or(game.player) == game.player &&
           filter.outcome.value_or(game.outcome) == game.outcome &&
           (!filter.tables || filter.tables->contains(game.table) ||
            filter.tables->contains({game.table.game, game.table.mode, GameFilter::wholeMode})) &&
           !(filter.fairOnly && game.assisted) && (!filter.since || game.playedAt >= *filter.since);
}

/// What the store should answer, worked out the plain way.
QList<GameRecord> expected(const QList<GameRecord>& all, const GameFilter& filter,
                           GameOrder order) {
    static const QStringList alphabet{"Ana", "bruno", "Érica", "Zoe"};
    const auto table = [](const GameRecord& game) {
        return std::tie(game.table.game, game.table.mode, game.table.variant, game.score);
    };
    std::list<GameRecord> games(all.begin(), all.end());
    games.remove_if([&](const GameRecord& game) { return !passes(game, filter); });
    const auto sortBy = [&](const auto& key) {
        games.sort([&](const auto& a, const auto& b) {
            return std::invoke(key, a) < std::invoke(key, b);
        });
    };
    sortBy([](const GameRecord& game) { return game.playedAt.toMSecsSinceEpoch(); });
    if (order.key == SortKey::Score)
        sortBy(&GameRecord::score);
    if (order.key == SortKey::Duration)
        sortBy(&GameRecord::durationMs);
    if (order.key == SortKey::Table || order.key == SortKey::Player)
        sortBy(table);
    if (order.key == SortKey::Table) {
        GameWordsCache words;
        games.sort([&](const GameRecord& a, const GameRecord& b) {
            return namedBefore(words.nameOf(a), words.nameOf(b));
        });
    }
    if (order.key == SortKey::Player)
        sortBy([](const GameRecord& game) { return alphabet.indexOf(game.player); });
    if (order.descending)
        games.reverse();
    return {games.begin(), games.end()};
}

QList<GameRecord> gamesOfEveryOutcome(int count) {
    QList<GameRecord> games = randomGames(count);
    for (int index = 0; GameRecord& game : games)
        game.outcome = static_cast<GameOutcome>(index++ % 4);
    return games;
}

QList<GameFilter> manyFilters() {
    QList<ScoreTable> aThousand{classic, {"gems", "puzzle", "a1"}};
    for (int number = 0; number < 1000; ++number)
        aThousand.append({"gems", "timed", "it's " + QString::number(number)});
    return {{},
            {.game = "gems"},
            {.mode = "timed"},
            GameFilter::of(timed),
            {.player = "Érica"},
            {.since = minute(60)},
            {.game = "gems", .fairOnly = true},
            {.game = "gems", .since = minute(170)},
            {"gems", "timed", "7", "Ana", minute(20)},
            {.outcome = GameOutcome::Played},
            {.player = "Ana", .since = minute(20), .outcome = GameOutcome::Lost},
            {.tables = aThousand},
            {.game = "gems", .tables = aThousand},
            {.tables = {{classic, {"gems", "timed", GameFilter::wholeMode}}}},
            {.player = "Ana", .tables = aThousand},
            {.since = minute(90), .outcome = GameOutcome::Won, .tables = {{timed, classic}}}};
}

QList<qint64> scoresOf(const auto& items) {
    QList<qint64> scores;
    for (const auto& item : items)
        scores.append(item.score);
    return scores;
}

} // namespace

class ScoreQueriesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;
    std::optional<Store> store_;

private Q_SLOTS:
    void init() {
        store_.reset();
        store_ = openStore(dir_.emplace().path());
    }

    void everyOrderAndFilterAgreesWithAPlainSort() {
        const QList<GameRecord> games = gamesOfEveryOutcome(600);
        must(store_->apply({.games = games}));
        for (const GameFilter& filter : manyFilters()) {
            for (int variant = 0; variant < 10; ++variant) {
                const GameOrder order{static_cast<SortKey>(variant / 2), variant % 2 == 1};
                const QList<GameRecord> all = expected(games, filter, order);
                Listing listing = must(store_->games().list(filter, order));
                QCOMPARE(listing.count, all.size());
                for (const qint64 offset : {qint64{0}, listing.count / 2, listing.count - 7})
                    QCOMPARE(must(store_->games().page(listing, offset, 20)), all.mid(offset, 20));
                // A large listing is read along another index than a small one.
                for (const qint64 count : {listing.count, qint64{1'000'000}}) {
                    listing.count = count;
                    QCOMPARE(must(store_->games().page(listing, 3, 20)), all.mid(3, 20));
                    QCOMPARE(must(store_->games().pageAfter(listing, all[25].id, 20)),
                             all.mid(26, 20));
                    QCOMPARE(must(store_->games().pageBefore(listing, all[25].id, 20)),
                             all.mid(5, 20));
                }
            }
        }
    }

    void aDeletionTakesJustWhatItsFilterFinds() {
        const QList<GameRecord> games = gamesOfEveryOutcome(100);
        must(store_->apply({.games = games}));
        for (const GameFilter& filter : manyFilters()) {
            const qsizetype found = expected(games, filter, {}).size();
            QCOMPARE(must(deletions::reset(*store_, filter)), found);
            QCOMPARE(must(store_->games().count(filter)), 0);
            if (found > 0)
                QCOMPARE(must(deletions::undo(*store_)).games, found);
        }
    }

    void aSearchThatFoundNoTableFindsNoGame() {
        must(store_->apply({.games = randomGames(20)}));
        const GameFilter none{.tables = QList<ScoreTable>()};
        QCOMPARE(must(store_->games().count(none)), 0);
        QCOMPARE(must(store_->games().page({none, {}, 20}, 0, 20)).size(), 0);
        QCOMPARE(must(store_->statistics().topTen(none)).size(), 0);
        QCOMPARE(must(store_->statistics().podiums(none)).size(), 0);
        QCOMPARE(must(store_->statistics().modeTotals(none)).size(), 0);
        QCOMPARE(must(deletions::reset(*store_, none)), 0);
    }

    void visitsEveryGameOnceAcrossPages() {
        const QList<GameRecord> games = randomGames(2500);
        must(store_->apply({.games = games}));
        QList<GameRecord> seen;
        QCOMPARE(
            must(store_->games().forEach({}, {}, [&](const auto& game) { seen.append(game); })),
            2500);
        QCOMPARE(seen, expected(games, {}, {}));
    }

    void ranksLikeWithLikeAndTheEarlierOfEqualsFirst() {
        const GameRecord early = game(50, 1);
        const GameRecord late = game(50, 2);
        must(store_->apply({.games = {late, early, game(999, 0, classic), game(70, 3)}}));
        for (int score = 0; score < 12; ++score)
            must(store_->add(game(score)));

        const auto top = must(store_->statistics().topTen(GameFilter::of(timed)));
        QCOMPARE(scoresOf(top), (QList<qint64>{70, 50, 50, 11, 10, 9, 8, 7, 6, 5}));
        QCOMPARE(top[1].id, early.id);
        QCOMPARE(must(store_->statistics().rank(early.id)), 2);
        QCOMPARE(must(store_->statistics().rank(late.id)), 3);
        QCOMPARE(must(store_->statistics().rank(QUuid::createUuid())), 0);
        QCOMPARE(must(store_->statistics().best(GameFilter::of(timed))), 70);
        QCOMPARE(must(store_->statistics().best(GameFilter::of({"gems", "timed", "6"}))),
                 std::nullopt);
    }

    void findsEachPlayersBestInEachTable() {
        must(store_->apply({.games = {game(90, 1), game(40, 9), game(60, 2, timed, "Zoe"),
                                      game(5, 9, classic), game(3, 1, classic)}}));
        QCOMPARE(scoresOf(must(store_->statistics().personalBests({}))),
                 (QList<qint64>{90, 60, 5}));
        QCOMPARE(scoresOf(must(store_->statistics().personalBests({.player = "Zoe"}))),
                 QList<qint64>{60});
        QCOMPARE(scoresOf(must(store_->statistics().personalBests({.since = minute(5)}))),
                 (QList<qint64>{40, 5}));
    }

    void listsTablesAndPlayersThatStillHaveGames() {
        GameRecord titled = game(1, 0, classic, "Érica");
        titled.boardTitle = "Maze";
        const GameRecord last = game(1, 0, {"gems", "zen", ""}, "Gone");
        must(store_->apply(
            {.games = {game(1, 0, timed, "Zoe"), game(2, 0, timed, "ana"), titled, last}}));
        must(deletions::remove(*store_, {last.id}));

        QCOMPARE(must(store_->statistics().players()), (QStringList{"ana", "Érica", "Zoe"}));
        const auto tables = must(store_->statistics().tables());
        QCOMPARE(tables.size(), 2);
        QCOMPARE(tables[0].table, timed);
        QCOMPARE(tables[0].games, 2);
        QCOMPARE(tables[1].boardTitle, "Maze");
    }

    void theRecordLineRisesOnlyWhenAScoreIsBeaten() {
        must(store_->apply({.games = {game(10, 0), game(5, 1), game(30, 2), game(30, 3),
                                      game(20, 4), game(31, 5), game(999, 1, classic)}}));
        const ScoreTrend trend = must(
            store_->statistics().trend(must(store_->games().list(GameFilter::of(timed))), 100));
        QCOMPARE(scoresOf(trend.lines.at(0).scores), (QList<qint64>{10, 5, 30, 30, 20, 31}));
        QCOMPARE(scoresOf(trend.records), (QList<qint64>{10, 30, 31}));
        QCOMPARE(trend.records[1].timeMs, minute(2).toMSecsSinceEpoch());
    }

    void aLongTrendIsThinnedButKeepsTheRecord() {
        QList<GameRecord> rising;
        for (int i = 1; i <= 2000; ++i)
            rising.append(game(i, i));
        must(store_->apply({.games = rising}));
        const ScoreTrend trend =
            must(store_->statistics().trend(must(store_->games().list(GameFilter::of(timed))), 50));
        QCOMPARE(trend.games, 2000);
        QVERIFY(trend.lines.at(0).scores.size() > 40 && trend.lines.at(0).scores.size() < 60);
        QVERIFY(trend.records.size() < 60);
        QCOMPARE(trend.records.last().score, 2000);
    }
};

SERPENTINE_TEST(ScoreQueriesTest)
#include "score_queries_test.moc"
