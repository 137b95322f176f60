#pragma once

#include "app/play/game_plugin.h"
#include "resources/jobs/background_job.h"

namespace serpentine {

class StoreKeeper;

/// Settles, in the background, the stars of games that were stored before the solver had answered.
/// The store lists them, so one that a kill interrupts is taken up at the next launch.
class StarSearch : public QObject {
    Q_OBJECT

public:
    StarSearch(QList<const GamePlugin*> games, StoreKeeper& keeper);

Q_SIGNALS:
    void settled();

private:
    void takeNext();
    void search(const GameRecord& game);
    void finish();

    QList<const GamePlugin*> games_;
    StoreKeeper& keeper_;
    bool working_ = false;
    bool askedAgain_ = false;
    BackgroundJob job_{&BackgroundJob::solverPool()};
};

} // namespace serpentine
