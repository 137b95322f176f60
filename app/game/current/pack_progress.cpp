#include "app/game/current/pack_progress.h"

#include "app/game/current/game_results.h"
#include "core/session/playback.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"

namespace serpentine {
namespace {

/// The recording of the game with the most stars, and then the most points. Empty if there is none.
StoreResult<QString> bestRecording(const GameLog& log, const GameFilter& filter) {
    std::optional<GameRecord> best;
    const auto visited = log.forEach(filter, {SortKey::Score}, [&best](const GameRecord& game) {
        if (!best || game.figures["stars"] > best->figures.value("stars"))
            best = game;
    });
    if (!visited)
        return visited.error();
    return best ? log.recording(best->id) : QString();
}

} // namespace

PackProgress::PackProgress(const Pack& pack, const Player& player) {
    for (const AnyBoard& board : pack.boards)
        stars_ << (hasGoal(board)
                       ? std::optional(player.stars(Player::ownBoard(boardFingerprint(board))))
                       : std::nullopt);
}

int PackProgress::stars() const {
    int sum = 0;
    for (const std::optional<int> stars : stars_)
        sum += stars.value_or(0);
    return sum;
}

int PackProgress::mostStars() const {
    return Player::mostStars * static_cast<int>(stars_.size() - stars_.count(std::nullopt));
}

std::optional<int> PackProgress::boardAfter(int place, bool wasComplete) const {
    for (int next = place + 1; next < stars_.size(); ++next)
        if (wasComplete || stars_[next].value_or(0) == 0)
            return next;
    return isComplete() ? std::nullopt : std::optional(static_cast<int>(stars_.indexOf(0)));
}

std::vector<Recording> bestGamesIn(const Pack& pack, Roster& roster, const Catalogue& catalogue) {
    roster.saves().flush();
    std::vector<Recording> games;
    for (const AnyBoard& board : pack.boards) {
        const auto session = startSession(catalogue.setupFor(board, 0));
        const auto table = session ? GameResults::tableOf(**session) : std::nullopt;
        if (!table)
            continue;
        GameFilter filter = GameFilter::of(*table);
        filter.player = roster.current().name;
        const auto text = roster.saves().keeper().use(
            [&filter](Store& store) { return bestRecording(store.games(), filter); });
        if (auto game = recordingFromText(text ? *text : QString())) {
            game->player = roster.current().name.toStdString();
            game->pack = pack.title;
            games.push_back(*std::move(game));
        }
    }
    return games;
}

} // namespace serpentine
