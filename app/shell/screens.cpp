#include "app/shell/screens.h"

#include "app/game/loop/game_loop.h"
#include "app/game/loop/input_guard.h"
#include "app/game/view/backdrop.h"
#include "app/game/view/stage_view.h"
#include "app/ui/notice_bar.h"

namespace serpentine {

Screens::Screens(Profile& profile, const Catalogue& catalogue, Network& network, Backdrop& stack,
                 GameLoop& loop, InputGuard& guard, NoticeBar& notices)
    : profile_(profile), catalogue_(catalogue), network_(network), stack_(stack), loop_(loop),
      guard_(guard), notices_(notices), badges_(catalogue.games(), profile.scores, profile.roster),
      starSearch_(catalogue.games(), profile.scores),
      results_(profile.roster, profile.seeds, catalogue, badges_),
      gamePage_(*new GamePage(profile.settings, loop, stack)),
      services_{catalogue,     profile.settings,   profile.sound, profile.roster,
                profile.seeds, profile.unfinished, results_},
      play_(services_, navigator_, gamePage_, loop, guard),
      together_(services_, network, navigator_, *stack.window()),
      match_(services_, together_, navigator_, gamePage_, guard),
      replay_({catalogue, profile.settings, profile.sound, profile.roster, profile.seeds},
              navigator_, gamePage_, loop),
      editor_({profile.boardsFolder(), profile.recoveryFolder()}, profile.settings.storage(),
              profile.roster, profile.seeds, navigator_, stack),
      opener_({navigator_, play_.starter(), replay_, editor_}, catalogue, profile.library,
              profile.seeds, notices),
      pages_(navigator_, stack, std::bind_front(&Screens::makePage, this)) {
    stack.addWidget(&gamePage_);
    connectTogether();
    GameStarter* starter = &play_.starter();
    connect(&navigator_, &Navigator::entered, this, &Screens::show);
    connect(&gamePage_.view(), &StageView::focusLost, &navigator_, &Navigator::pause);
    connect(&replay_, &ReplayController::takeOverRequested, starter, &GameStarter::takeOver);
    connect(&replay_, &ReplayController::beatRequested, starter, &GameStarter::beat);
    connect(&replay_, &ReplayController::shareRequested, this,
            [this](const Recording& game, std::optional<std::int64_t> position) {
                shareGames({game}, position);
            });

    connect(&play_, &PlayController::shareRequested, this,
            [this](const Recording& game) { shareGames({game}); });

    connect(&profile.library, &Library::aboutToRelocate, &editor_, &EditorHost::catchUpWithFiles);
    connect(&profile.library, &Library::relocated, &editor_, &EditorHost::followFiles);
    connect(&editor_, &EditorHost::pasteHandedOn, &opener_, &Opener::paste);
    connect(&editor_, &EditorHost::shareRequested, this, &Screens::shareBoards);
    connect(&editor_, &EditorHost::testPlayRequested, starter,
            [this, starter](const AnyBoard& board, int bots) {
                starter->testPlay(catalogue_.setupFor(board, profile_.seeds.next(), bots));
            });
    connect(&loop, &GameLoop::stalled, this, [this] {
        navigator_.pause();
        guard_.hold();
        notices_.post(tr("The computer was too busy, so the game has been paused."));
    });
    connect(&starSearch_, &StarSearch::settled, this, [this] {
        profile_.saves.flush();
        // A picker reads its stars only when it is built, so rebuild it.
        // No board of a map needs the search, and the map may be in the middle of an arrival.
        const auto* picker = std::get_if<route::ModePicker>(&navigator_.route());
        if (const Screen screen = navigator_.current();
            (screen == Screen::Picker || screen == Screen::PackEnding) &&
            (!picker || catalogue_.mode(picker->game, picker->mode).chapters.isEmpty())) {
            pages_.drop(Screen::Picker);
            pages_.drop(Screen::PackEnding);
            show();
        }
    });
}

Screens::~Screens() {
    // The view outlives this object, and would emit focusLost while it is being destroyed.
    gamePage_.view().blockSignals(true);
}

void Screens::show() {
    const Screen screen = navigator_.current();
    guard_.screenChanged();
    // Whichever controller lets go of the page must do so before the other takes it.
    if (screen != Screen::Replay)
        replay_.follow(screen);
    if (!isRemoteMatch(screen))
        match_.follow(screen);
    together_.follow();
    play_.follow(screen);
    if (screen == Screen::Replay)
        replay_.follow(screen);
    if (isRemoteMatch(screen))
        match_.follow(screen);

    QWidget* page = screen == Screen::Editor ? &editor_.enter() : pages_.currentPage();
    // A page that is returned to has the focus where it was left.
    QWidget* lastFocus = page ? page->focusWidget() : nullptr;
    if (page)
        stack_.setScenery(scenery());
    else
        page = &gamePage_;
    const bool isNew = page != stack_.currentWidget();
    stack_.setCurrentWidget(page);
    (lastFocus && lastFocus->isVisibleTo(page) ? lastFocus : page)->setFocus();
    pages_.dropStale();
    if (isNew && !profile_.settings.reducedMotion())
        stack_.fadePageIn(loop_);
    Q_EMIT shown(screen);
}

void Screens::followScenery() {
    if (const Screen screen = navigator_.current();
        !isGame(screen) && !isRemoteMatch(screen) && screen != Screen::Replay)
        stack_.setScenery(scenery());
}

void Screens::retranslate() {
    pages_.dropAll();
    editor_.retranslate();
    show();
}

std::optional<Scenery> Screens::scenery() const {
    if (const auto* picker = std::get_if<route::ModePicker>(&navigator_.route()))
        return catalogue_.sceneryOf(catalogue_.mode(picker->game, picker->mode));
    if (const auto* options = std::get_if<route::ModeOptions>(&navigator_.route()))
        return catalogue_.sceneryOf(catalogue_.mode(options->game, options->mode));
    const auto own = std::visit(
        [](const auto& route) -> std::optional<Landscape> {
            if constexpr (requires { route.pack; })
                return route.pack->scenery;
            return std::nullopt;
        },
        navigator_.route());
    if (own)
        return sceneryOf(*own);
    if (navigator_.current() == Screen::Editor)
        return std::nullopt;
    return catalogue_.homeScenery();
}

} // namespace serpentine
