#pragma once

#include "app/play/game_plugin.h"

#include <QAbstractButton>

namespace serpentine {

/// A mode on the menu: its picture, its name and one line about it.
class ModeCard : public QAbstractButton {
public:
    explicit ModeCard(const ModeInfo& mode);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picture picture_;
};

} // namespace serpentine
