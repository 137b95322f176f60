#include "app/game/progress/star_search.h"

#include "app/data/store_keeper.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

namespace serpentine {
namespace {

int starsOf(const GameRecord& game, const Referee& referee,
            const BackgroundJob::Cancelled& cancelled) {
    auto recording = parseReplay(game.recording.toStdString());
    if (!recording || !referee.searchStars ||
        recording->setup.game != game.table.game.toStdString())
        return 0;
    auto playback = Playback::start(*std::move(recording));
    if (!playback || !playback->seekUnless(playback->length(), cancelled))
        return 0;
    return std::min(referee.searchStars(playback->session(), cancelled),
                    game.assisted ? Player::mostStars - 1 : Player::mostStars);
}

} // namespace

StarSearch::StarSearch(QList<const GameInfo*> games, StoreKeeper& keeper)
    : games_(std::move(games)), keeper_(keeper) {
    connect(&keeper, &StoreKeeper::changed, this, &StarSearch::takeNext);
}

void StarSearch::takeNext() {
    askedAgain_ = working_;
    if (!keeper_.hasStore() || std::exchange(working_, true))
        return;
    keeper_.start([](Store& store) { return store.backlog().nextUnrated(); }, this,
                  [this](const StoreResult<std::optional<GameRecord>>& game) {
                      game && *game ? search(**game) : finish();
                  });
}

void StarSearch::search(const GameRecord& game) {
    const auto plugin = std::ranges::find(games_, game.table.game, &GameInfo::id);
    const Referee referee = plugin == games_.end() ? Referee() : (*plugin)->referee;
    job_.start(std::bind_front(starsOf, game, referee), [this, id = game.id](int stars) {
        keeper_.start([id, stars](Store& store) { return store.backlog().rate(id, stars); }, this,
                      [this](const StoreResult<>& rated) {
                          if (rated) {
                              keeper_.noteChange();
                              Q_EMIT settled();
                          }
                          finish();
                      });
    });
}

void StarSearch::finish() {
    working_ = false;
    if (askedAgain_)
        takeNext();
}

} // namespace serpentine
