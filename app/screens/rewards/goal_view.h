#pragma once

#include "app/game/progress/look_table.h"

#include <QWidget>

namespace serpentine {

class Showcase;

/// A locked look, and how far away it is.
class GoalView : public QWidget {
    Q_OBJECT

public:
    explicit GoalView(QWidget* parent);

    /// Without a look, it says that the player has them all.
    void showGoal(const Look* look, const Tally& tally);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Showcase* window_;
    const Look* look_ = nullptr;
    int reached_ = 0;
};

} // namespace serpentine
