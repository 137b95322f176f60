#pragma once

#include "app/game/catalogue/game_info.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/job_queue.h"

namespace serpentine {

class StoreKeeper;

/// Settles, in the background, the stars of games that were stored before the solver had answered.
/// The store lists them, so one that a kill interrupts is taken up at the next launch.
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
