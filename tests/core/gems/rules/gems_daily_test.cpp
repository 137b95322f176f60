#include "core/base/hash.h"
#include "core/gems/checks/problems.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/rules/daily.h"
#include "core/gems/search/bot.h"
#include "core/gems/search/score_to_beat.h"
#include "tests/support/earlier_text.h"
#include "tests/support/suite.h"

#include <QDate>

#include <set>

using namespace serpentine;
using namespace serpentine::gems;

namespace {

constexpr int daysInTwoYears = 731;

std::vector<std::uint64_t> firstDays(int count) {
    std::vector<std::uint64_t> days;
    for (QDate day(2026, 12, 31); std::ssize(days) < count; day = day.addDays(1))
        days.push_back(day.toString(u"yyyyMMdd").toULongLong());
    return days;
}

std::vector<bool> holesOf(const Design& design) {
    std::vector<bool> holes;
    for (const Piece piece : design.cells)
        holes.push_back(piece.kind == Kind::Hole);
    return holes;
}

/// The board without the plain gems that were drawn in for its opening.
Grid<Piece> layoutOf(const Design& design) {
    Grid<Piece> cells = design.cells;
    for (Piece& piece : cells)
        if (piece.kind == Kind::Gem)
            piece = {.kind = Kind::Dealt, .chained = piece.chained, .ice = piece.ice};
    return cells;
}

bool isSymmetric(const Grid<Piece>& cells) {
    for (const Cell cell : cells.cells())
        if (cells[cell] != cells[{cells.width() - 1 - cell.x, cell.y}])
            return false;
    return true;
}

} // namespace

class GemsDailyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// If this fails, stored Dailies are refused: put the change in a new version of the rules.
    void twoYearsOfBoardsAreAsReleased() {
        std::uint64_t hash = 0;
        for (const std::uint64_t day : firstDays(daysInTwoYears))
            hash = stableHash(asEarlierText(designText(dailyDesign(thirdRules, day)), 3), hash);
        QCOMPARE(hash, 3074730362188278625U);
    }

    void earlierRulesKeepTheirBoardAndTheirScoreToBeat() {
        const Design plain{.moveLimit = 30};
        for (const Rules& rules : {firstRules, secondRules}) {
            QVERIFY(dailyDesign(rules, 2026'12'24) == plain);
            QCOMPARE(scoreToBeat(rules, plain, 2026'12'24),
                     gameBy(Bot::Best, rules, plain, 2026'12'24).score);
        }
    }

    void everyBoardIsSoundSymmetricAndUnlikeTheLast() {
        std::set<std::string> layouts;
        std::set<int> colours;
        Design last;
        for (const std::uint64_t day : firstDays(daysInTwoYears)) {
            const Design design = dailyDesign(thirdRules, day);
            const std::string text = designText(design);
            QVERIFY2(findProblems(design).empty() && *parseDesign(text) == design, text.c_str());
            QVERIFY2(isSymmetric(layoutOf(design)), text.c_str());
            QVERIFY2(holesOf(design) != holesOf(last), text.c_str());
            layouts.insert(pictureText(layoutOf(design)));
            colours.insert(design.colours);
            last = design;
        }
        QVERIFY(layouts.size() > 500);
        QVERIFY(colours == std::set({5, 6}));
    }

    void evenCarelessPlayKeepsPlentyOfMoves() {
        Random random(1);
        int positions = 0;
        int cramped = 0;
        for (const std::uint64_t day : firstDays(daysInTwoYears)) {
            Game game(thirdRules, dailyDesign(thirdRules, day), day);
            QVERIFY(game.board().moves().size() >= 14);
            for (; game.status() == Status::Playing; ++positions) {
                const std::vector<Move> moves = game.board().moves();
                cramped += moves.size() <= 2 ? 1 : 0;
                game.play(random.pick(moves));
            }
        }
        QCOMPARE(positions, daysInTwoYears * thirdRules.dailyMoves);
        QVERIFY(cramped < positions / 200);
    }

    void aSeedThatIsNoDateHasABoardToo() {
        for (const std::uint64_t seed : {0ULL, 2027'02'30ULL, 2027'13'01ULL, ~0ULL})
            QVERIFY(findProblems(dailyDesign(thirdRules, seed)).empty());
    }

    void theScoreToBeatIsRoundAndAsHardEveryDay() {
        constexpr int games = 50;
        for (const std::uint64_t day : firstDays(7)) {
            Design design = dailyDesign(thirdRules, day);
            const std::int64_t score = scoreToBeat(thirdRules, design, day);
            QCOMPARE(score % 100, 0);
            design.cells = Board(thirdRules, design, day).pieces();
            int beaten = 0;
            for (std::uint64_t seed = 0; seed < games; ++seed)
                beaten += gameBy(Bot::Best, thirdRules, design, seed).score > score ? 1 : 0;
            QVERIFY2(beaten >= games * 2 / 5 && beaten <= games * 9 / 10,
                     std::to_string(day).c_str());
        }
    }
};

SERPENTINE_TEST(GemsDailyTest)
#include "gems_daily_test.moc"
