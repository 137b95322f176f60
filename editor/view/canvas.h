#pragma once

#include "editor/tools/tool.h"
#include "editor/view/board_view.h"
#include "editor/view/pan_key.h"
#include "resources/speech/spoken_board.h"
#include "resources/theme/theme.h"

namespace serpentine {

class Analyser;
class Document;
class Overlays;
class Toolbox;

/// Shows the document, and passes mouse and keyboard input to the active tool.
class Canvas : public BoardView, public SpokenView, private SpokenBoard {
    Q_OBJECT

public:
    Canvas(Document& document, Toolbox& toolbox, const Analyser& analyser);

    /// The cell that the mouse or the keyboard points at, if it is on the board.
    std::optional<Cell> currentCell() const;
    /// Puts the keyboard's cursor on a cell, and brings it into view.
    void goTo(Cell cell);

    bool showsKeyboardCursor() const { return source_ == Source::Keyboard; }

    /// Shows a step of the report's solution instead of the board, or the board again for -1.
    void showStep(int index);
    int step() const { return step_; }
    void setHeatShown(bool shown);

    const SpokenBoard* spokenBoard() const override { return this; }
    BoardGeometry boardGeometry() const override { return BoardView::boardGeometry(); }
    Cell cursorCell() const override;
    QString describeCell(Cell cell) const override;

Q_SIGNALS:
    void currentCellChanged();
    void keyboardCursorToggled();
    void stepChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Source : std::uint8_t { None, Mouse, Keyboard };

    void paintPreview(QPainter& painter, const Theme& theme, const QRect& exposed) const;
    void paintMarks(const Overlays& overlays) const;
    void markFindings();
    void showReport();
    QRect pixelsAround(const QRect& cells) const;
    void point(Pointer pointer, Source source);
    void pointAt(const QMouseEvent& event);
    void setPreview(std::optional<AnyBoard> preview);
    void refreshPreview();
    void press();
    void pressByKey(bool shift);
    void moveCursor(Direction direction, bool shift);
    bool escape();

    Document& document_;
    Toolbox& toolbox_;
    const Analyser& analyser_;
    Pointer pointer_;
    Source source_ = Source::None;
    std::optional<AnyBoard> preview_;
    QRect previewCells_;
    Grid<bool> problemCells_;

    std::optional<QPoint> panningFrom_;
    PanKey panKey_{*this, [this] { return source_ == Source::Mouse; }};
    bool heatShown_ = false;
    bool heatPainted_ = false;
    int step_ = -1;
};

} // namespace serpentine
