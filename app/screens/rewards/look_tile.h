#pragma once

#include "app/game/progress/look_table.h"
#include "app/ui/button.h"

namespace serpentine {

class Showcase;

/// A look to press: checked while it is worn, and with its price while it is locked.
class LookTile : public CardButton {
    Q_OBJECT

public:
    LookTile(const Look& look, QWidget* parent);

    const Look& look() const { return look_; }
    bool isLocked() const { return isLocked_; }
    void showFor(const Tally& tally, bool isWorn);

protected:
    /// Only `showFor` checks it.
    void nextCheckState() override {}
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The height of a line of its words.
    qreal line() const;
    void showPicture();
    void paintPrice(QPainter& painter, const QRectF& area, const Theme& theme) const;

    const Look& look_;
    Showcase* window_;
    bool isLocked_ = false;
};

} // namespace serpentine
