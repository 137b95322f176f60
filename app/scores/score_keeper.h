#pragma once

#include "app/scores/score_store.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <optional>
#include <type_traits>

namespace serpentine {

/// The window's way to the score store: it opens the file when first needed, holds on to games
/// that could not be stored, keeps a backup fresh, and turns trouble into messages for the player.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    explicit ScoreKeeper(QString dataDir, QObject* parent = nullptr);
    ~ScoreKeeper() override;

    /// False if the game is not stored yet. It is then tried again with the next game, every few
    /// seconds, and when the keeper is destroyed.
    bool add(const GameRecord& game) { return addAll({game}); }
    bool addAll(const QList<GameRecord>& games);
    /// These two leave out assisted games.
    QList<GameRecord> topTen(const ScoreTable& table);
    std::optional<qint64> best(const ScoreTable& table, const std::optional<QString>& player = {});
    bool has(const QUuid& id);
    /// Tries once more to store the games that are waiting.
    void flush();

    /// Remembered at once, and stored in the background.
    void note(const Sighting& sighting);
    bool isKnown(const Sighting& sighting);

    /// False until the first game is played, so that a mere look need not make the file.
    bool hasHistory() const { return QFileInfo::exists(ScoreStore::filePath(dataDir_)); }
    /// While a large history is being migrated, the share that is done. `use` fails meanwhile.
    std::optional<double> upgradeShare() const { return upgradeShare_; }

    /// Merges a backup in the background, and reports through notice().
    void restore(const QString& path);

    /// Runs a quick `work(ScoreStore&)` at once. If the file turns out to be damaged, it is set
    /// aside and the work is done on a new one, to which its games then follow.
    template <typename Work>
    std::invoke_result_t<Work, ScoreStore&> use(const Work& work) {
        auto result = useOnce(work);
        if (!result)
            recover(result.error(), [&] { result = useOnce(work); });
        return result;
    }

    /// Runs `job(ScoreStore&)`, which may take seconds, on another thread and after earlier jobs.
    /// `done` gets its result on this one, unless `receiver` has been destroyed.
    template <typename Job, typename Done>
    void start(const Job& job, QObject* receiver, const Done& done) {
        worker_.start([this, job, done, receiver = QPointer(receiver)] {
            auto store = openForJob();
            const std::invoke_result_t<Job, ScoreStore&> result =
                store ? job(*store) : store.error();
            QMetaObject::invokeMethod(this, [this, done, receiver, result] {
                if (!result)
                    recover(result.error(), [] {});
                if (receiver)
                    done(result);
            });
        });
    }
    /// Tells listeners, and the automatic backup, that a job has added or deleted games.
    void noteChange();

Q_SIGNALS:
    void changed();
    void upgradeAdvanced();
    void stored(QUuid id);
    void notice(QString message);
    /// The file was damaged. It has been moved, and its whole games carried over. `latestBackup` is
    /// empty if there is none, or no need for one.
    void setAside(QString message, QString latestBackup);

private:
    template <typename Work>
    std::invoke_result_t<Work, ScoreStore&> useOnce(const Work& work) {
        if (const StoreResult<> opened = open(); !opened)
            return opened.error();
        return work(*store_);
    }

    StoreResult<> open();
    StoreResult<ScoreStore> openForJob();
    void showUpgrade(std::optional<double> share);
    void endUpgrade(const std::optional<StoreError>& failure);
    void recover(const StoreError& error, const std::function<void()>& tryAgain);
    void carryOver(const QString& damaged);
    StoreResult<> storeWaiting();
    void backUpIfDue();

    QString dataDir_;
    std::optional<ScoreStore> store_;
    QList<GameRecord> waiting_;
    QList<Sighting> unwrittenSightings_;
    std::optional<double> upgradeShare_;
    std::atomic<bool> quitting_ = false;
    /// A migration that failed is not tried again at every turn. These two belong to the worker.
    std::optional<StoreError> upgradeFailure_;
    QDeadlineTimer upgradeRest_;
    QTimer retryTimer_;
    QThreadPool worker_{this};
    std::optional<StoreError> upgradeTrouble_;
    bool backingUp_ = false;
    bool toldOfFailure_ = false;
    bool toldOfNewerFile_ = false;
};

} // namespace serpentine
