#include "app/progress/badge_cabinet.h"

#include "app/data/store_keeper.h"
#include "app/progress/emblems.h"

namespace serpentine {

BadgeCabinet::BadgeCabinet(QList<const GamePlugin*> games, StoreKeeper& scores, Roster& roster)
    : games_(std::move(games)), scores_(scores), roster_(roster) {
    connect(&scores, &StoreKeeper::changed, this, &BadgeCabinet::catchUp);
    connect(&roster, &Roster::changed, this, &BadgeCabinet::advanced);
}

QList<BadgeCabinet::Shelf> BadgeCabinet::shelves() const {
    QList<Shelf> shelves;
    for (const GamePlugin* game : games_)
        shelves.append({game->title(), game->badges()});
    return shelves << Shelf{tr("Either game"),
                            {{Appraisal::parBadge, tr("Above Par"), tr("Beat par in five Dailies"),
                              paintPennant},
                             {Appraisal::weekBadge, tr("Regular"),
                              tr("Keep a streak of Dailies for seven days"), paintFlame},
                             {Appraisal::monthBadge, tr("Devoted"),
                              tr("Keep a streak of Dailies for thirty days"), paintTrophy},
                             {guestBadge, tr("Guest of Honour"),
                              tr("Win a board that someone else designed"), paintPerson}}};
}

QList<Badge> BadgeCabinet::badges() const {
    QList<Badge> all;
    for (const Shelf& shelf : shelves())
        all << shelf.badges;
    return all;
}

Appraisal BadgeCabinet::appraisal() const {
    QHash<QString, Referee> referees;
    for (const GamePlugin* game : games_)
        referees.insert(game->id(), game->referee());
    return Appraisal(referees);
}

void BadgeCabinet::catchUp() {
    askedAgain_ = working_;
    if (!scores_.hasStore() || std::exchange(working_, true))
        return;
    scores_.start([fresh = appraisal()](Store& store) { return Appraisal(fresh).catchUp(store); },
                  this,
                  [this](const StoreResult<qint64>& left) {
                      working_ = false;
                      waiting_ = left ? *left : 0;
                      roster_.saves().refresh();
                      Q_EMIT advanced();
                      if (waiting_ > 0 || askedAgain_)
                          catchUp();
                  });
}

} // namespace serpentine
