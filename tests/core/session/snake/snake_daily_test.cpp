#include "core/session/games.h"
#include "core/session/medal.h"
#include "core/session/playback.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/daily_targets.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/problems.h"
#include "tests/support/suite.h"

#include <QDate>

#include <set>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

Setup dailyOf(std::uint64_t day) {
    return currentSetup({.game = "snake", .mode = "daily", .seed = day});
}

} // namespace

class SnakeDailyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pastDaysKeepTheirRulesAndTheirPar() {
        for (std::uint64_t day = 2026'12'25; const int par : {33, 0, 10, 55, 3, 18, 140}) {
            QCOMPARE(dailyOf(day).rulesVersion, 2);
            QCOMPARE(dailyPar(secondRules, day++), par);
        }
        QCOMPARE(dailyOf(2027'01'01).rulesVersion, 3);
        QVERIFY(!hasMedals(secondRules) && hasMedals(thirdRules));
    }

    /// Stored results depend on these. If one changes, a bot now plays differently, and the
    /// Dailies need a new version of the rules.
    void targetsNeverChange() {
        // One day for each variant.
        constexpr std::array silvers{32, 25, 39, 35, 30, 30, 37, 21};
        for (std::uint64_t day = 2027'01'01; const int silver : silvers) {
            if (!suite::isSanitized || day == 2027'01'01)
                QCOMPARE(targetsFor(dailyPar(thirdRules, day))[1], silver);
            ++day;
        }
        QVERIFY(targetsFor(29) == (Targets{15, 30, 40}));
    }

    void silverStaysInItsRangeWhateverTheBotsScore() {
        Rules rules = thirdRules;
        rules.daily.stepLimit = 1;
        QCOMPARE(targetsFor(dailyPar(rules, 2027'01'01))[1], leastSilver);
        rules.daily.stepLimit = 40;
        rules.meals[static_cast<std::size_t>(Item::Fruit)].points = 1000;
        QCOMPARE(targetsFor(dailyPar(rules, 2027'01'01))[1], mostSilver);
    }

    void eachMedalBeginsAtItsTarget() {
        for (int silver = leastSilver; silver <= mostSilver; ++silver) {
            const Targets targets = targetsFor(silver - 1);
            for (int below = 0; const int target : targets) {
                QCOMPARE(medalFor(target - 1, targets), below);
                QCOMPARE(medalFor(target, targets), ++below);
            }
        }
    }

    void aYearOfDailiesIsPlayableAndVaried() {
        std::set<std::string> arenas;
        Variants unseen = Variants::all();
        Variants yesterdays;
        for (QDate date(2027, 1, 1); date.year() == 2027; date = date.addDays(1)) {
            const Arena arena = dailyArena(thirdRules, date.toString("yyyyMMdd").toULongLong());
            QVERIFY2(findProblems(arena).empty(), arenaText(arena).c_str());
            QCOMPARE(arena.variants.list().size(), 1U);
            QVERIFY(std::exchange(yesterdays, arena.variants) != arena.variants);
            unseen = unseen.without(arena.variants);
            arenas.insert(arenaText(arena));
        }
        QCOMPARE(arenas.size(), 365U);
        QCOMPARE(unseen.text(), "mirror, peaceful");
    }

    void aDailyEndsAfterItsStepsAndGoldIsWithinReach() {
        const auto session = *SnakeSession::start(dailyOf(2027'01'01));
        autoplay(*session);
        QCOMPARE(session->ticks(), 500);
        QCOMPARE(session->outcome(), Outcome::Ended);
        QCOMPARE(medalFor(session->score(), targetsFor(dailyPar(thirdRules, 2027'01'01))), 3);
        QVERIFY(verify(session->recording()).valid());
    }
};

SERPENTINE_TEST(SnakeDailyTest)
#include "snake_daily_test.moc"
