#include "app/shell/catalogue.h"

#include "app/play/mode_parts.h"

#include <QRandomGenerator>

namespace serpentine {

const GamePlugin* Catalogue::find(const QString& game) const {
    const auto found = std::ranges::find(games_, game, &GamePlugin::id);
    return found == games_.end() ? nullptr : *found;
}

const GamePlugin& Catalogue::gameOf(const Setup& setup) const {
    return *find(QString::fromStdString(setup.game));
}

ModeInfo Catalogue::mode(const QString& game, const QString& id) const {
    if (const GamePlugin* plugin = find(game))
        for (const ModeInfo& mode : plugin->modes())
            if (mode.id == id)
                return mode;
    return {GamePlugin::boardMode, tr("Own Board")};
}

ModeInfo Catalogue::modeOf(const Setup& setup) const {
    return mode(QString::fromStdString(setup.game), QString::fromStdString(setup.mode));
}

std::uint64_t Catalogue::newSeed(const ModeInfo& mode) {
    // Nine digits can still be read out to a friend.
    return mode.daily ? dailySeed(QDate::currentDate())
                      : QRandomGenerator::global()->bounded(1'000'000'000U);
}

Setup Catalogue::setupFor(const AnyBoard& board, std::uint64_t seed) const {
    for (const GamePlugin* game : games_)
        if (const auto setup = game->setupFor(GamePlugin::boardMode, board, seed))
            return *setup;
    return {};
}

TableNames Catalogue::tableNames() const {
    return {.game = [this](const QString& game) { return find(game) ? find(game)->title() : game; },
            .mode = [this](const QString& game, const QString& id) { return mode(game, id).title; },
            .table =
                [this](const ScoreTable& table, const QString& boardTitle) {
                    const GamePlugin* game = find(table.game);
                    return game ? game->describe(table.mode, {table.variant, boardTitle})
                                : table.variant;
                }};
}

} // namespace serpentine
