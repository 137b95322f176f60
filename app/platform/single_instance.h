#pragma once

#include "app/platform/launch.h"

#include <QDir>
#include <QObject>

#include <chrono>

class QLocalServer;

namespace serpentine {

/// Allows one running instance per data folder. It listens on a local socket that is named after
/// the folder, and a later launch forwards its command line there.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Claim : std::uint8_t {
        Granted,
        Inherited, ///< Granted, after a window that was just quitting.
        HandedOver,
        Unanswered,
    };

    /// How long to wait for another window that is starting, quitting or busy.
    static constexpr std::chrono::milliseconds usualPatience{10'000};

    explicit SingleInstance(const QDir& dataFolder);

    /// A claim that is granted lasts as long as this object.
    Claim claim(const Launch& launch, std::chrono::milliseconds patience = usualPatience);

Q_SIGNALS:
    void launched(const serpentine::Launch& launch);

private:
    /// False if another window has the name.
    bool listen(const QString& name);
    void answer();

    QDir dataFolder_;
    QLocalServer* server_;
};

} // namespace serpentine
