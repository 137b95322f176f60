#pragma once

#include "resources/art/baked_picture.h"
#include "resources/theme/cards.h"
#include "resources/theme/drawing.h"

#include <QWidget>

namespace serpentine {

/// A picture in a dark window, painted once for each size and theme.
class Showcase : public QWidget {
public:
    /// With an `aspect` it is that many times as wide as high. Without, it takes the room there is.
    explicit Showcase(Picture picture, qreal aspect = 0) : aspect_(aspect) {
        setPicture(std::move(picture));
        setSizePolicy(QSizePolicy::Expanding,
                      aspect > 0 ? QSizePolicy::Preferred : QSizePolicy::Expanding);
    }

    void setPicture(Picture picture) {
        picture_ = bakedPicture([this, picture = std::move(picture)](
                                    QPainter& painter, const QRectF& area, const Theme& theme) {
            const qreal inset = 0.4 * fontMetrics().height();
            paintShowcase(painter, area, 1.2 * inset, theme);
            painter.setFont(font());
            picture(painter, area.adjusted(inset, inset, -inset, -inset), theme);
        });
        update();
    }

    bool hasHeightForWidth() const override { return aspect_ > 0; }
    int heightForWidth(int width) const override {
        return aspect_ > 0 ? qRound(width / aspect_) : -1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        picture_(painter, rect(), Theme::of(palette()).onDark());
    }

private:
    Picture picture_;
    qreal aspect_;
};

} // namespace serpentine
