#include "tests/editor/editor_driver.h"

#include "editor/view/canvas.h"
#include "resources/theme/action_label.h"

#include <QAbstractButton>
#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressDialog>
#include <QTest>

#include <stdexcept>

namespace serpentine {
namespace {

[[noreturn]] void fail(const QString& reason) {
    throw std::runtime_error(reason.toStdString());
}

QAction* findAction(const QList<QAction*>& actions, const QString& text) {
    for (QAction* action : actions) {
        if (labelOf(*action) == text)
            return action;
        if (QMenu* menu = QMenu::menuInAction(action)) {
            Q_EMIT menu->aboutToShow();
            if (QAction* found = findAction(menu->actions(), text))
                return found;
        }
    }
    return nullptr;
}

AnyBoard boardOf(const QString& format, const QString& header, QString rows) {
    return serpentine::boardOf(QStringLiteral("serpentine: %1 1\n%2board:\n%3")
                                   .arg(format, header, rows.replace(u'/', u'\n')));
}

} // namespace

AnyBoard boardOf(const QString& text) {
    const auto board = boardFromText(text);
    if (!board)
        fail(board.error());
    return *board;
}

EditorDriver::EditorDriver() : settings_(path("settings.ini")) {
    replacePage(makePage());
    dialogWatch_.callOnTimeout([this] { respond(); });
    dialogWatch_.start(5);
}

Canvas& EditorDriver::canvas() const {
    return *page_->findChild<Canvas*>();
}

std::unique_ptr<EditorPage> EditorDriver::makePage() {
    return std::make_unique<EditorPage>(EditorPage::Folders{path("boards"), path("recovery")},
                                        settings_, 1);
}

void EditorDriver::replacePage(std::unique_ptr<EditorPage> page) {
    page_ = std::move(page);
    page_->resize(1000, 1000);
    page_->show();
    activate();
}

void EditorDriver::editGems(const QString& rows, const QString& header) {
    page_->edit(boardOf("gems", header, rows));
}

void EditorDriver::editArena(const QString& rows, const QString& header) {
    page_->edit(boardOf("arena", header, rows));
}

QString EditorDriver::picture() const {
    return boardText(page_->board()).section("board:\n", 1).trimmed().replace(u'\n', u'/');
}

QPoint EditorDriver::pointOf(const QString& cell) const {
    return canvas().boardGeometry().centreOf(parseCellName(cell.toStdString()).value()).toPoint();
}

void EditorDriver::mouse(QEvent::Type type, const QString& cell, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) const {
    QWidget* viewport = canvas().viewport();
    const QPoint point = pointOf(cell);
    QMouseEvent event(type, point, viewport->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
    QApplication::sendEvent(viewport, &event);
}

void EditorDriver::click(const QString& cell, Qt::KeyboardModifiers modifiers) const {
    drag(cell, cell, modifiers);
}

void EditorDriver::drag(const QString& from, const QString& to,
                        Qt::KeyboardModifiers modifiers) const {
    canvas().setFocus();
    mouse(QEvent::MouseButtonPress, from, Qt::LeftButton, modifiers);
    mouse(QEvent::MouseMove, to, Qt::LeftButton, modifiers);
    mouse(QEvent::MouseButtonRelease, to, Qt::LeftButton, modifiers);
}

void EditorDriver::press(const QString& keys) const {
    for (const QString& key : keys.split(", ")) {
        activate();
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(QApplication::focusWidget(), combination.key(),
                        combination.keyboardModifiers());
        awaitDialogs();
    }
}

QWidget& EditorDriver::control(const QString& name) const {
    // Lets the panels show what they have just made, and drop what they have replaced.
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (QWidget* widget : page_->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() &&
            (widget->accessibleName() == name || (button && button->text() == name)))
            return *widget;
    }
    fail("No control is called " + name);
}

void EditorDriver::clickButton(const QString& name) const {
    dynamic_cast<QAbstractButton&>(control(name)).click();
    awaitDialogs();
}

QAction& EditorDriver::fileAction(const QString& text) const {
    if (QAction* action = findAction(page_->fileActions(), text))
        return *action;
    fail("No action is called " + text);
}

QAction& EditorDriver::undoAction() const {
    return *page_->menus().first()->actions().first();
}

QString EditorDriver::shownText() const {
    QApplication::sendPostedEvents();
    QStringList lines;
    for (const QLabel* label : page_->findChildren<QLabel*>())
        if (label->isVisible())
            lines += label->text();
    return lines.join(u'\n');
}

void EditorDriver::answer(QMessageBox::StandardButton button) {
    onDialog([button](QDialog& box) { dynamic_cast<QMessageBox&>(box).button(button)->click(); });
}

void EditorDriver::answer(const QString& buttonText) {
    onDialog([buttonText](QDialog& box) {
        for (QAbstractButton* button : dynamic_cast<QMessageBox&>(box).buttons())
            if (button->text() == buttonText)
                return button->click();
        qFatal("No button is called %s", qPrintable(buttonText));
    });
}

void EditorDriver::chooseFile(const QString& path) {
    onDialog([path](QDialog& dialog) {
        if (!path.isEmpty())
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void EditorDriver::giveTitle(const QString& title) {
    onDialog([title](QDialog& dialog) {
        if (!title.isEmpty())
            dynamic_cast<QInputDialog&>(dialog).setTextValue(title);
        dialog.accept();
    });
}

void EditorDriver::choose(const QString& fileActionText) const {
    fileAction(fileActionText).trigger();
    awaitDialogs();
}

bool EditorDriver::open(const QString& file) const {
    const bool opened = page_->openFile(file);
    awaitDialogs();
    return opened;
}

bool EditorDriver::mayDiscard() const {
    const auto agreed = std::make_shared<bool>(false);
    page_->confirmDiscard([agreed] { *agreed = true; });
    awaitDialogs();
    return *agreed;
}

void EditorDriver::awaitDialogs() {
    if (!QTest::qWaitFor([] { return !QApplication::activeModalWidget(); }, 300'000))
        fail("A dialog stays open");
}

void EditorDriver::respond() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog))
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        messages += box->text();
    if (responses_.isEmpty())
        dialog->close();
    else
        responses_.takeFirst()(*dialog);
}

/// With no window manager, nothing gives the page the focus back after a dialog.
void EditorDriver::activate() const {
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (page_->isActiveWindow() && QApplication::focusWidget())
        return;
    page_->activateWindow();
    if (!QTest::qWaitForWindowActive(page_.get()))
        fail("The editor did not get the focus");
}

} // namespace serpentine
