#include "app/screens/map/map_stop.h"

#include "app/ui/button.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/lettering.h"

#include <QKeyEvent>

namespace serpentine {

MapStop::MapStop(BoardEntry entry, int number, QWidget* parent)
    : QAbstractButton(parent), entry_(std::move(entry)), number_(number) {
    setObjectName("stop/" + QString::number(number));
    setAccessibleName(entry_.title);
    setToolTip(entry_.title);
    describe({});
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::ClickFocus);
    setCursor(entry_.locked ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void MapStop::setNext(bool isNext) {
    if (std::exchange(isNext_, isNext) != isNext)
        update();
}

void MapStop::describe(const Status& brief) {
    QStringList parts{entry_.locked ? tr("Locked")
                                    : tr("%n star(s)", nullptr, entry_.stars.value_or(0))};
    for (const Readout& readout : brief.readouts)
        parts << readout.label + ' ' + readout.value;
    if (!brief.note.isEmpty())
        parts << brief.note;
    setAccessibleDescription(Prose::list(parts));
}

const Tone& MapStop::tone() const {
    if (entry_.locked)
        return tones::slate;
    if (isNext_)
        return tones::green;
    return hasStars() ? tones::purple : tones::blue;
}

void MapStop::focusInEvent(QFocusEvent* event) {
    QAbstractButton::focusInEvent(event);
    Q_EMIT focused(event->reason());
}

void MapStop::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const ButtonState state = stateOf(*this);
    const bool stark = theme.isHighContrast();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / bounds.width(), width() / bounds.width());
    painter.translate(-bounds.topLeft());

    const qreal side = (entry_.locked ? 74 : 86) + (state.down ? -5 : 0) +
                       (state.hovered && !entry_.locked ? 4 : 0);
    const QRectF medallion(-side / 2, -side / 2, side, side);
    if (state.focused) {
        painter.setPen(QPen(stark ? theme.window : ink, 2.5));
        painter.setBrush(stark ? theme.accent : QColor(Qt::white));
        painter.drawEllipse(QPointF(), side / 2 + 5, side / 2 + 7);
    }
    const QRectF disc = paintMedallion(painter, medallion, tone(), theme);
    const QColor edge = stark ? theme.window : tone().shade;
    if (!stark) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(Qt::white, 0.24));
        painter.drawEllipse(disc.center() - QPointF(0, 0.26 * disc.height()), 0.32 * disc.width(),
                            0.19 * disc.height());
    }
    drawLettering(
        painter, disc, localNumber(number_),
        {heavyFont(0.4 * side), entry_.locked ? QColor(0xdcd6ff) : QColor(Qt::white), edge});
    if (entry_.locked)
        paintSymbol(painter, {12, 12, 28, 28}, Symbol::Lock, edge);
    for (const int star : {0, 2, 1})
        if (hasStars())
            paintCutStar(painter, {-20 + 32.0 * (star - 1), star == 1 ? -78.0 : -66.0, 40, 40},
                         star < entry_.stars, theme, 20 * (star - 1));
}

void MapStop::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        click();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        event->ignore(); // The map moves the focus along its road.
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace serpentine
