#include "editor/panels/widgets.h"

#include <QGuiApplication>
#include <QLabel>
#include <QLayout>
#include <QScrollArea>

#include <memory>

namespace serpentine {

Rule::Rule(Qt::Orientation orientation) {
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        setFixedHeight(1);
    else
        setFixedWidth(1);
}

QLabel* paragraph(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (role)
        label->setProperty("role", role);
    return label;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    // Long words must not push the content wider than the area.
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    area->setWidget(content);
    return area;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QAction* pageAction(QWidget& page, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, &page);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setIconVisibleInMenu(false);
    action->setAutoRepeat(false);
    if (!keys.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip(), keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &page, run);
    page.addAction(action);
    return action;
}

} // namespace serpentine
