#pragma once

#include "editor/editor_page.h"
#include "resources/files/ini_file.h"

#include <QDir>
#include <QEvent>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <functional>
#include <memory>

namespace serpentine {

class Canvas;

/// An editor on screen in a temporary home, worked as a person would work it.
class EditorDriver {
public:
    EditorDriver();

    EditorPage& page() const { return *page_; }
    Canvas& canvas() const;
    QString path(const QString& name) const {
        return QDir(home_.path()).canonicalPath() + u'/' + name;
    }
    /// Another page with the same home.
    std::unique_ptr<EditorPage> makePage();
    /// Puts another page on screen, and destroys the present one without a question.
    void replacePage(std::unique_ptr<EditorPage> page);

    /// Rows are separated by "/"; `header` holds any `key: value` lines.
    void editGems(const QString& rows, const QString& header = "refill: no\ngoal: clear\n");
    void editArena(const QString& rows, const QString& header = {});
    gems::Design design() const { return std::get<gems::Design>(page_->board()); }
    snake::Arena arena() const { return std::get<snake::Arena>(page_->board()); }
    /// The board's picture, in the form that the two functions above take.
    QString picture() const;

    QPoint pointOf(const QString& cell) const;
    void mouse(QEvent::Type type, const QString& cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void click(const QString& cell, Qt::KeyboardModifiers modifiers = {}) const;
    /// With no events between the two cells, as when the mouse is fast.
    void drag(const QString& from, const QString& to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Keys such as "B, Ctrl+Z", sent to whatever has the focus.
    void press(const QString& keys) const;

    /// By its accessible name or its text; throws if no such control is in the page.
    QWidget& control(const QString& name) const;
    void clickButton(const QString& name) const;
    /// An action of the File menu or one of its submenus.
    QAction& fileAction(const QString& text) const;
    /// These three return once the dialogs that they open have been answered.
    void choose(const QString& fileActionText) const;
    bool open(const QString& file) const;
    bool mayDiscard() const;

    /// The menu item, whose text names the step.
    QAction& undoAction() const;
    /// The text of every label that is showing, one to a line.
    QString shownText() const;

    /// Queue answers for the dialogs to come. A dialog with no answer is cancelled.
    void onDialog(std::function<void(QDialog&)> respond) { responses_ += std::move(respond); }
    void answer(QMessageBox::StandardButton button);
    void answer(const QString& buttonText);
    /// An empty path accepts the name that the dialog suggests.
    void chooseFile(const QString& path);
    /// An empty title accepts the one that the dialog suggests.
    void giveTitle(const QString& title);
    /// What the message boxes so far have said.
    QStringList messages;

private:
    static void awaitDialogs();
    void respond();
    void activate() const;

    QTemporaryDir home_;
    IniFile settings_;
    std::unique_ptr<EditorPage> page_;
    QList<std::function<void(QDialog&)>> responses_;
    QTimer dialogWatch_;
};

/// Throws if the text is not a board.
AnyBoard boardOf(const QString& text);

} // namespace serpentine
