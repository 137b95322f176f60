#pragma once

#include "app/input/command.h"
#include "app/screens/together/together.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace serpentine {

class SeatCard;

/// Who would play the next match and who would watch it. A press on a seat offers what can be done
/// with it.
class SeatGrid : public QWidget {
    Q_OBJECT

public:
    SeatGrid(Together& together, const Roster& roster);

    /// Call when the lobby has changed. It must have a game.
    void refresh();
    /// How many the match would really have.
    int bots() const { return static_cast<int>(taken_ - sitters_.size()); }
    /// False if the member has no seat to say it from.
    bool showCheer(net::MemberId member, const QString& words);

Q_SIGNALS:
    void looksRequested();

private:
    struct Sitter {
        net::MemberId member = 0;
        qsizetype person = 0;
    };

    QList<Portrait> portraits() const;
    QString tagOf(const net::Member& member) const;
    QList<Command> commandsFor(qsizetype seat);
    QList<Command> commandsForOwn(qsizetype person);
    QList<Command> commandsForNewcomers();
    QList<Command> commandsForWatchers();
    Command removalOf(net::MemberId member);
    void showWatchers();

    Together& together_;
    const Roster& roster_;
    QGridLayout* grid_;
    QList<SeatCard*> cards_;
    QLabel* watchers_;
    QWidget* watchersMenu_;
    QList<Sitter> sitters_;
    qsizetype taken_ = 0;
};

} // namespace serpentine
