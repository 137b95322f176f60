#pragma once

#include <QKeySequence>
#include <QList>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace serpentine {

class Canvas;
struct Workbench;

/// The Edit, Tools and View menus, and their buttons on the toolbar.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(QWidget& page, Workbench& bench, Canvas& canvas, QToolBar& toolBar);

    QMenu* editMenu() const { return edit_; }
    QMenu* toolsMenu() const { return tools_; }
    QMenu* viewMenu() const { return view_; }

    void askForSize();

private:
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    void enableWithSelection(QAction* action);
    void addUndo();
    void addClipboard();
    void addArranging();
    void addTools();
    void addMirrors();
    void addZoom();
    void addTabs();
    void paste();

    QWidget& page_;
    Workbench& bench_;
    Canvas& canvas_;
    QToolBar& toolBar_;
    QMenu* edit_;
    QMenu* tools_;
    QMenu* view_;
};

} // namespace serpentine
