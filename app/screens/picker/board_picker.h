#pragma once

#include "app/game/catalogue/board_entry.h"

#include <QWidget>

namespace serpentine {

/// Boards as thumbnails, of which the player picks one.
class BoardPicker : public QWidget {
    Q_OBJECT

public:
    /// `options`, if any, stands above the boards.
    BoardPicker(const QList<BoardEntry>& entries, QWidget* options);

Q_SIGNALS:
    void picked(int index);

private:
    class List;
};

} // namespace serpentine
