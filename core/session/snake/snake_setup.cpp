#include "core/session/snake/snake_setup.h"

#include "core/base/field_reader.h"
#include "core/snake/arena_text.h"
#include "core/snake/problems.h"
#include "core/snake/starts.h"
#include "core/snake/stock_arenas.h"

namespace serpentine::snake {
namespace {

constexpr int usualLives = 3;

template <typename Names, typename Enum>
std::string nameOf(const Names& names, Enum value) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

Setup setupFor(Mode mode, const Arena& arena, std::uint64_t seed,
               std::map<std::string, std::string> options = {}) {
    return {std::string(gameName), rulesVersion,    nameOf(modeNames, mode), seed,
            std::move(options),    arenaText(arena)};
}

Arena standardArena(Mode mode, BoardSize size, Speed speed) {
    Arena arena = openArena(sizeOf(size), mode == Mode::Walled ? Edges::Solid : Edges::Wrap);
    arena.speed = speed;
    return arena;
}

bool suitsMode(const Terms& terms, BoardSize size, std::uint64_t seed) {
    if (terms.mode == Mode::Classic || terms.mode == Mode::Walled)
        return terms.arena == standardArena(terms.mode, size, terms.arena.speed);
    return terms.mode != Mode::Daily || terms.arena == dailyArena(seed);
}

Setup openSetup(Mode mode, BoardSize size, Speed speed, std::uint64_t seed) {
    return setupFor(mode, standardArena(mode, size, speed), seed,
                    {{"size", nameOf(boardSizeNames, size)}, {"speed", nameOf(speedNames, speed)}});
}

Lineup readLineup(FieldReader& options) {
    Lineup lineup;
    lineup.people = options.number("people", 1, mostPeople).value_or(lineup.people);
    const int fewestBots = lineup.people == 1 ? 1 : 0;
    lineup.bots =
        options.number("bots", fewestBots, mostSnakes - lineup.people).value_or(fewestBots);
    lineup.strength = options.choice<Strength>("strength", strengthNames).value_or(lineup.strength);
    lineup.rounds = options.number("rounds", 1, mostRounds).value_or(lineup.rounds);
    return lineup;
}

std::optional<Fault> readOptions(const Setup& setup, Terms& terms) {
    std::vector<Field> fields{{0, "mode", setup.mode}};
    for (const auto& [key, value] : setup.options)
        fields.push_back({0, key, value});
    FieldReader options(std::move(fields));

    terms.mode = options.choice<Mode>("mode", modeNames).value_or(terms.mode);
    terms.arena.speed = options.choice<Speed>("speed", speedNames).value_or(terms.arena.speed);
    const auto size = options.choice<BoardSize>("size", boardSizeNames);
    // Otherwise a recording on an easier arena would pass as a game of the standard one.
    if (!suitsMode(terms, size.value_or(BoardSize::Medium), setup.seed))
        options.refuse(
            {FaultCode::BadValue, 0, {"mode", setup.mode, nameOf(modeNames, Mode::Board)}});
    if (terms.mode == Mode::Campaign)
        terms.lives = options.number("lives", 1, mostLives).value_or(usualLives);
    if (terms.mode == Mode::Watch)
        terms.lineup = {.people = 0, .bots = 1, .strength = Strength::Hard, .rounds = 1};
    if (terms.mode == Mode::Versus) {
        terms.lineup = readLineup(options);
        terms.arena.fruitGoal = 0;
    }
    return options.finish();
}

} // namespace

Setup classicSetup(BoardSize size, Speed speed, std::uint64_t seed) {
    return openSetup(Mode::Classic, size, speed, seed);
}

Setup walledSetup(BoardSize size, Speed speed, std::uint64_t seed) {
    return openSetup(Mode::Walled, size, speed, seed);
}

Setup dailySetup(std::uint64_t seed) {
    return setupFor(Mode::Daily, dailyArena(seed), seed);
}

Setup campaignSetup(const Arena& arena, int lives, std::uint64_t seed) {
    return setupFor(Mode::Campaign, arena, seed, {{"lives", std::to_string(lives)}});
}

Setup versusSetup(const Arena& arena, const Lineup& lineup, std::uint64_t seed) {
    return setupFor(Mode::Versus, withStarts(arena, lineup.snakes()).value_or(arena), seed,
                    {{"people", std::to_string(lineup.people)},
                     {"bots", std::to_string(lineup.bots)},
                     {"strength", nameOf(strengthNames, lineup.strength)},
                     {"rounds", std::to_string(lineup.rounds)}});
}

Setup watchSetup(const Arena& arena, std::uint64_t seed) {
    return setupFor(Mode::Watch, arena, seed);
}

Setup boardSetup(const Arena& arena, std::uint64_t seed) {
    return setupFor(Mode::Board, arena, seed);
}

Result<Terms> readTerms(const Setup& setup) {
    if (setup.game != gameName)
        return Fault{
            FaultCode::UnknownChoice, 0, {"game", excerpt(setup.game), std::string(gameName)}};
    if (setup.rules > rulesVersion)
        return Fault{FaultCode::NewerVersion,
                     0,
                     {std::to_string(setup.rules), std::to_string(rulesVersion)}};
    if (setup.rules < 1)
        return Fault{FaultCode::OutOfRange,
                     0,
                     {"rules", std::to_string(setup.rules), "1", std::to_string(rulesVersion)}};
    auto arena = parseArena(setup.board);
    if (!arena)
        return arena.error();
    Terms terms{.arena = *std::move(arena)};
    if (const auto fault = readOptions(setup, terms))
        return *fault;
    if (!isPlayable(terms.arena))
        return Fault{FaultCode::Unplayable};
    if (terms.lineup.snakes() > std::ssize(terms.arena.starts))
        return Fault{FaultCode::TooMany, 0, {"snakes", std::to_string(terms.arena.starts.size())}};
    return terms;
}

} // namespace serpentine::snake
