#include "resources/files/replay_file.h"

#include "core/base/limits.h"
#include "core/session/replay_text.h"
#include "resources/files/file_access.h"
#include "resources/files/file_writing.h"
#include "resources/files/words/locales.h"
#include "resources/files/words/messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace serpentine {
namespace {

struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)
};

Result<Recording, QString> parsed(const Result<std::string, QString>& text) {
    if (!text)
        return text.error();
    auto recording = parseReplay(*text);
    if (!recording)
        return describe(recording.error());
    return *std::move(recording);
}

} // namespace

bool isReplayFile(const QString& path) {
    return hasSuffix(path, QString(replaySuffix));
}

Result<Recording, QString> openReplay(const QString& path) {
    return parsed(readText(path, limits::replayFileBytes));
}

Result<Recording, QString> recordingFromText(const QString& text) {
    return parsed(boundedText(text, limits::replayFileBytes));
}

Result<std::string, QString> replayFileText(const Recording& recording) {
    std::string text = replayText(recording);
    if (recording.inputs.size() > limits::replayInputs || recording.ticks > limits::replayTicks ||
        std::ssize(text) > limits::replayFileBytes) {
        const QLocale locale;
        return ReplayFile::tr("The game is too long for a replay. The limits are %1 inputs, %2 "
                              "ticks and %3.")
            .arg(locale.toString(limits::replayInputs),
                 locale.toString(qint64{limits::replayTicks}),
                 Locales::language().formattedDataSize(limits::replayFileBytes, 0));
    }
    return text;
}

WriteResult saveReplay(const Recording& recording, const QString& path) {
    const auto text = replayFileText(recording);
    return text ? writeText(path, *text) : text.error();
}

QString replayFileFilter() {
    return ReplayFile::tr("Replays (%1)").arg("*." + replaySuffix);
}

} // namespace serpentine
