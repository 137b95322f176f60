#include "app/data/save_queue.h"

#include "app/data/files/waiting_file.h"
#include "app/data/players/player_key.h"

using namespace std::chrono_literals;

namespace serpentine {
namespace {

constexpr auto retryInterval = 3s;

} // namespace

SaveQueue::SaveQueue(StoreKeeper& keeper)
    : keeper_(keeper), stored_(Store::peek(keeper.folders())), shown_(stored_) {

    retryTimer_.setInterval(retryInterval);
    connect(&retryTimer_, &QTimer::timeout, this, &SaveQueue::refresh);
    connect(&keeper, &StoreKeeper::changed, this, &SaveQueue::refresh);
    // When a damaged store is replaced, the marks in memory are saved again in case any were lost.
    connect(&keeper, &StoreKeeper::replaced, this, [this] {
        for (const Player& player : std::as_const(stored_.players))
            raise(waiting_.won[player.name], player.marks);
    });
}

SaveQueue::~SaveQueue() {
    blockSignals(true);
    keeper_.disconnect(this);
    if (unstored() != Changes())
        flush();
    writer_.waitForDone();
}

void SaveQueue::resume() {
    if (const auto earlier = waiting_file::read(keeper_.folders()); !earlier)
        Q_EMIT keeper_.notice(earlier.error().message);
    else if (*earlier != Changes())
        add(*earlier);
}

void SaveQueue::add(const Changes& changes) {
    waiting_ += changes;
    write();
    show();
}

void SaveQueue::refresh() {
    wantsRefresh_ = true;
    write();
}

bool SaveQueue::flush() {
    const auto finishWriting = [this] {
        writer_.waitForDone();
        collect();
    };
    finishWriting();
    refresh();
    finishWriting();
    // The keeper has set the damaged store aside by now, so a second try can succeed.
    if (trouble_ && trouble_->kind == StoreError::Kind::Damaged) {
        refresh();
        finishWriting();
    }
    return waiting_ == Changes();
}

std::optional<QString> SaveQueue::risk() const {
    const bool matters =
        !waiting_.games.isEmpty() || !waiting_.saved.isEmpty() || !waiting_.won.isEmpty();
    return matters && trouble_ && !keptAside_ ? std::optional(trouble_->message) : std::nullopt;
}

bool SaveQueue::isFinished(const QUuid& game) {
    return std::ranges::count(unstored().games, game, &GameRecord::id) > 0 || keeper_.has(game);
}

bool SaveQueue::isKnown(const SeenDeal& seen) {
    if (std::ranges::any_of(unstored().seenDeals, [&seen](const SeenDeal& other) {
            return other.deal == seen.deal && other.game != seen.game && other.at <= seen.at &&
                   playerKey(other.player) == playerKey(seen.player);
        }))
        return true;
    if (!keeper_.hasStore())
        return false;
    const auto known = keeper_.use([&](Store& store) { return store.isKnown(seen); });
    return known && *known;
}

StoreResult<std::optional<UnfinishedGame>> SaveQueue::unfinishedGame(const QUuid& id) {
    // A game that is pending, or comes from an earlier release's file, already has its recording.
    const auto listed = std::ranges::find(shown_.unfinished, id, &UnfinishedGame::id);
    if (listed != shown_.unfinished.end() && !listed->recording.isEmpty())
        return std::optional(*listed);
    return keeper_.use([&id](Store& store) { return store.unfinishedGame(id); });
}

void SaveQueue::write() {
    if (writing_ || (waiting_ == Changes() && !wantsRefresh_))
        return;
    wantsRefresh_ = false;
    if (waiting_ == Changes() && !keeper_.hasStore())
        return;
    writing_ = std::exchange(waiting_, {});
    outcome_ = std::make_shared<Outcome>();
    writer_.add([this, folders = keeper_.folders(), changes = *writing_, outcome = outcome_] {
        const bool writes = changes != Changes();
        const auto result = attempt([&] {
            Store store = orThrow(StoreKeeper::openBriefly(folders, false));
            if (writes) {
                orThrow(store.apply(changes));
                waiting_file::remove(folders);
            }
            outcome->stored = orThrow(store.playerData());
        });
        if (!result) {
            outcome->failure = result.error();
            outcome->keptAside = writes && waiting_file::write(folders, changes);
        }
        QMetaObject::invokeMethod(this, [this, outcome] {
            if (outcome == outcome_)
                collectAndGoOn();
        });
    });
}

void SaveQueue::collect() {
    if (!writing_)
        return;
    Changes changes = *std::exchange(writing_, std::nullopt);
    const Outcome outcome = *std::exchange(outcome_, nullptr);
    trouble_ = outcome.failure;
    keptAside_ = outcome.keptAside;
    if (trouble_) {
        waiting_ = Changes(changes) += waiting_;
        keeper_.recover(*trouble_);
    } else {
        stored_ = *outcome.stored;
    }
    if (trouble_ && waiting_ != Changes())
        retryTimer_.start();
    else
        retryTimer_.stop();
    show();
    report(outcome, changes);
}

void SaveQueue::collectAndGoOn() {
    const bool hasNews = waiting_ != Changes() || wantsRefresh_;
    collect();
    if (hasNews)
        write();
}

void SaveQueue::report(const Outcome& outcome, const Changes& changes) {
    if (changes == Changes())
        return;
    if (!outcome.failure) {
        if (std::exchange(toldOfTrouble_, false))
            Q_EMIT keeper_.notice(tr("All that was waiting has now been saved."));
        const bool matters = !changes.won.isEmpty() || !changes.newPlayers.isEmpty();
        if (changes.games.isEmpty())
            keeper_.wantBackup(matters);
        else
            keeper_.noteChange();
        return;
    }
    // A lock held by another program, a migration and a recovery all end without the user's help.
    using enum StoreError::Kind;
    const bool passes = outcome.failure->kind == Busy || outcome.failure->kind == Damaged;
    if (!(passes && outcome.keptAside) && !std::exchange(toldOfTrouble_, true))
        Q_EMIT keeper_.notice(tr("Your games and stars are not saved yet. %1 Serpentine will keep "
                                 "trying while it runs.")
                                  .arg(outcome.failure->message));
}

Changes SaveQueue::unstored() const {
    return writing_.value_or(Changes()) += waiting_;
}

void SaveQueue::show() {
    PlayerData next = stored_;
    next.apply(unstored());
    const PlayerData before = std::exchange(shown_, std::move(next));
    if (shown_.players != before.players || shown_.currentId != before.currentId)
        Q_EMIT playersChanged();
    if (!std::ranges::equal(shown_.unfinished, before.unfinished, {}, &UnfinishedGame::id,
                            &UnfinishedGame::id))
        Q_EMIT unfinishedChanged();
}

} // namespace serpentine
