#pragma once

#include "resources/theme/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>

#include <optional>

namespace serpentine {

/// How the desktop wants programs to look, as its portal says. GNOME says it in no other way.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    /// It asks without waiting, so a slow portal or none at all delays nothing.
    explicit DesktopScheme(QDBusConnection bus);

Q_SIGNALS:
    /// Nothing if the desktop has no preference. High contrast goes before dark and light.
    void themeChanged(std::optional<serpentine::Theme::Kind> kind);
    void reducedMotionChanged(bool reduced);

private Q_SLOTS:
    void readIfOurs(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void read(const QVariantMap& values);
    std::optional<Theme::Kind> theme() const;
    bool reducesMotion() const;

    QVariantMap values_;
};

} // namespace serpentine
