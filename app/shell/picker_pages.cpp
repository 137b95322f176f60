// The part of Screens that makes the pages on which a board is picked.

#include "app/screens/map/map_page.h"
#include "app/screens/picker/board_picker.h"
#include "app/screens/picker/pack_page.h"
#include "app/shell/screens.h"
#include "resources/files/file_types.h"
#include "resources/files/replay_file.h"

namespace serpentine {

namespace {

QList<BoardEntry> ownBoards(const Library& library, const GameInfo& game) {
    QList<BoardEntry> entries;
    for (const LibraryItem& item : library.list())
        if (const FileFormat* format = formatOfFile(item.path);
            format && QString::fromUtf8(format->game) == game.id)
            if (const auto opened = openBoard(item.path);
                opened && game.plugin->setupFor(boardMode, opened->board, 0)) {
                const auto board = std::get<AnyBoard>(titledAfter(item.path, opened->board));
                entries << BoardEntry{boardTitle(board), board};
            }
    return entries;
}

/// The board of the mode on which a saved game can be continued.
std::optional<int> unfinishedBoard(UnfinishedGames& games, const GameInfo& game,
                                   const ModeInfo& mode) {
    const QList<GameMeta> all = games.list();
    const auto meta = std::ranges::find_if(all, [&](const GameMeta& any) {
        return any.ranked && any.game == game.id && any.mode == mode.id;
    });
    if (meta == all.end())
        return std::nullopt;
    const auto saved = games.fetch(*meta);
    const auto recording = recordingFromText(saved ? saved->recording : QString());
    if (!recording)
        return std::nullopt;
    const auto board = boardFromText(QString::fromStdString(recording->setup.board));
    const qsizetype place = board ? placeOfBoard(*board, mode.boards()) : -1;
    if (place < 0 || game.plugin->setupFor(mode.id, mode.boards()[place].board, 0)->options !=
                         recording->setup.options)
        return std::nullopt;
    return static_cast<int>(place);
}

} // namespace

QWidget* Screens::pageFor(const route::ModePicker& route) {
    const GameInfo& game = *catalogue_.find(route.game);
    const ModeInfo mode = catalogue_.mode(route.game, route.mode);
    const QString title = game.title + " · " + mode.title;
    const auto seed = [this, chosen = route.seed, daily = mode.daily] {
        return chosen.value_or(profile_.seeds.next(daily));
    };
    if (mode.form)
        return titled(title, mode.form(profile_.seeds.next(), [this, seed](Setup setup) {
            setup.seed = seed();
            play_.starter().start(setup);
        }));

    QList<BoardEntry> entries = shippedEntries(mode, profile_.roster.current());
    if (mode.takesOwnBoards)
        entries += ownBoards(profile_.library, game);
    const auto play = [this, &game, id = mode.id, seed,
                       isNew = route.seed.has_value()](const AnyBoard& board) {
        const Setup setup = *game.plugin->setupFor(id, board, seed());
        isNew ? play_.starter().start(setup) : play_.starter().startOrContinue(setup);
    };
    if (!mode.chapters.isEmpty()) {
        const auto unfinished =
            route.seed ? std::nullopt : unfinishedBoard(profile_.unfinished, game, mode);
        auto* map = new MapPage(
            {game, loop_, profile_.sound, profile_.settings.reducedMotion(), unfinished},
            mode.chapters, entries, nextToPlay(entries, navigator_.bookmark()));
        connect(map, &MapPage::backRequested, &navigator_, &Navigator::back);
        connect(map, &MapPage::picked, this, [this, entries, play](int index) {
            navigator_.setBookmark(index);
            play(entries[index].board);
        });
        if (route.won)
            map->arriveFrom(*route.won, route.playsOn);
        navigator_.forgetArrival();
        return map;
    }
    const std::uint64_t optionsSeed = profile_.seeds.next();
    auto* picker = new BoardPicker(
        entries, mode.pickerOptions ? mode.pickerOptions(optionsSeed, play) : nullptr);
    connect(picker, &BoardPicker::picked, this,
            [entries, play](int index) { play(entries[index].board); });
    return titled(title, picker);
}

QWidget* Screens::pageFor(const route::PackPicker& route) {
    auto* page = new PackPage(*route.pack, profile_.roster);
    connect(page, &PackPage::picked, this,
            [this, route](int place) { play_.starter().startInPack({route.pack, place}); });
    return titled(
        route.pack->title.empty() ? tr("Pack") : QString::fromStdString(route.pack->title), page);
}

} // namespace serpentine
