#include "core/base/grid.h"
#include "core/base/hash.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <numeric>

using namespace serpentine;

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsAreNamedAsInASpreadsheet() {
        QCOMPARE(cellName({0, 0}), "a1");
        QCOMPARE(cellName({25, 9}), "z10");
        QCOMPARE(cellName({26, 0}), "aa1");
        QCOMPARE(cellName({255, 255}), "iv256");
        QVERIFY(parseCellName("C4") == Cell(2, 3));
        for (const Cell cell : CellRange({256, 3}))
            QVERIFY(parseCellName(cellName(cell)) == cell);
    }

    void badCellNamesAreRefused() {
        for (const char* name : {"", "a", "1", "a0", "a-1", "1a", "a1b", "aaaaaaaaa1", "a99999999"})
            QVERIFY2(!parseCellName(name), name);
    }

    void randomMatchesThePublishedSplitMix64Values() {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void rangesAreEven() {
        Random random(1);
        std::array<int, 7> counts{};
        for (int draw = 0; draw < 70'000; ++draw)
            ++counts.at(random.below(7));
        QVERIFY(std::ranges::all_of(counts, [](int n) { return n > 9'600 && n < 10'400; }));
    }

    void shufflingKeepsEveryElement() {
        std::vector<int> sorted(20);
        std::iota(sorted.begin(), sorted.end(), 0);
        auto shuffled = sorted;
        Random(2).shuffle(shuffled);
        QVERIFY(shuffled != sorted);
        QVERIFY(std::ranges::is_permutation(shuffled, sorted));
    }

    void hashMatchesThePublishedFnvValue() { QCOMPARE(stableHash("a"), 0xaf63dc4c8601ec8cU); }

    void textIsCutBetweenCharacters() {
        QCOMPARE(characterCount("ação"), 4U);
        QVERIFY(firstCharacters("ação", 2) == "aç");
    }
};

SERPENTINE_TEST(BaseTest)
#include "base_test.moc"
