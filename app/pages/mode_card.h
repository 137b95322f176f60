#pragma once

#include "app/play/game_plugin.h"

#include <QAbstractButton>

namespace serpentine {

/// A mode on the menu: its picture, its name and one line about it.
class ModeCard : public QAbstractButton {
public:
    /// A half card has its line under the picture and the name.
    enum class Shape : std::uint8_t { Wide, Half };

    ModeCard(const ModeInfo& mode, Shape shape);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picture picture_;
    Shape shape_;
};

} // namespace serpentine
