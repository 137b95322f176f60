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
        QObject::connect(action, &QAction::triggered, &over, command.run);
    }
    const QRect window(over.window()->mapToGlobal(QPoint()), over.window()->size());
    QRect place(over.mapToGlobal(over.rect().center()), menu->sizeHint());
    place.moveRight(std::min(place.right(), window.right()));
    place.moveBottom(std::min(place.bottom(), window.bottom()));
    menu->popup(place.topLeft());
    menu->setActiveAction(menu->actions().first());
}

} // namespace serpentine
