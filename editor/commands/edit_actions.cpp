#include "editor/commands/edit_actions.h"

#include "editor/commands/workbench.h"
#include "editor/panels/icons.h"
#include "editor/panels/resize_dialog.h"
#include "editor/panels/widgets.h"
#include "editor/view/canvas.h"
#include "resources/theme/system_keys.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>
#include <QUndoStack>

namespace serpentine {
namespace {

QAction* shownOn(QToolBar& toolBar, Glyph glyph, QAction* action) {
    action->setIcon(iconOf(glyph));
    toolBar.addAction(action);
    return action;
}

/// Makes the action repeat while its key is held.
QAction* repeating(QAction* action) {
    action->setAutoRepeat(true);
    return action;
}

} // namespace

EditActions::EditActions(QWidget& page, Workbench& bench, Canvas& canvas, QToolBar& toolBar)
    : QObject(&page), page_(page), bench_(bench), canvas_(canvas), toolBar_(toolBar),
      edit_(new QMenu(tr("&Edit"), &page)), tools_(new QMenu(tr("&Tools"), &page)),
      view_(new QMenu(tr("&View"), &page)) {
    addUndo();
    addClipboard();
    addArranging();
    addTools();
    addMirrors();
    addZoom();
    addTabs();
}

void EditActions::askForSize() {
    auto* dialog = new ResizeDialog(bench_.document, bench_.toolbox.selection(), &page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QAction* EditActions::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& run) {
    // Finish any brush stroke first, so that the action applies to the board including it.
    QAction* action = pageAction(page_, text, keys, [this, run] {
        bench_.toolbox.release();
        run();
    });
    menu->addAction(action);
    return action;
}

void EditActions::enableWithSelection(QAction* action) {
    action->setEnabled(false);
    connect(&bench_.document, &Document::selectionChanged, action,
            [this, action] { action->setEnabled(!bench_.document.selection().isEmpty()); });
}

void EditActions::addUndo() {
    Document& document = bench_.document;
    QAction* undo =
        add(edit_, tr("&Undo"), {QKeySequence::Undo}, [&document] { document.undoStack().undo(); });
    QAction* redo =
        add(edit_, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
            [&document] { document.undoStack().redo(); });
    const auto refresh = [&document, undo, redo] {
        const QUndoStack& steps = document.undoStack();
        undo->setEnabled(steps.canUndo());
        //: %1 is a change, such as "Draw" or "Cut".
        undo->setText(steps.canUndo() ? tr("&Undo: %1").arg(steps.undoText()) : tr("&Undo"));
        redo->setEnabled(steps.canRedo());
        redo->setText(steps.canRedo() ? tr("&Redo: %1").arg(steps.redoText()) : tr("&Redo"));
    };
    connect(&document, &Document::boardChanged, this, refresh);
    refresh();
    toolBar_.addSeparator();
    shownOn(toolBar_, Glyph::Undo, repeating(undo));
    shownOn(toolBar_, Glyph::Redo, repeating(redo));
}

void EditActions::addClipboard() {
    SelectTool& selection = bench_.toolbox.selection();
    edit_->addSeparator();
    enableWithSelection(add(edit_, tr("Cu&t"), {QKeySequence::Cut}, [&] { selection.cut(); }));
    enableWithSelection(add(edit_, tr("&Copy"), {QKeySequence::Copy}, [&] { selection.copy(); }));
    add(edit_, tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); });
    enableWithSelection(
        add(edit_, tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [&] { selection.erase(); }));
    edit_->addSeparator();
    add(edit_, tr("Select &All"), {QKeySequence::SelectAll}, [this, &selection] {
        bench_.toolbox.choose(Toolbox::Kind::Select);
        selection.select(bench_.document.area());
    });
    enableWithSelection(add(edit_, tr("Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                            [&] { selection.select({}); }));
}

void EditActions::addArranging() {
    SelectTool& selection = bench_.toolbox.selection();
    edit_->addSeparator();
    QMenu* move = edit_->addMenu(tr("&Move Selection"));
    const auto addMove = [&](const QString& text, Qt::Key key, Direction direction) {
        enableWithSelection(repeating(add(move, text, {Qt::CTRL | key}, [&selection, direction] {
            selection.nudge(direction);
        })));
    };
    addMove(tr("&Left"), Qt::Key_Left, Direction::Left);
    addMove(tr("&Right"), Qt::Key_Right, Direction::Right);
    addMove(tr("&Up"), Qt::Key_Up, Direction::Up);
    addMove(tr("&Down"), Qt::Key_Down, Direction::Down);
    add(edit_, tr("Flip &Horizontally"), {Qt::Key_X}, [&] { selection.flip(Qt::Horizontal); });
    add(edit_, tr("Flip &Vertically"), {Qt::Key_Y}, [&] { selection.flip(Qt::Vertical); });
    add(edit_, tr("R&otate Right"), {Qt::Key_Z}, [&] { selection.turn(true); });
    add(edit_, tr("Rotate &Left"), {Qt::SHIFT | Qt::Key_Z}, [&] { selection.turn(false); });
    edit_->addSeparator();
    add(edit_, tr("Re&size Board…"), {Qt::CTRL | Qt::Key_R}, [this] { askForSize(); });
}

void EditActions::addTools() {
    Toolbox& toolbox = bench_.toolbox;
    auto* group = new QActionGroup(this);
    const auto addTool = [&](Toolbox::Kind kind, Glyph glyph, const QString& text, Qt::Key key) {
        QAction* action = add(tools_, text, {key}, [&toolbox, kind] { toolbox.choose(kind); });
        group->addAction(shownOn(toolBar_, glyph, action));
        action->setCheckable(true);
        action->setChecked(toolbox.kind() == kind);
        connect(&toolbox, &Toolbox::changed, action,
                [&toolbox, action, kind] { action->setChecked(toolbox.kind() == kind); });
    };
    toolBar_.addSeparator();
    addTool(Toolbox::Kind::Brush, Glyph::Brush, tr("&Brush"), Qt::Key_B);
    addTool(Toolbox::Kind::Fill, Glyph::Fill, tr("&Fill"), Qt::Key_F);
    addTool(Toolbox::Kind::Rectangle, Glyph::Rectangle, tr("&Rectangle"), Qt::Key_P);
    addTool(Toolbox::Kind::Erase, Glyph::Erase, tr("&Eraser"), Qt::Key_E);
    addTool(Toolbox::Kind::Select, Glyph::Select, tr("&Select"), Qt::Key_R);
    add(tools_, tr("&Pick from the Board"), {Qt::Key_I}, [this] {
        if (const auto cell = canvas_.currentCell())
            bench_.toolbox.pick(*cell);
    });
}

void EditActions::addMirrors() {
    Toolbox& toolbox = bench_.toolbox;
    const auto addMirror = [&](Qt::Orientation way, Glyph glyph, const QString& text, Qt::Key key) {
        const auto toggle = [&toolbox, way] {
            toolbox.setMirror(way, !toolbox.pen().mirror.testFlag(way));
        };
        shownOn(toolBar_, glyph, add(tools_, text, {key}, toggle))->setCheckable(true);
    };
    tools_->addSeparator();
    toolBar_.addSeparator();
    addMirror(Qt::Horizontal, Glyph::MirrorHorizontally, tr("Mirror Drawing &Horizontally"),
              Qt::Key_H);
    addMirror(Qt::Vertical, Glyph::MirrorVertically, tr("Mirror Drawing &Vertically"), Qt::Key_V);
}

void EditActions::addZoom() {
    toolBar_.addSeparator();
    shownOn(toolBar_, Glyph::ZoomIn,
            repeating(add(
                view_, tr("Zoom &In"),
                {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus, Qt::Key_Equal},
                [this] { canvas_.zoomIn(); })));
    shownOn(toolBar_, Glyph::ZoomOut,
            repeating(add(view_, tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus},
                          [this] { canvas_.zoomOut(); })));
    shownOn(toolBar_, Glyph::Fit,
            add(view_, tr("&Fit Board"), {Qt::CTRL | Qt::Key_0, Qt::CTRL | Qt::Key_Slash},
                [this] { canvas_.zoomToFit(); }));
}

void EditActions::addTabs() {
    Tabs& tabs = bench_.tabs;
    const auto addStep = [&](const QString& text, const QList<QKeySequence>& keys, int step) {
        QAction* action = add(view_, text, keys, [&tabs, step] {
            tabs.select((tabs.current() + tabs.count() + step) % tabs.count());
        });
        action->setEnabled(false);
        connect(&tabs, &Tabs::changed, action,
                [&tabs, action] { action->setEnabled(tabs.count() > 1); });
    };
    view_->addSeparator();
    addStep(tr("&Next Board"), {Qt::CTRL | Qt::Key_PageDown, system_keys::control | Qt::Key_Tab},
            1);
    addStep(tr("&Previous Board"),
            {Qt::CTRL | Qt::Key_PageUp, system_keys::control | Qt::SHIFT | Qt::Key_Backtab}, -1);
}

/// Pastes cells if the clipboard has them, or else a whole board that came as text.
void EditActions::paste() {
    const Cell corner =
        canvas_.currentCell().value_or(cellOf(bench_.document.selection().topLeft()));
    if (bench_.toolbox.selection().paste(corner))
        bench_.toolbox.choose(Toolbox::Kind::Select);
    else
        bench_.files.paste();
}

} // namespace serpentine
