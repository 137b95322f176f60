#pragma once

#include "app/data/store_keeper.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

/// The window's view of the players' data, and its one way to change that. A change shows at once
/// and is stored on another thread, so a slow disk costs no frame. What the store cannot take is
/// tried again every few seconds, and is kept in a file of its own meanwhile.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    /// The keeper must outlive it.
    explicit SaveQueue(StoreKeeper& keeper);
    ~SaveQueue() override;

    StoreKeeper& keeper() const { return keeper_; }
    /// The stored data, with the pending changes applied.
    const PlayerData& data() const { return shown_; }

    /// Queues what an earlier run could not store. Only the data folder's one window may call it.
    void resume();
    void add(const Changes& changes);
    /// Reloads the data in the background, to pick up what other programs have stored.
    void refresh();
    /// Stores the pending changes and reloads, blocking. Returns whether all were stored.
    bool flush();
    void waitForJobs() { writer_.waitForDone(); }
    /// The error that would make quitting lose data, if there is one. Call `flush` first.
    std::optional<QString> risk() const;

    /// These three queries include the pending changes.
    bool isFinished(const QUuid& game);
    bool isKnown(const SeenDeal& seen);
    StoreResult<std::optional<UnfinishedGame>> unfinishedGame(const QUuid& id);

Q_SIGNALS:
    void playersChanged();
    void unfinishedChanged();

private:
    struct Outcome {
        std::optional<PlayerData> stored;
        std::optional<StoreError> failure;
        bool keptAside = false;
    };

    void write();
    void collect();
    void collectAndGoOn();
    void report(const Outcome& outcome, const Changes& changes);
    Changes unstored() const;
    void show();

    StoreKeeper& keeper_;
    PlayerData stored_;
    PlayerData shown_;
    Changes waiting_;
    /// Both are set while the writer has a job. Only the writer may use `*outcome_` until it ends.
    std::optional<Changes> writing_;
    std::shared_ptr<Outcome> outcome_;
    bool wantsRefresh_ = false;
    std::optional<StoreError> trouble_;
    bool keptAside_ = false;
    bool toldOfTrouble_ = false;
    QTimer retryTimer_{this};
    JobQueue writer_;
};

} // namespace serpentine
