#include "core/session/snake/snake_setup.h"

#include "core/session/setup_reader.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "core/snake/formats/arena_text.h"

#include <cassert>

namespace serpentine::snake {
namespace {

/// The arena of a mode that has its own. `speed` holds unless the options name one.
Arena takeArena(const Rules& rules, const ModeTraits& mode, std::uint64_t seed, Speed speed,
                FieldReader& options) {
    if (!mode.hasLayout)
        return mode.arena(rules, {}, seed);
    speed = options.choice<Speed>("speed", speedNames).value_or(speed);
    const auto size = options.choice<BoardSize>("size", boardSizeNames).value_or(BoardSize::Medium);
    Arena arena = mode.arena(rules, table::rowOf(rules.boardSizes, size), seed);
    arena.speed = speed;
    arena.fruitCount = 1 + 2 * options.choice<int>("fruit", helpingNames).value_or(0);
    arena.variants = takeVariants(options);
    return arena;
}

Lineup takeLineup(FieldReader& options) {
    Lineup lineup;
    lineup.people = options.number("people", 1, mostSnakes).value_or(lineup.people);
    const int fewestBots = lineup.people == 1 ? 1 : 0;
    lineup.bots =
        options.number("bots", fewestBots, mostSnakes - lineup.people).value_or(fewestBots);
    lineup.strength = options.choice<Strength>("strength", strengthNames).value_or(lineup.strength);
    lineup.rounds = options.number("rounds", 1, mostRounds).value_or(lineup.rounds);
    return lineup;
}

void takeOptions(const Rules& rules, const Setup& setup, FieldReader& options,
                 ParsedSetup& parsed) {
    const ModeTraits& mode = traitsOf(parsed.mode);
    if (mode.arena) {
        const Arena own = takeArena(rules, mode, setup.seed, parsed.arena.speed, options);
        if (mode.hasLayout)
            parsed.arena.speed = own.speed;
        if (parsed.arena != own)
            options.refuse(foreignBoardFault(setup));
    }
    if (mode.hasLives)
        parsed.lives = options.number("lives", 1, mostLives).value_or(rules.campaignLives);
    if (mode.seats == ModeTraits::Seating::Autopilot)
        parsed.lineup = {.people = 0, .bots = 1, .strength = Strength::Hard, .rounds = 1};
    if (mode.seats == ModeTraits::Seating::Lineup) {
        parsed.lineup = takeLineup(options);
        parsed.contest = options.choice<Contest>("contest", contestNames).value_or(parsed.contest);
        parsed.arena = asMatchArena(std::move(parsed.arena));
    }
}

} // namespace

Setup withRules(const Rules& rules, Setup wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return wish;
    wish.rulesVersion = rules.version;
    if (FieldReader options = fieldsOf(wish); mode->arena)
        wish.board = arenaText(takeArena(rules, *mode, wish.seed, Speed::Normal, options));
    if (mode->hasLives)
        wish.options.try_emplace("lives", std::to_string(rules.campaignLives));
    return wish;
}

int rulesOfMode(const ModeTraits& mode, std::uint64_t seed) {
    int version = mode.rulesVersion;
    while (mode.daily && seed < rulebook[version - 1].daily.firstDay)
        --version;
    return version;
}

const Rules& currentRules(const Setup& wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return rulebook.back();
    FieldReader options = fieldsOf(wish);
    const auto arena =
        mode->hasLayout ? Arena{.variants = takeVariants(options)} : parseArena(wish.board);
    return rulesOfNewGame(mode->mode, arena ? *arena : Arena(), wish.seed);
}

const Rules& rulesOfNewGame(Mode mode, const Arena& arena, std::uint64_t seed) {
    return rulebook[std::max(rulesOfMode(traitsOf(mode), seed), oldestRulesFor(arena).version) - 1];
}

Setup setupOn(const Arena& arena, Mode mode, std::uint64_t seed) {
    return withRules(rulesOfNewGame(mode, arena), {.game = std::string(gameName),
                                                   .mode = std::string(traitsOf(mode).name),
                                                   .seed = seed,
                                                   .board = arenaText(arena)});
}

Setup matchOn(const Arena& arena, const Lineup& lineup, std::uint64_t seed, Contest contest) {
    Setup setup = setupOn(withStarts(arena, lineup.snakes()).value_or(arena), Mode::Versus, seed);
    setup.options = {{"people", std::to_string(lineup.people)},
                     {"bots", std::to_string(lineup.bots)},
                     {"strength", std::string(table::rowOf(strengthNames, lineup.strength))},
                     {"rounds", std::to_string(lineup.rounds)},
                     {"contest", std::string(table::rowOf(contestNames, contest))}};
    return setup;
}

Result<ParsedSetup> parseSetup(const Rules& rules, const Setup& setup) {
    if (setup.game != gameName)
        return Fault{
            FaultCode::UnknownChoice, 0, {"game", excerpt(setup.game), std::string(gameName)}};
    auto arena = parseArena(setup.board);
    if (!arena)
        return arena.error();
    ParsedSetup parsed{.arena = *std::move(arena)};
    FieldReader options = fieldsOf(setup);
    options.take("game");
    if (const auto mode = options.choice<Mode>("mode", modeNames)) {
        parsed.mode = *mode;
        takeOptions(rules, setup, options, parsed);
    }
    if (const auto valid = options.finish(); !valid)
        return valid.error();

    assert(setup.rulesVersion == rules.version);
    const int oldest = std::max({traitsOf(parsed.mode).since, oldestRulesFor(parsed.arena).version,
                                 parsed.contest == Contest::Timed ? secondRules.version : 1});
    if (setup.rulesVersion < oldest)
        return checkVersion(setup, oldest, newestRules).error();
    if (!isPlayable(parsed.arena))
        return Fault{FaultCode::Unplayable};
    if (parsed.lineup.snakes() > std::ssize(parsed.arena.starts))
        return Fault{FaultCode::TooMany, 0, {"snakes", std::to_string(parsed.arena.starts.size())}};
    return parsed;
}

} // namespace serpentine::snake
