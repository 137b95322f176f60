#include "app/cli/together/match_report.h"

#include "app/data/players/present_names.h"
#include "resources/files/replay_file.h"

#include <QFileInfo>
#include <QJsonArray>

#include <csignal>

namespace serpentine::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
}

bool wasInterrupted() {
    return interrupted != 0;
}

void checkRecordOption(const Invocation& call) {
    if (!call.has("record"))
        return;
    const QString path = call.text("record");
    call.protectOutput(path);
    if (const QFileInfo folder(QFileInfo(path).absolutePath());
        !folder.isDir() || !folder.isWritable())
        throw Failure{about(path, Cli::tr("Its folder is missing, or cannot be written to."))};
}

bool recordMatch(const net::MatchSummary& match, const QString& path) {
    const auto saved = saveReplay(withNames(match.recording, namesIn(match.recording)), path);
    if (!saved)
        complain(about(path, saved.error()));
    return bool(saved);
}

void reportMatch(const Invocation& call, const net::MatchSummary& match, QJsonObject keys,
                 const QStringList& moreLines) {
    QJsonArray scores;
    QStringList counts;
    for (const std::int64_t score : match.scores) {
        scores << qint64{score};
        counts << countText(score);
    }
    const QString digest = QString::number(match.digest, 16).rightJustified(16, u'0');
    keys.insert("digest", digest);
    keys.insert("scores", scores);
    keys.insert("finished", match.isFinished);
    const QString ending = match.isFinished
                               ? Cli::tr("The match is over. Scores: %1. Digest: %2.")
                               : Cli::tr("The match was stopped. Scores: %1. Digest: %2.");
    call.report(keys, moreLines + QStringList{ending.arg(counts.join(u" / "), digest)});
}

} // namespace serpentine::cli
