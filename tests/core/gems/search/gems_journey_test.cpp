#include "core/gems/formats/fingerprint.h"
#include "core/gems/search/bot.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

using namespace serpentine;
using namespace serpentine::gems;

namespace {

constexpr std::size_t boardsInAChapter = 9;
/// The limits were set on seeds below a thousand.
constexpr std::uint64_t firstUnseenSeed = 1'000'000;

int winsOf(Bot bot, const Design& design, int games) {
    int wins = 0;
    for (std::uint64_t seed = firstUnseenSeed; games > 0; ++seed, --games)
        wins += gameBy(bot, oldestRulesFor(design), design, seed).won ? 1 : 0;
    return wins;
}

} // namespace

class GemsJourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBoardIsItsOwnAndHasCombos() {
        QCOMPARE(boards_.size(), 8 * boardsInAChapter);
        std::set<std::string> seen;
        for (const auto& [name, design] : boards_) {
            QVERIFY2(design.refill && oldestRulesFor(design).combos, name.c_str());
            QVERIFY2(seen.insert(design.note).second && seen.insert(fingerprintOf(design)).second,
                     name.c_str());
        }
    }

    void theStrongBotCanWinEveryBoard() {
        for (const auto& [name, design] : boards_)
            QVERIFY2(winsOf(Bot::Strong, design, 1) > 0 || winsOf(Bot::Strong, design, 4) > 0,
                     name.c_str());
    }

    void randomPlayRarelyWinsAfterTheFirstChapter() {
        for (const auto& [name, design] : std::span(boards_).subspan(boardsInAChapter))
            QVERIFY2(winsOf(Bot::Random, design, 100) <= 20, name.c_str());
    }

    void difficultyRisesInWaves() {
        std::vector<int> wins;
        wins.reserve(boards_.size());
        for (const ShippedBoard& board : boards_)
            wins.push_back(winsOf(Bot::Best, board.design, 100));
        QVERIFY(std::ranges::count_if(wins, [](int won) { return won <= 50; }) >= 20);
        for (std::size_t first = 0; first < wins.size(); first += boardsInAChapter)
            QVERIFY2(wins[first] >= wins[first + boardsInAChapter - 1] + 25,
                     boards_[first].fileName.c_str());
        // After the first chapter, only the first two boards of each are easy.
        for (std::size_t board = boardsInAChapter; board < wins.size(); ++board)
            QVERIFY2(board % boardsInAChapter < 2 || wins[board] <= 80,
                     boards_[board].fileName.c_str());
        const auto middle = wins.begin() + std::ssize(wins) / 2;
        QVERIFY(std::reduce(wins.begin(), middle) > std::reduce(middle, wins.end()));
    }

private:
    const std::vector<ShippedBoard> boards_ = shippedBoards("journey");
};

SERPENTINE_TEST(GemsJourneyTest)
#include "gems_journey_test.moc"
