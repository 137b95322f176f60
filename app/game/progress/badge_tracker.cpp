#include "app/game/progress/badge_tracker.h"

#include "app/data/store_keeper.h"
#include "resources/art/emblems.h"

namespace serpentine {

BadgeTracker::BadgeTracker(QList<const GameInfo*> games, StoreKeeper& scores, Roster& roster)
    : games_(std::move(games)), scores_(scores), roster_(roster) {
    connect(&scores, &StoreKeeper::changed, this, &BadgeTracker::catchUp);
    connect(&roster, &Roster::changed, this, &BadgeTracker::advanced);
}

QList<BadgeTracker::Shelf> BadgeTracker::shelves() const {
    QList<Shelf> shelves;
    for (const GameInfo* game : games_)
        shelves.append({game->title, game->badges});
    return shelves << Shelf{
               tr("Either game"),
               {{BadgeChecker::parBadge, tr("Score Beater"),
                 tr("Top the score to beat, or win silver, in five Dailies"), paintPennant},
                //: A badge, for someone who comes every day.
                {BadgeChecker::weekBadge, tr("Regular"),
                 tr("Keep a streak of Dailies for seven days"), paintFlame},
                {BadgeChecker::monthBadge, tr("Super Fan"),
                 tr("Keep a streak of Dailies for thirty days"), paintTrophy},
                {guestBadge, tr("Guest of Honour"), tr("Win a board that someone else designed"),
                 paintPerson}}};
}

QList<Badge> BadgeTracker::badges() const {
    QList<Badge> all;
    for (const Shelf& shelf : shelves())
        all << shelf.badges;
    return all;
}

BadgeChecker BadgeTracker::checker() const {
    QHash<QString, Referee> referees;
    for (const GameInfo* game : games_)
        referees.insert(game->id, game->referee);
    return BadgeChecker(referees);
}

void BadgeTracker::catchUp() {
    askedAgain_ = working_;
    if (!scores_.hasStore() || std::exchange(working_, true))
        return;
    scores_.start([fresh = checker()](Store& store) { return BadgeChecker(fresh).catchUp(store); },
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
