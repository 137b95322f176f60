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

    /// `options`, if any, stands above the boards. `emptyText` takes their place if there are none.
    BoardPicker(const QList<Entry>& entries, QWidget* options, const QString& emptyText = {});

    /// Lets the current board be opened in the editor, from its context menu or by a key.
    void offerEditing();

Q_SIGNALS:
    void picked(int index);
    void editRequested(int index);

private:
    class List;

    List* list_;
};

} // namespace serpentine
