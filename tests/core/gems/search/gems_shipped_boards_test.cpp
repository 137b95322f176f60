#include "core/gems/checks/problems.h"
#include "core/gems/search/bot.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

using namespace serpentine;
using namespace serpentine::gems;

namespace {

/// The puzzles that teach one idea each, and so stand outside the rising order.
constexpr std::size_t lessons = 11;

bool wins(Game game, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        if (!game.canPlay(move))
            return false;
        game.play(move);
    }
    return game.status() == Status::GoalReached;
}

std::vector<ShippedBoard> puzzlesUnder(const Rules& rules) {
    std::vector<ShippedBoard> puzzles = shippedBoards("puzzles");
    std::erase_if(puzzles, [&](const ShippedBoard& puzzle) {
        return oldestRulesFor(puzzle.design) != rules;
    });
    return puzzles;
}

} // namespace

class GemsShippedBoardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBoardHasItsOwnTitleAndNoProblem() {
        std::set<std::string> titles{""};
        for (const char* folder : {"puzzles", "challenges", "journey"})
            for (const auto& [name, design] : shippedBoards(folder))
                QVERIFY2(titles.insert(design.title).second && findProblems(design).empty(),
                         name.c_str());
    }

    void thePuzzlesAreProvedQuicklyAndRise() {
        const auto puzzles = puzzlesUnder(firstRules);
        QVERIFY(puzzles.size() >= 40);
        std::size_t longest = 0;
        for (std::size_t number = 0; const auto& [name, design] : puzzles) {
            const Solution solution = solve(design, {.nodes = 500'000});
            QVERIFY2(design.isPuzzle() && solution.shortest, name.c_str());
            QVERIFY2(wins(gameOn(design, 0), solution.moves), name.c_str());
            if (number++ < lessons) {
                QVERIFY2(!design.note.empty(), name.c_str());
                continue;
            }
            QVERIFY2(solution.moves.size() >= longest, name.c_str());
            longest = solution.moves.size();
        }
    }

    void thePuzzlesWithNewPiecesAreProvedAndRiseAgain() {
        const auto puzzles = puzzlesUnder(secondRules);
        QVERIFY(puzzles.size() >= 12);
        for (std::size_t longest = 0; const auto& [name, design] : puzzles) {
            const Solution solution = solve(design, {.nodes = 500'000});
            QVERIFY2(solution.shortest && wins(gameOn(design, 0), solution.moves), name.c_str());
            QVERIFY2(std::exchange(longest, solution.moves.size()) <= solution.moves.size(),
                     name.c_str());
            // Its note says that only a combo will do.
            if (design.title == "Double Act")
                QCOMPARE(solve(Game(firstRules, design, 0)).verdict, Verdict::Impossible);
        }
    }

    void theChallengesHaveTheThirdRulesAndFairLimits() {
        constexpr int games = 40;
        for (const auto& [name, design] : shippedBoards("challenges")) {
            QVERIFY2(oldestRulesFor(design) == thirdRules, name.c_str());
            int won = 0;
            for (std::uint64_t game = 0; game < games; ++game)
                won += gameBy(Bot::Best, thirdRules, design, 1'000'000 + game).won ? 1 : 0;
            QVERIFY2(won > games / 3, name.c_str());
        }
    }

    /// A line of the file holds a challenge's name, a seed and the moves of a bot under rules 1.
    void everyChallengeIsWonByItsStoredGame() {
        const std::string stored = projectFile("tests/data/gems/challenge-wins.txt");
        LineReader lines(stored);
        const auto challenges = shippedBoards("challenges");
        QVERIFY(challenges.size() >= 12);
        for (const auto& [name, design] : challenges) {
            const auto parts = words(lines.next().value().text);
            QCOMPARE(parts.at(0), name);
            std::vector<Move> moves;
            std::transform(parts.begin() + 2, parts.end(), std::back_inserter(moves), named);
            const auto seed = parseNumber<std::uint64_t>(parts[1]).value();
            QVERIFY2(wins(Game(firstRules, design, seed), moves), name.c_str());
            QVERIFY(design.moveLimit > 0 || std::ssize(moves) <= design.timeLimit / 2);
            QVERIFY(!design.note.empty());
        }
    }
};

SERPENTINE_TEST(GemsShippedBoardsTest)
#include "gems_shipped_boards_test.moc"
