#pragma once

#include "app/screens/library/library_view.h"
#include "resources/files/board_file.h"
#include "tests/support/dropping.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>

namespace serpentine {

/// Each has a fingerprint of its own, and is solved by c4-d4.
inline AnyBoard tinyPuzzle(const QString& title, int colours = 7, const QString& author = {}) {
    return *boardFromText(QString("serpentine: gems 1\ntitle: %1\nauthor: %2\ncolours: %3\nrefill: "
                                  "no\ngoal: clear\nboard:\n......\n......\n......\nrrbrbb")
                              .arg(title, author)
                              .arg(colours));
}

/// The program with a few boards in My Boards.
class Shelves : public TestWindow {
public:
    Shelves() {
        QDir().mkpath(path("Drafts"));
        put("Drafts/deep.gems", tinyPuzzle("Árvore", 3));
        put("b.gems", tinyPuzzle("Board 2", 4, "Zoe"));
        put("a.gems", tinyPuzzle("board 1", 5));
        put("Nameless.GEMS", tinyPuzzle("", 6, "Ana"));
    }

    QString path(const QString& name) const { return profile.boardsFolder() + u'/' + name; }
    void put(const QString& name, const BoardOrPack& content) const {
        QVERIFY(saveBoard(content, path(name)));
    }

    void visit() {
        trigger("myBoards");
        find<QComboBox>("order")->setCurrentText("By title");
        shown();
    }

    LibraryView& tiles() const { return *find<LibraryView>(); }

    /// As a screen reader has them, once every file is read.
    QStringList shown(Qt::ItemDataRole role = Qt::DisplayRole) {
        QApplication::processEvents();
        waitUntil([this] { return !profile.library.isReading(); });
        QStringList texts;
        for (int row = 0; row < tiles().model()->rowCount(); ++row)
            texts << tiles().model()->index(row, 0).data(role).toString();
        return texts;
    }

    QModelIndex indexOf(const QString& title) {
        return tiles().model()->index(static_cast<int>(shown().indexOf(title)), 0);
    }

    void on(const QString& title, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        tiles().selectionModel()->setCurrentIndex(indexOf(title),
                                                  QItemSelectionModel::ClearAndSelect);
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        tiles().setFocus();
        press(key, modifiers);
    }

    /// A little right of the target's middle.
    void drag(const QString& title, const QString& target) {
        tiles().selectionModel()->setCurrentIndex(indexOf(title),
                                                  QItemSelectionModel::ClearAndSelect);
        QMimeData what;
        what.setData(LibraryView::draggedItems, {});
        const QPoint point = tiles().visualRect(indexOf(target)).center() + QPoint(9, 0);
        dropOn(*tiles().viewport(), point, Qt::MoveAction, what);
        QApplication::processEvents();
    }

    void giveName(const QString& name) const {
        auto* dialog = find<QInputDialog>();
        QVERIFY(dialog);
        dialog->setTextValue(name);
        dialog->accept();
    }

    /// Answers the dialog of a new pack.
    void namePack(const QString& name) {
        find<QLineEdit>("title")->setText(name);
        find<QPushButton>("done")->click();
    }

    Pack packIn(const QString& name) const {
        return std::get<Pack>(openBoardOrPack(path(name))->content);
    }

    void win() {
        swap({{2, 3}, {3, 3}});
        QVERIFY(waitUntil([this] { return screen() == Screen::GameOver; }));
        pass(std::chrono::seconds(3));
    }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }
};

} // namespace serpentine
