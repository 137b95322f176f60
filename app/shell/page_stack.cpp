#include "app/shell/page_stack.h"

#include "app/history/history_page.h"
#include "app/library/library_page.h"
#include "app/menu/game_column.h"
#include "app/menu/menu_page.h"
#include "app/pages/board_picker.h"
#include "app/pages/editor_help.h"
#include "app/pages/help_page.h"
#include "app/pages/map_page.h"
#include "app/pages/pack_page.h"
#include "app/pages/titled_page.h"
#include "app/play/mode_parts.h"
#include "app/play/retire.h"
#include "app/progress/badges_page.h"
#include "app/progress/calendar_page.h"
#include "app/progress/progress_help.h"
#include "resources/files/file_types.h"

#include <QStackedWidget>

namespace serpentine {
namespace {

QList<BoardPicker::Entry> ownBoards(const Library& library, const GamePlugin& game) {
    QList<BoardPicker::Entry> entries;
    for (const LibraryItem& item : library.list())
        if (const FileFormat* format = formatOfFile(item.path);
            format && QString::fromUtf8(format->game) == game.id())
            if (const auto opened = openBoard(item.path);
                opened && game.setupFor(GamePlugin::boardMode, opened->board, 0)) {
                const auto board = std::get<AnyBoard>(titledAfter(item.path, opened->board));
                entries << BoardPicker::Entry{boardTitle(board), board};
            }
    return entries;
}

QList<BoardPicker::Entry> shippedEntries(const ModeInfo& mode, const Roster& roster) {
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
            entry.stars = roster.stars(id);
            entry.locked = mode.stars == ModeInfo::Stars::InOrder && entry.stars == 0 &&
                           !openings.contains(entries.size()) && entries.last().stars == 0;
        }
        entries << entry;
    }
    return entries;
}

} // namespace

PageStack::PageStack(const ShellContext& shell, QStackedWidget& stack)
    : shell_(shell), stack_(stack) {
    const auto follow = [this] {
        if (shell_.flow.current() == Screen::Menu && pages_.contains(Screen::Menu))
            offerUnfinished();
    };
    connect(&shell.profile.roster, &Roster::changed, this, follow);
    connect(&shell.profile.saves, &SaveQueue::unfinishedChanged, this, follow);
}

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

Scenery PageStack::scenery() const {
    if (shell_.flow.current() == Screen::Picker && !pickedPack_)
        return shell_.catalogue.mode(pickedGame_, pickedMode_).scenery;
    // The menu has buttons in that corner.
    return {.hasSunOrMoon = shell_.flow.current() != Screen::Menu};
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
    pickedPack_.reset();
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

void PageStack::showPack(Pack pack) {
    if (shell_.flow.current() != Screen::MyBoards)
        shell_.flow.home();
    drop(Screen::Picker);
    pickedPack_ = std::make_shared<Pack>(std::move(pack));
    shell_.flow.visit(Screen::Picker);
}

void PageStack::reveal(const QString& path) {
    pages_[Screen::MyBoards]->findChild<LibraryPage*>()->reveal(path);
}

void PageStack::showHelp(const GamePlugin* game) {
    const auto& games = shell_.catalogue.games();
    helpSection_ = static_cast<int>(shell_.flow.current() == Screen::Editor ? games.size()
                                                                            : games.indexOf(game));
    shell_.flow.visit(Screen::Help);
}

QWidget* PageStack::makePage(Screen screen) {
    switch (screen) {
    case Screen::Menu: return makeMenu();
    case Screen::Picker: return pickedPack_ ? makePackPage() : makePicker();
    case Screen::MyBoards: return makeMyBoards();
    case Screen::Calendar: return makeCalendar();
    case Screen::Badges:
        return titled(tr("Badges"), new BadgesPage(shell_.badges, shell_.profile.roster));
    case Screen::Scores: return makeScores();
    case Screen::Help: return makeHelp();
    default: return nullptr;
    }
}

QWidget* PageStack::makeMenu() {
    const auto link = [this](const char* id, const QString& text, Screen screen) {
        return Command{
            .id = id, .text = text, .run = [this, screen] { shell_.flow.visit(screen); }};
    };
    Profile& profile = shell_.profile;
    auto* menu = new MenuPage(
        {shell_.catalogue.games(), profile.settings, profile.scores, shell_.badges, profile.seeds},
        {link("editor", tr("Editor"), Screen::Editor),
         link("myBoards", tr("My Boards"), Screen::MyBoards),
         link("scores", tr("Scores"), Screen::Scores),
         link("help", tr("How to Play"), Screen::Help),
         {.id = "settings", .text = tr("Settings"), .run = [this] {
              Q_EMIT settingsRequested();
          }}});
    for (const GameColumn* column : menu->columns())
        connect(column, &GameColumn::modeChosen, this, &PageStack::modeChosen);
    connect(menu, &MenuPage::suggestionTaken, this, &PageStack::take);
    connect(menu, &MenuPage::calendarRequested, this,
            [this] { shell_.flow.visit(Screen::Calendar); });
    connect(menu, &MenuPage::badgesRequested, this, [this] { shell_.flow.visit(Screen::Badges); });
    connect(menu, &MenuPage::reported, this, &PageStack::reported);
    return menu;
}

void PageStack::take(const NextGame& suggestion) {
    if (suggestion.boardPath.isEmpty())
        Q_EMIT modeChosen(suggestion.game->id(), suggestion.mode.id);
    else
        Q_EMIT setupChosen(*suggestion.game->setupFor(suggestion.mode.id,
                                                      openBoard(suggestion.boardPath)->board,
                                                      shell_.profile.seeds.next()));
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

    QList<BoardPicker::Entry> entries = shippedEntries(mode, shell_.profile.roster);
    if (mode.takesOwnBoards)
        entries += ownBoards(shell_.profile.library, game);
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

QWidget* PageStack::makePackPage() {
    auto* page = new PackPage(*pickedPack_, shell_.profile.roster);
    connect(page, &PackPage::picked, this,
            [this, pack = pickedPack_](int place) { Q_EMIT packBoardChosen(pack, place); });
    return titled(
        pickedPack_->title.empty() ? tr("Pack") : QString::fromStdString(pickedPack_->title), page);
}

QWidget* PageStack::makeHelp() {
    QList<HelpPage::Section> sections;
    for (const GamePlugin* game : shell_.catalogue.games())
        sections.append({game->title(), game->help()});
    return titled(tr("How to Play"), new HelpPage(sections << editorHelp() << progressHelp(),
                                                  std::exchange(helpSection_, 0)));
}

QWidget* PageStack::makeMyBoards() {
    Profile& profile = shell_.profile;
    auto* page = new LibraryPage(profile.library, browsing_, profile.roster, profile.scores);
    connect(page, &LibraryPage::fileChosen, this, &PageStack::fileChosen);
    connect(page, &LibraryPage::editFileRequested, this, &PageStack::editFileRequested);
    connect(page, &LibraryPage::editBoardRequested, this, &PageStack::editBoardRequested);
    connect(page, &LibraryPage::boardChosen, this, [this](const AnyBoard& board) {
        Q_EMIT setupChosen(shell_.catalogue.setupFor(board, shell_.profile.seeds.next()));
    });
    connect(page, &LibraryPage::designRequested, this,
            [this] { shell_.flow.visit(Screen::Editor); });
    connect(page, &LibraryPage::failed, this, [this](const QString& cause) {
        shell_.complain(tr("That could not be done."), cause);
    });
    return titled(tr("My Boards"), page);
}

QWidget* PageStack::makeCalendar() {
    Profile& profile = shell_.profile;
    auto* page = new CalendarPage(shell_.catalogue.games(), profile.scores,
                                  profile.roster.current().name, profile.seeds.today());
    connect(page, &CalendarPage::dailyChosen, this, [this](const QString& game, QDate day) {
        Q_EMIT setupChosen(shell_.catalogue.find(game)->setupFor(dailyMode, dailySeed(day)));
    });
    return titled(tr("Calendar of Dailies"), page);
}

QWidget* PageStack::makeScores() {
    auto* history = new HistoryPage(shell_.profile.scores, shell_.profile.roster,
                                    shell_.catalogue.tableNames());
    connect(history, &HistoryPage::beatRequested, this, &PageStack::beatRequested);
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
