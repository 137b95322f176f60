#include "editor/view/canvas.h"

#include "editor/document/analyser.h"
#include "editor/tools/toolbox.h"
#include "editor/view/news_label.h"
#include "editor/view/overlays.h"
#include "resources/files/words/prose.h"
#include "resources/speech/board_accessibility.h"
#include "resources/theme/drawing.h"

#include <QKeyEvent>

#include <utility>

namespace serpentine {
namespace {

constexpr qreal previewOpacity = 0.6;

std::optional<Direction> directionOf(int key) {
    switch (key) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    default: return std::nullopt;
    }
}

bool isButtonKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool holdsShift(const QInputEvent& event) {
    return event.modifiers().testFlag(Qt::ShiftModifier);
}

} // namespace

Canvas::Canvas(Document& document, Toolbox& toolbox, const Analyser& analyser)
    : document_(document), toolbox_(toolbox), analyser_(analyser) {
    installBoardAccessibility();
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("The arrow keys move the cursor. Space uses the tool."));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setBoardSize(document.size());
    markFindings();
    new NewsLabel(toolbox.news(), *this);

    connect(&document, &Document::replaced, this, &Canvas::zoomToFit);
    connect(&document, &Document::shownChanged, this, [this](const QRect& cells) {
        setBoardSize(document_.size());
        setPreview(std::nullopt);
        if (!cells.isEmpty())
            viewport()->update(pixelsAround(cells));
    });
    connect(&document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::changed, this, [this] {
        showStep(-1);
        refreshPreview();
        viewport()->update();
    });
    connect(&panKey_, &PanKey::changed, this, &Canvas::refreshPreview);
    connect(&analyser, &Analyser::findingsChanged, this, &Canvas::markFindings);
    connect(&analyser, &Analyser::reportChanged, this, &Canvas::showReport);
}

std::optional<Cell> Canvas::currentCell() const {
    const bool pointing = source_ != Source::None && document_.size().contains(pointer_.cell);
    return pointing ? std::optional(pointer_.cell) : std::nullopt;
}

void Canvas::goTo(Cell cell) {
    showStep(-1);
    setFocus();
    scrollTo(cell);
    point({cell}, Source::Keyboard);
    setPreview(std::nullopt);
}

void Canvas::showStep(int index) {
    if (std::exchange(step_, index) == index)
        return;
    viewport()->update();
    Q_EMIT stepChanged();
}

void Canvas::setHeatShown(bool shown) {
    heatShown_ = shown;
    showReport();
}

Cell Canvas::cursorCell() const {
    return nearestIn(document_.area(), pointer_.cell);
}

QString Canvas::describeCell(Cell cell) const {
    const AnyBoard& board =
        step_ < 0 ? document_.shown()
                  : analyser_.report()->solution[static_cast<std::size_t>(step_)].board;
    return Prose::list({QString::fromStdString(cellName(cell)),
                        document_.kit().display.describeCell(board, cell)});
}

void Canvas::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    const BoardGeometry geometry = boardGeometry();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.window);
    const Overlays overlays(painter, geometry, theme, event->rect());
    overlays.rulers();
    if (step_ >= 0) {
        const SolutionStep& step = analyser_.report()->solution[static_cast<std::size_t>(step_)];
        document_.kit().display.paint(painter, step.board, geometry, theme, event->rect());
        if (!step.swap.empty())
            overlays.swap(step.swap.front(), step.swap.back());
        return;
    }
    document_.kit().display.paint(painter, document_.shown(), geometry, theme, event->rect());
    paintPreview(painter, theme, event->rect());
    paintMarks(overlays);
}

/// Paints the board as a click would leave it, translucently over the real board.
void Canvas::paintPreview(QPainter& painter, const Theme& theme, const QRect& exposed) const {
    const QRect rect = preview_ ? pixelsAround(previewCells_) & exposed : QRect();
    if (rect.isEmpty())
        return;
    // At a fractional scale the layer has to start on a device pixel, or it blurs the board.
    const qreal ratio = devicePixelRatio();
    const QPointF corner = QPointF((QPointF(rect.topLeft()) * ratio).toPoint()) / ratio;
    const QPixmap layer = rasterised(rect.size(), ratio, [&](QPainter& to, const QRectF& all) {
        to.setRenderHint(QPainter::Antialiasing, false);
        to.fillRect(all, theme.window);
        to.setFont(font());
        to.translate(-corner);
        Overlays(to, boardGeometry(), theme, rect).rulers();
        document_.kit().display.paint(to, *preview_, boardGeometry(), theme, rect);
    });
    painter.setOpacity(previewOpacity);
    painter.drawPixmap(corner, layer);
    painter.setOpacity(1);
}

void Canvas::paintMarks(const Overlays& overlays) const {
    if (heatPainted_)
        overlays.heat(analyser_.report()->deaths);
    overlays.problems(problemCells_);
    overlays.mirrorAxes(toolbox_.pen().mirror);
    overlays.selection(document_.selection());
    if (const auto cell = currentCell())
        overlays.cursor(*cell, source_ == Source::Keyboard);
}

void Canvas::markFindings() {
    Grid<bool> cells(document_.size());
    for (const Finding& finding : analyser_.findings())
        for (const Cell cell : finding.cells)
            cells[cell] = true;
    if (std::exchange(problemCells_, cells) != cells)
        viewport()->update();
}

void Canvas::showReport() {
    const auto& report = analyser_.report();
    if (!report || step_ >= std::ssize(report->solution))
        showStep(-1);
    const bool heat = heatShown_ && report && report->deaths.size().area() > 0;
    if (std::exchange(heatPainted_, heat) || heat)
        viewport()->update();
}

/// The pixels of these cells plus one cell all round, because walls are drawn joined together.
QRect Canvas::pixelsAround(const QRect& cells) const {
    constexpr int outlineReach = 4;
    return rectOfCells(boardGeometry(), cells + (QMargins() + 1)).toAlignedRect() +
           (QMargins() + outlineReach);
}

void Canvas::point(Pointer pointer, Source source) {
    if (pointer == pointer_ && source == source_)
        return;
    for (const Cell cell : {pointer_.cell, pointer.cell})
        viewport()->update(pixelsAround(spanning(cell, cell)));
    pointer_ = pointer;
    const bool wasKeyboard = std::exchange(source_, source) == Source::Keyboard;
    toolbox_.drag(pointer);
    refreshPreview();
    if (wasKeyboard != showsKeyboardCursor())
        Q_EMIT keyboardCursorToggled();
    Q_EMIT currentCellChanged();
    if (source == Source::Keyboard)
        announceCursor(*this);
}

void Canvas::pointAt(const QMouseEvent& event) {
    point({boardGeometry().cellAt(event.position()), holdsShift(event)}, Source::Mouse);
}

void Canvas::setPreview(std::optional<AnyBoard> preview) {
    if (preview == preview_)
        return;
    if (preview_)
        viewport()->update(pixelsAround(previewCells_));
    previewCells_ =
        preview ? document_.kit().display.difference(document_.shown(), *preview) : QRect();
    preview_ = previewCells_.isEmpty() ? std::nullopt : std::move(preview);
    if (preview_)
        viewport()->update(pixelsAround(previewCells_));
}

void Canvas::refreshPreview() {
    setPreview(source_ == Source::None ? std::nullopt : toolbox_.preview(pointer_));
    const bool overSelection = document_.selection().contains(pointOf(pointer_.cell));
    const Qt::CursorShape shape = overSelection ? Qt::SizeAllCursor : Qt::ArrowCursor;
    viewport()->setCursor(panKey_.isHeld() ? Qt::OpenHandCursor : shape);
}

void Canvas::press() {
    // While a solution step shows, a click returns to the board instead of drawing on it unseen.
    if (step_ >= 0)
        showStep(-1);
    else
        toolbox_.press(pointer_);
}

void Canvas::pressByKey(bool shift) {
    // If the cursor was hidden, the first key press only reveals it.
    const bool wasShowing = currentCell().has_value();
    point({cursorCell(), shift}, Source::Keyboard);
    if (wasShowing)
        press();
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && source_ == Source::Mouse)
        point(pointer_, Source::None);
    return BoardView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pointAt(*event);
    panKey_.use();
    if (event->button() == Qt::MiddleButton || panKey_.isHeld())
        panningFrom_ = event->pos();
    else if (event->button() == Qt::LeftButton)
        press();
    else if (event->button() == Qt::RightButton && !escape())
        toolbox_.pick(pointer_.cell);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panningFrom_)
        panBy(event->pos() - *std::exchange(panningFrom_, event->pos()));
    else
        pointAt(*event);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    panningFrom_.reset();
    if (event->button() != Qt::LeftButton)
        return;
    pointAt(*event);
    toolbox_.release();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const auto direction = directionOf(key)) {
        moveCursor(*direction, holdsShift(*event));
    } else if (key == Qt::Key_Shift) {
        point({pointer_.cell, true}, source_);
    } else if (isButtonKey(key)) {
        if (!event->isAutoRepeat())
            pressByKey(holdsShift(*event));
    } else if (key != Qt::Key_Escape || !escape()) {
        BoardView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift) {
        point({pointer_.cell, false}, source_);
    } else if (!isButtonKey(event->key()) || event->isAutoRepeat()) {
        BoardView::keyReleaseEvent(event);
    } else {
        toolbox_.release();
    }
}

void Canvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason ||
        event->reason() == Qt::MenuBarFocusReason)
        point({cursorCell()}, Source::Keyboard);
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    // End the stroke now, because its release event would go to another widget.
    toolbox_.release();
    panningFrom_.reset();
    if (source_ == Source::Keyboard)
        point(pointer_, Source::None);
}

void Canvas::moveCursor(Direction direction, bool shift) {
    const Cell from = cursorCell();
    const Cell to = nearestIn(document_.area(), neighbour(from, direction));
    if (shift && toolbox_.kind() == Toolbox::Kind::Select && !toolbox_.isStroking()) {
        // A selection with a corner at the cursor grows from the opposite one.
        const QRect area = document_.selection();
        const Cell opposite = cellOf(area.topLeft() + area.bottomRight()) - from;
        const Cell anchor = spanning(opposite, from) == area ? opposite : from;
        toolbox_.selection().select(spanning(anchor, to));
    }
    showStep(-1);
    scrollTo(to);
    point({to, shift}, Source::Keyboard);
}

/// Cancels the stroke, else the solution view, else the selection. False if there was none.
bool Canvas::escape() {
    if (toolbox_.isStroking())
        toolbox_.cancel();
    else if (step_ >= 0)
        showStep(-1);
    else if (!document_.selection().isEmpty())
        toolbox_.selection().select({});
    else
        return false;
    return true;
}

} // namespace serpentine
