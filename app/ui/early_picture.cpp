#include "app/ui/early_picture.h"

#include <QPainter>
#include <QWidget>

namespace serpentine {

EarlyPicture::Form EarlyPicture::formOf(QSize size, const QWidget& widget) {
    return {size, widget.devicePixelRatio(), Theme::of(widget.palette()).kind};
}

void EarlyPicture::prepare(const Picture& picture, QSize size, const QWidget& widget) {
    const Form form = formOf(size, widget);
    if (std::exchange(form_, form) == form || size.isEmpty())
        return;
    painting_.add([this, picture, size, ratio = widget.devicePixelRatio(),
                   theme = Theme::of(widget.palette())] {
        image_ = QImage(size * ratio, format_);
        image_.setDevicePixelRatio(ratio);
        if (image_.hasAlphaChannel())
            image_.fill(Qt::transparent);
        QPainter painter(&image_);
        picture(painter, QRectF({}, size), theme);
    });
}

bool EarlyPicture::drawOnce(QPainter& painter, const QRect& area, const QWidget& widget) {
    painting_.waitForDone();
    const bool fits = form_ == formOf(area.size(), widget);
    if (fits)
        painter.drawImage(area.topLeft(), image_);
    drop();
    return fits;
}

void EarlyPicture::drop() {
    painting_.waitForDone();
    form_.reset();
    image_ = {};
}

} // namespace serpentine
