#pragma once

#include "editor/document/document.h"
#include "editor/tools/losses.h"
#include "editor/tools/tool.h"

namespace serpentine {

/// Selects an area, and does all that can be done with one.
///
/// What was moved or pasted floats until the selection or the board changes in another way, so
/// that carrying it across the board in several steps does not wipe what lies between.
class SelectTool : public QObject, public Tool {
    Q_OBJECT

public:
    SelectTool(Document& document, EditNews& news);

    void press(Pointer pointer) override;
    void drag(Pointer pointer) override;
    void release() override;

    void select(const QRect& area);
    void nudge(Direction direction);
    /// With nothing selected, these two act on the whole board.
    void flip(Qt::Orientation orientation);
    void turn(bool clockwise);
    /// Gives the board a new size, and moves what is on it by `shift`.
    void resize(Size size, Cell shift);

    void erase();
    void cut();
    void copy() const;
    /// Puts copied cells down with their top left near `corner`. False if the clipboard holds no
    /// cells of this game.
    bool paste(Cell corner);

private:
    struct Floating {
        AnyBoard under;
        std::optional<AnyBoard> source; ///< Absent if the cells were lifted from `under`.
        QRect area;
        CellMap map;
    };

    Floating lifted() const;
    Floating draft(Floating floating, const CellMap& map);
    void commit(const QString& name, Floating floating);
    void reshapeBoard(const QString& name, Size size, const CellMap& map, const QRect& selection);
    void eraseAs(const QString& name);
    Grid<Contents> contentsOf(const AnyBoard& board) const;

    Document& document_;
    EditNews& news_;
    std::optional<Floating> floating_;
    std::optional<Floating> dragged_;
    Cell pressed_;
};

} // namespace serpentine
