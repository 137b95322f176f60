#pragma once

#include <QScrollArea>

class QLabel;

namespace serpentine {

class BadgeTracker;
class Roster;

/// Every badge, and how near the current player is to it.
class BadgesPage : public QScrollArea {
    Q_OBJECT

public:
    BadgesPage(const BadgeTracker& tracker, const Roster& roster);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Tile;

    void refresh();

    const BadgeTracker& tracker_;
    const Roster& roster_;
    QLabel* summary_;
    QList<Tile*> tiles_;
};

} // namespace serpentine
