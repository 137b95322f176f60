#include "app/data/players/present_names.h"

#include "app/data/players/player_key.h"
#include "app/data/players/roster.h"
#include "app/data/sql/clauses.h"
#include "app/data/sql/database.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

bool isAmong(Database& database, const Recording& game, const queries::Clause& rows) {
    const Setup& setup = game.setup;
    bool found = false;
    database.forEachRow(
        u"SELECT recording FROM games WHERE %1 AND game = ? AND mode = ? AND instr(recording, ?)"_s
            .arg(rows.sql),
        rows.values + QVariantList{QString::fromStdString(setup.game),
                                   QString::fromStdString(setup.mode),
                                   u"\nseed: %1\n"_s.arg(setup.seed)},
        [&](const QSqlQuery& row) {
            if (const auto stored = parseReplay(row.value(0).toString().toStdString()))
                found = found || (stored->setup == setup && stored->ticks == game.ticks &&
                                  stored->inputs == game.inputs);
        });
    return found;
}

/// Each person in a match has a row with a score of their own. The row of somebody who played alone
/// has the recording's score, which an index finds.
queries::Clause rowsOf(const Player& player, const Recording& game, int seat) {
    if (const auto session = startSession(game.setup); session && (*session)->traits().people > 1)
        return {u"player_id = ? AND json_extract(figures, '$.seat') = ?"_s, {player.id, seat + 1}};
    return {u"player_id = ? AND score = ?"_s, {player.id, qint64{game.score}}};
}

std::string presentName(const std::string& recorded, const Recording& game, int seat,
                        const Roster& roster) {
    const QString name = QString::fromStdString(recorded);
    // A copy, since a damaged store is replaced as it is used.
    for (const Player& player : QList<Player>(roster.players())) {
        if (player.name == name || !(player.isCalled(name) || player.wasCalled(name)))
            continue;
        const auto played = roster.saves().keeper().use([&](Store& store) {
            return attempt(
                [&] { return isAmong(store.database(), game, rowsOf(player, game, seat)); });
        });
        if (played && *played)
            return player.name.toStdString();
    }
    return recorded;
}

} // namespace

QStringList namesIn(const Recording& recording) {
    QStringList names{QString::fromStdString(recording.player)};
    for (const std::string& partner : recording.partners)
        names << QString::fromStdString(partner);
    for (QString& name : names)
        name = tidyName(name).left(Player::longestName);
    return names;
}

Recording withNames(Recording recording, QStringList names) {
    recording.player = names.takeFirst().toStdString();
    for (std::size_t index = 0; index < recording.partners.size() && !names.isEmpty(); ++index)
        recording.partners[index] = names.takeFirst().toStdString();
    return recording;
}

Recording withNamesOf(const GameRecord& game, Recording recording) {
    QStringList names = game.opponents;
    const qint64 seat = game.figures.value(u"seat"_s, 1) - 1;
    if (seat < 0 || seat > names.size())
        return recording;
    names.insert(seat, game.player);
    return withNames(std::move(recording), names);
}

Recording underPresentNames(Recording recording, const Roster& roster) {
    if (!roster.saves().keeper().hasStore())
        return recording;
    recording.player = presentName(recording.player, recording, 0, roster);
    for (int seat = 1; std::string& partner : recording.partners)
        partner = presentName(partner, recording, seat++, roster);
    return recording;
}

bool holdsGame(Database& database, const Recording& recording) {
    return isAmong(database, recording, {u"true"_s, {}});
}

} // namespace serpentine
