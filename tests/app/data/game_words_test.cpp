#include "app/data/history/endings.h"
#include "app/data/history/game_words.h"
#include "app/data/players/starred_boards.h"
#include "core/gems/search/duel_bot.h"
#include "core/session/games.h"
#include "core/session/gems/gems_setup.h"
#include "core/session/session.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/formats/arena_text.h"
#include "resources/files/shipped_boards.h"
#include "tests/support/in_region.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

using Terms = std::map<std::string, std::string>;

ScoreTable tableFor(const Ranking& ranking) {
    return {QString::fromStdString(ranking.game), QString::fromStdString(ranking.mode),
            QString::fromStdString(ranking.key())};
}

/// Each of the sets of terms with each of the values. An empty value leaves the term out.
template <typename Values = std::initializer_list<std::string_view>>
QList<Terms> crossed(const QList<Terms>& sets, const char* name, const Values& values) {
    QList<Terms> all;
    for (const Terms& terms : sets)
        for (const std::string_view value : values) {
            all << terms;
            if (!value.empty())
                all.last()[name] = value;
        }
    return all;
}

const QList<Terms> noTerms{Terms()};
const QList<Terms> someDays =
    crossed(noTerms, ranked_by::day, {"20260311", "20270311", "20271103", "7"});

/// With the boards of the mode in their present versions, and one that is not shipped.
QList<Terms> boardsOf(std::string_view mode) {
    std::vector<std::string> fingerprints{"0123456789abcdef"};
    if (const QString folder = starredFolderOf(QString::fromUtf8(mode)); !folder.isEmpty())
        for (const ShippedBoard& shipped : openShippedBoards(folder))
            fingerprints.push_back(boardFingerprint(shipped.board).toStdString());
    return crossed(noTerms, ranked_by::board, fingerprints);
}

QList<Terms> termsOf(const gems::ModeTraits& mode) {
    if (mode.isDuel) {
        const QList<Terms> boards = noTerms + boardsOf(mode.name);
        return boards + crossed(boards, ranked_by::bots, gems::duelBotNames);
    }
    if (mode.hasDifficulty)
        return crossed(noTerms, ranked_by::colours, {"4", "5", "6", "7"});
    if (mode.daily)
        return someDays;
    return mode.design ? noTerms : boardsOf(mode.name);
}

QList<Terms> termsOf(const snake::ModeTraits& mode) {
    if (mode.daily)
        return someDays;
    if (mode.mode == snake::Mode::Board) // Another speed is another board.
        return crossed(boardsOf(mode.name), ranked_by::speed, {"fast"});
    QList<Terms> sets =
        crossed(mode.arena ? noTerms : boardsOf(mode.name), ranked_by::speed, snake::speedNames);
    if (mode.hasLayout) {
        sets = crossed(sets, ranked_by::size, {"16x12", "24x16", "36x24", "50x50"});
        sets = crossed(sets, ranked_by::fruit, {"", "3", "5"});
        return sets + crossed(sets, ranked_by::variants, snake::variantNames) +
               crossed(sets, ranked_by::variants, {"twin+fog", "rubble+twin+fog", "keys+twin+fog"});
    }
    if (mode.seats != snake::ModeTraits::Seating::Lineup)
        return sets;
    sets = crossed(sets, ranked_by::contest, {"", "timed"});
    sets = crossed(sets, ranked_by::rounds, {"1", "3", "5"});
    sets = crossed(sets, ranked_by::people, {"1", "2", "3", "4"});
    return crossed(crossed(sets, ranked_by::bots, {"0"}), ranked_by::strength, {"easy"}) +
           crossed(crossed(sets, ranked_by::bots, {"1", "2", "3", "4", "5"}), ranked_by::strength,
                   snake::strengthNames);
}

/// Under every earlier version of the rules, under today's, and under those of a later release.
template <typename Modes>
QList<Ranking> everyRankingOf(std::string_view game, const Modes& modes) {
    QList<Ranking> all;
    for (const auto& mode : modes)
        for (const Terms& terms : termsOf(mode)) {
            Ranking ranking{std::string(game), std::string(mode.name), 99, terms};
            all << ranking;
            for (ranking.rulesVersion = mode.since; rulesAgeOf(ranking) == RulesAge::Earlier;
                 ++ranking.rulesVersion)
                all << ranking;
            all << ranking;
        }
    return all;
}

} // namespace

class GameWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableHasAShortName_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* table, const QString& board, const QString& name) {
            QTest::addRow("%s %s", table, qPrintable(board)) << QString(table) << board << name;
        };
        row("gems/timed/rules=3 colours=5", {}, "Gems · Timed · Easy");
        row("gems/timed/7", {}, "Gems · Timed · Hard · Earlier rules (version 1)");
        row("gems/quarry/rules=2", {}, "Gems · Quarry");
        if (regionIsInEnvironment)
            row("gems/daily/rules=3 day=20270311", {}, "Gems · Daily of 11 March 2027");
        row("gems/duel/rules=3 bots=olga", {}, "Gems · Duel · Against Olga");
        row("gems/duel/rules=3 board=ab", "Heart", "Gems · Duel · Heart · Two players");
        row("gems/board/ab", "For %1 <b>", "Gems · Boards · For %1 <b>");
        row("gems/board/ab", {}, "Gems · Boards · Untitled board");
        row("gems/puzzle/ab", "Puzzle 4-77", "Gems · Puzzles · Puzzle 4-77");
        row("gems/journey/rules=2 board=f93a0236943632d3", {},
            "Gems · Journey · Board 57 · Overtime · Before it was changed");
        row("snake/classic/24x16 normal", {}, "Snake · Classic");
        row("snake/walled/16x12 slow", {}, "Snake · Walled · Slow · Small board");
        row("snake/classic/rules=2 fruit=3 size=24x16 speed=fast variants=twin+fog", {},
            "Snake · Classic · Twin + Fog · Fast · 3 fruit");
        row("snake/board/ab slow", "Maze", "Snake · Boards · Maze");
        row("snake/versus/rules=3 board=ab bots=0 contest=timed people=2 rounds=5 speed=normal "
            "strength=easy",
            "Pit", "Snake · Versus · Pit · 2 player · Fruit race · Best of 5");
        row("gems/timed/rules=3 colours=7 wind=north", {}, "Gems · Timed · Hard · wind=north");
        row("gems/timed/no key at all", {}, "Gems · Timed · no key at all");
        row("gems/sprint/rules=9", {}, "Gems · sprint · Newer rules (version 9)");
    }

    void aTableHasAShortName() {
        QFETCH(QString, table);
        QFETCH(QString, board);
        QFETCH(QString, name);
        const InRegion britain({{"LANG", "en_GB.UTF-8"}});
        const QStringList keys = table.split(u'/');
        QCOMPARE(GameWords::nameOf({keys[0], keys[1], keys[2]}, board).full().remove("(s)"), name);
    }

    void noTwoTablesShareAName() {
        QHash<QString, ScoreTable> tables;
        int shortKeys = 0;
        for (const Ranking& ranking : everyRankingOf(gems::gameName, gems::modeTable) +
                                          everyRankingOf(snake::gameName, snake::modeTable)) {
            const ScoreTable table = tableFor(ranking);
            const QString name = GameWords::nameOf(table, "Mine").full();
            QVERIFY2(tables.value(name, table) == table,
                     qPrintable(name + ": " + table.variant + ", " + tables.value(name).variant));
            tables[name] = table;
            shortKeys += table.variant.startsWith("rules=") ? 0 : 1;
        }
        QVERIFY(shortKeys > 500 && tables.size() > 5000);
    }

    void aShippedBoardIsCalledAsOnItsMap() {
        const QList<std::array<QString, 3>> modes{{"gems", "journey", "Board %1"},
                                                  {"gems", "puzzle", "Puzzle %1"},
                                                  {"gems", "challenge", "Challenge %1"},
                                                  {"snake", "campaign", "Arena %1"}};
        for (const auto& [game, mode, title] : modes)
            for (int number = 1; ShippedBoard& shipped : openShippedBoards(starredFolderOf(mode))) {
                if (auto* arena = std::get_if<snake::Arena>(&shipped.board))
                    arena->speed = static_cast<snake::Speed>(number % 3);
                const auto session =
                    startSession(currentSetup({.game = game.toStdString(),
                                               .mode = mode.toStdString(),
                                               .board = boardText(shipped.board).toStdString()}));
                const TableName name = GameWords::nameOf(tableFor(*(*session)->ranking()));
                QCOMPARE(name.title, title.arg(number++));
                QCOMPARE(name.details.first(), boardTitle(shipped.board));
                QVERIFY(!name.details.contains("Before it was changed"));
            }
    }

    void anOutcomeNamesTheOpponents() {
        const auto words = [](const ScoreTable& table, GameOutcome outcome,
                              const QStringList& opponents = {}) {
            return GameWords::outcomeOf(
                       {.table = table, .outcome = outcome, .opponents = opponents})
                .remove("(s)");
        };
        using enum GameOutcome;
        const ScoreTable board{"gems", "board", "ab"};
        const ScoreTable friends{"gems", "duel", "rules=3"};
        const ScoreTable crowd{"snake", "versus", "ab normal 4 2 1 3"};
        QCOMPARE(words(board, Played), "");
        QCOMPARE(words(board, Won), "Won");
        QCOMPARE(words(board, Lost), "Lost");
        QCOMPARE(words({"gems", "duel", "rules=3 bots=pip"}, Lost), "Lost to Pip");
        QCOMPARE(words(friends, Won, {""}), "Won against a guest");
        QCOMPARE(words(friends, Drawn, {"Ben"}), "A draw against Ben");
        QCOMPARE(words(crowd, Lost, {"", "%2", ""}), "Lost against %2, 2 guest, and 2 careful bot");
        QVERIFY(isMatch(friends) && isMatch(crowd) && !isMatch(board));
    }
};

SERPENTINE_TEST(GameWordsTest)
#include "game_words_test.moc"
