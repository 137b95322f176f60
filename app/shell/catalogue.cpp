#include "app/shell/catalogue.h"

#include "core/session/games.h"

namespace serpentine {
namespace {

std::optional<Ranking> rankingOf(const ScoreTable& table) {
    return Ranking::fromKey(table.game.toStdString(), table.mode.toStdString(),
                            table.variant.toStdString());
}

} // namespace

const GamePlugin* Catalogue::find(const QString& game) const {
    const auto found = std::ranges::find(games_, game, &GamePlugin::id);
    return found == games_.end() ? nullptr : *found;
}

const GamePlugin& Catalogue::gameOf(const Setup& setup) const {
    return *find(QString::fromStdString(setup.game));
}

ModeInfo Catalogue::mode(const QString& game, const QString& id) const {
    if (id == GamePlugin::boardMode)
        return {id, tr("Own Board")};
    if (const GamePlugin* plugin = find(game))
        for (const ModeInfo& mode : plugin->modes())
            if (mode.id == id)
                return mode;
    return {id, id};
}

ModeInfo Catalogue::modeOf(const Setup& setup) const {
    return mode(QString::fromStdString(setup.game), QString::fromStdString(setup.mode));
}

Scenery Catalogue::sceneryOf(const Setup& setup) const {
    const ModeInfo mode = modeOf(setup);
    if (mode.chapters.isEmpty())
        return mode.scenery;
    const auto board = boardFromText(QString::fromStdString(setup.board));
    qsizetype place = board ? placeOfBoard(*board, mode.boards()) : -1;
    for (const Chapter& chapter : mode.chapters) {
        if (place >= 0 && place < chapter.boards)
            return chapter.scenery;
        place -= chapter.boards;
    }
    return mode.scenery;
}

Setup Catalogue::setupFor(const AnyBoard& board, std::uint64_t seed, int bots) const {
    for (const GamePlugin* game : games_)
        if (const auto setup = bots > 0 ? game->setupAgainst(bots, board, seed)
                                        : game->setupFor(GamePlugin::boardMode, board, seed))
            return *setup;
    return {};
}

QStringList Catalogue::describe(const Ranking& ranking, const QString& boardTitle) const {
    const GamePlugin* game = find(QString::fromStdString(ranking.game));
    QStringList parts = game ? game->describe(ranking, boardTitle) : QStringList();
    parts.removeAll(QString());
    switch (vintageOf(ranking)) {
    case Vintage::Earlier: return parts << tr("Earlier rules (version %1)").arg(ranking.rules);
    case Vintage::Newer: return parts << tr("Newer rules (version %1)").arg(ranking.rules);
    case Vintage::Current: break;
    }
    return parts;
}

TableNames Catalogue::tableNames() const {
    return {.game = [this](const QString& game) { return find(game) ? find(game)->title() : game; },
            .mode = [this](const QString& game, const QString& id) { return mode(game, id).title; },
            .table = std::bind_front(&Catalogue::nameOf, this),
            .note = noteOn};
}

QString Catalogue::nameOf(const ScoreTable& table, const QString& boardTitle) const {
    const auto ranking = rankingOf(table);
    return ranking ? describe(*ranking, boardTitle).join(u" · ") : table.variant;
}

QString Catalogue::noteOn(const ScoreTable& table) {
    const auto ranking = rankingOf(table);
    switch (ranking ? vintageOf(*ranking) : Vintage::Current) {
    case Vintage::Earlier:
        return tr("These were played under earlier rules, which scored differently, so they are "
                  "ranked apart.");
    case Vintage::Newer:
        return tr("These were played in a newer Serpentine, which scores differently, so they are "
                  "ranked apart.");
    case Vintage::Current: break;
    }
    return {};
}

} // namespace serpentine
