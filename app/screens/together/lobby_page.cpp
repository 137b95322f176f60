#include "app/screens/together/lobby_page.h"

#include "app/net/trouble_words.h"
#include "app/screens/together/emotes.h"
#include "app/screens/together/invite_dialog.h"
#include "app/screens/together/message_view.h"
#include "app/screens/together/plan_form.h"
#include "app/screens/together/seat_grid.h"
#include "app/ui/button.h"

#include <QBoxLayout>
#include <QLabel>

namespace serpentine {
namespace {

QLabel* wordsCalled(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

LobbyPage::LobbyPage(Together& together, const PlayServices& services,
                     std::function<bool()> hasMatch)
    : together_(together), hasMatch_(std::move(hasMatch)), outside_(new MessageView("outside")),
      seats_(new SeatGrid(together, services.roster)),
      plan_(new PlanForm(together, services.catalogue)),
      //: A button: invite friends.
      invite_(new Button("invite", tr("Invite"), tones::blue, Symbol::Share)),
      retry_(new Button("retry", tr("Try Again"), tones::green, Symbol::Again)),
      giveUp_(new Button("giveUp", tr("Leave"), tones::slate, Symbol::Back)), room_(makeRoom()) {
    outside_->addButton(retry_);
    outside_->addButton(giveUp_);
    addWidget(outside_);
    addWidget(room_);
    connect(retry_, &Button::clicked, this, [this] { together_.party()->guest().retry(); });
    connect(giveUp_, &Button::clicked, &together, &Together::leave);
    connect(invite_, &Button::clicked, this,
            [this] { new InviteDialog(*together_.party(), *this); });
    connect(&together, &Together::changed, this, &LobbyPage::refresh);
    refresh();
}

QWidget* LobbyPage::makeRoom() {
    say_ = new Button("say", Emotes::say(), tones::slate, Symbol::Speech);
    connect(say_, &Button::clicked, this, [this] {
        Emotes::offer(*say_, [this](net::Emote emote) { together_.party()->guest().cheer(emote); });
    });
    start_ = new Button("start", {}, tones::green, Symbol::Play);
    connect(start_, &Button::clicked, this,
            [this] { hasMatch_() ? Q_EMIT matchRequested() : together_.play(); });
    status_ = wordsCalled("status");
    waiting_ = wordsCalled("waiting");
    waiting_->setProperty("role", "heading");
    waiting_->setAlignment(Qt::AlignCenter);
    waiting_->setFocusPolicy(Qt::TabFocus);
    door_ = makeDoor();

    auto* room = new QWidget;
    auto* grid = new QGridLayout(room);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(10);
    foot->addWidget(say_);
    foot->addWidget(status_, 1);
    foot->addWidget(door_, 1);
    grid->addWidget(seats_, 0, 0);
    grid->addWidget(plan_, 0, 1);
    grid->addLayout(foot, 1, 0);
    grid->addWidget(start_, 1, 1);
    grid->addWidget(waiting_, 1, 1);
    grid->setColumnStretch(0, 11);
    grid->setColumnStretch(1, 9);
    grid->setRowStretch(0, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{seats_, plan_, start_})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return room;
}

QWidget* LobbyPage::makeDoor() {
    using enum net::Request::Type;
    knocker_ = wordsCalled("knocker");
    knocker_->setProperty("role", "heading");
    auto* admit = new Button("admit", tr("Let In"), tones::orange);
    auto* decline = new Button("decline", tr("No"), tones::slate);
    connect(admit, &Button::clicked, this, [this] { answerKnock(Admit); });
    connect(decline, &Button::clicked, this, [this] { answerKnock(Decline); });
    auto* door = new QWidget;
    auto* row = new QHBoxLayout(door);
    row->setContentsMargins({});
    row->addWidget(knocker_, 1);
    // Let In is the neighbour of Start, which has the focus.
    row->addWidget(decline);
    row->addWidget(admit);
    return door;
}

void LobbyPage::answerKnock(net::Request::Type answer) {
    together_.party()->guest().request({answer, knock_});
}

void LobbyPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LobbyPage::refresh() {
    // It would take time from a match. And a page that has been left lives on for a moment.
    if (!together_.party() || (!isVisible() && focusProxy()))
        return;
    const net::Guest& guest = together_.party()->guest();
    const bool isInside = guest.state() == net::Guest::State::Inside && together_.game() &&
                          !guest.lobby().members.empty();
    const QWidget* before = focusProxy();
    const bool hadFocus =
        !before || before->hasFocus() || currentWidget() != (isInside ? room_ : outside_);
    isInside ? showInside() : showOutside();
    invite_->setEnabled(isInside);
    if (hadFocus && before != focusProxy() && isVisible())
        setFocus();
}

void LobbyPage::showOutside() {
    using enum net::Guest::State;
    const Party& party = *together_.party();
    const net::Guest& guest = party.guest();
    setCurrentWidget(outside_);
    const auto trouble = guest.trouble() ? TroubleWords::of(guest, party.invite()) : TroubleWords();
    if (guest.trouble())
        outside_->setMessage(trouble.headline, trouble.advice, Mascot::Mood::Sulking);
    else if (guest.state() == Knocking)
        outside_->setMessage(tr("Knock, knock!"), tr("Wait for the host to let you in."),
                             Mascot::Mood::Happy);
    else if (guest.state() == Redialling)
        outside_->setMessage(tr("The connection is lost"), tr("Trying to get back in…"),
                             Mascot::Mood::Worried);
    else
        outside_->setMessage(tr("Joining…"), {}, Mascot::Mood::Happy);
    retry_->setVisible(trouble.isWorthRetrying);
    setFocusProxy(trouble.isWorthRetrying ? retry_ : giveUp_);
}

void LobbyPage::showInside() {
    const net::Guest& guest = together_.party()->guest();
    const net::Lobby& lobby = guest.lobby();
    seats_->refresh();
    plan_->refresh(seats_->bots());

    const bool isAlone = lobby.members.size() == 1 && guest.leads();
    status_->setText(isAlone && lobby.quorum == 0
                         ? tr("Friends on your network can see this game. Or send them an invite.")
                         : QString());
    const bool isKnocked = !lobby.knocks.empty();
    if (isKnocked) {
        knock_ = lobby.knocks.front().id;
        knocker_->setText(tr("%1 wants to join.").arg(shownName(lobby.knocks.front().name)));
    }
    door_->setVisible(isKnocked);
    status_->setHidden(isKnocked);
    say_->setHidden(isKnocked || isAlone);

    const bool starts = guest.leads() && lobby.quorum == 0;
    start_->setText(hasMatch_() ? tr("Back to the Game")
                                //: A button that starts the match.
                                : (starts ? tr("Start") : tr("I Am Ready")));
    start_->setEnabled(hasMatch_() || together_.canPlay());
    start_->setVisible(starts || start_->isEnabled());
    waiting_->setText(together_.waitingWords());
    waiting_->setVisible(start_->isHidden());
    start_->setAccessibleDescription(status_->text());
    setCurrentWidget(room_);
    setFocusProxy(start_->isEnabled() ? start_ : (say_->isHidden() ? invite_ : say_));
}

} // namespace serpentine
