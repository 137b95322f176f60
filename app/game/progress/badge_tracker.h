#pragma once

#include "app/game/catalogue/game_info.h"
#include "app/game/progress/badge_checker.h"

namespace serpentine {

class StoreKeeper;

/// Lists all badges, and updates every player's progress from the history in the background.
class BadgeTracker : public QObject {
    Q_OBJECT

public:
    struct Shelf {
        QString title;
        QList<Badge> badges;
    };

    BadgeTracker(QList<const GameInfo*> games, StoreKeeper& scores, Roster& roster);

    QList<Shelf> shelves() const;
    QList<Badge> badges() const;
    BadgeChecker checker() const;

    /// Checks the stored games that are still unchecked. Runs whenever the history changes.
    void catchUp();
    /// About how many stored games have yet to be looked through.
    qint64 gamesWaiting() const { return waiting_; }

Q_SIGNALS:
    void advanced();

private:
    QList<const GameInfo*> games_;
    StoreKeeper& scores_;
    Roster& roster_;
    qint64 waiting_ = 0;
    bool working_ = false;
    bool askedAgain_ = false;
};

} // namespace serpentine
