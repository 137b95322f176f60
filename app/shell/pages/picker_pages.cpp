// The part of Screens that makes the pages on which a board is picked.

#include "app/game/current/last_mode.h"
#include "app/game/progress/looks.h"
#include "app/screens/map/map_page.h"
#include "app/screens/picker/board_picker.h"
#include "app/screens/players/player_dialog.h"
#include "app/shell/screens.h"
#include "resources/files/file_types.h"

#include <QLabel>

namespace serpentine {

namespace {

/// The boards of a file of My Boards, if it is a board of this game or a pack.
std::vector<AnyBoard> boardsIn(const QString& path, const GameInfo& game) {
    const FileFormat* format = formatOfFile(path);
    if (!(format && QString::fromUtf8(format->game) == game.id) &&
        !path.endsWith('.' + boardSuffix(Pack()), Qt::CaseInsensitive))
        return {};
    const auto opened = openBoardOrPack(path);
    if (!opened)
        return {};
    const BoardOrPack content = titledAfter(path, opened->content);
    const Pack* pack = std::get_if<Pack>(&content);
    return pack ? pack->boards : std::vector{std::get<AnyBoard>(content)};
}

QWidget* emptyPicker(const QString& words) {
    auto* label = new QLabel(words);
    label->setObjectName("noBoards");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setFocusPolicy(Qt::TabFocus);
    return label;
}

} // namespace

QList<BoardEntry> Screens::ownBoards(const GameInfo& game, const QString& mode) const {
    QList<BoardEntry> entries;
    for (const LibraryItem& item : profile_.library.list())
        for (const AnyBoard& board : boardsIn(item.path, game))
            if (game.plugin->setupFor(mode, board, 0))
                entries << BoardEntry{boardTitle(board), board};
    return entries;
}

QWidget* Screens::pageFor(const route::ModePicker& route) {
    const GameInfo& game = *catalogue_.find(route.game);
    const ModeInfo mode = catalogue_.mode(route.game, route.mode);
    const QString title = game.title + " · " + mode.title;
    const auto seed = [this, chosen = route.seed, daily = mode.daily] {
        return chosen.value_or(profile_.seeds.next(daily));
    };
    if (mode.form) {
        const auto start = [this, seed](Setup setup) {
            setup.seed = seed();
            play_.starter().start(setup);
        };
        const auto pickOwnBoard = [this, route] {
            navigator_.go(route::OwnBoardPicker{route.game, route.mode});
        };
        return titled(title, mode.form({profile_.seeds.next(), start, pickOwnBoard,
                                        std::bind_front(&Screens::addPartner, this)}));
    }

    QList<BoardEntry> entries = shippedEntries(mode, profile_.roster.current());
    if (mode.takesOwnBoards)
        entries += ownBoards(game, mode.id);
    const auto play = [this, &game, id = mode.id, seed,
                       isNew = route.seed.has_value()](const AnyBoard& board) {
        const Setup setup = *game.plugin->setupFor(id, board, seed());
        isNew ? play_.starter().start(setup) : play_.starter().startOrContinue(setup);
    };
    if (!mode.chapters.isEmpty()) {
        const auto unfinished =
            route.seed ? std::nullopt : play_.starter().unfinishedBoard(game, mode);
        const int from = navigator_.bookmark().value_or(
            lastBoardOf(profile_.roster.current(), game.id, mode.id));
        auto* map =
            new MapPage({game, loop_, profile_.sound, profile_.settings.reducedMotion(), unfinished,
                         hasUnseenLooks(profile_.roster.current())},
                        mode.chapters, entries, unfinished.value_or(nextToPlay(entries, from)));
        connect(map, &MapPage::backRequested, &navigator_, &Navigator::back);
        connect(map, &MapPage::rewardsRequested, this, [this] { navigator_.go(route::Rewards()); });
        connect(map, &MapPage::picked, this, [this, entries, play](int index) {
            navigator_.setBookmark(index);
            play(entries[index].board);
        });
        if (route.won)
            map->arriveFrom(*route.won, route.playsOn, !route.wonAgain);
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

void Screens::addPartner(const std::function<void(const Player&)>& added) {
    auto* dialog = new PlayerDialog(PlayerDialog::Task::Add, profile_.roster, profile_.scores,
                                    stack_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The dialog gives the turn to the newcomer, who is here only to play along.
    connect(dialog, &QDialog::accepted, this, [this, added, host = profile_.roster.current().name] {
        const Player newcomer = profile_.roster.current();
        profile_.roster.choose(host);
        added(newcomer);
    });
    dialog->open();
}

QWidget* Screens::pageFor(const route::OwnBoardPicker& route) {
    const GameInfo& game = *catalogue_.find(route.game);
    const QString title = catalogue_.mode(route.game, route.mode).title + " · " + tr("My Boards");
    const QList<BoardEntry> entries = ownBoards(game, route.mode);
    if (entries.isEmpty())
        return titled(
            title,
            emptyPicker(
                tr("Make a board that gets new gems in the Editor, and you will find it here.")));
    auto* picker = new BoardPicker(entries, nullptr);
    connect(picker, &BoardPicker::picked, this, [this, &game, route, entries](int index) {
        play_.starter().startOrContinue(
            *game.plugin->setupFor(route.mode, entries[index].board, profile_.seeds.next()));
    });
    return titled(title, picker);
}

} // namespace serpentine
