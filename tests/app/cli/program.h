#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace serpentine {

inline const QString cliPath = PROGRAM_DIR "/serpentine-cli";

/// What a program did.
struct Run {
    int status = -1; ///< Stays at -1 if it crashed or did not start.
    QString out;
    QString err;

    /// The lines of its output, each read as JSON.
    QList<QJsonObject> objects() const {
        QList<QJsonObject> lines;
        for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts))
            lines += QJsonDocument::fromJson(line.toUtf8()).object();
        return lines;
    }

    /// A value from the first of them.
    QVariant operator[](const QString& key) const {
        return objects().value(0).value(key).toVariant();
    }
};

inline Run runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline Run runCli(const QStringList& arguments) {
    return runProgram(cliPath, arguments);
}

} // namespace serpentine
