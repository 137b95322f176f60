#include "core/snake/checks/problems.h"
#include "core/snake/formats/fingerprint.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/earlier_text.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

using namespace serpentine;
using namespace serpentine::snake;

class ArenaTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storedVersionOneStillReads() {
        const std::string text = sourceFile("tests/data/snake/version-1.arena");
        Arena expected{.title = "Café: every key",
                       .author = "Serpentine",
                       .tiles = Grid<Tile>({8, 5}),
                       .starts = {{{1, 3}, Direction::Up}, {{1, 1}, Direction::Right}},
                       .portals = {{Portal::Type::OneWay, {6, 0}, Cell{0, 4}},
                                   {Portal::Type::Random, {6, 4}},
                                   {Portal::Type::TwoWay, {3, 0}, Cell{3, 4}}},
                       .firstFruit = {{6, 2}},
                       .edges = Edges::Solid,
                       .fruitCount = 2,
                       .startLength = 5,
                       .speed = Speed::Fast,
                       .fruitGoal = 7,
                       .bonuses = {.golden = true, .slowDown = true}};
        expected.tiles[{0, 0}] = expected.tiles[{3, 2}] = expected.tiles[{4, 2}] = Tile::Wall;
        expected.tiles[{5, 3}] = expected.tiles[{6, 3}] = Tile::Barren;
        QVERIFY(*parseArena(text) == expected);
        QCOMPARE(asEarlierText(arenaText(expected), 1), text);
    }

    void aNamedRivalMakesAnotherArena() {
        const std::string text = sourceFile("tests/data/snake/version-3.arena");
        const Arena arena = *parseArena(text);
        QVERIFY(arena.firstRival == Rival::Ivy);
        QCOMPARE(asEarlierText(arenaText(arena), 3), text);
        QCOMPARE(oldestRulesFor(arena).version, 2);
        QCOMPARE(fingerprintOf(arena), "a7542b27075e2bfb");

        Arena other = arena;
        other.firstRival = Rival::Fang;
        QVERIFY(fingerprintOf(other) != fingerprintOf(arena));
        other.firstRival = Rival::Munch;
        QVERIFY(fingerprintOf(other) != fingerprintOf(arena));
    }

    void theStoredSampleWithASizeReads() {
        const std::string text = sourceFile("tests/data/snake/version-3.sized.arena");
        const Arena arena = *parseArena(text);
        QCOMPARE(arena.closing, "Ivy will want another go.");
        QCOMPARE(fingerprintOf(arena), "a7542b27075e2bfb");
        QCOMPARE(arenaText(arena), text);
    }

    void severalFruitAreKeptInReadingOrderAndEachCounts() {
        Arena arena =
            drawn(">.*. *... .-.. ....", "first-fruit: b3\nfirst-fruit: b1\nfirst-fruit: c1");
        QVERIFY(arena.firstFruit == std::vector<Cell>({{1, 0}, {2, 0}, {0, 1}, {1, 2}}));
        QVERIFY(*parseArena(arenaText(arena)) == arena);
        std::set<std::string> fingerprints;
        for (; !arena.firstFruit.empty(); arena.firstFruit.pop_back())
            fingerprints.insert(fingerprintOf(arena));
        QCOMPARE(fingerprints.size(), 4U);
    }

    void everyArenaSurvivesASave() {
        Random random(1);
        for (int count = 0; count < 2000; ++count) {
            const Arena arena = randomArena(random);
            const auto read = parseArena(arenaText(arena));
            QVERIFY2(read && *read == arena, arenaText(arena).c_str());
        }
    }

    void morePairsThanDigitsSurviveASave() {
        Arena arena;
        for (int x = 0; x < 12; ++x)
            arena.portals.push_back({Portal::Type::TwoWay, {x, 0}, Cell{x, 5}});
        QVERIFY(*parseArena(arenaText(arena)) == arena);
    }

    void untidyTextReadsLikeCleanText() {
        const auto untidy = parseArena("\r\nSerpentine: ARENA 1 \r\nEDGES : Solid\r\n\r\n"
                                       "Bonuses: Shrink,GOLDEN\r\nPortal: Random  A4\r\nBoard:\r\n"
                                       " # . . .  \r\n\r\n. V . .\r\n..*.\t\r\n....");
        QVERIFY(untidy);
        QVERIFY(*untidy == drawn("#... .v.. ..*. ....",
                                 "edges: solid\nbonuses: golden shrink\nportal: random a4"));
    }

    void faultsNameTheCauseAndTheLine_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<FaultCode>("code");
        QTest::addColumn<int>("line");
        const auto header = [](const char* line, FaultCode code) {
            QTest::newRow(line) << line << ".... .... .... ...." << code << 2;
        };
        header("colour: red", FaultCode::UnknownKey);
        header("edges: soft", FaultCode::UnknownChoice);
        header("first-rival: rex", FaultCode::UnknownChoice);
        header("fruit: 0", FaultCode::OutOfRange);
        header("bonuses: wings", FaultCode::BadValue);
        header("start: a1", FaultCode::BadValue);
        header("start: e1 up", FaultCode::CellOutside);
        header("portal: random a1 b2", FaultCode::BadValue);
        header("portal: two-way a1 a5", FaultCode::CellOutside);
        header("first-fruit: here", FaultCode::BadValue);
        const auto picture = [](const char* rows, FaultCode code, int line) {
            QTest::addRow("board %s", rows) << "" << rows << code << line;
        };
        picture("", FaultCode::BoardSize, 0);
        picture(".... .... ....", FaultCode::BoardSize, 4);
        picture(".... ... .... ....", FaultCode::UnevenRow, 5);
        picture(".... .... .é.. ....", FaultCode::UnknownSymbol, 6);
        picture(">>>> >>>. .... ....", FaultCode::TooMany, 5);
        picture("1..1 .... 1... ....", FaultCode::TooMany, 6);
        QTest::newRow("too much fruit")
            << "" << QString("********** ").repeated(10) << FaultCode::TooMany << 13;
        QTest::newRow("too tall") << "" << QString(".... ").repeated(257) << FaultCode::BoardSize
                                  << 4;
    }

    void faultsNameTheCauseAndTheLine() {
        QFETCH(QString, header);
        QFETCH(QString, rows);
        const QString text =
            "serpentine: arena 1\n" + header + "\nboard:\n" + rows.replace(' ', '\n');
        const auto arena = parseArena(text.toStdString());
        QVERIFY(!arena);
        QTEST(arena.error().code, "code");
        QTEST(arena.error().line, "line");
    }

    void theManualsExamplesHaveNoProblems() {
        const QString page = QString::fromStdString(sourceFile("docs/reference/arena-format.md"));
        int examples = 0;
        for (const auto& match : QRegularExpression("```arena\n([^`]*)```").globalMatch(page)) {
            const auto arena = parseArena(match.captured(1).toStdString());
            QVERIFY2(arena && findProblems(*arena).empty(), qPrintable(match.captured(1)));
            ++examples;
        }
        QVERIFY(examples >= 2);
    }
};

SERPENTINE_TEST(ArenaTextTest)
#include "arena_text_test.moc"
