#include "app/platform/desktop_scheme.h"

#include <QDBusMessage>
#include <QDBusPendingReply>

namespace serpentine {
namespace {

constexpr QLatin1StringView portalPath{"/org/freedesktop/portal/desktop"};
constexpr QLatin1StringView portalSettings{"org.freedesktop.portal.Settings"};
constexpr QLatin1StringView schemeGroup{"org.freedesktop.appearance"};
constexpr QLatin1StringView schemeKey{"color-scheme"};

} // namespace

DesktopScheme::DesktopScheme(QDBusConnection bus) {
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    // Accept any sender, because naming one would block while Qt looks up the name's owner.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(readIfOurs(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                           portalPath, portalSettings, "Read");
    question << schemeGroup.toString() << schemeKey.toString();
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this),
            &QDBusPendingCallWatcher::finished, this, [this](const QDBusPendingCallWatcher* call) {
                // The answer is wrapped twice.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    read(reply.value().variant().value<QDBusVariant>());
            });
}

void DesktopScheme::read(const QDBusVariant& value) {
    switch (value.variant().toUInt()) {
    case 1: Q_EMIT changed(Theme::Kind::Dark); break;
    case 2: Q_EMIT changed(Theme::Kind::Light); break;
    default: Q_EMIT changed(std::nullopt);
    }
}

void DesktopScheme::readIfOurs(const QString& group, const QString& key,
                               const QDBusVariant& value) {
    if (group == schemeGroup && key == schemeKey)
        read(value);
}

} // namespace serpentine
