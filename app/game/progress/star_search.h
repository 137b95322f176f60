#pragma once

#include "app/game/catalogue/game_info.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

class StoreKeeper;

/// Computes, in the background, the stars of games that were stored before the solver finished. The
/// store lists those games, so an interrupted search is retried at the next launch.
class StarSearch : public QObject {
    Q_OBJECT

public:
    StarSearch(QList<const GameInfo*> games, StoreKeeper& keeper);

Q_SIGNALS:
    void settled();

private:
    void takeNext();
    void search(const GameRecord& game);
    void finish();

    QList<const GameInfo*> games_;
    StoreKeeper& keeper_;
    bool working_ = false;
    bool askedAgain_ = false;
    BackgroundJob job_{&JobQueue::solver()};
};

} // namespace serpentine
