#include "app/game/catalogue/catalogue.h"

#include "core/session/games.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

std::optional<Ranking> rankingOf(const ScoreTable& table) {
    return Ranking::fromKey(table.game.toStdString(), table.mode.toStdString(),
                            table.variant.toStdString());
}

} // namespace

Catalogue::Catalogue(const QList<const GamePlugin*>& plugins) {
    for (const GamePlugin* plugin : plugins)
        games_ << &infos_.emplace_back(plugin->info());
}

void Catalogue::retranslate() {
    for (GameInfo& game : infos_)
        game = game.plugin->info();
}

const GameInfo* Catalogue::find(const QString& game) const {
    const auto found = std::ranges::find(games_, game, &GameInfo::id);
    return found == games_.end() ? nullptr : *found;
}

const GameInfo& Catalogue::gameOf(const Setup& setup) const {
    return *find(QString::fromStdString(setup.game));
}

ModeInfo Catalogue::mode(const QString& game, const QString& id) const {
    if (id == boardMode)
        return {id, tr("Own Board")};
    if (const GameInfo* plugin = find(game))
        for (const ModeInfo& mode : plugin->modes)
            if (mode.id == id)
                return mode;
    return {id, id};
}

ModeInfo Catalogue::modeOf(const Setup& setup) const {
    return mode(QString::fromStdString(setup.game), QString::fromStdString(setup.mode));
}

std::optional<int> Catalogue::placeOf(const Setup& setup) const {
    const ModeInfo mode = modeOf(setup);
    if (mode.stars == ModeInfo::Stars::None)
        return std::nullopt;
    const auto board = boardFromText(QString::fromStdString(setup.board));
    const qsizetype place = board ? placeOfBoard(*board, mode.boards()) : -1;
    return place < 0 ? std::nullopt : std::optional(static_cast<int>(place));
}

Scenery Catalogue::sceneryOf(const ModeInfo& mode) const {
    const bool hasOwnPlaces = !mode.chapters.isEmpty() || mode.travels;
    return hasOwnPlaces ? mode.scenery : chosenScenery_.value_or(mode.scenery);
}

Dedication Catalogue::dedicationOf(const Setup& setup) {
    if (setup.mode != boardMode.data())
        return {};
    const auto board = boardFromText(QString::fromStdString(setup.board));
    return board ? Dedication::of(*board) : Dedication();
}

GameHeading Catalogue::headingOf(const Session& session) const {
    const ModeInfo mode = modeOf(session.setup());
    const std::optional<int> place = placeOf(session.setup());
    const Chapter* chapter = place ? mode.chapterOf(*place) : nullptr;
    const Dedication dedication = dedicationOf(session.setup());
    const Scenery scenery = dedication.scenery ? serpentine::sceneryOf(*dedication.scenery)
                                               : (chapter ? chapter->scenery : sceneryOf(mode));
    QString title = place ? mode.boardName.arg(localNumber(*place + 1)) : mode.title;
    if (session.setup().mode == boardMode.data() && !session.boardTitle().empty())
        return {translatedBoardText(session.boardTitle()),
                dedication.author.isEmpty() ? gameOf(session.setup()).title
                                            : tr("By %1").arg(dedication.author),
                scenery};
    const auto ranking = session.ranking();
    if (!ranking)
        return {title,
                session.boardTitle().empty() ? gameOf(session.setup()).title
                                             : translatedBoardText(session.boardTitle()),
                scenery};
    // The side panel is narrow, so the subtitle takes only two parts of the description.
    QStringList parts = describe(*ranking, QString::fromStdString(session.boardTitle()));
    const auto& titleOf = gameOf(session.setup()).titleOf;
    if (const QString better = titleOf ? titleOf(*ranking) : QString(); !better.isEmpty())
        parts.prepend(std::exchange(title, better));
    return {title, parts.mid(0, 2).join(u" · "), scenery};
}

Tune Catalogue::tuneOf(const Setup& setup) const {
    const GameInfo& game = gameOf(setup);
    return game.calmMode.toStdString() == setup.mode ? Tune::Calm : game.tune;
}

Setup Catalogue::setupFor(const AnyBoard& board, std::uint64_t seed, int bots) const {
    for (const GameInfo* game : games_)
        if (const auto setup = bots > 0 ? game->plugin->setupAgainst(bots, board, seed)
                                        : game->plugin->setupFor(boardMode, board, seed))
            return *setup;
    return {};
}

QStringList Catalogue::describe(const Ranking& ranking, const QString& boardTitle) const {
    const GameInfo* game = find(QString::fromStdString(ranking.game));
    QStringList parts = game ? game->describe(ranking, boardTitle) : QStringList();
    parts.removeAll(QString());
    switch (rulesAgeOf(ranking)) {
    case RulesAge::Earlier:
        return parts << tr("Earlier rules (version %1)").arg(ranking.rulesVersion);
    case RulesAge::Newer: return parts << tr("Newer rules (version %1)").arg(ranking.rulesVersion);
    case RulesAge::Current: break;
    }
    return parts;
}

TableNames Catalogue::tableNames() const {
    return {.game = [this](const QString& game) { return find(game) ? find(game)->title : game; },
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
    switch (ranking ? rulesAgeOf(*ranking) : RulesAge::Current) {
    case RulesAge::Earlier:
        return tr("These were played with earlier rules, which scored differently, so they have "
                  "their own list.");
    case RulesAge::Newer:
        return tr("These were played in a newer Serpentine, which scores differently, so they have "
                  "their own list.");
    case RulesAge::Current: break;
    }
    return {};
}

} // namespace serpentine
