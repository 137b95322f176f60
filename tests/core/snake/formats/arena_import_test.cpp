#include "core/snake/formats/import.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

using NoteCode = ImportNote::Code;
using Notes = std::vector<ImportNote>;

ImportedArena gnl(std::string rows) {
    std::ranges::replace(rows, ' ', '\n');
    return *parseGnl(rows);
}

std::string landing(const Arena& arena, std::string_view from, Direction heading) {
    const Terrain terrain(arena);
    const Spot spot = terrain.step(terrain.spotOf(*parseCellName(from)), heading);
    return spot == Terrain::anywhere ? "anywhere" : cellName(terrain.cellOf(spot));
}

} // namespace

class ArenaImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothNibblesDialectsReadAlike() {
        const ImportedArena newer = gnl("┏━┳┓\r ┃▲◀┫\r ┣▼▶.\r ┗┻╋┛\r  ");
        const Arena expected = drawn("#### #^<# #v>- ####");
        QVERIFY(newer.arena.tiles == expected.tiles);
        QVERIFY(newer.arena.starts == expected.starts);
        QVERIFY(newer.notes.empty());
        QVERIFY(gnl("fckg bmnj iopa dhle").arena == newer.arena);
    }

    void aPairKeepsTheSnakeInItsLane() {
        const Arena arena = gnl("▶....... .++..... .+R..... .....++. .....+R. ........").arena;
        QCOMPARE(landing(arena, "a2", Direction::Right), "h4");
        QCOMPARE(landing(arena, "a3", Direction::Right), "h5");
        QCOMPARE(landing(arena, "g6", Direction::Up), "c1");
        QCOMPARE(landing(arena, "h4", Direction::Left), "a2");
    }

    void aCapitalLeadsToItsSmallLetterAndQAnywhere() {
        const ImportedArena level = gnl("paaaaaa aaaaaaa aaSaaQa aaaaaaa aaasaaa");
        QCOMPARE(landing(level.arena, "a2", Direction::Right), "d5");
        QCOMPARE(landing(level.arena, "c4", Direction::Up), "d5");
        QCOMPARE(landing(level.arena, "e1", Direction::Down), "anywhere");
        QVERIFY(level.notes.empty());
    }

    void nibblesChangesAreReported() {
        const ImportedArena level = gnl("pppppppp Raaaaaaa aaaaaaas aTaTaTaa");
        QVERIFY(level.notes == (Notes{{NoteCode::StartsDropped, {"2"}},
                                      {NoteCode::PortalMadeRandom, {"R"}},
                                      {NoteCode::PortalDropped, {"s", "h3"}},
                                      {NoteCode::PortalDropped, {"T", "f4"}}}));
        QVERIFY(*parseArena(arenaText(level.arena)) == level.arena);
    }

    void badNibblesLevelsAreRefused() {
        QCOMPARE(parseGnl(" \n").error().code, FaultCode::Empty);
        QCOMPARE(parseGnl("aaaa\naaaa").error().code, FaultCode::BoardSize);
        QVERIFY(parseGnl("aaaa\naaa").error() == (Fault{FaultCode::UnevenRow, 2, {"3", "4"}}));
        QVERIFY(parseGnl("aaaa\naaaa\na♥aa\naaaa").error() ==
                (Fault{FaultCode::UnknownSymbol, 3, {"♥", "b3"}}));
    }

    void nsnakeLevelsRead() {
        const auto level =
            parseNsnake("; a level\r\nName = Pit \r\nauthor=Serpentine\r\ndate = x\r\n"
                        "START\r\n  #####\r\n#@ x#\r\n\r\n# @ ###\r\n###\r\nend");
        Arena expected = drawn("##### #...# #.>.# ###--", "title: Pit\nauthor: Serpentine");
        QVERIFY(level->arena == expected);
        QVERIFY(level->notes ==
                (Notes{{NoteCode::RowsResized, {"2", "5"}}, {NoteCode::StartsDropped, {"1"}}}));
    }

    void anNsnakeLevelWithNoStartGetsOne() {
        const auto level =
            parseNsnake("name=" + std::string(300, 'x') + "\nstart\n####\n## #\n#  #\n####\nend\n");
        QVERIFY(level->arena == drawn("#### #>.# #..# ####", "title: " + std::string(200, 'x')));
        QVERIFY(level->notes == (Notes{{NoteCode::TextShortened, {"name", "200"}},
                                       {NoteCode::StartAdded, {"b2"}}}));
    }

    void badNsnakeLevelsAreRefused() {
        QCOMPARE(parseNsnake("").error().code, FaultCode::Empty);
        QVERIFY(parseNsnake("name = x").error() == (Fault{FaultCode::MissingKey, 0, {"start"}}));
        QVERIFY(parseNsnake("start\n####").error() == (Fault{FaultCode::MissingKey, 0, {"end"}}));
        QCOMPARE(parseNsnake("start\nend").error().code, FaultCode::BoardSize);
    }
};

SERPENTINE_TEST(ArenaImportTest)
#include "arena_import_test.moc"
