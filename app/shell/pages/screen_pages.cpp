// The part of Screens that makes the page of each route, and says where its choices lead.

#include "app/data/players/present_names.h"
#include "app/game/view/backdrop.h"
#include "app/screens/badges/badges_page.h"
#include "app/screens/calendar/calendar_page.h"
#include "app/screens/help/editor_help.h"
#include "app/screens/help/help_page.h"
#include "app/screens/help/progress_help.h"
#include "app/screens/help/together_help.h"
#include "app/screens/library/library_page.h"
#include "app/screens/rewards/rewards_page.h"
#include "app/shell/screens.h"
#include "app/ui/titled_page.h"
#include "resources/dialogs/message_box.h"

namespace serpentine {
QWidget* Screens::makePage(const Route& route) {
    return std::visit(
        [this](const auto& any) -> QWidget* {
            if constexpr (requires { pageFor(any); })
                return pageFor(any);
            return nullptr;
        },
        route);
}

QWidget* Screens::pageFor(const route::MyBoards& /*route*/) {
    auto* page = new LibraryPage(profile_.library, browsing_, profile_.roster, profile_.scores);
    connect(&opener_, &Opener::kept, page, &LibraryPage::reveal);
    connect(page, &LibraryPage::fileChosen, &opener_, &Opener::openFile);
    connect(page, &LibraryPage::editRequested, &editor_, &EditorHost::editFile);
    page->setUnsavedFinder(std::bind_front(&EditorHost::unsavedIn, &editor_));
    connect(page, &LibraryPage::packBoardChosen, this, [this](const Pack& pack, int place) {
        play_.starter().startInPack({std::make_shared<Pack>(pack), place});
    });
    connect(page, &LibraryPage::shareRequested, this, &Screens::shareBoards);
    connect(page, &LibraryPage::designRequested, this, [this] { navigator_.go(route::Editor()); });
    connect(page, &LibraryPage::pasteRequested, &opener_, &Opener::paste);
    connect(page, &LibraryPage::failed, this, [this](const QString& cause) {
        showWarning(*stack_.window(), tr("That could not be done."), cause);
    });
    return titled(tr("My Boards"), page);
}

QWidget* Screens::pageFor(const route::Calendar& /*route*/) {
    auto* page = new CalendarPage(catalogue_.games(), profile_.scores,
                                  profile_.roster.current().name, profile_.seeds.today());
    connect(page, &CalendarPage::dailyChosen, this, [this](const QString& game, QDate day) {
        play_.starter().startOrContinue(
            catalogue_.find(game)->plugin->setupFor(dailyMode, dailySeed(day)));
    });
    return titled(tr("Daily"), page);
}

QWidget* Screens::pageFor(const route::Badges& /*route*/) {
    return titled(tr("Badges"), new BadgesPage(badges_, profile_.roster));
}

QWidget* Screens::pageFor(const route::Rewards& route) {
    return titled(tr("Rewards"), new RewardsPage(profile_.roster, profile_.sound, route.kind));
}

QWidget* Screens::pageFor(const route::Help& route) {
    QList<HelpPage::Section> sections;
    for (const GameInfo* game : catalogue_.games())
        sections.append({game->title, game->help()});
    return titled(
        tr("How to Play"),
        new HelpPage(sections << editorHelp() << progressHelp() << togetherHelp(), route.section));
}

QWidget* Screens::titled(const QString& title, QWidget* content, QWidget* corner) {
    auto* page = new TitledPage(title, content, corner);
    connect(page, &TitledPage::backRequested, &navigator_, &Navigator::back);
    return page;
}

} // namespace serpentine
