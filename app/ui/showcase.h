#pragma once

#include "resources/art/picture.h"
#include "resources/theme/cards.h"
#include "resources/theme/drawing.h"

#include <QWidget>

namespace serpentine {

/// A picture in a dark window, painted once for each size and theme.
class Showcase : public QWidget {
public:
    /// With an `aspect` it is that many times as wide as high. Without, it takes the room there is.
    explicit Showcase(Picture picture, qreal aspect = 0)
        : picture_(std::move(picture)), aspect_(aspect) {
        setSizePolicy(QSizePolicy::Expanding,
                      aspect > 0 ? QSizePolicy::Preferred : QSizePolicy::Expanding);
    }

    void setPicture(Picture picture) {
        picture_ = std::move(picture);
        baked_ = {};
        update();
    }

    bool hasHeightForWidth() const override { return aspect_ > 0; }
    int heightForWidth(int width) const override {
        return aspect_ > 0 ? qRound(width / aspect_) : -1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette()).onDark();
        if (std::exchange(bakedFor_, theme.kind) != theme.kind ||
            baked_.size() != size() * devicePixelRatio())
            baked_ = rasterised(size(), devicePixelRatio(), [&](QPainter& painter, QRectF area) {
                const qreal inset = 0.4 * fontMetrics().height();
                paintShowcase(painter, area, 1.2 * inset, theme);
                painter.setFont(font());
                picture_(painter, area.adjusted(inset, inset, -inset, -inset), theme);
            });
        QPainter(this).drawPixmap(0, 0, baked_);
    }

private:
    Picture picture_;
    qreal aspect_;
    QPixmap baked_;
    Theme::Kind bakedFor_ = Theme::Kind::Dark;
};

} // namespace serpentine
