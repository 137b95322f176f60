#pragma once

#include "resources/art/picture.h"
#include "resources/jobs/job_queue.h"
#include "resources/theme/theme.h"

#include <QImage>

class QWidget;

namespace serpentine {

/// A picture that is painted on another thread while the window opens, and is used once. It must
/// use no fonts and no pixmaps.
class EarlyPicture {
public:
    /// An opaque format is quicker to draw.
    explicit EarlyPicture(QImage::Format format = QImage::Format_ARGB32_Premultiplied)
        : format_(format) {}

    /// Starts to paint it in the widget's theme, unless that is under way at this size.
    void prepare(const Picture& picture, QSize size, const QWidget& widget);
    /// Waits for it, and draws it. False if none was prepared that fits the area and the widget.
    bool drawOnce(QPainter& painter, const QRect& area, const QWidget& widget);
    void drop();

private:
    using Form = std::tuple<QSize, qreal, Theme::Kind>;
    static Form formOf(QSize size, const QWidget& widget);

    QImage::Format format_;
    std::optional<Form> form_;
    QImage image_;
    JobQueue painting_;
};

} // namespace serpentine
