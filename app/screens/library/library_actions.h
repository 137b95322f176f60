#pragma once

#include "app/screens/library/library_commands.h"

class QMenu;

namespace serpentine {

/// The library's keys and menus, each enabled for the selections that it suits.
class LibraryActions : public QObject {
    Q_OBJECT

public:
    LibraryActions(QWidget& page, const Library& library, const LibraryModel& model,
                   LibraryView& view, LibraryCommands& commands);

    QAction* open() const { return open_; }
    QAction* edit() const { return edit_; }
    QAction* share() const { return share_; }
    QAction* greet() const { return greet_; }
    QAction* undo() const { return undo_; }
    QMenu* menu() const { return menu_; }
    QMenu* newMenu() const { return new_; }

Q_SIGNALS:
    void designRequested();
    void pasteRequested();

private:
    using Test = std::function<bool(const QList<LibraryItem>& selection)>;

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& key, const Test& suits,
                 const std::function<void()>& run = {});
    void addArranging();
    void fillPackMenu(QMenu& menu);
    void fillFolderMenu(QMenu& menu);
    void refresh();

    QWidget& page_;
    const Library& library_;
    const LibraryModel& model_;
    LibraryView& view_;
    LibraryCommands& commands_;
    QMenu* menu_;
    QMenu* new_;
    QList<std::pair<QAction*, Test>> tests_;
    QAction* open_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* share_ = nullptr;
    QAction* greet_ = nullptr;
    QAction* undo_ = nullptr;
};

} // namespace serpentine
