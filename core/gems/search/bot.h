#pragma once

#include "core/gems/rules/game.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace serpentine::gems {

/// The hint: the move that does most for the goal, judged without seeing the gems to come. Nothing
/// when the game has no move. A puzzle's hint comes from the solver instead.
std::optional<Move> bestMove(const Game& game);

/// A better move than the one played, with the points that each was sure to make. The better move
/// may make fewer points, if it sets something up or does more for the goal.
struct MissedMove {
    Move better;
    std::int64_t betterPoints = 0;
    std::int64_t playedPoints = 0;
};

struct Oversight {
    MissedMove missed;
    int loss = 0; ///< What the strong bot expects it to cost, in points before any multiplier.
};

/// The review of one position: the strong bot's move, given `steps` to think, if that was much
/// better than the legal move `played`.
std::optional<Oversight> oversightIn(int steps, const Game& before, Move played);

enum class Bot : std::uint8_t {
    Random,
    Best, ///< Plays `bestMove`, which looks one move ahead.
    Strong,
};

/// The words that the command line uses, in the order of Bot.
inline constexpr std::array<std::string_view, 3> botNames{"random", "best", "strong"};

struct BotGame {
    bool won = false;
    std::int64_t score = 0;
    std::vector<Move> moves;
    std::int64_t removed = 0;
};

/// A bot has no clock: it is allowed one move for this many seconds, a brisk player's pace.
inline constexpr int botSecondsPerMove = 2;
/// Where a design has no limit of its own, a bot stops after this many moves.
inline constexpr int botMovesWithoutLimit = 200;

/// Lets a bot go on with a game until it is over, `mostMoves` are made or `cancelled` says so.
/// `seed` decides the random bot's choices.
BotGame playOn(Bot bot, Game game, int mostMoves, std::uint64_t seed,
               const std::function<bool()>& cancelled = {});
/// One whole game on a design by any bot, within the design's limits.
BotGame gameBy(Bot bot, const Rules& rules, const Design& design, std::uint64_t seed,
               const std::function<bool()>& cancelled = {});

struct AutoplayTotals {
    std::int64_t moves = 0;
    std::int64_t score = 0;
    std::int64_t gemsRemoved = 0;
};

/// Plays `moves` moves on the usual board, reshuffling when stuck. `played` receives the moves,
/// which give the same game on `Design{.specials = specials}`.
AutoplayTotals autoplay(Bot bot, const Rules& rules, SpecialGems specials, std::int64_t moves,
                        std::uint64_t seed, std::vector<Move>* played = nullptr);

} // namespace serpentine::gems
