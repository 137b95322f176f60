#pragma once

#include "core/session/pack.h"

#include <QList>
#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace serpentine {

struct Workbench;

/// The editor's part of the File menu and of the toolbar.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& page, Workbench& bench, QToolBar& toolBar);

    QList<QAction*> actions() const { return actions_; }
    QAction* share() const { return share_; }

Q_SIGNALS:
    void shareRequested(const serpentine::BoardOrPack& content);

private:
    QMenu* makeNewMenu(QWidget& page);
    void addShipped(QMenu& parent, const QString& title, const QString& folder);
    QMenu* makeRecentMenu(QWidget& page);

    Workbench& bench_;
    QAction* share_ = nullptr;
    QList<QAction*> actions_;
};

} // namespace serpentine
