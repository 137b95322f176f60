#pragma once

#include <QFile>
#include <QProcess>
#include <QRgb>
#include <QTemporaryDir>

#include <span>

namespace serpentine {

/// An X screen, a session bus and a home folder of its own, on which programs are started in turn.
class PrivateDesktop {
public:
    struct Cost {
        double firstPictureMs = 0;
        double memoryMiB = 0;
        double wakeUpsASecond = 0;
    };

    PrivateDesktop();
    ~PrivateDesktop();
    Q_DISABLE_COPY_MOVE(PrivateDesktop)

    /// Memory and wake-ups are measured only `atRest`, which takes five seconds.
    Cost launch(const QStringList& command, bool atRest);

private:
    bool showsPicture() const;

    QTemporaryDir home_;
    QProcess server_;
    QProcess bus_;
    QProcessEnvironment environment_;
    QFile screen_;
    std::span<const QRgb> pixels_;
};

} // namespace serpentine
