#pragma once

#include "app/screens/share/postcard.h"
#include "resources/art/baked_picture.h"

#include <QWidget>

namespace serpentine {

/// Shows a postcard in the room that there is.
class PostcardView : public QWidget {
public:
    PostcardView() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding); }

    void setCard(const std::optional<Postcard>& card) {
        picture_ = nullptr;
        if (card)
            picture_ = bakedPicture([card](QPainter& painter, const QRectF& area, const Theme&) {
                card->paint(painter, area);
            });
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (picture_)
            picture_(painter, rect(), Theme::of(palette()));
    }

private:
    Picture picture_;
};

} // namespace serpentine
