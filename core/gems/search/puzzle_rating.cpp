#include "core/gems/search/puzzle_rating.h"

#include "core/base/random.h"
#include "core/gems/rules/board.h"

namespace serpentine::gems {
namespace {

/// At least one game in this many is won.
constexpr int easyOdds = 15;
constexpr int mediumOdds = 200;

template <int Side>
RandomPlay playFrom(const engine::Engine<Side>& start, int mostMoves, int games) {
    RandomPlay play{games};
    engine::Engine<Side> engine = start;
    for (int game = 0; game < games; ++game) {
        Random choices = Random::stream(0, static_cast<std::uint64_t>(game));
        engine.position() = start.position();
        for (int move = 0; move < mostMoves; ++move) {
            const auto swaps = engine.swaps();
            if (!swaps.any())
                break;
            engine.play(swaps[choices.below(swaps.size())]);
            ++play.moves;
        }
        play.wins += engine.position().isCleared() ? 1 : 0;
        play.piecesLeft += engine.position().occupied().count();
    }
    return play;
}

} // namespace

RandomPlay playAtRandom(const Design& puzzle, int games) {
    const int mostMoves = puzzle.moveLimit > 0 ? puzzle.moveLimit : largestMoveLimit;
    return Board(oldestRulesFor(puzzle), puzzle).visit([&](const auto& engine) {
        return playFrom(engine, mostMoves, games);
    });
}

Difficulty difficultyOf(const RandomPlay& play) {
    if (play.wins * easyOdds >= play.games)
        return Difficulty::Easy;
    return play.wins * mediumOdds >= play.games ? Difficulty::Medium : Difficulty::Hard;
}

} // namespace serpentine::gems
