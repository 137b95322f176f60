#include "app/game/catalogue/mode_card.h"

#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QKeyEvent>

namespace serpentine {
namespace {

void paintCheckBox(QPainter& painter, const QRectF& area, bool checked, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(QPen(checked ? theme.accent : theme.quiet, 0.14));
    painter.setBrush(checked ? QBrush(theme.accent) : QBrush());
    painter.drawRoundedRect(QRectF(-0.85, -0.85, 1.7, 1.7), 0.4, 0.4);
    painter.setPen(roundPen(theme.onAccent, 0.26));
    if (checked)
        painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.1, 0.36}, {0.45, -0.34}}));
}

void paintPlaySign(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(roundPen(theme.onAccent, 0.12));
    painter.setBrush(theme.onAccent);
    painter.drawPolygon(QPolygonF({{-0.26, -0.4}, {0.44, 0}, {-0.26, 0.4}}));
}

} // namespace

ModeCard::ModeCard(const ModeInfo& mode, Shape shape) : shape_(shape) {
    setMode(mode);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ModeCard::setMode(const ModeInfo& mode) {
    picture_ = mode.picture;
    tint_ = mode.scenery.tint;
    description_ = mode.description;
    setText(mode.title);
    setFigure(figure_);
}

void ModeCard::setFigure(const Figure& figure) {
    figure_ = figure;
    setAccessibleDescription(figure.spoken.isEmpty() ? description_
                                                     : figure.spoken + ". " + description_);
    update();
}

QSize ModeCard::sizeHint() const {
    return QSize(shape_ == Shape::Brief ? 10 : 20, 4) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const {
    return {shape_ == Shape::Brief ? 100 : 200, 44};
}

bool ModeCard::event(QEvent* event) {
    const bool handled = QAbstractButton::event(event);
    if (const QEvent::Type type = event->type(); type == QEvent::Enter || type == QEvent::Leave ||
                                                 type == QEvent::FocusIn ||
                                                 type == QEvent::FocusOut)
        Q_EMIT attentionChanged();
    return handled;
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const bool brief = shape_ == Shape::Brief;
    const bool leading = shape_ == Shape::Leading;
    const qreal radius = fontMetrics().height() * 0.65;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2.5)
                              : QPen(underMouse() ? theme.quiet : theme.line));
    const qreal lit = (isDown() ? 0.2 : (underMouse() ? 0.08 : 0)) + (isChecked() ? 0.18 : 0);
    const QColor plain = blended(theme.surface, theme.accent, lit + (leading ? 0.12 : 0));
    QLinearGradient wash(0, 0, 0.8 * width(), 0);
    wash.setStops(
        {{0, blended(withLuminance(tint_, theme.isLight() ? 0.72 : 0.055), theme.accent, lit)},
         {1, plain}});
    painter.setBrush(theme.isHighContrast() || isCheckable() ? QBrush(plain) : QBrush(wash));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);

    // A brief card is narrow, so its picture is capped in size to leave room for the text.
    const qreal side = std::min<qreal>(height(), brief ? 3.4 * fontMetrics().height() : height());
    const qreal inset = side / 10;
    const QRectF frame(inset, (height() - side) / 2 + inset, side - 2 * inset, side - 2 * inset);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCheckable() ? theme.floorAlternate : withAlpha(theme.surface, 0.55));
    painter.drawRoundedRect(frame, radius * 0.7, radius * 0.7);
    picture_(painter, frame.adjusted(inset / 2, inset / 2, -inset / 2, -inset / 2), theme);

    const qreal sign = leading ? 0.56 * side : (isCheckable() ? 1.3 * fontMetrics().height() : 0);
    const QRectF signArea(width() - sign - (leading ? 2.2 : 1.5) * inset, (height() - sign) / 2,
                          sign, sign);
    if (leading)
        paintPlaySign(painter, signArea, theme);
    else if (isCheckable())
        paintCheckBox(painter, signArea, isChecked(), theme);

    const qreal left = side + (brief ? 0.4 : 1) * inset;
    const QRectF text(left, 0, width() - left - 1.5 * inset - 1.3 * sign, height());
    const QString& line = brief ? figure_.text : description_;
    drawFitted(painter, text.adjusted(0, 0, 0, line.isEmpty() ? 0 : -height() * 0.48),
               line.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom, this->text(),
               sized(font(), brief ? 1.15 : 1.25, true), theme.text);
    drawFitted(painter, text.adjusted(0, height() * 0.54, 0, 0),
               brief ? int{Qt::AlignTop} : Qt::AlignTop | Qt::TextWordWrap, line, font(),
               figure_.golden ? theme.gold : theme.quiet);
}

void ModeCard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        click();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        event->ignore(); // The page moves the focus in two dimensions.
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace serpentine
