#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/session/playback.h"
#include "resources/files/shared_games.h"
#include "resources/files/words/messages.h"

namespace serpentine::cli {
namespace {

Verdict playAgain(const Recording& recording) {
    auto playback = Playback::start(recording);
    if (!playback)
        return {Verdict::Type::Refused, 0, playback.error()};
    Progress progress(Cli::tr("Playing…"), playback->length());
    while (playback->advance())
        progress.advance();
    return verdictOf(*playback);
}

QString wordsFor(const Verdict& verdict, const Recording& claim) {
    switch (verdict.type) {
    case Verdict::Type::Valid:
        return Cli::tr("Valid, with a score of %1.").arg(countText(verdict.score));
    case Verdict::Type::Refused: return Cli::tr("Not valid. %1").arg(describe(*verdict.fault));
    case Verdict::Type::WrongScore:
        return Cli::tr("Not valid. It claims a score of %1, but its inputs give %2.")
            .arg(countText(claim.score), countText(verdict.score));
    case Verdict::Type::WrongChecksum:
        return Cli::tr("Not valid. Its inputs do not match its checksum.");
    }
    return {};
}

Status verifyGame(const Invocation& call, const QString& path, const Recording& recording) {
    const Verdict verdict = playAgain(recording);
    const QString words = wordsFor(verdict, recording);
    call.report({{"file", path},
                 {"valid", verdict.valid()},
                 {"score", qint64{verdict.score}},
                 {"claimed_score", qint64{recording.score}},
                 {"player", QString::fromStdString(recording.player)},
                 {"message", words}},
                {about(path, words)});
    return verdict.valid() ? Status::Yes : Status::No;
}

Status verifyFile(const Invocation& call, const QString& path) {
    Status worst = Status::Yes;
    for (const Recording& recording : orFail(path, openGames(path)))
        worst = std::max(worst, verifyGame(call, path, recording));
    return worst;
}

} // namespace

Command verifyCommand() {
    return {.name = "verify",
            .summary = Cli::tr("Play replays again and compare the scores that they claim."),
            .operands = "FILE...",
            .details =
                Cli::tr("A FILE may also be a result: its code, its message or its picture.") +
                '\n' + Cli::tr("The exit status is 1 if a replay is not valid."),
            .run = [](const Invocation& call) { return call.forEachFile(verifyFile); }};
}

} // namespace serpentine::cli
