// A program as someone would have written it against the headers of release 1. It must go on
// compiling as it is, and printing tests/data/release-1/program.txt. Never edit either.
#include "core/base/hash.h"
#include "core/gems/design_text.h"
#include "core/gems/engine/leftovers.h"
#include "core/gems/engine/position_table.h"
#include "core/gems/generator.h"
#include "core/gems/problems.h"
#include "core/gems/solver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/pilots.h"
#include "core/snake/arena_text.h"
#include "core/snake/stock_arenas.h"

#include <iostream>

using namespace serpentine;

namespace {

template <typename... Values>
void print(const Values&... values) {
    ((std::cout << values << ' '), ...) << ".\n";
}

void printGame(const Session& session) {
    const Recording recording = *parseReplay(replayText(session.recording()));
    print(recording.setup.game, recording.setup.mode, recording.setup.rules, session.score(),
          session.duration().count(), stableHash(replayText(recording)), verify(recording).valid());
}

void playGems(const Setup& setup) {
    const auto session = *gems::GemsSession::start(setup);
    std::size_t steps = 0;
    const boost::signals2::scoped_connection counting =
        session->played.connect([&steps](const gems::Turn& turn) { steps += turn.steps.size(); });
    for (int move = 0; move < 150 && !session->isOver(); ++move) {
        session->input(gems::moveName(session->board().moves().back()));
        for (int tick = 0; tick < 7; ++tick)
            session->tick();
    }
    print(steps, session->game().level(), session->game().longestCascade());
    printGame(*session);
}

/// Steers for the first item, so that the game does not depend on how good the bots are.
Direction greedyHeading(const snake::World& world, int index) {
    const snake::Snake& self = world.snakes()[index];
    const snake::Terrain& terrain = world.terrain();
    Direction best = self.heading;
    int nearest = 1'000'000;
    for (const Direction heading : allDirections) {
        const snake::Spot spot = terrain.step(terrain.spotOf(self.head()), heading);
        if (spot < 0 || world.vacantIn(spot) > 1 || world.items().empty())
            continue;
        const Cell gap = terrain.cellOf(spot) - world.items().back().cell;
        if (const int distance = gap.x * gap.x + gap.y * gap.y; distance < nearest) {
            nearest = distance;
            best = heading;
        }
    }
    return best;
}

void playSnake(const Setup& setup) {
    const auto session = *snake::SnakeSession::start(setup);
    for (int tick = 0; tick < 1500 && !session->isOver(); ++tick) {
        session->input(snake::nextAction);
        session->input(snake::goAction);
        for (int index = 0; index < session->lineup().snakes(); ++index)
            session->input(snake::turnAction(index, greedyHeading(session->world(), index)));
        session->tick();
    }
    printGame(*session);
}

void useGems() {
    using namespace gems;
    for (const Mode mode : {Mode::Timed, Mode::Classic, Mode::Zen, Mode::Daily})
        for (const int colours : {fewestModeColours, colourCount})
            playGems(standardSetup(mode, colours, 5));
    const Design mixed = *parseDesign("serpentine: gems 1\ncolours: 4\nboard:\n"
                                      "? ? ? ? # ? ? ? ? ?\n? x ? 9 ? ? @ ? ? ?\n"
                                      "? ? r* ? # ? ? b+ ? ?\n? ? ? ? ? ? x ? 30 ?\n");
    playGems(designSetup(Mode::Board, mixed, 6));
    print(findProblems(mixed).size(), checkSetup(standardSetup(Mode::Zen, 6, 1))->design.colours,
          standardDesign(Mode::Daily).moveLimit, modeNames[static_cast<int>(Mode::Puzzle)]);

    for (const RuleSet rules : {RuleSet::None, RuleSet::Bombs, RuleSet::Full}) {
        const auto [moves, score, removed] = autoplay(Bot::Random, rules, 20'000, 1);
        print(moves, score, removed, autoplayRecording(Bot::Random, rules, 50, 2).score);
    }
    for (int moves = fewestPuzzleMoves; moves <= 6; ++moves) {
        const Design puzzle = *generatePuzzle(moves, 3);
        const Solution solution = solve(puzzle);
        print(stableHash(designText(puzzle)), solution.moves.size(), solution.shortest);
    }

    engine::LargeEngine large(mixed, 1);
    large.settle();
    engine::PositionTable<largestSide> table(large.position());
    const auto swap = large.swaps()[0];
    print(large.play(swap).points, large.position().rocks().count(),
          large.position().squareBlasters().count(), large.position().plainGems().count());
    print(table.add(large.position(), 0, swap),
          engine::Leftovers(large.position(), large.rules()).areStranded());
    engine::Position<largestSide> copy(mixed.cells);
    std::ranges::copy(large.position().planes(), copy.planes().begin());
    print(copy == large.position());
}

void useSnake() {
    using namespace snake;
    for (const Speed speed : {Speed::Slow, Speed::Normal, Speed::Fast}) {
        playSnake(classicSetup(static_cast<BoardSize>(speed), speed, 1));
        playSnake(walledSetup(BoardSize::Small, speed, 2));
    }
    std::uint64_t year = 0;
    for (std::uint64_t seed = 20270101; seed < 20270101 + 365; ++seed)
        year = stableHash(arenaText(dailyArena(seed)), year);
    print(year, goldenPoints, shrinkCells, slowDownTicks, sizeOf(BoardSize::Large).area());
    for (std::uint64_t seed = 1; seed <= 6; ++seed)
        playSnake(dailySetup(seed));

    Arena arena = openArena({20, 14}, Edges::Solid);
    arena.bonuses = {true, true, true};
    arena.portals = {{Portal::Type::Random, {9, 0}}, {Portal::Type::TwoWay, {3, 3}, Cell{15, 9}}};
    arena.fruitGoal = 40;
    playSnake(campaignSetup(arena, 3, 7));
    playSnake(versusSetup(arena, {.people = 2, .bots = 2}, 8));
    playSnake(boardSetup(arena, 9));
    World world(arena, 1, 1);
    while (world.survivors() > 0)
        world.tick();
    print(world.ticks(), world.terrain().room(), readTerms(watchSetup(arena, 1))->lineup.bots);
}

} // namespace

int main() {
    useGems();
    useSnake();
    print(gameNames[0], gameNames[1], bool(startSession({.game = "chess"})));
}
