#pragma once

#include "tests/app/cli/program.h"

namespace serpentine {

/// A program that runs beside the test, and is killed with it at the latest.
class Running {
public:
    explicit Running(const QStringList& command) {
        process.start(command.first(), command.sliced(1));
    }
    ~Running() {
        process.kill();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Running)

    /// Empty if the program ends first.
    QJsonObject nextObject() {
        while (!process.canReadLine() && process.waitForReadyRead(longestWait)) {
        }
        return QJsonDocument::fromJson(process.readLine()).object();
    }

    /// With the output that has not been read yet.
    Run finish() {
        process.waitForFinished(longestWait);
        const bool exited =
            process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    static constexpr int longestWait = 900'000;
    QProcess process;
};

} // namespace serpentine
