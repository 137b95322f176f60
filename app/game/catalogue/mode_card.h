#pragma once

#include "app/game/catalogue/game_info.h"
#include "app/ui/button.h"

namespace serpentine {

/// A mode to pick: its picture, its name and one line about it. A checkable one has a tick.
class ModeCard : public CardButton {
    Q_OBJECT

public:
    /// The player's progress in the mode, such as stars or a best score.
    struct Figure {
        QString text;
        QString spoken;
        Picture icon;
    };

    explicit ModeCard(const ModeInfo& mode);

    void setFigure(const Figure& figure);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF paintTile(QPainter& painter, const Theme& theme) const;

    void paintWindow(QPainter& painter, const QRectF& frame, const Theme& theme) const;

    Picture picture_;
    QColor tint_;
    QString description_;
    Figure figure_;
};

} // namespace serpentine
