#include "app/data/store_keeper.h"

#include "app/data/files/backups.h"
#include "app/data/upkeep.h"
#include "resources/files/words/prose.h"

using namespace std::chrono_literals;

namespace serpentine {
namespace {

using Kind = StoreError::Kind;

/// The window freezes while it waits for another program, so it gives up soon and retries later.
constexpr auto windowPatience = 1s;
constexpr auto restAfterFailedUpgrade = 1min;

StoreError upgradeIsUnderWay() {
    return {Kind::Busy, StoreKeeper::tr("The score history is being brought up to date.")};
}

} // namespace

StoreKeeper::StoreKeeper(UserFolders folders) : folders_(std::move(folders)) {}

StoreKeeper::~StoreKeeper() {
    quitting_ = true;
    worker_.waitForDone();
    if (backupIsStale_ && backups::isAutomaticDue(folders_))
        if (auto store = openBriefly(folders_, true))
            static_cast<void>(backups::writeAutomatic(*store));
}

StoreResult<Store> StoreKeeper::openBriefly(const UserFolders& folders, bool checks) {
    if (Store::needsLongUpgrade(folders))
        return upgradeIsUnderWay();
    return Store::open(folders, {windowPatience, checks});
}

void StoreKeeper::lookAfterStore() {
    if (!hasStore())
        return;
    start(&keepUp, this, [this](const StoreResult<std::optional<recovery::Report>>& report) {
        Q_EMIT changed();
        if (report && *report)
            Q_EMIT recovered((*report)->message, (*report)->backup);
    });
}

QList<GameRecord> StoreKeeper::topTen(const ScoreTable& table) {
    const auto games =
        use([&](Store& store) { return store.statistics().topTen(GameFilter::fairIn(table)); });
    return games ? *games : QList<GameRecord>();
}

std::optional<qint64> StoreKeeper::best(const ScoreTable& table,
                                        const std::optional<QString>& player) {
    if (!hasStore())
        return std::nullopt;
    const auto score = use(
        [&](Store& store) { return store.statistics().best(GameFilter::fairIn(table, player)); });
    return score ? *score : std::nullopt;
}

bool StoreKeeper::has(const QUuid& id) {
    if (!hasStore())
        return false;
    const auto found = use([&](Store& store) { return store.has(id); });
    return found && *found;
}

void StoreKeeper::restore(const QString& path) {
    start([path](Store& store) { return backups::restore(store, path); }, this,
          [this](const StoreResult<Restored>& restored) {
              if (!restored) {
                  Q_EMIT notice(restored.error().message);
                  return;
              }
              noteChange();
              Q_EMIT notice(Prose::paragraph(QStringList{restored->inWords()} + restored->damage));
          });
}

void StoreKeeper::noteChange() {
    Q_EMIT changed();
    wantBackup(true);
}

void StoreKeeper::wantBackup(bool urgent) {
    backupIsStale_ = true;
    if (!urgent || !backups::isAutomaticDue(folders_) || std::exchange(backingUp_, true))
        return;
    backupIsStale_ = false;
    start(&backups::writeAutomatic, this, [this](const StoreResult<>&) {
        backingUp_ = false;
        if (backupIsStale_)
            wantBackup(true);
    });
}

StoreResult<> StoreKeeper::open() {
    if (!store_) {
        if (!upgradeShare_ && Store::needsLongUpgrade(folders_)) {
            start([](Store&) { return StoreResult<>(); }, this,
                  [this](const StoreResult<>&) { showUpgrade(std::nullopt); });
            if (upgradeTrouble_)
                return *upgradeTrouble_;
            upgradeShare_ = 0;
        }
        if (upgradeShare_)
            return upgradeIsUnderWay();
        auto store = Store::open(folders_, {windowPatience});
        if (!store)
            return store.error();
        store_ = *std::move(store);
    }
    return {};
}

StoreResult<Store> StoreKeeper::openForJob() {
    if (!Store::needsLongUpgrade(folders_))
        return Store::open(folders_);
    if (upgradeFailure_ && !upgradeRest_.hasExpired())
        return *upgradeFailure_;
    auto store =
        Store::open(folders_, {.progress = [this](double share) {
                        if (quitting_)
                            throw StoreError{};
                        QMetaObject::invokeMethod(this, [this, share] { showUpgrade(share); });
                    }});
    upgradeFailure_ = store ? std::nullopt : std::optional(store.error());
    upgradeRest_.setRemainingTime(restAfterFailedUpgrade);
    QMetaObject::invokeMethod(this, [this, failure = upgradeFailure_] { endUpgrade(failure); });
    return store;
}

void StoreKeeper::showUpgrade(std::optional<double> share) {
    if (std::exchange(upgradeShare_, share) != share)
        Q_EMIT upgradeAdvanced();
}

void StoreKeeper::endUpgrade(const std::optional<StoreError>& failure) {
    showUpgrade(std::nullopt);
    // Damage is dealt with by whoever asked for the store.
    if (failure && failure->kind == Kind::Damaged)
        return;
    if (!std::exchange(upgradeTrouble_, failure) && failure)
        Q_EMIT notice(tr("The score history could not be brought up to date, and is as it was. %1")
                          .arg(failure->message));
    Q_EMIT changed();
}

void StoreKeeper::recover(const StoreError& error, const std::function<void()>& tryAgain) {
    // A connection remembers that its file was read-only or has been moved; a new one looks again.
    const bool wasOpen = std::exchange(store_, std::nullopt).has_value();
    if (error.kind == Kind::Newer && !std::exchange(toldOfNewerFile_, true))
        Q_EMIT notice(error.message);
    if (error.kind == Kind::ReadOnly && wasOpen && tryAgain)
        return tryAgain();
    if (error.kind != Kind::Damaged)
        return;

    const StoreResult<bool> moved = recovery::setAsideIfDamaged(folders_);
    if (!moved)
        return;
    if (*moved)
        Q_EMIT replaced();
    if (tryAgain)
        tryAgain();
    // Queued, because copying the old games locks the new file, and the caller that found the
    // damage is about to try again.
    if (*moved)
        QMetaObject::invokeMethod(this, &StoreKeeper::lookAfterStore, Qt::QueuedConnection);
}

} // namespace serpentine
