#include "app/game/view/page_layout.h"

#include "resources/theme/surfaces.h"

#include <QtMath>

namespace serpentine {

PageLayout::PageLayout(QSize page, qreal aspect, qsizetype buttonCount, int footerHeight) {
    const qreal unit = std::min(page.width() / 1150.0, page.height() / 800.0);
    const auto scaled = [unit](qreal size) { return qRound(size * unit); };
    const int gap = scaled(12);
    QRect room = QRect({}, page) - (QMargins() + gap);
    if (footerHeight > 0) {
        footer = {room.left(), room.bottom() + 1 - footerHeight, room.width(), footerHeight};
        room.setBottom(footer.top() - gap / 2);
    }

    // The buttons go beside the board or above it, whichever leaves it larger.
    const int column = scaled(270);
    const QSize button(scaled(100), scaled(130));
    // A very wide or narrow board still needs room for its camera and its caption.
    const QSizeF shape(std::clamp(aspect, 0.8, 1.5), 1);
    const QSizeF rest(room.width() - column - gap, room.height());
    const QSizeF beside = shape.scaled(rest - QSizeF(button.width(), 0), Qt::KeepAspectRatio);
    const QSizeF below = shape.scaled(rest - QSizeF(0, button.height() - gap), Qt::KeepAspectRatio);
    const bool inARow = below.width() > beside.width();
    const QSize size = (inARow ? below : beside).toSize();

    const int spare = room.width() - column - gap - size.width() - (inARow ? 0 : button.width());
    const int apart = std::min(spare / 4, scaled(40));
    const int left = room.left() + (spare - 2 * apart) / 2;
    const int top = std::max(room.top() + (room.height() - size.height()) / 2,
                             inARow ? room.top() + button.height() - gap : 0);
    board = {QPoint(left + column + gap + apart, top), size};

    const QPoint corner(inARow ? board.right() + 1 - button.width() : board.right() + 1 + apart,
                        room.top());
    const int count = static_cast<int>(buttonCount);
    // Where there is room, a gap keeps a label of two lines off the button below.
    const int pitch = button.height() + (count * (button.height() + gap) < room.height() ? gap : 0);
    const int lowest = room.bottom() + 1 - button.height();
    for (int before = count - 1; before > 0; --before)
        buttons << QRect(inARow ? corner - QPoint(before * button.width(), 0)
                                : QPoint(corner.x(), lowest - (before - 1) * pitch),
                         button);
    buttons << QRect(corner, button);
    for (QRect& place : buttons)
        place.setHeight(inARow ? std::min(place.height(), top - room.top()) : place.height());

    const int foot = std::min(scaled(320), room.height() * 2 / 5);
    panel = {left, room.top(), column, room.height() - foot};
    const int row = scaled(76);
    const int bottom = room.bottom() + 1;
    mascot = {left, bottom - scaled(184), column, scaled(184)};
    note = {left, bottom - foot, column, foot - mascot.height() + scaled(34)};
    arrows = {QPoint(left, note.bottom() + 1), mascot.bottomRight()};
    lesson = {left, bottom - foot, column, foot - row + gap / 2};
    teacher = {left, bottom - row - gap, scaled(124), row + gap};
    const int height = std::max(scaled(60), touchTarget);
    dismissal = {teacher.right() + 1, bottom - height, column - teacher.width(), height};
    praise = {left - gap, bottom - foot - scaled(20), column + 2 * gap, scaled(96)};
}

void PageLayout::makeRoomForArrows() {
    lesson.moveBottom(note.bottom());
    note = lesson;
    panel.setBottom(lesson.top() - 1);
}

} // namespace serpentine
