#pragma once

#include "app/game/stage/status.h"

#include <QWidget>

namespace serpentine {

class GameLoop;
struct Theme;

/// Shows a board's greeting and goals over it for a moment as it opens. Clicks and keys pass
/// through it.
class GoalCard : public QWidget {
    Q_OBJECT

public:
    /// It drops in and flies off to the panel, unless it must keep `still`. Then it deletes itself.
    GoalCard(Status status, GameLoop& loop, bool still, QWidget* parent);

    /// The icons are drawn only once the stage has its size, which may be after the card is made.
    void setStatus(const Status& status);
    /// Both areas are in the parent's coordinates.
    void placeOver(const QRect& board, const QRect& panel);
    void leave();

Q_SIGNALS:
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCard(QPainter& painter, const QRectF& area) const;
    void paintGoals(QPainter& painter, const QRectF& area, const Theme& paper) const;
    qreal greetingHeight() const;
    QSizeF designSize() const;
    void pose();

    Status status_;
    bool still_;
    qreal leavesAt_; ///< Late enough for the greeting to be read.
    qreal time_ = 0;
    QRectF home_;
    QRectF panel_;
    QPixmap picture_;
};

} // namespace serpentine
