#pragma once

#include "app/shell/launch.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLocalServer>
#include <QLockFile>

namespace serpentine {

/// Lets one window at a time use a data folder, so that none can write over another's progress.
/// Later launches pass their wishes to it.
class OnlyWindow : public QObject {
    Q_OBJECT

public:
    enum class Claim : std::uint8_t { Granted, HandedOver, Unanswered };

    explicit OnlyWindow(const QDir& dataFolder);

    /// A claim that is granted lasts as long as this object.
    Claim claim(const Launch& launch);

Q_SIGNALS:
    void launched(const serpentine::Launch& launch);

private:
    bool handOver(const Launch& launch, QDeadlineTimer deadline) const;
    void receive();

    QDir folder_;
    QLockFile lock_;
    QLocalServer server_;
};

} // namespace serpentine
