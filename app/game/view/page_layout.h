#pragma once

#include <QList>
#include <QRect>

namespace serpentine {

/// Where the parts of the game page go. Nothing here depends on what the mascot says, so a lesson
/// moves neither the panel nor the board.
struct PageLayout {
    /// `aspect` is the board's width over its height. The last button is the one that leaves.
    PageLayout(QSize page, qreal aspect, qsizetype buttonCount, int footerHeight);

    /// The mascot cannot make way for a lesson then, so the panel does, for the whole game.
    void makeRoomForArrows();

    QRect panel;
    QRect board;
    QList<QRect> buttons;
    QRect footer;
    /// Under the panel is the mascot, with a note over it. A lesson needs more room, so there the
    /// mascot is smaller, beside the lesson's button.
    QRect mascot;
    QRect note;
    QRect teacher;
    QRect lesson;
    QRect dismissal;
    QRect praise;
    QRect arrows; ///< Under the note, in place of the mascot.
};

} // namespace serpentine
