#include "resources/files/drafts.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <filesystem>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cerrno>
#include <csignal>
#endif

namespace serpentine {
namespace {

/// Releases 1 and 2 left the process id out of the name, and SQLite may add a "-journal" file.
QRegularExpressionMatch matchDraft(const QString& fileName) {
    static const QRegularExpression name(R"(\A[0-9a-f]{32}(?:\.(\d{1,9}))?\.part(-journal)?\z)");
    return name.match(fileName);
}

bool isRunning(int process) {
#ifdef Q_OS_WIN
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool running = handle && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    if (handle)
        CloseHandle(handle);
    return running;
#else
    return process > 0 && (kill(process, 0) == 0 || errno == EPERM);
#endif
}

} // namespace

QString newDraftIn(const QString& folder) {
    removeAbandonedDrafts(folder);
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' +
                                 QString::number(QCoreApplication::applicationPid()) + ".part");
}

bool isDraft(const QString& fileName) {
    return matchDraft(fileName).hasMatch();
}

void removeAbandonedDrafts(const QString& folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.part*"}, QDir::AllEntries)) {
        const auto match = matchDraft(entry.fileName());
        if (std::error_code error; match.hasMatch() && !isRunning(match.captured(1).toInt()))
            std::filesystem::remove_all(entry.filesystemFilePath(), error);
    }
}

} // namespace serpentine
