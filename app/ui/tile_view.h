#pragma once

#include "core/session/file_formats.h"

#include <QListView>

#include <functional>
#include <memory>
#include <optional>

namespace serpentine {

/// What one tile of a TileView shows.
struct BoardTile {
    enum class Look : std::uint8_t { Board, Pack, Folder, Trouble };

    QString title;
    std::shared_ptr<const AnyBoard> board; ///< Null while there is none to show.
    std::optional<int> stars;
    bool locked = false;
    Look look = Look::Board;
    std::optional<QString> caption; ///< A second line, for which room is kept even if it is empty.
    QString figure;                 ///< Beside the stars.
    QString trouble;                ///< In place of the picture.
};

/// Boards as tiles that share the whole width.
class TileView : public QListView {
public:
    /// `linesOfText` is the number of text lines to reserve under each picture.
    TileView(std::function<BoardTile(int row)> tileAt, int linesOfText);

protected:
    /// Whether a few tiles grow to fill the view.
    virtual bool spreadsOut() const { return true; }
    void resizeEvent(QResizeEvent* event) override;

private:
    int linesOfText_;
};

} // namespace serpentine
