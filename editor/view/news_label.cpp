#include "editor/view/news_label.h"

#include "editor/tools/losses.h"
#include "resources/speech/announce.h"
#include "resources/theme/theme.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace serpentine {

NewsLabel::NewsLabel(const EditNews& news, QWidget& canvas) : QLabel(&canvas) {
    setObjectName("editNews");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setContentsMargins(12, 4, 12, 4);
    hide();
    canvas.installEventFilter(this);
    connect(&news, &EditNews::changed, this, [this](const QString& text) {
        setText(text);
        setVisible(!text.isEmpty());
        if (text.isEmpty())
            return;
        place();
        announce(*parentWidget(), text);
    });
}

bool NewsLabel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NewsLabel::paintEvent(QPaintEvent* event) {
    {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.gold, 2));
        painter.setBrush(blended(theme.surface, theme.gold, theme.isHighContrast() ? 0 : 0.18));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }
    QLabel::paintEvent(event);
}

void NewsLabel::place() {
    constexpr int gap = 3;
    const QSize room = parentWidget()->size();
    const int oneLine =
        fontMetrics().horizontalAdvance(text()) + 2 * (contentsMargins().left() + gap);
    const int width = std::min(oneLine, room.width() - 2 * gap);
    const int height = heightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - gap, width, height);
}

} // namespace serpentine
