#pragma once

#include "resources/files/board_file.h"

#include <QWidget>

namespace serpentine {

/// Boards as thumbnails, of which the player picks one.
class BoardPicker : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        AnyBoard board;
        std::optional<int> stars;
        bool locked = false;
    };

    /// The index of the first that has yet to earn a star, or else 0.
    static int nextToPlay(const QList<Entry>& entries);

    /// `options`, if any, stands above the boards.
    BoardPicker(const QList<Entry>& entries, QWidget* options);

Q_SIGNALS:
    void picked(int index);

private:
    class List;
};

} // namespace serpentine
