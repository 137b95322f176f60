// The part of Screens for what friends send each other: packs and results.

#include "app/game/current/pack_progress.h"
#include "app/game/view/backdrop.h"
#include "app/game/view/celebration.h"
#include "app/screens/picker/pack_page.h"
#include "app/screens/players/player_dialog.h"
#include "app/screens/share/results_page.h"
#include "app/screens/share/share_dialog.h"
#include "app/shell/screens.h"
#include "app/ui/button.h"
#include "resources/files/dedication.h"
#include "resources/files/signing.h"

namespace serpentine {

QWidget* Screens::pageFor(const route::PackPicker& route) {
    const PackProgress progress(*route.pack, profile_.roster.current());
    auto* page = new PackPage(*route.pack, progress);
    connect(page, &PackPage::picked, this,
            [this, route](int place) { play_.starter().startInPack({route.pack, place}); });
    Button* ending = nullptr;
    if (progress.isComplete() && progress.mostStars() > 0) {
        ending = new Button("ending", tr("The End"), tones::slate, Symbol::Flag);
        connect(ending, &Button::clicked, this,
                [this, route] { navigator_.go(route::PackEnding{route.pack}); });
    }
    return titled(route.pack->title.empty() ? tr("Pack")
                                            : QString::fromStdString(route.pack->title),
                  page, ending);
}

QWidget* Screens::pageFor(const route::PackEnding& route) {
    const PackProgress progress(*route.pack, profile_.roster.current());
    const Dedication dedication = Dedication::in(*route.pack);
    const bool isSigned = !dedication.closing.isEmpty();
    auto* page = new Celebration(
        {.title = route.pack->title.empty()
                      ? tr("You did it!")
                      : tr("You finished “%1”!").arg(QString::fromStdString(route.pack->title)),
         .sentence = isSigned ? dedication.closing : tr("That was the last board. Well done!"),
         .signature = isSigned ? dedication.signature() : QString(),
         .stars = progress.stars(),
         .mostStars = progress.mostStars(),
         .onward = tr("Send My Result"),
         .back = tr("All Boards")},
        nullptr);
    connect(page, &Celebration::dismissed, this,
            [this, route] { shareGames(bestGamesIn(*route.pack, profile_.roster, catalogue_)); });
    connect(page, &Celebration::backRequested, &navigator_, &Navigator::back);
    page->begin(profile_.sound, profile_.settings.reducedMotion() ? nullptr : &loop_);
    return page;
}

QWidget* Screens::pageFor(const route::Results& route) {
    auto* page = new ResultsPage(*route.games, catalogue_, [this](const Recording& game) {
        return FairPlay::wouldSpoil(profile_.roster, game, profile_.seeds.now());
    });
    connect(page, &ResultsPage::beatRequested, &play_.starter(), &GameStarter::beat);
    connect(page, &ResultsPage::watchRequested, &replay_, &ReplayController::watch);
    return titled(tr("A Challenge"), page);
}

void Screens::afterSigning(const std::function<void()>& then) {
    if (!profile_.roster.signature().isEmpty())
        return then();
    auto* dialog = new PlayerDialog(PlayerDialog::Task::Sign, profile_.roster, profile_.scores,
                                    stack_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, then);
    dialog->open();
}

void Screens::shareBoards(const BoardOrPack& content) {
    const auto share = [this, content] {
        new ShareDialog(signedBy(profile_.roster.signature(), content), *stack_.window());
    };
    authorOf(signedBy({}, content)).isEmpty() ? afterSigning(share) : share();
}

void Screens::shareGames(const Recordings& games, std::optional<std::int64_t> position) {
    const auto isOwn = [name = profile_.roster.current().name.toStdString()](
                           const Recording& game) { return game.player == name; };
    const auto share = [this, games, position, isOwn] {
        // Signing may just have given the player a name.
        Recordings named = games;
        for (Recording& game : named)
            if (isOwn(game))
                game.player = profile_.roster.signature().toStdString();
        auto* dialog = new ShareDialog(std::move(named), catalogue_,
                                       {profile_.settings, profile_.seeds.today(), position},
                                       *stack_.window());
        connect(dialog, &ShareDialog::clipSaved, this, [this, games] {
            FairPlay::noteWatched(profile_.roster, games.front(), profile_.seeds.now());
        });
    };
    std::ranges::any_of(games, isOwn) ? afterSigning(share) : share();
}

} // namespace serpentine
