#include "resources/speech/announce.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace serpentine {
namespace {

constexpr auto positionName = "position";
constexpr auto holderName = "announcements";
/// A screen reader asks for the text some time after the event, so the last few are kept.
constexpr qsizetype keptAnnouncements = 8;
/// A focus change interrupts speech, so announcements wait this long for it to happen first.
constexpr std::chrono::milliseconds focusFirst{200};

/// The Orca screen reader ignores alerts, but speaks a notification as it appears. This widget is a
/// notification of zero size.
class Announcement final : public QWidget {
public:
    Announcement(const QString& text, QWidget& holder) : QWidget(&holder) {
        setAccessibleName(text);
        resize(0, 0);
        hide();
        QTimer::singleShot(focusFirst, this, [this] {
            show();
            QAccessibleEvent alert(this, QAccessible::Alert);
            QAccessible::updateAccessibility(&alert);
        });
    }
};

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object) {
    auto* announcement = dynamic_cast<Announcement*>(object);
    return announcement ? new QAccessibleWidget(announcement, QAccessible::Notification) : nullptr;
}

QWidget* holderIn(const QWidget& widget) {
    return widget.window()->findChild<QWidget*>(holderName, Qt::FindDirectChildrenOnly);
}

QWidget& queue(QWidget& source, const QString& text) {
    QWidget* holder = holderIn(source);
    if (!holder) {
        QAccessible::installFactory(makeNotification);
        holder = new QWidget(source.window());
        holder->setObjectName(holderName);
        holder->resize(0, 0);
        holder->show();
    }
    if (holder->children().size() == keptAnnouncements)
        delete holder->children().first();
    return *new Announcement(text, *holder);
}

} // namespace

void announce(QWidget& source, const QString& text) {
    queue(source, text);
}

void announcePosition(QWidget& source, const QString& text) {
    if (const QWidget* holder = holderIn(source))
        for (const QWidget* earlier : holder->findChildren<QWidget*>(positionName))
            if (earlier->isHidden())
                delete earlier;
    queue(source, text).setObjectName(positionName);
}

QStringList announcementsIn(const QWidget& widget) {
    QStringList texts;
    if (const QWidget* holder = holderIn(widget))
        for (const QWidget* announcement : holder->findChildren<QWidget*>())
            texts << announcement->accessibleName();
    return texts;
}

} // namespace serpentine
