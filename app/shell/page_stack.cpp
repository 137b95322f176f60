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

/// The boards in the user's folder, then those saved elsewhere that the editor remembers.
QStringList myBoardFiles(const QDir& folder, const IniFile& settings) {
    const QStringList patterns = patternsOf(Files::OwnBoards);
    QStringList paths;
    for (const QString& name : folder.entryList(patterns, QDir::Files, QDir::Time))
        paths << folder.absoluteFilePath(name);
    for (const QString& path : settings.value("editor/recentFiles").toStringList())
        if (QDir::match(patterns, QFileInfo(path).fileName()) && !paths.contains(path))
            paths << path;
    return paths;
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
    const QList<ShippedBoard> boards = mode.boards();
    QList<BoardPicker::Entry> entries;
    for (const auto& [id, board] : boards) {
        BoardPicker::Entry entry{translatedBoardText(boardTitle(board).toStdString()), board};
        if (mode.stars != ModeInfo::Stars::None) {
            entry.title.prepend(QLocale().toString(entries.size() + 1) + ". ");
            entry.stars = shell_.profile.progress.stars(id);
            entry.locked = mode.stars == ModeInfo::Stars::InOrder && entry.stars == 0 &&
                           !entries.isEmpty() && entries.last().stars == 0;
        }
        entries << entry;
    }
    const auto play = [this, &game, mode](const AnyBoard& board) {
        Q_EMIT setupChosen(*game.setupFor(
            mode.id, board, pickedSeed_.value_or(shell_.profile.seeds.next(mode.daily))));
    };
    const auto titledPicker = [&]<typename Picker>(Picker* picker) {
        connect(picker, &Picker::picked, this,
                [boards, play](int index) { play(boards[index].board); });
        return titled(game.title() + " · " + mode.title, picker);
    };
    if (!mode.chapters.isEmpty())
        return titledPicker(new MapPage(game, mode.chapters, entries));
    return titledPicker(new BoardPicker(
        entries, game.makePickerOptions(mode.id, shell_.profile.seeds.next(), play)));
}

QWidget* PageStack::makeMyBoards() {
    QStringList paths;
    QList<BoardPicker::Entry> entries;
    for (const QString& path :
         myBoardFiles(shell_.profile.boardsFolder(), shell_.profile.settings.storage())) {
        if (const auto opened = openBoard(path)) {
            const QString title = boardTitle(opened->board);
            entries << BoardPicker::Entry{
                title.isEmpty() ? QFileInfo(path).completeBaseName() : title, opened->board};
            paths << path;
        }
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
