#pragma once

#include "app/shell/launch.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

#include <chrono>

namespace serpentine {

/// Lets one window at a time use a data folder, so that none can write over another's progress.
/// A later launch leaves its wishes there as a file, which that window takes. A local socket would
/// do too, but Qt Network would load a dozen more libraries at every launch.
class OnlyWindow : public QObject {
    Q_OBJECT

public:
    enum class Claim : std::uint8_t { Granted, HandedOver, Unanswered };

    /// For a window that is just starting, quitting or busy.
    static constexpr std::chrono::milliseconds usualPatience{10'000};

    explicit OnlyWindow(const QDir& dataFolder);

    /// A claim that is granted lasts as long as this object.
    Claim claim(const Launch& launch, std::chrono::milliseconds patience = usualPatience);

Q_SIGNALS:
    void launched(const serpentine::Launch& launch);

private:
    /// False if another window has the folder.
    bool takeFolder();
    void takeRequests();

    QDir requests_;
    QLockFile lock_;
    QTimer lockRetry_;
    QFileSystemWatcher watcher_;
};

} // namespace serpentine
