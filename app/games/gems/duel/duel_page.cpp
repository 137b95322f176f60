#include "app/games/gems/duel/duel_page.h"

#include "app/games/gems/boosters/booster_words.h"
#include "app/games/gems/duel/duel_faces.h"
#include "app/ui/button.h"
#include "app/ui/choice_tile.h"
#include "resources/art/baked_picture.h"
#include "resources/art/gems/booster_art.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QComboBox>

namespace serpentine {

namespace {

// These sizes are in pixels of the design.
constexpr QSizeF duelPageSize(940, 620);
constexpr qreal sideTop = 156;
constexpr qreal sideWidth = 420;

qreal sideLeft(int seat) {
    return seat * (duelPageSize.width() - sideWidth);
}

} // namespace

DuelPage::DuelPage(Settings& settings) : settings_(settings), choices_(settings) {
    // The order in which the widgets are made is the order of Tab.
    addRivals();
    addBoosters(0);
    addFriends();
    addBoosters(1);
    clock_ = new Button("clock", {}, tones::slate, {}, this);
    clock_->setCheckable(true);
    play_ = new Button("play", tr("Play"), tones::green, Symbol::Play, this);
    ownBoards_ = new Button("ownBoards", tr("My Boards"), tones::slate, Symbol::Boards, this);
    ownBoards_->setAccessibleDescription(tr("Duel on a board of your own"));
    connect(clock_, &Button::clicked, this,
            [this](bool checked) { choices_.chooseClock(checked); });
    connect(play_, &Button::clicked, this, &DuelPage::playChosen);
    connect(ownBoards_, &Button::clicked, this, &DuelPage::ownBoardsChosen);
    connect(&settings, &Settings::changed, this, &DuelPage::refresh);
    setFocusProxy(play_);
    refresh();
}

void DuelPage::addRivals() {
    friend_ = new ChoiceTile("rival/friend", tr("A friend"), faceOf(nullptr, 1), this);
    connect(friend_, &ChoiceTile::clicked, this, [this] { choices_.chooseRival(std::nullopt); });
    for (const gems::DuelBot& bot : gems::ladder) {
        const Rival rival = Rival::of(bot);
        ladder_ << new ChoiceTile("rival/" + QString::fromUtf8(bot.name), rival.name, rival.face(),
                                  this);
        connect(ladder_.last(), &ChoiceTile::clicked, this,
                [this, rung = rival.rung] { choices_.chooseRival(rung); });
    }
}

void DuelPage::addBoosters(int seat) {
    for (const gems::Booster booster : gems::duelBoosters) {
        auto* tile = new ChoiceTile(QStringLiteral("booster%1/%2")
                                        .arg(seat + 1)
                                        .arg(QString::fromUtf8(traitsOf(booster).name)),
                                    nameOf(booster), boosterPicture(booster), this);
        tile->setAccessibleDescription(
            Prose::paragraph({seat == 0 ? tr("Your booster.") : tr("Your friend's booster."),
                              BoosterWords::describe(booster)}));
        connect(tile, &ChoiceTile::clicked, this,
                [this, seat, booster] { choices_.chooseBooster(seat, booster); });
        boosters_.at(seat) << tile;
    }
}

void DuelPage::addFriends() {
    friends_ = new QComboBox(this);
    friends_->setObjectName("friends");
    friends_->setAccessibleName(tr("Who is your friend?"));
    connect(friends_, &QComboBox::activated, this, [this](int index) {
        if (index + 1 < friends_->count())
            return chooseFriend(friends_->currentData().toString());
        refresh();
        Q_EMIT newFriendRequested();
    });
}

void DuelPage::chooseFriend(const QString& handle) {
    choices_.chooseFriend(handle);
    refresh();
}

void DuelPage::listFriends() {
    friends_->clear();
    friends_->addItem(tr("Guest"), QString());
    for (const Player& player : settings_.roster().players())
        if (player.id != settings_.roster().current().id)
            friends_->addItem(player.name, player.handle());
    friends_->addItem(tr("New Player…"));
    if (const Player* chosen = choices_.friendInPlay())
        friends_->setCurrentIndex(friends_->findData(chosen->handle()));
}

void DuelPage::refresh() {
    const gems::DuelSetup duel = choices_.duel();
    const gems::DuelBot* bot = duel.botIn(1);
    const int beaten = DuelChoices::rungsBeatenBy(settings_.roster().current());
    friend_->setChecked(!bot);
    for (int rung = 0; rung < ladder_.size(); ++rung) {
        const gems::DuelBot& own = gems::ladder[static_cast<std::size_t>(rung)];
        ladder_[rung]->setChecked(bot == &own);
        ladder_[rung]->setEnabled(rung <= beaten);
        ladder_[rung]->setDone(rung < beaten);
        //: %1 is the name of a bot.
        ladder_[rung]->setAccessibleDescription(
            rung > beaten ? tr("Beat %1 first").arg(ladder_[rung - 1]->text())
                          //: Said of a bot that the player has beaten.
                          : (rung < beaten ? tr("Beaten") : Rival::of(own).motto));
    }
    for (int seat = 0; seat < gems::Duel::sides; ++seat)
        for (std::size_t place = 0; ChoiceTile* tile : std::as_const(boosters_.at(seat))) {
            tile->setChecked(gems::duelBoosters.at(place++) == duel.terms.boosters.at(seat));
            tile->setVisible(!duel.botIn(seat));
        }
    listFriends();
    friends_->setVisible(!bot);
    clock_->setChecked(duel.hasClock);
    //: A button that says whether turns have a time limit.
    clock_->setText(duel.hasClock ? tr("Clock On") : tr("Clock Off"));
    clock_->setTone(duel.hasClock ? tones::orange : tones::slate);
    play_->setAccessibleDescription(
        bot ? Prose::paragraph({tr("Against %1, who has this booster: %2.")
                                    .arg(Rival::of(*bot).name, nameOf(duel.terms.boosters[1])),
                                tr("No bot can see the gems that will come.")})
            : tr("Against a friend"));
    update();
}

QRectF DuelPage::at(qreal x, qreal y, qreal width, qreal height) const {
    return partOfDesign({x, y, width, height}, duelPageSize, rect());
}

void DuelPage::resizeEvent(QResizeEvent* /*event*/) {
    friend_->setGeometry(at(0, 28, 104, 114).toRect());
    // The bots stand on steps.
    for (qreal rung = 0; ChoiceTile* tile : std::as_const(ladder_)) {
        tile->setGeometry(at(134 + 101 * rung, 28 - 4 * rung, 99, 114 + 4 * rung).toRect());
        ++rung;
    }
    for (int seat = 0; seat < gems::Duel::sides; ++seat)
        for (qreal left = sideLeft(seat) + 18; ChoiceTile* tile : std::as_const(boosters_.at(seat)))
            tile->setGeometry(
                at(std::exchange(left, left + 130), sideTop + 134, 124, 132).toRect());
    friends_->setGeometry(at(sideLeft(1) + 146, sideTop + 40, 254, 62).toRect());
    clock_->setGeometry(at(20, 500, 250, 72).toRect());
    play_->setGeometry(at(305, 488, 330, 96).toRect());
    ownBoards_->setGeometry(at(670, 500, 250, 72).toRect());
}

void DuelPage::paintSide(QPainter& painter, int seat, const gems::DuelSetup& duel) const {
    const Theme theme = Theme::of(palette());
    const auto within = [&](qreal x, qreal y, qreal width, qreal height) {
        return at(sideLeft(seat) + x, sideTop + y, width, height);
    };
    const auto write = [&](const QRectF& area, const QString& text, bool heavy,
                           Qt::Alignment side) {
        drawLettering(painter, area, text,
                      {(heavy ? heavyFont : textFont)(0.66 * area.height()),
                       heavy ? theme.text : theme.quiet, Qt::transparent, side});
    };
    paintHollow(painter, within(0, 0, sideWidth, 326), within(0, 0, 24, 0).width(), theme);
    const gems::Booster booster = duel.terms.boosters.at(seat);
    const int charge = gems::Duel::fullChargeOf(gems::rulebook.back(), booster);
    const Picture gem = bakedPicture(gemPicture(gems::Duel::chargingColour));
    for (int socket = 0; socket < charge; ++socket)
        gem(painter, within(sideWidth / 2 + 24 * (socket - charge / 2.0), 296, 24, 24), theme);
    write(within(12, 268, sideWidth - 24, 28), BoosterWords::describe(booster), false,
          Qt::AlignHCenter);

    const Player* player = seat == 0 ? &settings_.roster().current() : choices_.friendInPlay();
    const gems::DuelBot* bot = duel.botIn(seat);
    (bot ? Rival::of(*bot).face() : faceOf(player, seat))(painter, within(16, 12, 118, 118), theme);
    if (seat == 0)
        write(within(146, 44, 262, 54), player->name, true, Qt::AlignLeft);
    if (!bot)
        return;
    write(within(146, 26, 262, 54), Rival::of(*bot).name, true, Qt::AlignLeft);
    write(within(146, 80, 262, 28), Rival::of(*bot).motto, false, Qt::AlignLeft);
    boosterPicture(booster)(painter, within(162, 134, 96, 96), theme);
    write(within(12, 232, sideWidth - 24, 32), nameOf(booster), true, Qt::AlignHCenter);
}

void DuelPage::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const gems::DuelSetup duel = choices_.duel();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = 0; seat < gems::Duel::sides; ++seat)
        paintSide(painter, seat, duel);
    const QRectF versus = at(sideWidth, sideTop + 120, sideLeft(1) - sideWidth, 70);
    //: "Versus", in two or three letters.
    drawLettering(painter, versus, tr("VS"),
                  {titleFont(0.8 * versus.height()), tones::yellow.body});
    const QRectF foot = at(0, 590, duelPageSize.width(), 28);
    drawLettering(painter, foot,
                  duel.botIn(1) ? tr("No bot can see the gems that will come.")
                                : tr("Take turns with the same mouse, keys or screen."),
                  {textFont(0.7 * foot.height()), theme.quiet, Qt::transparent});
}

} // namespace serpentine
