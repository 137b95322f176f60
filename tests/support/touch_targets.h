#pragma once

#include "resources/theme/surfaces.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>

namespace serpentine {

/// The places in a widget that can be pressed. Of a list, the first row stands for all.
inline QList<QRect> targetsOf(const QWidget& widget) {
    QList<QRect> targets;
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            targets << tabs->tabRect(tab);
    } else if (const auto* menu = qobject_cast<const QMenu*>(&widget)) {
        for (QAction* action : menu->actions())
            if (action->isVisible() && !action->isSeparator())
                targets << menu->actionGeometry(action);
    } else if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        if (header->sectionsClickable())
            targets << header->rect();
    } else if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget)) {
        if (const QModelIndex first = list->indexAt({touchTarget / 2, touchTarget / 2});
            first.isValid())
            targets << QRect({}, list->visualRect(first).size());
    } else if (qobject_cast<const QAbstractButton*>(&widget) ||
               qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QSlider*>(&widget) ||
               qobject_cast<const QLineEdit*>(&widget)) {
        targets << widget.rect();
    }
    return targets;
}

/// Describes each visible target in a widget, dialog or menu that is too small for a finger, or is
/// cut off where no scrolling brings it back.
inline QStringList hardTargetsIn(QWidget& root) {
    QStringList faults;
    for (const QWidget* widget : QWidgetList{&root} + root.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != root.window())
            continue;
        for (QRect target : targetsOf(*widget)) {
            for (const QWidget* outer = widget; outer; outer = outer->parentWidget()) {
                target &= outer->rect().translated(-widget->mapTo(outer, QPoint()));
                const QWidget* viewport = outer->parentWidget();
                if (outer == &root || qobject_cast<const QScrollArea*>(viewport->parentWidget()))
                    break;
            }
            if (target.width() < touchTarget || target.height() < touchTarget)
                faults << QStringLiteral("%1 “%2” is %3x%4")
                              .arg(widget->metaObject()->className(),
                                   widget->objectName() + widget->property("text").toString())
                              .arg(target.width())
                              .arg(target.height());
        }
    }
    return faults;
}

} // namespace serpentine
