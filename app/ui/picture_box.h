#pragma once

#include "resources/art/picture.h"
#include "resources/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace serpentine {

/// A picture whose size, given in lines of text, follows the font.
class PictureBox : public QWidget {
public:
    PictureBox(Picture picture, QSizeF lines) : picture_(std::move(picture)), lines_(lines) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void setPicture(Picture picture) {
        picture_ = std::move(picture);
        update();
    }

    QSize sizeHint() const override { return (lines_ * fontMetrics().height()).toSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        picture_(painter, rect(), Theme::of(palette()));
    }

private:
    Picture picture_;
    QSizeF lines_;
};

} // namespace serpentine
