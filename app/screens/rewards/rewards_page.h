#pragma once

#include <QWidget>

namespace serpentine {

class BoosterView;
class GoalView;
class LookTile;
class Roster;
class SoundPlayer;

/// What play has earned the current player, and what comes next. Pressing a look puts it on.
class RewardsPage : public QWidget {
    Q_OBJECT

public:
    /// It opens at the kind of look with the key `firstKind`, if there is one.
    RewardsPage(Roster& roster, SoundPlayer& sound, const QString& firstKind);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void choose(const LookTile& tile);

    Roster& roster_;
    SoundPlayer& sound_;
    GoalView* goal_;
    QList<BoosterView*> boosters_;
    QWidget* tabs_ = nullptr;
    QList<LookTile*> tiles_;
};

} // namespace serpentine
