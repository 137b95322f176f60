#pragma once

#include "app/game/catalogue/board_entry.h"

#include <QAbstractButton>

namespace serpentine {

/// One board on a map: its picture, its number and its stars. A locked one can be looked at, but
/// not played.
class MapStop : public QAbstractButton {
    Q_OBJECT

public:
    MapStop(BoardEntry entry, int number, QWidget* parent);

    const BoardEntry& entry() const { return entry_; }
    /// Its stars in words, or that it is locked.
    QString standing() const;
    /// The middle of its picture, in its parent.
    QPointF anchor() const { return pos() + frame().center(); }

Q_SIGNALS:
    /// Emitted when the stop gains the focus or the mouse moves over it.
    void pointedAt();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF frame() const { return QRectF(0, 0, width(), width()).adjusted(3, 3, -3, -3); }

    BoardEntry entry_;
    int number_;
    QPixmap thumbnail_;
};

} // namespace serpentine
