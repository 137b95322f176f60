#include "app/platform/desktop_scheme.h"

#include <QDBusArgument>
#include <QDBusMessage>
#include <QDBusPendingReply>

namespace serpentine {
namespace {

constexpr QLatin1StringView portalPath{"/org/freedesktop/portal/desktop"};
constexpr QLatin1StringView portalSettings{"org.freedesktop.portal.Settings"};
constexpr QLatin1StringView schemeGroup{"org.freedesktop.appearance"};

} // namespace

DesktopScheme::DesktopScheme(QDBusConnection bus) {
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    // Accept any sender, because naming one would block while Qt looks up the name's owner.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(readIfOurs(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                           portalPath, portalSettings, "ReadAll");
    question << QStringList{schemeGroup};
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this),
            &QDBusPendingCallWatcher::finished, this, [this](const QDBusPendingCallWatcher* call) {
                if (const QDBusMessage reply = call->reply(); reply.signature() == u"a{sa{sv}}")
                    read(qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().first())
                             .value(schemeGroup));
            });
}

void DesktopScheme::readIfOurs(const QString& group, const QString& key,
                               const QDBusVariant& value) {
    if (group == schemeGroup)
        read({{key, value.variant()}});
}

void DesktopScheme::read(const QVariantMap& values) {
    const auto themeBefore = theme();
    const bool reducedBefore = reducesMotion();
    values_.insert(values);
    if (theme() != themeBefore)
        Q_EMIT themeChanged(theme());
    if (reducesMotion() != reducedBefore)
        Q_EMIT reducedMotionChanged(!reducedBefore);
}

// For each key, the portal says that an unknown value means no preference.
std::optional<Theme::Kind> DesktopScheme::theme() const {
    if (values_.value("contrast").toUInt() == 1)
        return Theme::Kind::HighContrast;
    switch (values_.value("color-scheme").toUInt()) {
    case 1: return Theme::Kind::Dark;
    case 2: return Theme::Kind::Light;
    default: return std::nullopt;
    }
}

bool DesktopScheme::reducesMotion() const {
    return values_.value("reduced-motion").toUInt() == 1;
}

} // namespace serpentine
