#include "app/pages/mode_card.h"

#include "resources/theme/typography.h"

#include <QKeyEvent>

namespace serpentine {

ModeCard::ModeCard(const ModeInfo& mode) : picture_(mode.picture) {
    setText(mode.title);
    setAccessibleDescription(mode.description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize ModeCard::sizeHint() const {
    return QSize(20, 4) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const {
    return {200, 44};
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal side = height();
    const qreal radius = side / 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2.5)
                              : QPen(underMouse() ? theme.quiet : theme.line));
    painter.setBrush(
        blended(theme.surface, theme.accent, isDown() ? 0.2 : (underMouse() ? 0.08 : 0)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);

    const qreal inset = side / 10;
    const QRectF frame(inset, inset, side - 2 * inset, side - 2 * inset);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.floorAlternate);
    painter.drawRoundedRect(frame, radius * 0.7, radius * 0.7);
    picture_(painter, frame.adjusted(inset / 2, inset / 2, -inset / 2, -inset / 2), theme);

    const QRectF text(side + inset, 0, width() - side - 2.5 * inset, side);
    drawFitted(painter, text.adjusted(0, 0, 0, -side * 0.48), Qt::AlignBottom, this->text(),
               sized(font(), 1.25, true), theme.text);
    drawFitted(painter, text.adjusted(0, side * 0.54, 0, 0), Qt::AlignTop, accessibleDescription(),
               font(), theme.quiet);
}

void ModeCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        click();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        event->ignore(); // The menu moves the focus in two dimensions.
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace serpentine
