#include "app/game/catalogue/catalogue.h"

#include "core/session/session.h"
#include "resources/files/words/table_words.h"

namespace serpentine {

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
        return {id, TableWords::boardMode()};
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
    const QString& game = gameOf(session.setup()).title;
    if (mode.id == boardMode)
        return {TableWords::boardCalled(QString::fromStdString(session.boardTitle())),
                //: %1 is the author of a board.
                dedication.author.isEmpty() ? game : tr("By %1").arg(dedication.author), scenery};
    QString title = place ? mode.boardName.arg(localNumber(*place + 1)) : mode.title;
    QStringList parts{translatedBoardText(session.boardTitle())};
    if (const auto ranking = session.ranking()) {
        const TableWords words = TableWords::of(*ranking);
        if (!words.twists.isEmpty())
            parts.prepend(std::exchange(title, words.shortTwists));
        parts << words.day << words.details;
    }
    parts.removeAll(QString());
    // The side panel is narrow, so the subtitle takes only two parts.
    return {title, parts.isEmpty() ? game : parts.mid(0, 2).join(u" · "), scenery};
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

} // namespace serpentine
