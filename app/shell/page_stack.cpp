#include "app/shell/page_stack.h"

#include "app/history/history_page.h"
#include "app/pages/board_picker.h"
#include "app/pages/game_column.h"
#include "app/pages/help_page.h"
#include "app/pages/map_page.h"
#include "app/pages/menu_page.h"
#include "app/pages/titled_page.h"
#include "app/play/retire.h"
#include "resources/files/file_types.h"

#include <QPushButton>
#include <QStackedWidget>

namespace serpentine {
namespace {

struct OwnBoard {
    QString path;
    BoardPicker::Entry entry;
};

/// The boards in the user's folder, then those saved elsewhere that the editor remembers.
QList<OwnBoard> ownBoards(Profile& profile) {
    const QDir folder(profile.boardsFolder());
    const IniFile& settings = profile.settings.storage();
    const QStringList patterns = patternsOf(Files::OwnBoards);
    QStringList paths;
    for (const QString& name : folder.entryList(patterns, QDir::Files, QDir::Time))
        paths << folder.absoluteFilePath(name);
    for (const QString& path : settings.value("editor/recentFiles").toStringList())
        if (QDir::match(patterns, QFileInfo(path).fileName()) && !paths.contains(path))
            paths << path;
    QList<OwnBoard> boards;
    for (const QString& path : paths) {
        if (const auto opened = openBoard(path)) {
            const QString title = boardTitle(opened->board);
            boards << OwnBoard{
                path,
                {title.isEmpty() ? QFileInfo(path).completeBaseName() : title, opened->board}};
        }
    }
    return boards;
}

QList<BoardPicker::Entry> shippedEntries(const ModeInfo& mode, const Progress& progress) {
    QList<qsizetype> openings{0};
    for (qsizetype first = 0; const Chapter& chapter : mode.chapters) {
        if (chapter.startsOpen)
            openings << first;
        first += chapter.boards;
    }
    QList<BoardPicker::Entry> entries;
    for (const auto& [id, board] : mode.boards()) {
        BoardPicker::Entry entry{translatedBoardText(boardTitle(board).toStdString()), board};
        if (mode.stars != ModeInfo::Stars::None) {
            entry.title.prepend(QLocale().toString(entries.size() + 1) + ". ");
            entry.stars = progress.stars(id);
            entry.locked = mode.stars == ModeInfo::Stars::InOrder && entry.stars == 0 &&
                           !openings.contains(entries.size()) && entries.last().stars == 0;
        }
        entries << entry;
    }
    return entries;
}

} // namespace

QWidget* PageStack::enter(Screen screen) {
    if (!pages_.contains(screen)) {
        QWidget* page = makePage(screen);
        if (!page)
            return nullptr;
        stack_.addWidget(pages_[screen] = page);
    }
    if (screen == Screen::Menu)
        offerUnfinished();
    return pages_[screen];
}

void PageStack::dropStale() {
    for (const Screen screen : pages_.keys()) {
        // While another screen shows, the editor may save a board and a game may earn stars.
        const bool outdated =
            screen != shell_.flow.current() &&
            (screen == Screen::MyBoards || (screen == Screen::Picker && shell_.flow.holdsGame()));
        if (outdated || !shell_.flow.holds(screen))
            drop(screen);
    }
}

void PageStack::dropAll() {
    for (const Screen screen : pages_.keys())
        drop(screen);
}

void PageStack::showPicker(const QString& game, const QString& mode,
                           std::optional<std::uint64_t> seed) {
    pickedSeed_ = seed;
    pickedGame_ = game;
    pickedMode_ = mode;
    shell_.flow.home();
    shell_.flow.visit(Screen::Picker);
}

void PageStack::showTable(const ScoreTable& table, QUuid marked) {
    shell_.flow.visit(Screen::Scores);
    pages_[Screen::Scores]->findChild<HistoryPage*>()->showTable(table, marked);
}

void PageStack::showHelp(const GamePlugin* game) {
    helpedGame_ = game;
    shell_.flow.visit(Screen::Help);
}

QWidget* PageStack::makePage(Screen screen) {
    switch (screen) {
    case Screen::Menu: return makeMenu();
    case Screen::Picker: return makePicker();
    case Screen::MyBoards: return makeMyBoards();
    case Screen::Scores: return makeScores();
    case Screen::Help:
        return titled(tr("How to Play"), new HelpPage(shell_.catalogue.games(), helpedGame_));
    default: return nullptr;
    }
}

QWidget* PageStack::makeMenu() {
    const auto link = [this](const char* id, const QString& text, Screen screen) {
        return Command{
            .id = id, .text = text, .run = [this, screen] { shell_.flow.visit(screen); }};
    };
    auto* menu = new MenuPage(shell_.catalogue.games(), shell_.profile.settings,
                              {link("editor", tr("Editor"), Screen::Editor),
                               link("myBoards", tr("My Boards"), Screen::MyBoards),
                               link("scores", tr("Scores"), Screen::Scores),
                               link("help", tr("How to Play"), Screen::Help),
                               {.id = "settings", .text = tr("Settings"), .run = [this] {
                                    Q_EMIT settingsRequested();
                                }}});
    for (const GameColumn* column : menu->columns())
        connect(column, &GameColumn::modeChosen, this, &PageStack::modeChosen);
    return menu;
}

void PageStack::offerUnfinished() {
    const QList<Ticket> tickets = shell_.profile.unfinished.list();
    for (GameColumn* column : pages_[Screen::Menu]->findChildren<GameColumn*>()) {
        QList<Command> games;
        for (const Ticket& ticket : tickets)
            if (ticket.game == column->game())
                games << Command{.text = shell_.catalogue.mode(ticket.game, ticket.mode).title,
                                 .run = [this, ticket] { Q_EMIT continueChosen(ticket); }};
        column->setUnfinished(games);
    }
}

QWidget* PageStack::makePicker() {
    const GamePlugin& game = *shell_.catalogue.find(pickedGame_);
    const ModeInfo mode = shell_.catalogue.mode(pickedGame_, pickedMode_);
    const QString title = game.title() + " · " + mode.title;
    const auto seed = [this, daily = mode.daily] {
        return pickedSeed_.value_or(shell_.profile.seeds.next(daily));
    };
    if (mode.form)
        return titled(title, mode.form(shell_.profile.seeds.next(), [this, seed](Setup setup) {
            setup.seed = seed();
            Q_EMIT setupChosen(setup);
        }));

    QList<BoardPicker::Entry> entries = shippedEntries(mode, shell_.profile.progress);
    if (mode.takesOwnBoards)
        for (const OwnBoard& own : ownBoards(shell_.profile))
            if (game.setupFor(GamePlugin::boardMode, own.entry.board, 0))
                entries << own.entry;
    const auto play = [this, &game, id = mode.id, seed](const AnyBoard& board) {
        Q_EMIT setupChosen(*game.setupFor(id, board, seed()));
    };
    const auto titledPicker = [&]<typename Picker>(Picker* picker) {
        connect(picker, &Picker::picked, this,
                [entries, play](int index) { play(entries[index].board); });
        return titled(title, picker);
    };
    if (!mode.chapters.isEmpty())
        return titledPicker(new MapPage(game, mode.chapters, entries));
    return titledPicker(new BoardPicker(
        entries, game.makePickerOptions(mode.id, shell_.profile.seeds.next(), play)));
}

QWidget* PageStack::makeMyBoards() {
    QStringList paths;
    QList<BoardPicker::Entry> entries;
    for (const auto& [path, entry] : ownBoards(shell_.profile)) {
        paths << path;
        entries << entry;
    }
    auto* design = new QPushButton(tr("Design a Board"));
    design->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(design, &QPushButton::clicked, this, [this] { shell_.flow.visit(Screen::Editor); });
    auto* picker = new BoardPicker(
        entries, design,
        tr("Boards that you save in the editor appear here, each with its own scores."));
    picker->offerEditing();
    connect(picker, &BoardPicker::picked, this,
            [this, paths](int index) { Q_EMIT fileChosen(paths[index]); });
    connect(picker, &BoardPicker::editRequested, this,
            [this, paths](int index) { Q_EMIT editFileRequested(paths[index]); });
    return titled(tr("My Boards"), picker);
}

QWidget* PageStack::makeScores() {
    auto* history = new HistoryPage(shell_.profile.scores, shell_.catalogue.tableNames());
    connect(history, &HistoryPage::watchRequested, this, &PageStack::watchRequested);
    connect(history, &HistoryPage::exportReplayRequested, this, &PageStack::exportRequested);
    return titled(tr("Scores"), history);
}

QWidget* PageStack::titled(const QString& title, QWidget* content) {
    auto* page = new TitledPage(title, content);
    connect(page, &TitledPage::backRequested, &shell_.flow, &ScreenFlow::back);
    return page;
}

void PageStack::drop(Screen screen) {
    if (QWidget* page = pages_.take(screen)) {
        stack_.removeWidget(page);
        retire(page);
    }
}

} // namespace serpentine
