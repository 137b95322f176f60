#include "core/session/snake/snake_setup.h"

#include "core/session/setup_reader.h"
#include "core/snake/arena_text.h"
#include "core/snake/match_arena.h"
#include "core/snake/problems.h"
#include "core/snake/starts.h"

#include <cassert>

namespace serpentine::snake {
namespace {

using Options = std::map<std::string, std::string>;

Setup wishFor(Mode mode, std::uint64_t seed, Options options = {}) {
    return {.game = std::string(gameName),
            .mode = std::string(traitsOf(mode).name),
            .seed = seed,
            .options = std::move(options)};
}

Setup setupOn(const Arena& arena, Setup wish) {
    wish.board = arenaText(arena);
    wish.rules = rulesFor(arena).version;
    return wish;
}

Setup openSetup(Mode mode, BoardSize size, Speed speed, std::uint64_t seed) {
    const Options options{{"size", std::string(table::rowOf(boardSizeNames, size))},
                          {"speed", std::string(table::rowOf(speedNames, speed))}};
    return setupUnder(firstRules, wishFor(mode, seed, options));
}

/// The arena of a mode that has its own. `speed` holds unless the options name one.
Arena takeArena(const Rules& rules, const ModeTraits& mode, std::uint64_t seed, Speed speed,
                FieldReader& options) {
    if (!mode.hasLayout)
        return mode.arena(rules, {}, seed);
    speed = options.choice<Speed>("speed", speedNames).value_or(speed);
    const auto size = options.choice<BoardSize>("size", boardSizeNames).value_or(BoardSize::Medium);
    Arena arena = mode.arena(rules, table::rowOf(rules.boardSizes, size), seed);
    arena.speed = speed;
    arena.variants = takeVariants(options);
    return arena;
}

Lineup takeLineup(FieldReader& options) {
    Lineup lineup;
    lineup.people = options.number("people", 1, mostPeople).value_or(lineup.people);
    const int fewestBots = lineup.people == 1 ? 1 : 0;
    lineup.bots =
        options.number("bots", fewestBots, mostSnakes - lineup.people).value_or(fewestBots);
    lineup.strength = options.choice<Strength>("strength", strengthNames).value_or(lineup.strength);
    lineup.rounds = options.number("rounds", 1, mostRounds).value_or(lineup.rounds);
    return lineup;
}

void takeOptions(const Rules& rules, const Setup& setup, FieldReader& options, Terms& terms) {
    const ModeTraits& mode = traitsOf(terms.mode);
    if (mode.arena) {
        const Arena own = takeArena(rules, mode, setup.seed, terms.arena.speed, options);
        if (mode.hasLayout)
            terms.arena.speed = own.speed;
        if (terms.arena != own)
            options.refuse(foreignBoardFault(setup));
    }
    if (mode.hasLives)
        terms.lives = options.number("lives", 1, mostLives).value_or(rules.campaignLives);
    if (mode.seats == ModeTraits::Seats::Autopilot)
        terms.lineup = {.people = 0, .bots = 1, .strength = Strength::Hard, .rounds = 1};
    if (mode.seats == ModeTraits::Seats::Lineup) {
        terms.lineup = takeLineup(options);
        terms.contest = options.choice<Contest>("contest", contestNames).value_or(terms.contest);
        terms.arena = asMatchArena(std::move(terms.arena));
    }
}

} // namespace

Setup setupUnder(const Rules& rules, Setup wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return wish;
    wish.rules = rules.version;
    if (FieldReader options = fieldsOf(wish); mode->arena)
        wish.board = arenaText(takeArena(rules, *mode, wish.seed, Speed::Normal, options));
    if (mode->hasLives)
        wish.options.try_emplace("lives", std::to_string(rules.campaignLives));
    return wish;
}

const Rules& currentRules(const Setup& wish) {
    const ModeTraits* mode = table::find(modeTable, wish.mode);
    if (!mode)
        return firstRules;
    FieldReader options = fieldsOf(wish);
    const auto arena =
        mode->hasLayout ? Arena{.variants = takeVariants(options)} : parseArena(wish.board);
    return rulebook[std::max(mode->rules, arena ? rulesFor(*arena).version : 1) - 1];
}

Setup classicSetup(BoardSize size, Speed speed, std::uint64_t seed) {
    return openSetup(Mode::Classic, size, speed, seed);
}

Setup walledSetup(BoardSize size, Speed speed, std::uint64_t seed) {
    return openSetup(Mode::Walled, size, speed, seed);
}

Setup dailySetup(std::uint64_t seed) {
    return setupUnder(firstRules, wishFor(Mode::Daily, seed));
}

Setup campaignSetup(const Arena& arena, int lives, std::uint64_t seed) {
    return setupOn(arena, wishFor(Mode::Campaign, seed, {{"lives", std::to_string(lives)}}));
}

Setup versusSetup(const Arena& arena, const Lineup& lineup, std::uint64_t seed) {
    const Options options{{"people", std::to_string(lineup.people)},
                          {"bots", std::to_string(lineup.bots)},
                          {"strength", std::string(table::rowOf(strengthNames, lineup.strength))},
                          {"rounds", std::to_string(lineup.rounds)}};
    return setupOn(withStarts(arena, lineup.snakes()).value_or(arena),
                   wishFor(Mode::Versus, seed, options));
}

Setup watchSetup(const Arena& arena, std::uint64_t seed) {
    return setupOn(arena, wishFor(Mode::Watch, seed));
}

Setup boardSetup(const Arena& arena, std::uint64_t seed) {
    return setupOn(arena, wishFor(Mode::Board, seed));
}

Result<Terms> readTerms(const Setup& setup) {
    const auto rules = rulesNamedBy(setup, rulebook);
    if (!rules)
        return rules.error();
    return readTermsUnder(*rules, setup);
}

Result<Terms> readTermsUnder(const Rules& rules, const Setup& setup) {
    if (setup.game != gameName)
        return Fault{
            FaultCode::UnknownChoice, 0, {"game", excerpt(setup.game), std::string(gameName)}};
    auto arena = parseArena(setup.board);
    if (!arena)
        return arena.error();
    Terms terms{.arena = *std::move(arena)};
    FieldReader options = fieldsOf(setup);
    options.take("game");
    if (const auto mode = options.choice<Mode>("mode", modeNames)) {
        terms.mode = *mode;
        takeOptions(rules, setup, options, terms);
    }
    if (const auto fault = options.finish())
        return *fault;

    assert(setup.rules == rules.version);
    const int oldest = std::max({traitsOf(terms.mode).since, rulesFor(terms.arena).version,
                                 terms.contest == Contest::Timed ? secondRules.version : 1});
    if (setup.rules < oldest)
        return *versionFault(setup, oldest, rulesVersion);
    if (!isPlayable(terms.arena))
        return Fault{FaultCode::Unplayable};
    if (terms.lineup.snakes() > std::ssize(terms.arena.starts))
        return Fault{FaultCode::TooMany, 0, {"snakes", std::to_string(terms.arena.starts.size())}};
    return terms;
}

} // namespace serpentine::snake
