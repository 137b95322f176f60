#pragma once

#include "app/data/store.h"
#include "resources/jobs/job_queue.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

#include <atomic>
#include <optional>
#include <type_traits>

namespace serpentine {

/// The window's access to the store: it opens the file when first needed, runs long jobs in the
/// background, renews the backup and recovers from damage. Play is saved through a SaveQueue.
class StoreKeeper : public QObject {
    Q_OBJECT

public:
    explicit StoreKeeper(UserFolders folders);
    ~StoreKeeper() override;

    /// Opens the store from any thread. It waits only briefly for another program, and fails at
    /// once if a long migration is needed.
    static StoreResult<Store> openBriefly(const UserFolders& folders, bool checks);

    const UserFolders& folders() const { return folders_; }
    /// False until something is saved, so that readers can avoid creating the file.
    bool hasStore() const { return Store::exists(folders_); }
    /// While a large history is being migrated, the share that is done. `use` fails meanwhile.
    std::optional<double> upgradeShare() const { return upgradeShare_; }

    /// In the background: migrates the store if need be, and does its upkeep.
    void lookAfterStore();

    /// These two leave out assisted games.
    QList<GameRecord> topTen(const ScoreTable& table);
    std::optional<qint64> best(const ScoreTable& table, const std::optional<QString>& player = {});
    bool has(const QUuid& id);

    /// Merges a backup in the background, and reports through notice().
    void restore(const QString& path);

    /// Runs a quick `work(Store&)` at once. If the file turns out to be damaged, it is set aside
    /// and the work is repeated on a new store. The old games are copied over later.
    template <typename Work>
    std::invoke_result_t<Work, Store&> use(const Work& work) {
        auto result = useOnce(work);
        if (!result)
            recover(result.error(), [&] { result = useOnce(work); });
        return result;
    }

    /// Runs `job(Store&)`, which may take seconds, on another thread and after earlier jobs. `done`
    /// gets its result on the keeper's thread, unless `receiver` has been destroyed.
    template <typename Job, typename Done>
    void start(const Job& job, QObject* receiver, const Done& done) {
        worker_.add([this, job, done, receiver = QPointer(receiver)] {
            auto store = openForJob();
            const std::invoke_result_t<Job, Store&> result = store ? job(*store) : store.error();
            QMetaObject::invokeMethod(this, [this, done, receiver, result] {
                if (!result)
                    recover(result.error());
                if (receiver)
                    done(result);
            });
        });
    }
    void waitForJobs() { worker_.waitForDone(); }
    /// Deals with a failure of any connection. It calls `tryAgain` if that is worth doing at once.
    void recover(const StoreError& error, const std::function<void()>& tryAgain = {});

    /// Tells listeners, and the automatic backup, that games or players have come or gone.
    void noteChange();
    /// Asks for a backup. Unless `urgent`, it waits for the next backup or for the program's exit.
    void wantBackup(bool urgent);

Q_SIGNALS:
    void changed();
    void upgradeAdvanced();
    void notice(QString message);
    /// The file was damaged, and a new one is about to take its place.
    void replaced();
    /// All readable games have been copied from the damaged file. `latestBackup` is empty if there
    /// is no backup or no game was lost.
    void recovered(QString message, QString latestBackup);

private:
    template <typename Work>
    std::invoke_result_t<Work, Store&> useOnce(const Work& work) {
        if (const StoreResult<> opened = open(); !opened)
            return opened.error();
        return work(*store_);
    }

    StoreResult<> open();
    StoreResult<Store> openForJob();
    void showUpgrade(std::optional<double> share);
    void endUpgrade(const std::optional<StoreError>& failure);

    UserFolders folders_;
    std::optional<Store> store_;
    std::optional<double> upgradeShare_;
    std::atomic<bool> quitting_ = false;
    /// These two delay the retry of a failed migration. Only the worker thread uses them.
    std::optional<StoreError> upgradeFailure_;
    QDeadlineTimer upgradeRest_;
    JobQueue worker_;
    std::optional<StoreError> upgradeTrouble_;
    bool backupIsStale_ = false;
    bool backingUp_ = false;
    bool toldOfNewerFile_ = false;
};

} // namespace serpentine
