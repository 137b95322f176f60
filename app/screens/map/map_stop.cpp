#include "app/screens/map/map_stop.h"

#include "app/ui/stars.h"
#include "resources/art/board_picture.h"
#include "resources/theme/typography.h"

#include <QKeyEvent>
#include <QLocale>

namespace serpentine {

MapStop::MapStop(BoardEntry entry, int number, QWidget* parent)
    : QAbstractButton(parent), entry_(std::move(entry)), number_(number) {
    setObjectName("stop/" + QString::number(number));
    setAccessibleName(entry_.title);
    setAccessibleDescription(standing());
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
    setCursor(entry_.locked ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

QString MapStop::standing() const {
    return entry_.locked ? tr("Locked") : tr("%n star(s)", nullptr, entry_.stars.value_or(0));
}

bool MapStop::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::HoverMove)
        Q_EMIT pointedAt();
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        thumbnail_ = {};
    return QAbstractButton::event(event);
}

void MapStop::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal unit = width() / 10.0;
    const bool isNext = !entry_.locked && entry_.stars == 0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 4)
                              : QPen(isNext ? theme.gold : theme.line, isNext ? 3 : 1));
    painter.setBrush(blended(theme.window, theme.accent, underMouse() ? 0.12 : 0));
    painter.drawRoundedRect(frame(), 1.6 * unit, 1.6 * unit);

    const QRectF inside = frame().adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2);
    if (thumbnail_.isNull())
        thumbnail_ =
            rasterised(inside.size(), devicePixelRatio(), [&](QPainter& onto, QRectF area) {
                std::visit([&](const auto& board) { paintBoard(onto, area, board, theme); },
                           entry_.board);
            });
    painter.setOpacity(entry_.locked ? 0.4 : 1);
    painter.drawPixmap(inside.topLeft(), thumbnail_);
    painter.setOpacity(1);

    const QRectF plate(unit / 2, width() - unit / 2, 9 * unit, height() - width() + unit / 2 - 1);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
    drawFitted(painter, plate.adjusted(unit / 2, 0, -6.2 * unit, 0), Qt::AlignCenter,
               QLocale().toString(number_), sized(font(), 1, true),
               entry_.locked ? theme.quiet : theme.text);
    const QRectF marks = plate.adjusted(2.6 * unit, 0.35 * unit, -unit / 2, -0.35 * unit);
    if (entry_.locked)
        paintPadlock(painter, marks, theme);
    else
        paintStars(painter, marks, entry_.stars.value_or(0), theme);
}

void MapStop::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        click();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        event->ignore(); // The map moves the focus in two dimensions.
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace serpentine
