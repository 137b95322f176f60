#pragma once

#include "app/play/game_plugin.h"
#include "app/progress/appraisal.h"

namespace serpentine {

class StoreKeeper;

/// All the badges there are. It also keeps everyone's progress up with the history, in the
/// background.
class BadgeCabinet : public QObject {
    Q_OBJECT

public:
    struct Shelf {
        QString title;
        QList<Badge> badges;
    };

    BadgeCabinet(QList<const GamePlugin*> games, StoreKeeper& scores, Roster& roster);

    QList<Shelf> shelves() const;
    QList<Badge> badges() const;
    Appraisal appraisal() const;

    /// It happens by itself whenever the history changes.
    void catchUp();
    /// About how many stored games have yet to be looked through.
    qint64 gamesWaiting() const { return waiting_; }

Q_SIGNALS:
    void advanced();

private:
    QList<const GamePlugin*> games_;
    StoreKeeper& scores_;
    Roster& roster_;
    qint64 waiting_ = 0;
    bool working_ = false;
    bool askedAgain_ = false;
};

} // namespace serpentine
