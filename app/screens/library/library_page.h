#pragma once

#include "app/screens/library/library_actions.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace serpentine {

class Button;
class StoreKeeper;

/// My Boards: the user's boards, packs and folders, to play and to keep in order.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(Library& library, Browsing& browsing, const Roster& roster, StoreKeeper& scores);

    void setUnsavedFinder(LibraryCommands::UnsavedFinder find);
    /// Goes to where a file is listed, and selects it.
    void reveal(const QString& path);

Q_SIGNALS:
    void fileChosen(const QString& path);
    void packBoardChosen(const serpentine::Pack& pack, int place);
    /// With an `index` of 0 or more, it is for that board of a pack.
    void editRequested(const QString& path, int index);
    void shareRequested(const serpentine::BoardOrPack& content);
    void designRequested();
    void pasteRequested();
    void failed(const QString& cause);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopRow();
    QLayout* makeBottomRow();
    void open();
    void edit();
    void goTo(const QString& folder, const QString& pack = {}, const QString& selected = {});
    /// The pack or the folder that is open.
    QString here() const;
    bool canGoUp() const;
    void goUp();
    void showPlace();
    void showMessage(const QString& message);

    Library& library_;
    Browsing& browsing_;
    LibraryModel* model_;
    LibraryView* view_;
    LibraryCommands* commands_;
    LibraryActions* actions_;
    QPushButton* up_;
    QLineEdit* search_;
    QComboBox* order_;
    Button* greeting_;
    QCheckBox* unlocks_;
    QWidget* mascot_;
    QLabel* empty_;
    QLabel* message_;
};

} // namespace serpentine
