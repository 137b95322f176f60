#pragma once

#include "app/input/command.h"

#include <QMenu>

namespace serpentine {

/// Opens a menu of commands over a widget, unless there are none. It closes if the widget goes.
inline void popUp(QWidget& over, const QList<Command>& commands) {
    if (commands.isEmpty())
        return;
    auto* menu = new QMenu(&over);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(over.font());
    for (Command command : commands) {
        // A name may have an ampersand, which must not become a mnemonic.
        QAction* action = menu->addAction(command.text.replace(u'&', "&&"));
        action->setObjectName(command.id);
        action->setCheckable(command.symbol == Symbol::Tick);
        action->setChecked(action->isCheckable());
        QObject::connect(action, &QAction::triggered, &over, command.run);
    }
    const QRect window(over.window()->mapToGlobal(QPoint()), over.window()->size());
    const QSize size = menu->sizeHint();
    const QRect room = window.adjusted(0, 0, -size.width(), -size.height());
    const QPoint wanted = over.mapToGlobal(over.rect().center()) - QPoint(size.width() / 2, 0);
    menu->popup({std::max(std::min(wanted.x(), room.right()), room.left()),
                 std::max(std::min(wanted.y(), room.bottom()), room.top())});
    menu->setActiveAction(menu->actions().first());
}

} // namespace serpentine
