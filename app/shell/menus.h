#pragma once

#include "app/screens/navigator.h"

#include <QShortcut>

#include <functional>
#include <memory>

class QAction;
class QMainWindow;
class QMenu;

namespace serpentine {

class Catalogue;
class FoldingMenuBar;
class NoticeBar;
class Screens;
class Settings;

/// Fills the window's menu bar for as long as it lives.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, FoldingMenuBar& bar, Screens& screens, const Catalogue& catalogue,
          Settings& settings, NoticeBar& notices);
    ~Menus() override;

private:
    /// Enables what this screen can use, and shows the editor's menus with the editor.
    void follow(Screen screen);
    void perform(const QString& name);
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& run);
    void addFileMenu();
    void addGameMenu();
    void addGoMenu();
    void addOptionsMenu();
    void addHelpMenu();

    void chooseFile();
    void exportShownGame();
    void editPosition();
    /// After a game, they open on that game's list.
    void showHelp();
    void playSeed();
    void escape();
    void showAbout();

    QMainWindow& window_;
    FoldingMenuBar& bar_;
    Screens& screens_;
    Navigator& navigator_;
    const Catalogue& catalogue_;
    Settings& settings_;
    NoticeBar& notices_;
    QList<QMenu*> menus_;
    QMenu* fileMenu_ = nullptr;
    QMenu* gameMenu_ = nullptr;
    QAction* editorFileSlot_ = nullptr;
    QAction* export_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* editPosition_ = nullptr;
    QAction* speakPanel_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* back_ = nullptr;
    std::unique_ptr<QShortcut> escape_;
    QList<QAction*> needGame_;
    QList<QAction*> editorsActions_;
};

} // namespace serpentine
