#include "app/game/progress/booster_stock.h"
#include "app/game/progress/gains.h"
#include "app/game/progress/looks.h"
#include "resources/files/shipped_boards.h"
#include "tests/app/data/home.h"
#include "tests/support/suite.h"

using namespace serpentine;
using gems::Booster;

namespace {

/// The marks for winning the first boards of a folder.
Marks winsIn(const QString& folder, int boards, int starsEach) {
    Marks marks;
    for (const QString& path : shippedBoards(folder).first(boards))
        marks.insert(Player::starsKey(shippedId(path)), starsEach);
    return marks;
}

Player traveller(int boards, int starsEach) {
    return {.name = "Ana", .marks = winsIn("journey", boards, starsEach)};
}

QList<int> stockOf(const Player& player) {
    QList<int> stock;
    for (const Booster booster : gems::journeyBoosters)
        stock << boostersLeft(player, booster);
    return stock;
}

QStringList linesFor(const Gains& gains) {
    QStringList lines;
    for (const News& news : gains.news({}, false))
        lines << news.text;
    return lines;
}

} // namespace

class RewardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void starsAndChaptersEarnBoosters() {
        QCOMPARE(stockOf({}), (QList{0, 0, 0, 0}));
        QCOMPARE(stockOf(traveller(1, 1)), (QList{1, 0, 0, 0}));
        QCOMPARE(stockOf(traveller(4, 1)), (QList{1, 0, 0, 1}));
        QCOMPARE(stockOf(traveller(8, 2)), (QList{1, 1, 0, 1}));
        QCOMPARE(stockOf(traveller(9, 2)), (QList{2, 1, 1, 2}));
        QCOMPARE(stockOf(traveller(72, 2)), (QList{14, 6, 6, 14}));
        QCOMPARE(boostersLeft(traveller(72, 3), Booster::Bomb), 0);
    }

    void onlyShippedBoardsAndWholeChaptersCount() {
        Player player = traveller(18, 1);
        player.marks.remove("stars/journey/four-leaf-clover");
        player.win(winsIn("campaign", 9, 2));
        player.win({{Player::starsKey(Player::ownBoard("abc")), 3}});
        QCOMPARE(Tally::of(player).stars, 35);
        QCOMPARE(Tally::of(player).chapters, 1);
    }

    void theNextBoosterComesWhenItIsPromised() {
        for (const Booster booster : gems::journeyBoosters)
            for (const int uses : {0, 2}) {
                Player player;
                for (int use = 0; use < uses; ++use)
                    player.win(spendingOf(player, booster));
                for (int stars = 1; stars <= 60; ++stars) {
                    const Player before = player;
                    player.win({{"stars/puzzles/" + QString::number(stars), 1}});
                    QCOMPARE(boostersLeft(player, booster) - boostersLeft(before, booster),
                             starsToNext(before, booster) == 1 ? 1 : 0);
                }
            }
    }

    void aUsedBoosterStaysUsedUntilTheStarsAreReset() {
        samples::Home<> home;
        const auto hammers = [](const samples::Home<>& where) {
            return boostersLeft(where.player("Ana"), Booster::Hammer);
        };
        home.award("Ana", winsIn("journey", 9, 3));
        home.award("Ana", spendingOf(home.player("Ana"), Booster::Hammer));
        QCOMPARE(hammers(home), 2);

        const QString backup = QDir(home.folder.path()).filePath("backup.db");
        samples::must(backups::write(home.store, backup));
        samples::Home<> other;
        other.restore(backup);
        QCOMPARE(hammers(other), 2);
        home.award("Ana", spendingOf(home.player("Ana"), Booster::Hammer));
        home.restore(backup);
        QCOMPARE(hammers(home), 1);

        home.award("Rui", {{"boosters/hammer", 3}});
        samples::must(players::merge(home.store, "Rui", "Ana"));
        QCOMPARE(hammers(home), 0);
        samples::must(deletions::undo(home.store, UndoSeries::Players));
        QCOMPARE(hammers(home), 1);

        samples::must(deletions::reset(home.store, {}, true));
        home.award("Ana", winsIn("journey", 1, 1));
        QCOMPARE(hammers(home), 1);
        samples::must(deletions::undo(home.store));
        QCOMPARE(home.player("Ana").marks.value("boosters/hammer"), 2);
        QCOMPARE(Player::fromValues(home.player("Ana").values()).marks, home.player("Ana").marks);
    }

    void everyLookCanBeUnlockedAndWorn() {
        Player master;
        for (const char* folder : {"journey", "puzzles", "challenges", "campaign"})
            master.win(winsIn(folder, static_cast<int>(shippedBoards(folder).size()), 3));
        for (const QString& badge : badges::ids())
            master.win({{"badges/" + badge, badges::goalOf(badge)}});
        QVERIFY(!nextLook(Tally::of(master)));

        QList<int> counts(std::ssize(lookKinds()));
        for (const Look& look : allLooks()) {
            master.choices = wearing(look);
            QCOMPARE(&wornBy(Player::fromValues(master.values()), look.kind()), &look);
            ++counts[static_cast<qsizetype>(look.thing.index())];
        }
        QCOMPARE(counts.first(3), (QList{avatarCount, gemSetCount, boardFrameCount}));
        QCOMPARE(counts.last(2), (QList{snakeSkinCount, fruitKindCount}));
    }

    void aLockedOrUnknownChoiceGivesWayToAFreeLook() {
        Player player = traveller(9, 1);
        player.choices = {{"looks/gems", "sweets"}, {"looks/frame", "royal"}, {"looks/place", "?"}};
        QVERIFY(boardLooksOf(player) == (BoardLooks{GemSet::Sweets, BoardFrame::Gold}));
        QVERIFY(!placeOf(player));
        player.marks.clear();
        QVERIFY(boardLooksOf(player) == BoardLooks());
    }

    void anOutfitComesBackFromItsWords() {
        Player player = traveller(72, 3);
        for (const QString& badge : badges::ids())
            player.win({{"badges/" + badge, badges::goalOf(badge)}});
        QCOMPARE(outfitWordsOf(player), "");
        for (const Look& look : allLooks()) {
            player.choices = wearing(look);
            SnakeOutfit worn;
            if (const auto* skin = std::get_if<SnakeSkin>(&look.thing))
                worn.skin = *skin;
            if (const auto* fruit = std::get_if<Fruit>(&look.thing))
                worn.fruit = *fruit;
            QVERIFY2(outfitNamed(outfitWordsOf(player)) == worn, look.id);
        }
        player.choices = {{"looks/snake", "tiger"}, {"looks/fruit", "cherries"}};
        QCOMPARE(outfitWordsOf(player), "tiger cherries");
    }

    void anOutfitIgnoresUnknownWords() {
        QVERIFY(outfitNamed("kiwi  dragon bee panda") ==
                (SnakeOutfit{SnakeSkin::Bee, Fruit::Kiwi}));
        QVERIFY(outfitNamed("tigers fang") == SnakeOutfit());
    }

    void aLockedSkinOrFruitIsNotWorn() {
        Player player = traveller(1, 2);
        player.choices = {{"looks/snake", "tiger"}, {"looks/fruit", "kiwi"}};
        QCOMPARE(outfitWordsOf(player), "");
        player.win(winsIn("campaign", 1, 2));
        QCOMPARE(outfitWordsOf(player), "tiger");
    }

    void aLookComesEveryFewBoardsAtFirst() {
        const auto unlocked = [](int boards) {
            return std::ranges::count_if(
                allLooks(), [tally = Tally::of(traveller(boards, 2))](const Look& look) {
                    return tally.covers(look.price);
                });
        };
        for (int boards = 0; boards < 20; ++boards)
            QVERIFY2(unlocked(boards + 5) > unlocked(boards), qPrintable(QString::number(boards)));
    }

    void theCardGivesAllRewardsOneLine() {
        const auto lines = [](const Player& before, const Player& after) {
            return linesFor({.stars = 2, .before = before, .after = after}).join(u'|');
        };
        QCOMPARE(lines({}, traveller(1, 2)), "New booster: Hammer");
        QCOMPARE(lines(traveller(2, 2), traveller(3, 2)), "New face: Penguin");
        QCOMPARE(lines(traveller(3, 2), traveller(4, 2)), "");
        QCOMPARE(lines(traveller(8, 1), traveller(9, 1)),
                 "New rewards: Sweets, Hammer, More Moves");
        QCOMPARE(lines(traveller(8, 2), traveller(9, 2)), "New rewards: Sweets and 3 more");
    }

    void aDuelSaysNothingOfRecords() {
        Gains gains{.score = 50, .hasRecords = false, .record = 80, .ownBest = 40};
        QCOMPARE(linesFor(gains), QStringList());
        gains.assistance = Assistance::KnownDeal;
        QCOMPARE(linesFor(gains), QStringList());
    }
};

SERPENTINE_TEST(RewardsTest)
#include "rewards_test.moc"
