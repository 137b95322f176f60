#include "app/shell/game_results.h"

#include "core/session/replay_text.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

/// The shipped board of a game in a mode with stars, and those after it. There are none for any
/// other board, such as a generated puzzle.
QList<ShippedBoard> boardsFrom(const Setup& setup, const ModeInfo& mode) {
    if (mode.stars == ModeInfo::Stars::None)
        return {};
    const QList<ShippedBoard> boards = mode.boards();
    const auto played = boardFromText(QString::fromStdString(setup.board));
    const qsizetype place = played ? placeOfBoard(*played, boards) : -1;
    return place < 0 ? QList<ShippedBoard>() : boards.sliced(place);
}

} // namespace

GameResults::GameResults(Profile& profile, const Catalogue& catalogue)
    : profile_(profile), catalogue_(catalogue) {
    connect(&profile.scores, &ScoreKeeper::stored, this, [this](QUuid row) {
        if (awaitingScore_.contains(row))
            awaitingStars_ << awaitingScore_.take(row);
        dropStoredGames();
    });
    connect(&profile.progress.storage(), &IniFile::recovered, this, &GameResults::dropStoredGames);
}

void GameResults::dropStoredGames() {
    if (!profile_.progress.storage().trouble())
        for (const Ticket& ticket : std::exchange(awaitingStars_, {}))
            profile_.unfinished.remove(ticket);
}

// One game is one row, however often it is continued. Release 1 named the row after the ending
// too, and may have stored a game without removing its file.
QUuid GameResults::rowFor(const Ticket& ticket, const Session& session) const {
    const QUuid earlier =
        QUuid::createUuidV5(ticket.id, QByteArray::fromStdString(replayText(session.recording())));
    return profile_.scores.has(earlier) ? earlier : ticket.id;
}

std::optional<ScoreTable> GameResults::tableOf(const Session& session) {
    const auto ranking = session.ranking();
    if (!ranking)
        return std::nullopt;
    return ScoreTable{QString::fromStdString(ranking->game), QString::fromStdString(ranking->mode),
                      QString::fromStdString(ranking->key())};
}

GameResults::Result GameResults::enter(const Ticket& ticket, const Session& session, int stars) {
    const auto table = tableOf(session);
    if (!table || !ticket.ranked) {
        profile_.unfinished.remove(ticket);
        return {};
    }
    // Or the default name would change with the language, and split one player in two.
    profile_.settings.setPlayerName(profile_.settings.playerName());
    GameRecord record{.id = rowFor(ticket, session),
                      .table = *table,
                      .boardTitle = QString::fromStdString(session.boardTitle()),
                      .player = profile_.settings.playerName(),
                      .score = session.score(),
                      .playedAt = QDateTime::currentDateTimeUtc(),
                      .durationMs =
                          std::chrono::round<std::chrono::milliseconds>(session.duration()).count(),
                      .recording = QString::fromStdString(replayText(recordingOf(session)))};
    for (const auto& [name, count] : session.figures())
        record.figures[QString::fromStdString(name)] = count;
    if (stars > 0) {
        record.figures["stars"] = stars;
        const auto boards = boardsFrom(session.setup(), catalogue_.modeOf(session.setup()));
        if (!boards.isEmpty())
            profile_.progress.award(boards.first().id, stars);
        else if (table->mode == GamePlugin::boardMode)
            profile_.progress.award(Progress::ownBoard(QString::fromStdString(
                                        session.ranking()->term(ranked_by::board))),
                                    stars);
    }

    const qint64 best = profile_.scores.best(*table).value_or(0);
    awaitingScore_.insert(record.id, ticket);
    const bool stored = profile_.scores.add(record);
    return {table, record.id, stored && record.score > best && session.outcome() != Outcome::Lost};
}

CardText GameResults::cardFor(const Result& result, const Session& session,
                              const Conclusion& conclusion) const {
    CardText card{
        conclusion.headline, localNumber(session.score()), conclusion.stars, conclusion.detail, {},
        result.row,          conclusion.standings};
    const bool isMatch = !card.standings.rows.isEmpty();
    if (isMatch)
        card.figure.clear();
    if (!result.table)
        card.detail += '\n' + tr("This game is not ranked.");
    else if (conclusion.stars == 0 && session.score() > 0 && !isMatch)
        card.topTen = profile_.scores.topTen(*result.table);
    if (result.isRecord && conclusion.stars == 0)
        card.detail += '\n' + tr("A new record!");
    return card;
}

std::optional<Setup> GameResults::sequelOf(const Session& session) const {
    if (session.outcome() != Outcome::Won)
        return std::nullopt;
    const ModeInfo mode = catalogue_.modeOf(session.setup());
    const QList<ShippedBoard> boards = boardsFrom(session.setup(), mode);
    if (boards.size() < 2)
        return std::nullopt;
    return catalogue_.gameOf(session.setup())
        .setupFor(mode.id, boards[1].board, profile_.seeds.next(mode.daily));
}

Recording GameResults::recordingOf(const Session& session) const {
    Recording recording = session.recording();
    recording.player = profile_.settings.playerName().toStdString();
    return recording;
}

} // namespace serpentine
