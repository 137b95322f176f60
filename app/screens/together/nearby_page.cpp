#include "app/screens/together/nearby_page.h"

#include "app/screens/together/message_view.h"
#include "app/screens/together/together.h"
#include "app/ui/button.h"
#include "app/ui/retire.h"
#include "resources/art/baked_picture.h"
#include "resources/speech/announce.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace serpentine {
namespace {

constexpr int mostLinesOfAButton = 5;

QLabel* headingOver(const QString& words) {
    auto* label = new QLabel(words);
    label->setProperty("role", "heading");
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// A game's picture over a button, all of which can be pressed.
class HostCard : public CardButton {
public:
    HostCard(const GameInfo& game, const QString& words)
        : tone_(game.tone),
          picture_(bakedPicture([&game](QPainter& painter, const QRectF& area, const Theme& theme) {
              paintShowcase(painter, area, area.height() / 10, theme, game.backing);
              game.banner(painter, area - (QMarginsF() + area.height() / 9), theme.onDark());
          })) {
        setObjectName("host/" + game.id);
        setText(words);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        const qreal button = 0.26 * height();
        picture_(painter, QRectF(rect()).adjusted(0, 0, 0, -0.6 * button), theme);
        const QRectF face =
            paintButton(painter, {0.12 * width(), height() - button, 0.76 * width(), button}, tone_,
                        stateOf(*this), theme);
        drawLettering(painter, face.adjusted(button / 3, 0, -button / 3, 0), text(),
                      {heavyFont(0.48 * face.height()), Qt::white, outlineOf(tone_)});
    }

private:
    Tone tone_;
    Picture picture_;
};

} // namespace

NearbyPage::NearbyPage(const Catalogue& catalogue, Network& network)
    : catalogue_(catalogue), network_(network), searching_(new MessageView("searching")),
      list_(new QScrollArea), rows_(new QVBoxLayout(new QWidget)) {
    auto* hosting = new QVBoxLayout;
    hosting->addWidget(headingOver(tr("Start a game")));
    for (const GameInfo* game : catalogue.games()) {
        //: A button: open a game of %1, Gems or Snake, for others to join.
        auto* tile = new HostCard(*game, tr("Host %1").arg(game->title));
        tile->setAccessibleDescription(catalogue.mode(game->id, game->together.mode).title);
        connect(tile, &HostCard::clicked, this, [this, id = game->id] { Q_EMIT hostChosen(id); });
        hosting->addWidget(tile, 1);
        setFocusProxy(focusProxy() ? focusProxy() : tile);
    }

    searching_->setMessage(tr("Looking for games…"),
                           tr("When a friend on your network hosts one, it shows here."),
                           Mascot::Mood::Happy);
    searching_->layout()->setContentsMargins({});
    rows_->setContentsMargins({});
    rows_->addStretch();
    list_->setWidget(rows_->parentWidget());
    list_->widget()->setAutoFillBackground(false);
    list_->viewport()->setAutoFillBackground(false);
    list_->setWidgetResizable(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->hide();
    auto* paste = new Button("paste", tr("Paste an Invite"), tones::blue, Symbol::Paste);
    connect(paste, &Button::clicked, this, &NearbyPage::pasteChosen);
    auto* joining = new QVBoxLayout;
    joining->addWidget(headingOver(tr("Join a game")));
    joining->addWidget(searching_, 1);
    joining->addWidget(list_, 1);
    joining->addWidget(paste);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(24);
    row->addLayout(hosting, 2);
    row->addLayout(joining, 3);
    timer_.setInterval(std::chrono::milliseconds(100));
    connect(&timer_, &QTimer::timeout, this, &NearbyPage::look);
}

void NearbyPage::showEvent(QShowEvent* /*event*/) {
    finder_ = network_.search();
    timer_.start();
    look();
}

void NearbyPage::hideEvent(QHideEvent* /*event*/) {
    timer_.stop();
    finder_.reset();
}

void NearbyPage::look() {
    if (const QList<FoundGame> games = finder_->games(); games != games_)
        showGames(games);
}

void NearbyPage::showGames(const QList<FoundGame>& games) {
    games_ = games;
    auto gone = std::exchange(buttons_, {});
    for (const auto& [poster, invite] : games) {
        const GameInfo* game = catalogue_.find(poster.game);
        //: %1 is the name of the host.
        const QString words = tr("Join %1 · %n player(s)", nullptr, poster.people)
                                  .arg(shownName(poster.leader.toStdString()));
        Button*& button = buttons_[invite.fingerprint];
        if (auto kept = gone.extract(invite.fingerprint))
            button = kept.mapped();
        if (!button) {
            button = new Button("found", {}, tones::green);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
            button->setMaximumHeight(mostLinesOfAButton * fontMetrics().height());
            rows_->insertWidget(rows_->count() - 1, button, 1);
            announce(*this, words);
        }
        button->setText(QString(words).replace(u'&', "&&"));
        button->setAccessibleDescription(game ? game->title : QString());
        button->setPicture(game ? bakedPicture(game->emblem) : Picture());
        button->disconnect(this);
        connect(button, &Button::clicked, this,
                [this, found = invite] { Q_EMIT gameChosen(found); });
    }
    for (const auto& [fingerprint, button] : gone)
        retire(button);
    searching_->setVisible(games.isEmpty());
    list_->setHidden(games.isEmpty());
}

} // namespace serpentine
