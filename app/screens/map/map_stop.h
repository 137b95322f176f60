#pragma once

#include "app/game/catalogue/board_entry.h"
#include "resources/theme/tones.h"

#include <QAbstractButton>

namespace serpentine {

/// One board on a map: a medallion with its number, under its stars. A locked one can be looked
/// at, but not played.
class MapStop : public QAbstractButton {
    Q_OBJECT

public:
    /// In the map's units, around the stop's point of the road.
    static constexpr QRectF bounds{-54, -84, 108, 136};

    MapStop(BoardEntry entry, int number, QWidget* parent);

    const BoardEntry& entry() const { return entry_; }
    bool hasStars() const { return entry_.stars > 0; }
    /// Makes it green, as the one where the mascot waits.
    void setNext(bool isNext);
    /// Tells a screen reader what the board asks, after its stars or that it is locked.
    void describe(const Status& brief);

Q_SIGNALS:
    void focused(Qt::FocusReason reason);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Tone& tone() const;

    BoardEntry entry_;
    int number_;
    bool isNext_ = false;
};

} // namespace serpentine
