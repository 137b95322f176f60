// The part of Screens that makes the home screen, and the pages that are one step from it.

#include "app/game/progress/look_picture.h"
#include "app/game/progress/looks.h"
#include "app/screens/home/home_page.h"
#include "app/screens/home/menu_page.h"
#include "app/screens/home/modes_page.h"
#include "app/screens/home/options_page.h"
#include "app/screens/players/player_button.h"
#include "app/shell/screens.h"
#include "app/ui/button.h"
#include "app/ui/notice_bar.h"
#include "resources/art/baked_picture.h"

namespace serpentine {

QWidget* Screens::pageFor(const route::Home& /*route*/) {
    auto* player = new PlayerButton(profile_.roster, profile_.scores);
    auto* home = new HomePage({catalogue_, profile_.settings, profile_.scores, profile_.seeds},
                              profile_.unfinished, player);
    GameStarter* starter = &play_.starter();
    connect(player, &PlayerButton::reported, &notices_, &NoticeBar::post);
    connect(player, &PlayerButton::rewardsRequested, this,
            [this] { navigator_.go(route::Rewards()); });
    connect(home, &HomePage::routeChosen, &navigator_, &Navigator::go);
    connect(home, &HomePage::continueChosen, this,
            [this](const GameMeta& meta) { opener_.continueGame(meta, profile_.unfinished); });
    connect(home, &HomePage::setupChosen, starter, &GameStarter::startOrContinue);
    connect(
        home, &HomePage::modeChosen, starter,
        [starter](const QString& game, const QString& mode) { starter->startMode(game, mode); });
    return home;
}

QWidget* Screens::pageFor(const route::Menu& /*route*/) {
    const auto action = [this](const QString& name, const QString& text, Symbol symbol) {
        return Command{.id = name,
                       .text = text,
                       .run = [this, name] { Q_EMIT actionRequested(name); },
                       .symbol = symbol};
    };
    Command rewards = action("rewards", tr("Rewards"), Symbol::Star);
    rewards.hasNews = hasUnseenLooks(profile_.roster.current());
    return titled(tr("Menu"),
                  new MenuPage({rewards, action("myBoards", tr("My Boards"), Symbol::Boards),
                                action("badges", tr("Badges"), Symbol::Trophy),
                                action("help", tr("How to Play"), Symbol::Question),
                                action("paste", tr("Paste"), Symbol::Paste),
                                action("open", tr("Open…"), Symbol::Folder),
                                action("settings", tr("Settings"), Symbol::Gear),
                                action("fullScreen", tr("Full Screen"), Symbol::Frame),
                                action("menuBar", tr("More…"), Symbol::Menu),
                                action("quit", tr("Quit"), Symbol::Power)}));
}

QWidget* Screens::pageFor(const route::Modes& route) {
    const GameInfo& game = *catalogue_.find(route.game);
    auto* page =
        new ModesPage(game, {catalogue_, profile_.settings, profile_.scores, profile_.seeds},
                      profile_.unfinished);
    connect(page, &ModesPage::continueChosen, this,
            [this](const GameMeta& meta) { opener_.continueGame(meta, profile_.unfinished); });
    connect(page, &ModesPage::modeChosen, this, [this, &game](const QString& id) {
        if (const ModeInfo mode = catalogue_.mode(game.id, id); !mode.choices.isEmpty())
            navigator_.go(route::ModeOptions{game.id, id});
        else if (mode.daily)
            play_.starter().startOrContinue(game.plugin->setupFor(id, profile_.seeds.next(true)));
        else
            play_.starter().startMode(game.id, id);
    });
    return titled(game.title, page, looksButton(game.id));
}

QWidget* Screens::pageFor(const route::ModeOptions& route) {
    const ModeInfo mode = catalogue_.mode(route.game, route.mode);
    auto* page = new OptionsPage(mode, profile_.settings);
    connect(page, &OptionsPage::playChosen, this,
            [this, route] { play_.starter().startMode(route.game, route.mode); });
    return titled(mode.title, page, looksButton(route.game));
}

QWidget* Screens::looksButton(const QString& game) {
    const auto kinds = lookKinds();
    const auto kind =
        std::ranges::find(kinds, game, [](const Look::Kind& any) { return QString(any.game); });
    if (kind == kinds.end())
        return nullptr;
    //: A button that leads to the snake's patterns and fruit.
    auto* button = new Button("looks", tr("Looks"), tones::slate);
    const auto follow = [this, button, kind] {
        const Player& player = profile_.roster.current();
        button->setPicture(bakedPicture(iconOf(wornBy(player, *kind))));
        button->setHasNews(hasUnseenLooks(player));
    };
    follow();
    connect(&profile_.roster, &Roster::changed, button, follow);
    connect(button, &Button::clicked, this,
            [this, key = kind->key] { navigator_.go(route::Rewards{key}); });
    return button;
}

} // namespace serpentine
