#include "app/play/unfinished_games.h"

#include "core/session/playback.h"
#include "resources/files/messages.h"
#include "resources/files/replay_file.h"

namespace serpentine {

UnfinishedGames::UnfinishedGames(const QString& folder) : folder_(folder) {
    writer_.setMaxThreadCount(1);
    // An expiring thread would wake an idle program.
    writer_.setExpiryTimeout(-1);
}

QList<Ticket> UnfinishedGames::list() {
    writer_.waitForDone();
    QList<Ticket> tickets;
    for (const QString& name : folder_.entryList({"*.*.*.*.replay"}, QDir::Files, QDir::Time)) {
        const QStringList parts = name.split('.');
        tickets << Ticket{parts[0], parts[1], QUuid(parts[2]), parts[3] == u"ranked"};
    }
    return tickets;
}

QString UnfinishedGames::pathOf(const Ticket& ticket) const {
    return folder_.filePath(QStringList{ticket.game, ticket.mode,
                                        ticket.id.toString(QUuid::WithoutBraces),
                                        ticket.ranked ? "ranked" : "unranked", "replay"}
                                .join('.'));
}

Result<std::unique_ptr<Session>, QString> UnfinishedGames::load(const Ticket& ticket) const {
    const auto recording = openReplay(pathOf(ticket));
    if (!recording)
        return recording.error();
    auto session = resumeSession(*recording);
    if (!session)
        return describe(session.error());
    return *std::move(session);
}

void UnfinishedGames::save(const Ticket& ticket, Recording recording) {
    writer_.start([this, path = pathOf(ticket), game = std::move(recording)] {
        QDir().mkpath(QFileInfo(path).path());
        if (const auto error = saveReplay(game, path))
            Q_EMIT saveFailed(*error);
    });
}

void UnfinishedGames::remove(const Ticket& ticket) {
    writer_.start([path = pathOf(ticket)] { QFile::remove(path); });
}

QString UnfinishedGames::setAside(const Ticket& ticket) {
    const QString path = pathOf(ticket) + ".unreadable";
    return QFile::rename(pathOf(ticket), path) ? path : pathOf(ticket);
}

} // namespace serpentine
