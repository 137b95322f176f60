#include "app/play/unfinished_games.h"

#include "resources/files/replay_file.h"

namespace serpentine {

namespace {
constexpr auto rivalSuffix = ".rival";
} // namespace

UnfinishedGames::UnfinishedGames(const Roster& roster) : roster_(roster) {
    writer_.setMaxThreadCount(1);
    // An expiring thread would wake an idle program.
    writer_.setExpiryTimeout(-1);
}

QList<Ticket> UnfinishedGames::list() {
    flush();
    const QString owner = roster_.current().id;
    const QDir folder = roster_.folders().unfinished(owner);
    QList<Ticket> tickets;
    for (const QString& name : folder.entryList({"*.*.*.*.replay"}, QDir::Files, QDir::Time)) {
        const QStringList parts = name.split('.');
        tickets << Ticket{parts[0], parts[1], QUuid(parts[2]), parts[3] == u"ranked", owner};
    }
    return tickets;
}

QString UnfinishedGames::pathOf(const Ticket& ticket) const {
    const QString owner = ticket.owner.isEmpty() ? roster_.current().id : ticket.owner;
    return roster_.folders().unfinished(owner).filePath(
        QStringList{ticket.game, ticket.mode, ticket.id.toString(QUuid::WithoutBraces),
                    ticket.ranked ? "ranked" : "unranked", "replay"}
            .join('.'));
}

Result<Recording, QString> UnfinishedGames::load(const Ticket& ticket) {
    writer_.waitForDone();
    if (const auto newer = unsaved_.constFind(pathOf(ticket)); newer != unsaved_.cend())
        return newer->recording;
    return openReplay(pathOf(ticket));
}

void UnfinishedGames::save(const Ticket& ticket, Recording recording) {
    writer_.start(
        [this, path = pathOf(ticket), game = std::move(recording)] { write(path, game); });
}

// A game can go on without its rival, so a failure here is not worth a message.
void UnfinishedGames::saveRival(const Ticket& ticket, Recording rival) {
    writer_.start([path = pathOf(ticket) + rivalSuffix, game = std::move(rival)] {
        if (!QFile::exists(path))
            static_cast<void>(saveReplay(game, path));
    });
}

std::optional<Recording> UnfinishedGames::loadRival(const Ticket& ticket) {
    writer_.waitForDone();
    auto rival = openReplay(pathOf(ticket) + rivalSuffix);
    return rival ? std::optional(*std::move(rival)) : std::nullopt;
}

void UnfinishedGames::write(const QString& path, const Recording& recording) {
    makeFolder(QFileInfo(path).path());
    const auto error = saveReplay(recording, path);
    if (error && !unsaved_.contains(path))
        Q_EMIT saveFailed(*error);
    if (error)
        unsaved_.insert(path, {recording, *error});
    else
        unsaved_.remove(path);
}

std::optional<QString> UnfinishedGames::flush() {
    writer_.waitForDone();
    for (const auto waiting = unsaved_; const auto& [path, game] : waiting.asKeyValueRange())
        write(path, game.recording);
    return unsaved_.isEmpty() ? std::nullopt : std::optional(unsaved_.cbegin()->reason);
}

void UnfinishedGames::remove(const Ticket& ticket) {
    writer_.start([this, path = pathOf(ticket)] {
        unsaved_.remove(path);
        QFile::remove(path + rivalSuffix);
        QFile::remove(path);
    });
}

QString UnfinishedGames::setAside(const Ticket& ticket) {
    const QString path = pathOf(ticket) + ".unreadable";
    return QFile::rename(pathOf(ticket), path) ? path : pathOf(ticket);
}

} // namespace serpentine
