#include "app/shell/folding_menu_bar.h"

#include <QActionEvent>
#include <QApplication>
#include <QLayout>
#include <QShortcut>

namespace serpentine {

FoldingMenuBar::FoldingMenuBar(QWidget* window) : QMenuBar(window) {
    hide();
    new QShortcut(Qt::Key_F10, window, this, [this] { unfold(); });
}

void FoldingMenuBar::setPinned(bool pinned) {
    if (std::exchange(pinned_, pinned) != pinned)
        setVisible(pinned);
}

void FoldingMenuBar::unfold(QAction* menu) {
    show();
    // The menu opens under its title, so the bar must have its place first.
    window()->layout()->activate();
    setActiveAction(menu ? menu : actions().constFirst());
}

void FoldingMenuBar::actionEvent(QActionEvent* event) {
    QMenuBar::actionEvent(event);
    QMenu* menu = event->action()->menu();
    if (event->type() != QEvent::ActionAdded || !menu || menu->parent() != this)
        return;
    connect(menu, &QMenu::aboutToHide, this, &FoldingMenuBar::foldSoon);
    // A hidden bar answers to no letter, so the window does until the bar shows.
    auto* letter = new QShortcut(QKeySequence::mnemonic(menu->title()), window(), this,
                                 [this, menu] { unfold(menu->menuAction()); });
    letter->setObjectName("menuLetter");
    letter->setEnabled(isHidden());
    connect(menu, &QObject::destroyed, letter, [letter] { delete letter; });
}

void FoldingMenuBar::focusOutEvent(QFocusEvent* event) {
    QMenuBar::focusOutEvent(event);
    foldSoon();
}

bool FoldingMenuBar::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        for (QShortcut* letter :
             window()->findChildren<QShortcut*>("menuLetter", Qt::FindDirectChildrenOnly))
            letter->setEnabled(isHidden());
    return QMenuBar::event(event);
}

// Queued, because one menu may be closing only for the next to open.
void FoldingMenuBar::foldSoon() {
    const auto fold = [this] {
        if (QApplication::activePopupWidget())
            return;
        // Escape has closed the menu. A second one makes the bar give the focus back.
        if (QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {}); hasFocus())
            keyPressEvent(&escape);
        setVisible(pinned_);
    };
    QMetaObject::invokeMethod(this, fold, Qt::QueuedConnection);
}

} // namespace serpentine
