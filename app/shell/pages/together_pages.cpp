// The part of Screens for playing with other computers.

#include "app/game/progress/look_table.h"
#include "app/game/view/backdrop.h"
#include "app/screens/picker/board_picker.h"
#include "app/screens/together/lobby_page.h"
#include "app/screens/together/nearby_page.h"
#include "app/screens/together/plan_form.h"
#include "app/screens/together/seat_grid.h"
#include "app/shell/screens.h"
#include "app/ui/button.h"
#include "app/ui/notice_bar.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QClipboard>
#include <QGuiApplication>

namespace serpentine {

void Screens::connectTogether() {
    connect(&opener_, &Opener::inviteOpened, this, [this](const QString& message) {
        const auto invite = Invite::findIn(message);
        if (!invite)
            return showWarning(*stack_.window(), tr("You cannot join with this."), invite.error());
        const Party* party = together_.party();
        if (party && !party->guest().trouble() &&
            party->invite().fingerprint == invite->fingerprint)
            return notices_.post(tr("You are in this game already."));
        afterSigning([this, to = *invite] { together_.join(to); });
    });
    connect(&together_, &Together::matchBegan, &notices_, &NoticeBar::hide);
    connect(&together_, &Together::reported, this, [this](const QString& news) {
        profile_.sound.play(SoundEffect::Select);
        // The lobby shows it anyway.
        if (navigator_.current() == Screen::Lobby)
            announce(stack_, news);
        else if (!match_.mention(news))
            notices_.post(news);
    });
    connect(&together_, &Together::cheered, this,
            [this](net::MemberId member, const QString& words) {
                const QString line = Prose::labelled(together_.nameOf(member), words);
                auto* seats = stack_.currentWidget()->findChild<SeatGrid*>();
                profile_.sound.play(SoundEffect::Select, 4);
                if (seats && seats->showCheer(member, words))
                    announce(stack_, line);
                else if (!match_.mention(line))
                    notices_.post(line);
            });
}

QWidget* Screens::pageFor(const route::Together& /*route*/) {
    auto* page = new NearbyPage(catalogue_, network_);
    connect(page, &NearbyPage::hostChosen, this,
            [this](const QString& game) { afterSigning([this, game] { together_.host(game); }); });
    connect(page, &NearbyPage::gameChosen, this, [this](const Invite& invite) {
        afterSigning([this, invite] { together_.join(invite); });
    });
    connect(page, &NearbyPage::pasteChosen, this,
            [this] { Q_EMIT opener_.inviteOpened(QGuiApplication::clipboard()->text()); });
    return titled(tr("Play Together"), page);
}

QWidget* Screens::pageFor(const route::Lobby& /*route*/) {
    auto* page = new LobbyPage(together_, services_, [this] { return match_.isUnderWay(); });
    connect(page, &LobbyPage::matchRequested, &navigator_, &Navigator::showMatch);
    connect(&page->plan(), &PlanForm::boardsRequested, this,
            [this] { navigator_.go(route::LobbyBoards()); });
    connect(&page->plan(), &PlanForm::keepRequested, &opener_, &Opener::keep);
    connect(&page->seats(), &SeatGrid::looksRequested, this, [this] {
        const auto kinds = lookKinds();
        const auto kind = std::ranges::find(
            kinds, together_.game()->id, [](const Look::Kind& any) { return QString(any.game); });
        navigator_.go(route::Rewards{together_.game()->lookOf ? kind->key : QString()});
    });
    return titled(tr("Lobby"), page, page->inviteButton());
}

QWidget* Screens::pageFor(const route::LobbyBoards& /*route*/) {
    const GameInfo& game = *together_.game();
    const ModeInfo mode = catalogue_.mode(game.id, game.together.mode);
    QList<BoardEntry> entries =
        game.together.ownBoard
            ? QList{BoardEntry{PlanForm::tr("The usual board"), *game.together.ownBoard}}
            : shippedEntries(mode, profile_.roster.current());
    entries += ownBoards(game, mode.id);
    auto* picker = new BoardPicker(entries, nullptr);
    connect(picker, &BoardPicker::picked, this, [this, entries](int index) {
        if (together_.chooseBoard(entries[index].board))
            navigator_.back();
        else
            showWarning(*stack_.window(), tr("This board cannot be played together."),
                        tr("It needs room for two to play. The Editor shows what is wrong."));
    });
    return titled(game.title + " · " + mode.title, picker);
}

} // namespace serpentine
