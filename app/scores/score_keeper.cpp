#include "app/scores/score_keeper.h"

#include "app/scores/player_key.h"

#include <QPointer>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

using Kind = StoreError::Kind;

/// The window stands still while it waits for another program, so it soon gives up and retries.
constexpr auto windowPatience = 1s;
constexpr auto retryInterval = 3s;
constexpr auto restAfterFailedUpgrade = 1min;

} // namespace

ScoreKeeper::ScoreKeeper(QString dataDir, QObject* parent)
    : QObject(parent), dataDir_(std::move(dataDir)) {
    worker_.setMaxThreadCount(1);
    worker_.setExpiryTimeout(0);
    retryTimer_.setInterval(retryInterval);
    connect(&retryTimer_, &QTimer::timeout, this, &ScoreKeeper::flush);
}

ScoreKeeper::~ScoreKeeper() {
    quitting_ = true;
    worker_.waitForDone();
    // Such games keep their unfinished files, and are stored from those.
    if (waiting_.isEmpty() || ScoreStore::needsLongUpgrade(dataDir_))
        return;
    auto store = ScoreStore::open(dataDir_);
    if (const auto added = store ? store->addAll(waiting_) : store.error(); !added)
        qWarning("%s", qUtf8Printable(added.error().message));
}

bool ScoreKeeper::addAll(const QList<GameRecord>& games) {
    waiting_.append(games);
    const StoreResult<> added = storeWaiting();
    if (!added && !upgradeShare_) {
        toldOfFailure_ = true;
        Q_EMIT notice(tr("The score was not stored. %1 Serpentine will keep trying while it runs.")
                          .arg(added.error().message));
    }
    return static_cast<bool>(added);
}

QList<GameRecord> ScoreKeeper::topTen(const ScoreTable& table) {
    const auto games =
        use([&](ScoreStore& store) { return store.topTen(GameFilter::fairIn(table)); });
    return games ? *games : QList<GameRecord>();
}

std::optional<qint64> ScoreKeeper::best(const ScoreTable& table,
                                        const std::optional<QString>& player) {
    const auto score =
        use([&](ScoreStore& store) { return store.best(GameFilter::fairIn(table, player)); });
    return score ? *score : std::nullopt;
}

bool ScoreKeeper::has(const QUuid& id) {
    const auto found = use([&](ScoreStore& store) { return store.has(id); });
    return found && *found;
}

void ScoreKeeper::note(const Sighting& sighting) {
    unwrittenSightings_ << sighting;
    start([sighting](ScoreStore& store) { return store.note(sighting); }, this,
          [this, sighting](const StoreResult<>& noted) {
              if (noted)
                  unwrittenSightings_.removeOne(sighting);
          });
}

bool ScoreKeeper::isKnown(const Sighting& sighting) {
    if (std::ranges::any_of(unwrittenSightings_, [&sighting](const Sighting& other) {
            return other.deal == sighting.deal && other.game != sighting.game &&
                   other.at <= sighting.at && playerKey(other.player) == playerKey(sighting.player);
        }))
        return true;
    if (!hasHistory())
        return false;
    const auto known = use([&](ScoreStore& store) { return store.isKnown(sighting); });
    return known && *known;
}

void ScoreKeeper::flush() {
    if (!waiting_.isEmpty())
        static_cast<void>(storeWaiting());
}

void ScoreKeeper::restore(const QString& path) {
    start([path](ScoreStore& store) { return store.restore(path); }, this,
          [this](const StoreResult<Restored>& restored) {
              if (!restored) {
                  Q_EMIT notice(restored.error().message);
                  return;
              }
              noteChange();
              const QString report =
                  tr("%Ln game(s) restored.", nullptr, static_cast<int>(restored->games));
              Q_EMIT notice((QStringList{report} + restored->damage).join(u' '));
          });
}

void ScoreKeeper::noteChange() {
    Q_EMIT changed();
    backUpIfDue();
}

StoreResult<> ScoreKeeper::open() {
    if (!store_) {
        if (!upgradeShare_ && ScoreStore::needsLongUpgrade(dataDir_)) {
            start([](ScoreStore&) { return StoreResult<>(std::monostate{}); }, this,
                  [this](const StoreResult<>&) { showUpgrade(std::nullopt); });
            if (upgradeTrouble_)
                return *upgradeTrouble_;
            upgradeShare_ = 0;
        }
        if (upgradeShare_)
            return StoreError{Kind::Busy, tr("The score history is being brought up to date.")};
        auto store = ScoreStore::open(dataDir_, windowPatience);
        if (!store)
            return store.error();
        store_ = *std::move(store);
    }
    return std::monostate{};
}

StoreResult<ScoreStore> ScoreKeeper::openForJob() {
    if (!ScoreStore::needsLongUpgrade(dataDir_))
        return ScoreStore::open(dataDir_);
    if (upgradeFailure_ && !upgradeRest_.hasExpired())
        return *upgradeFailure_;
    auto store = ScoreStore::open(dataDir_, ScoreStore::defaultPatience, [this](double share) {
        if (quitting_)
            throw StoreError{};
        QMetaObject::invokeMethod(this, [this, share] { showUpgrade(share); });
    });
    upgradeFailure_ = store ? std::nullopt : std::optional(store.error());
    upgradeRest_.setRemainingTime(restAfterFailedUpgrade);
    QMetaObject::invokeMethod(this, [this, failure = upgradeFailure_] { endUpgrade(failure); });
    return store;
}

void ScoreKeeper::showUpgrade(std::optional<double> share) {
    if (std::exchange(upgradeShare_, share) != share)
        Q_EMIT upgradeAdvanced();
}

void ScoreKeeper::endUpgrade(const std::optional<StoreError>& failure) {
    showUpgrade(std::nullopt);
    // Damage is dealt with by whoever asked for the store.
    if (failure && failure->kind == Kind::Damaged)
        return;
    if (!std::exchange(upgradeTrouble_, failure) && failure)
        Q_EMIT notice(tr("The score history could not be brought up to date, and is as it was. %1")
                          .arg(failure->message));
    flush();
    Q_EMIT changed();
}

/// Calls `tryAgain`, which may replace the error, if a second try is worth making at once.
void ScoreKeeper::recover(const StoreError& error, const std::function<void()>& tryAgain) {
    // A connection remembers that its file was read-only or has been moved; a new one looks again.
    const bool wasOpen = std::exchange(store_, std::nullopt).has_value();
    if (error.kind == Kind::Newer && !std::exchange(toldOfNewerFile_, true))
        Q_EMIT notice(error.message);
    if (error.kind == Kind::ReadOnly && wasOpen)
        return tryAgain();
    if (error.kind != Kind::Damaged)
        return;

    const StoreResult<QString> moved = ScoreStore::setAsideIfDamaged(dataDir_);
    if (!moved)
        return;
    // First, or it would have to wait for the new file while the old games go into it.
    tryAgain();
    if (!moved->isEmpty())
        carryOver(*moved);
}

void ScoreKeeper::carryOver(const QString& damaged) {
    const QString backup = BackupFolder(dataDir_).preserveLatest();
    start([damaged](ScoreStore& store) { return store.restore(damaged); }, this,
          [this, damaged, backup](const StoreResult<Restored>& result) {
              const Restored saved = result ? *result : Restored{.lost = std::nullopt};
              QStringList message{tr("The score history was damaged. It has been kept as %1.")
                                      .arg(QDir::toNativeSeparators(damaged)),
                                  tr("%Ln game(s) could be carried over into a new one.", nullptr,
                                     static_cast<int>(saved.games)),
                                  saved.lossInWords()};
              if (!result && result.error().kind != Kind::Damaged)
                  message << result.error().message;
              // The backup of an empty history would pass for the latest one.
              if (saved.games > 0)
                  backUpIfDue();
              Q_EMIT changed();
              Q_EMIT setAside(message.join(u' '), saved.lost == 0 ? QString() : backup);
          });
}

StoreResult<> ScoreKeeper::storeWaiting() {
    const StoreResult<> added = use([this](ScoreStore& store) { return store.addAll(waiting_); });
    if (!added) {
        retryTimer_.start();
        return added;
    }
    retryTimer_.stop();
    const QList<GameRecord> games = std::exchange(waiting_, {});
    for (const GameRecord& game : games)
        Q_EMIT stored(game.id);
    if (std::exchange(toldOfFailure_, false))
        Q_EMIT notice(tr("The scores that were waiting have now been stored."));
    noteChange();
    return added;
}

// A small history is copied after every game; each megabyte puts a minute between copies.
void ScoreKeeper::backUpIfDue() {
    const BackupFolder backups(dataDir_);
    const QFileInfo last(backups.automatic());
    const qint64 restSeconds = 60 * (last.size() >> 20);
    const qint64 ageSeconds = qAbs(last.lastModified().secsTo(QDateTime::currentDateTime()));
    if (ageSeconds < restSeconds || std::exchange(backingUp_, true))
        return;
    start(
        [backups](ScoreStore& store) {
            backups.prepare();
            return store.backup(backups.automatic());
        },
        this, [this](const StoreResult<qint64>&) { backingUp_ = false; });
}

} // namespace serpentine
