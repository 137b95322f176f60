#pragma once

#include "app/shell/screen_flow.h"

#include <QShortcut>

#include <functional>
#include <memory>

class QAction;
class QMenu;

namespace serpentine {

class MainWindow;

/// Fills the window's menu bar for as long as it lives.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);
    ~Menus() override;

    /// Enables what this screen can use, and shows the editor's menus with the editor.
    void follow(Screen screen);

private:
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& run);
    void addFileMenu();
    void addGameMenu();
    void addGoMenu();
    void addOptionsMenu();
    void addHelpMenu();

    void chooseFile();
    void paste();
    void exportReplay();
    void playSeed();
    void escape();
    void showAbout();

    MainWindow& window_;
    QList<QMenu*> menus_;
    QMenu* fileMenu_ = nullptr;
    QMenu* gameMenu_ = nullptr;
    QAction* editorFileSlot_ = nullptr;
    QAction* export_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* editPosition_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* back_ = nullptr;
    std::unique_ptr<QShortcut> escape_;
    QList<QAction*> needGame_;
    QList<QAction*> editorsActions_;
};

} // namespace serpentine
