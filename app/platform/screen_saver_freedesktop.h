#pragma once

#include "app/platform/screen_saver.h"

#include <QDBusConnection>
#include <QDBusMessage>

#include <functional>
#include <optional>

namespace serpentine {

/// Asks org.freedesktop.ScreenSaver, as on GNOME and KDE, or else the portal, which may accept and
/// then do nothing. Xfce, MATE and a bare X server may have neither, and go by X11's idle time.
class FreedesktopScreenSaver final : public ScreenSaver {
public:
    explicit FreedesktopScreenSaver(QDBusConnection bus) : bus_(std::move(bus)) {}

    void inhibit(const QString& reason) override;
    void allow() override;
    void postpone() override;

private:
    void askScreenSaver(const QString& reason);
    void askPortal(const QString& reason);
    void ask(const QDBusMessage& question, const std::function<void(const QDBusMessage&)>& read);
    void releaseUnlessWanted();

    QDBusConnection bus_;
    QObject questions_;                   ///< Owns those that wait for an answer.
    std::optional<QDBusMessage> release_; ///< Ends the inhibition that was granted.
    bool wanted_ = false;
    bool asking_ = false;
};

} // namespace serpentine
