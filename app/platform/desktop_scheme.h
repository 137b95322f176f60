#pragma once

#include "resources/theme/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>

#include <optional>

namespace serpentine {

/// Whether the desktop prefers dark or light, as its portal says. GNOME says it in no other way.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    /// It asks without waiting, so a slow portal or none at all delays nothing.
    explicit DesktopScheme(QDBusConnection bus);

Q_SIGNALS:
    /// Nothing if the desktop has no preference.
    void changed(std::optional<serpentine::Theme::Kind> kind);

private Q_SLOTS:
    void readIfOurs(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void read(const QDBusVariant& value);
};

} // namespace serpentine
