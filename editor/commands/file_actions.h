#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace serpentine {

class FileCommands;
class Tabs;

/// The editor's part of the File menu and of the toolbar.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& page, FileCommands& files, const Tabs& tabs, QToolBar& toolBar);

    QList<QAction*> actions() const { return actions_; }

private:
    QMenu* makeNewMenu(QWidget& page);
    void addShipped(QMenu& parent, const QString& title, const QString& folder);
    QMenu* makeRecentMenu(QWidget& page);

    FileCommands& files_;
    QList<QAction*> actions_;
};

} // namespace serpentine
