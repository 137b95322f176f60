#include "core/gems/formats/design_text.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/formats/arena_text.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// Rules that no release has, to show that a version reaches every part of a game.
constexpr gems::Rules otherGems = [] {
    gems::Rules rules = gems::firstRules;
    rules.version = 99;
    rules.points = {.piece = 20, .bomb = 100, .cross = 200, .prism = 400};
    rules.timedSeconds = 90;
    rules.dailyMoves = 12;
    return rules;
}();

constexpr snake::Rules otherSnake = [] {
    snake::Rules rules = snake::firstRules;
    rules.version = 99;
    rules.meals[0].points = 7;
    rules.paces.fill({1000, 1000});
    rules.boardSizes.fill({10, 8});
    rules.daily.size = {26, 18};
    return rules;
}();

Setup wish(const char* game, const char* mode) {
    return {.game = game, .mode = mode, .seed = 5};
}

std::int64_t scoreAfterTenMoves(gems::GemsSession& session) {
    for (int move = 0; move < 10; ++move)
        session.input(gems::moveName(session.board().moves().at(0)));
    return session.score();
}

std::optional<FaultCode> refusalOf(const Setup& setup) {
    const auto session = startSession(setup);
    return session ? std::nullopt : std::optional(session.error().code);
}

/// A new game of every mode of both games.
std::vector<Setup> everyMode() {
    const gems::Design puzzle = *gems::parseDesign("serpentine: gems 1\nrefill: no\ngoal: clear\n"
                                                   "board:\n. . . .\n. . . .\n. . . .\nr r . r");
    const snake::Arena arena = snake::openArena({12, 12}, snake::Edges::Wrap);
    const std::string twoStarts = snake::matchOn(arena, {.bots = 1}, 0).board;
    std::vector<Setup> setups;
    setups.reserve(gems::modeNames.size() + snake::modeNames.size());
    for (const std::string_view mode : gems::modeNames)
        setups.push_back(currentSetup(
            {.game = "gems",
             .mode = std::string(mode),
             .board = gems::designText(mode == "duel" ? gems::Duel::design() : puzzle)}));
    for (const std::string_view mode : snake::modeNames)
        setups.push_back(
            currentSetup({.game = "snake", .mode = std::string(mode), .board = twoStarts}));
    return setups;
}

} // namespace

/// A rulebook in which every version up to theirs has these rules.
template <typename Rules>
std::vector<Rules> versionsWith(const Rules& rules) {
    return std::vector(static_cast<std::size_t>(rules.version), rules);
}

class RulesVersionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gemsIsScoredByTheRulesThatItIsGiven() {
        const auto first =
            *gems::GemsSession::start(withRules(gems::firstRules, wish("gems", "zen")));
        const auto other = *gems::GemsSession::start(withRules(otherGems, wish("gems", "zen")),
                                                     versionsWith(otherGems));
        QVERIFY(scoreAfterTenMoves(*first) > 0);
        QCOMPARE(scoreAfterTenMoves(*other), 2 * first->score());
        QCOMPARE(gems::gameBy(gems::Bot::Best, otherGems, {.moveLimit = 5}, 1).score,
                 2 * gems::gameBy(gems::Bot::Best, gems::firstRules, {.moveLimit = 5}, 1).score);
    }

    void snakeIsPlayedByTheRulesThatItIsGiven() {
        snake::Arena arena = snake::openArena({8, 8}, snake::Edges::Wrap);
        arena.fruitGoal = 3;
        QCOMPARE(snake::botGameOn(arena, 1).score, 3);
        QCOMPARE(snake::botGame(otherSnake, arena, 1).score, 21);

        const auto session = *snake::SnakeSession::start(
            withRules(otherSnake, wish("snake", "walled")), versionsWith(otherSnake));
        QCOMPARE(session->tickLength(), 1ms);
        QVERIFY(session->arena().tiles.size() == Size(10, 8));
    }

    void aStandardBoardIsCheckedAgainstItsOwnVersion() {
        for (const char* mode : {"timed", "daily"}) {
            Setup setup = withRules(otherGems, wish("gems", mode));
            QVERIFY(gems::parseSetup(otherGems, setup));
            setup.rulesVersion = 1;
            QCOMPARE(refusalOf(setup), FaultCode::BadValue);
        }
        for (const char* mode : {"classic", "daily"}) {
            Setup setup = withRules(otherSnake, wish("snake", mode));
            QVERIFY(snake::parseSetup(otherSnake, setup));
            setup.rulesVersion = 1;
            QCOMPARE(refusalOf(setup), FaultCode::BadValue);
        }
    }

    void versionsOutsideTheRulebookAreRefused() {
        for (Setup setup : everyMode()) {
            QCOMPARE(refusalOf(setup), std::nullopt);
            setup.rulesVersion = gameNamed(setup.game)->newestRules + 1;
            QCOMPARE(refusalOf(setup), FaultCode::NewerVersion);
            setup.rulesVersion = 0;
            QCOMPARE(refusalOf(setup), FaultCode::OutOfRange);
        }
    }

    void anUnknownGameOrModeIsRefused() {
        QCOMPARE(refusalOf(currentSetup(wish("chess", "classic"))), FaultCode::UnknownChoice);
        for (Setup setup : everyMode()) {
            setup.mode += "er";
            QCOMPARE(refusalOf(currentSetup(setup)), FaultCode::UnknownChoice);
        }
    }

    void aModeTakesOnlyItsOwnOptions() {
        const std::map<std::string, std::string> options{
            {"bots", "1"},        {"colours", "7"},    {"lives", "3"},      {"people", "1"},
            {"rounds", "3"},      {"size", "medium"},  {"speed", "normal"}, {"strength", "hard"},
            {"contest", "timed"}, {"variants", "none"}};
        QStringList taken;
        for (const Setup& setup : everyMode())
            for (const auto& option : options) {
                Setup changed = setup;
                changed.options.insert(option);
                if (!refusalOf(changed))
                    taken << QString::fromStdString(setup.mode + ':' + option.first);
            }
        QCOMPARE(
            taken.join(u' '),
            "timed:colours classic:colours zen:colours rush:colours classic:size classic:speed "
            "classic:variants walled:size walled:speed walled:variants campaign:lives versus:bots "
            "versus:contest versus:people versus:rounds versus:strength");
    }

    void aDailyHasTheRulesOfItsOwnDay() {
        for (const auto& [day, version] : {std::pair(2026'12'30U, 2), {2026'12'31U, 3}}) {
            const auto session =
                *startSession(currentSetup({.game = "gems", .mode = "daily", .seed = day}));
            QCOMPARE(session->setup().rulesVersion, version);
            QCOMPARE(rulesAgeOf(*session->ranking()), RulesAge::Current);
        }
    }

    void otherRulesAreRankedApart() {
        const auto first = *startSession(withRules(gems::firstRules, wish("gems", "timed")));
        const auto other = *gems::GemsSession::start(withRules(otherGems, wish("gems", "timed")),
                                                     versionsWith(otherGems));
        QCOMPARE(first->ranking()->key(), "7");
        QCOMPARE(other->ranking()->key(), "rules=99 colours=7");
        QCOMPARE(rulesAgeOf(*other->ranking()), RulesAge::Newer);
        QCOMPARE(rulesAgeOf({"gems", "timed", 0}), RulesAge::Earlier);
    }

    void aRankingReadsBackFromItsKey() {
        for (const Setup& setup : everyMode()) {
            auto ranking = (*startSession(setup))->ranking();
            QCOMPARE(ranking.has_value(), setup.mode != "watch");
            if (!ranking)
                continue;
            QCOMPARE(rulesAgeOf(*ranking), RulesAge::Current);
            const auto readsBack = [&] {
                return Ranking::fromKey(setup.game, setup.mode, ranking->key()) == ranking;
            };
            QVERIFY(readsBack());
            ranking->terms["variants"] = "fog+twin";
            QVERIFY(readsBack());
            ranking->rulesVersion = 99;
            QVERIFY(readsBack());
        }
    }

    void aKeyThatWeNeverWroteIsNoRanking() {
        for (const char* key : {"", "24x16", "24x16 fast extra", "24x16  fast", "rules=x size=1",
                                "rules=2 speed=fast size=24x16", "rules=1 size=24x16 speed=fast"})
            QVERIFY2(!Ranking::fromKey("snake", "classic", key), key);
    }
};

SERPENTINE_TEST(RulesVersionsTest)
#include "rules_versions_test.moc"
