#include "app/pages/mode_card.h"

#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QKeyEvent>

namespace serpentine {
namespace {

void paintTick(QPainter& painter, const QRectF& area, bool checked, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(QPen(checked ? theme.accent : theme.quiet, 0.14));
    painter.setBrush(checked ? QBrush(theme.accent) : QBrush());
    painter.drawRoundedRect(QRectF(-0.85, -0.85, 1.7, 1.7), 0.4, 0.4);
    painter.setPen(roundPen(theme.onAccent, 0.26));
    if (checked)
        painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.1, 0.36}, {0.45, -0.34}}));
}

} // namespace

ModeCard::ModeCard(const ModeInfo& mode, Shape shape) : picture_(mode.picture), shape_(shape) {
    setText(mode.title);
    setAccessibleDescription(mode.description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize ModeCard::sizeHint() const {
    return QSize(shape_ == Shape::Half ? 10 : 20, 4) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const {
    return {shape_ == Shape::Half ? 100 : 200, 44};
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const bool half = shape_ == Shape::Half;
    const qreal side = half ? height() * 0.6 : height();
    const qreal radius = fontMetrics().height() * 0.65;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2.5)
                              : QPen(underMouse() ? theme.quiet : theme.line));
    painter.setBrush(
        blended(theme.surface, theme.accent, isDown() ? 0.2 : (underMouse() ? 0.08 : 0)));
    if (isChecked())
        painter.setBrush(blended(painter.brush().color(), theme.accent, 0.18));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);

    const qreal inset = height() / (half ? 12.0 : 10.0);
    const QRectF frame(QPointF(inset, inset), QSizeF(1, 1) * (side - (half ? 1.2 : 2) * inset));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.floorAlternate);
    painter.drawRoundedRect(frame, radius * 0.7, radius * 0.7);
    picture_(painter, frame.adjusted(inset / 2, inset / 2, -inset / 2, -inset / 2), theme);

    const qreal tick = isCheckable() ? 1.3 * fontMetrics().height() : 0;
    if (isCheckable())
        paintTick(painter, {width() - tick - 1.5 * inset, (height() - tick) / 2, tick, tick},
                  isChecked(), theme);
    const QRectF text(side + inset, 0, width() - side - 2.5 * inset - 1.3 * tick, side);
    if (half) {
        drawFitted(painter, text.translated(0, inset / 2), Qt::AlignVCenter, this->text(),
                   sized(font(), 1.25, true), theme.text);
        drawFitted(painter, QRectF(rect()).adjusted(inset * 1.2, side, -inset, -inset / 2),
                   Qt::AlignVCenter | Qt::TextWordWrap, accessibleDescription(),
                   sized(font(), 0.95), theme.quiet);
        return;
    }
    drawFitted(painter, text.adjusted(0, 0, 0, -side * 0.48), Qt::AlignBottom, this->text(),
               sized(font(), 1.25, true), theme.text);
    drawFitted(painter, text.adjusted(0, side * 0.54, 0, 0), Qt::AlignTop | Qt::TextWordWrap,
               accessibleDescription(), font(), theme.quiet);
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
